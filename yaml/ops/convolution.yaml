version: 1
ops:
  - op: conv2d
    outputs: {Output: out}
    require: {fuse_relu_before_depthwise_conv: false}
    infermeta: conv
    reverse: mapped
    limits: >-
      Bias, ResidualData and a fused activation are accepted only with use_mkldnn, because only the oneDNN kernel
      applied them.
    variants: &fused_by_onednn
      - {when: {attrs: {use_mkldnn: true}}, rewrite: fused_conv}
    backward:
      - conv2d_grad
      - {op: conv2d_grad_grad, to: conv2d_grad_grad}

  - op: depthwise_conv2d
    like: conv2d
    infermeta: conv
    backward:
      - depthwise_conv2d_grad
      # The depthwise PIR op has no CPU kernel, and conv2d's `groups` gives the same result.
      - {op: depthwise_conv2d_grad_grad, to: conv2d_grad_grad}

  - op: conv3d
    like: conv2d
    infermeta: conv
    reverse: mapped
    backward: [conv3d_grad, conv3d_grad_grad]

  - op: conv2d_transpose
    inputs: {Input: x}
    outputs: {Output: out}
    infermeta: conv_transpose
    limits: Bias and a fused activation are accepted only with use_mkldnn, because only the oneDNN kernel applied them.
    variants: *fused_by_onednn
    backward: [conv2d_transpose_grad, {op: conv2d_transpose_grad_grad, infermeta: "like(x, filter, grad_out)"}]

  - op: depthwise_conv2d_transpose
    like: conv2d_transpose
    infermeta: conv_transpose
    backward: [depthwise_conv2d_transpose_grad]
  - {op: conv3d_transpose, like: conv2d_transpose, infermeta: conv_transpose, backward: [conv3d_transpose_grad]}

  - {op: fused_conv2d, to: conv2d, outputs: {Output: out}, rewrite: fused_conv}
  - {op: fused_conv3d, to: conv3d, like: fused_conv2d}

  - op: fused_conv2d_add_act
    to: conv2d
    outputs: {Output: out}
    rewrite: fused_conv2d_add_act
  - op: conv2d_fusion
    to: conv2d
    like: fused_conv2d_add_act
    defaults: {padding_algorithm: EXPLICIT, data_format: NCHW, activation: relu, split_channels: [], fuse_alpha: 0.0}

  - op: correlation
    to: ~
    require: {kernel_size: 1}
    # The kernel always multiplies.
    ignore: [corr_type_multiply]
    rewrite: correlation
    limits: A kernel_size other than 1 is refused, because the kernel read outside its input. The gradient needs a GPU.
    backward:
      - {op: correlation_grad, to: correlation_grad, inputs: {Output@GRAD: out_grad}, keep: [input1_grad, input2_grad]}

  - op: deformable_conv
    inputs: {Input: x}
    outputs: {Output: out}
    infermeta: deformable_conv
    reverse: mapped
    backward:
      - {op: deformable_conv_grad, keep: [x_grad, offset_grad, filter_grad, mask_grad]}
  - op: deformable_conv_v1
    to: deformable_conv
    like: deformable_conv
    backward:
      - {op: deformable_conv_v1_grad, like: deformable_conv_grad}
