version: 1
ops:
  - op: batch_norm
    outputs: {Y: out}
    attrs: {data_layout: data_format}
    rewrite: batch_norm
    infermeta: batch_norm
    reverse: batch_norm
    backward:
      - op: batch_norm_grad
        inputs: {Mean: mean_out, MeanOut: mean_out, Variance: variance_out, VarianceOut: variance_out}
        require: {fuse_with_relu: false}
      - op: batch_norm_grad_grad
        inputs: {Mean: out_mean, Variance: out_variance, DY: grad_out}
        outputs: {DDY: grad_out_grad}
        require: {fuse_with_relu: false}

  - op: sync_batch_norm
    like: batch_norm
    effect: ordered
    defaults: {is_test: false, use_global_stats: false, trainable_statistics: false, fuse_with_relu: false}
    infermeta: batch_norm
    limits: In training it runs on GPUs only, as the legacy op did.
    backward:
      - op: sync_batch_norm_grad
        ignore: [Mean, MeanOut, Variance, VarianceOut]
        require: {fuse_with_relu: false}

  - op: inplace_abn
    to: batch_norm
    like: batch_norm
    require: {use_sync_bn: false, fuse_with_relu: false}
    rewrite: inplace_abn
    limits: use_sync_bn is refused.
    backward:
      - op: inplace_abn_grad
        inputs: {Mean: mean_out, MeanOut: mean_out, Variance: variance_out, VarianceOut: variance_out}
        require: {use_sync_bn: false, fuse_with_relu: false}
        rewrite: inplace_abn_grad

  - op: layer_norm
    outputs: {Y: out}
    rewrite: layer_norm
    infermeta: layer_norm
    reverse: mapped
    backward: [{op: layer_norm_grad, infermeta: layer_norm_grad}]

  - op: group_norm
    attrs: {data_layout: data_format}
    infermeta: group_norm
    limits: The groups must be of equal size, which Paddle 1.x did not require.
    backward:
      - {op: group_norm_grad, forward: {X: x, Mean: mean}, keep: [x_grad]}

  - op: instance_norm
    infermeta: instance_norm
    backward:
      - op: instance_norm_grad
        forward: {Bias: bias}
        keep: [x_grad]
        infermeta: instance_norm_grad
        # The kernel computes the gradients of the scale and the bias together, or neither.
        variants:
          - {when: {has: Scale@GRAD}, keep: [x_grad, bias_grad]}
          - {when: {has: Bias@GRAD}, keep: [x_grad, scale_grad]}
      - {op: instance_norm_grad_grad, keep: [x_grad], infermeta: "like(x, scale, x)"}
      - op: instance_norm_double_grad
        keep: [x_grad]
        inputs: {x: x, fwd_scale: scale, saved_mean: saved_mean, saved_variance: saved_variance, grad_y: grad_y,
                 grad_x@GRAD: grad_x_grad, grad_scale@GRAD: grad_scale_grad, grad_bias@GRAD: grad_bias_grad}
        outputs: {x@GRAD: x_grad, fwd_scale@GRAD: scale_grad, grad_y@GRAD: grad_y_grad}

  - op: affine_channel
    infermeta: affine_channel
    backward:
      - op: affine_channel_grad
        forward: {X: x, Bias: bias}
        # As in instance_norm_grad.
        variants:
          - {when: {has: Scale@GRAD}, keep: [bias_grad]}
          - {when: {has: Bias@GRAD}, keep: [scale_grad]}
  - {op: lrn, infermeta: "like(x, x)", backward: [lrn_grad]}
  - {op: spectral_norm, infermeta: like(weight), backward: [spectral_norm_grad]}
