# The forms that the predictor's fusion passes match, which are those that Paddle 3 itself exports.
version: 1
destinations:
  # These cost nothing where no pass fuses them.
  exported_forms:
    cures:
      # Only `batch_norm_` is folded into a convolution.
      - {ops: add, dtype: f32, use: channel_steps_as_batch_norm}
      - {ops: affine_channel, dtype: f32, use: affine_channel_as_batch_norm}
      - {ops: batch_norm, dtype: f32, use: batch_norm_without_bias_before}
      - {ops: batch_norm, dtype: f32, use: batch_norm_in_place}
      # An activation is fused only if it is one op.
      - {ops: multiply, dtype: f32, use: gate_as_activation}
      - {ops: [scale, divide], dtype: f32, use: sixth_as_hardswish}
      # Only the passes for GPUs remove it.
      - {ops: dropout, dtype: f32, use: dropout_in_test}
  # These pay only with oneDNN on.
  onednn_forms:
    cures:
      # oneDNN computes and fuses `swish`, but not `silu`, which is the same function.
      - {ops: silu, dtype: f32, use: unary_op(swish)}
      - {ops: mean, dtype: f32, use: mean_as_pooling}
      - {ops: prelu, dtype: f32, use: prelu_by_channel}
      - {ops: [add, subtract, multiply], dtype: f32, use: unblock_channels}
      - {ops: add, dtype: f32, use: expand_constant_mask}
      - {ops: reshape, dtype: f32, use: skip_earlier_reshape}
      # It is for a CPU alone, since a predictor for a GPU would copy the block there.
      - {ops: fetch, use: unused_heap_block}
