version: 1
ops:
  - op: batch_norm
    outputs: {Y: out}
    attrs: {data_layout: data_format}
    rewrite: batch_norm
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
    backward: [layer_norm_grad]

  - op: group_norm
    attrs: {data_layout: data_format}
    limits: The groups must be of equal size, which Paddle 1.x did not require.
    backward:
      - {op: group_norm_grad, forward: {X: x, Mean: mean}, rewrite: keeping_results(x_grad)}

  - op: instance_norm
    backward:
      - {op: instance_norm_grad, forward: {Bias: bias}, rewrite: keeping_results(x_grad)}
      - instance_norm_grad_grad
      - op: instance_norm_double_grad
        inputs: {x: x, fwd_scale: scale, saved_mean: saved_mean, saved_variance: saved_variance, grad_y: grad_y,
                 grad_x@GRAD: grad_x_grad, grad_scale@GRAD: grad_scale_grad, grad_bias@GRAD: grad_bias_grad}
        outputs: {x@GRAD: x_grad, fwd_scale@GRAD: scale_grad, grad_y@GRAD: grad_y_grad}

  - op: affine_channel
    variants:
      - {when: {reader: onnx}, to: ~, rewrite: plain_affine_channel}
    backward:
      - {op: affine_channel_grad, forward: {X: x, Bias: bias}}
  - {op: lrn, backward: [lrn_grad]}
  - {op: spectral_norm, backward: [spectral_norm_grad]}

infermeta:
  batch_norm: [batch_norm, sync_batch_norm_]
  layer_norm: [layer_norm]
  layer_norm_grad: [layer_norm_grad]
  group_norm: [group_norm]
  instance_norm: [instance_norm]
  instance_norm_grad: [instance_norm_grad]
  like(x, scale, x): [instance_norm_double_grad]
  affine_channel: [affine_channel]
  like(x, x): [lrn]
  like(weight): [spectral_norm]
