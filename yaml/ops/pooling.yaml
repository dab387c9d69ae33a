version: 1
ops:
  - op: pool2d
    attrs: {ksize: kernel_size}
    infermeta: pool
    variants: &whole_window_divisor
      - {when: {writer_before: 2.0, attrs: {pooling_type: avg, exclusive: false}}, rewrite: early_avg_pool}
    limits: In a program of Paddle 1.x, average pooling with exclusive=false and SAME padding needs known spatial dims.
    backward:
      - {op: pool2d_grad, variants: *whole_window_divisor}
      # An average is linear, so it is its own second derivative.
      - op: pool2d_double_grad
        to: pool2d
        inputs: {grad_x@GRAD: x}
        outputs: {grad_out@GRAD: out}
        variants: &averages_only
          - {when: {attrs: {pooling_type: max}}, refuse: Paddle has a second derivative of average pooling only}
      - {op: pool2d_grad_grad, to: pool2d, variants: *averages_only}

  - op: pool3d
    like: pool2d
    infermeta: pool
    backward:
      - {op: pool3d_grad, variants: *whole_window_divisor}

  - op: max_pool2d_with_index
    attrs: {ksize: kernel_size}
    infermeta: max_pool_with_index
    backward: [max_pool2d_with_index_grad]
  - op: max_pool3d_with_index
    like: max_pool2d_with_index
    infermeta: max_pool_with_index
    backward: [max_pool3d_with_index_grad]

  - op: unpool
    attrs: {paddings: padding}
    require: {unpooling_type: max}
    rewrite: unpool
    infermeta: unpool
    reverse: mapped
    backward: [unpool_grad]
  - {op: unpool3d, infermeta: unpool, backward: [unpool3d_grad]}

  - op: spp
    to: ~
    rewrite: spp
    limits: The spatial dims must be known, since they decide the paddings.
    backward:
      - {op: spp_grad, to: ~, rewrite: spp_grad}
