# Fused parts of transformers. Most had GPU kernels only; rebuilt from plain ops, they run anywhere.
version: 1
ops:
  - op: fused_attention
    to: ~
    outputs: {LnMean: ~, LnVariance: ~, LnOut: ~, QKVOut: ~, QKVBiasOut: ~, TransposeOut2: ~, QKOut: ~, QKTVOut: ~,
              SoftmaxOut: ~, AttnDropoutMaskOut: ~, AttnDropoutOut: ~, SrcMaskOut: ~, FMHAOut: ~, OutLinearOut: ~,
              DropoutMaskOut: ~, Ln2Mean: ~, Ln2Variance: ~, BiasDropoutResidualOut: ~, CacheKVOut: ~}
    defaults: {num_heads: -1, transpose_qkv_wb: false, pre_layer_norm: false, epsilon: 1.0e-5, ln_epsilon: 1.0e-5,
               is_test: false, add_residual: true, attn_dropout_rate: 0.5, attn_dropout_fix_seed: true,
               attn_dropout_seed: 0, attn_dropout_implementation: upscale_in_train, dropout_rate: 0.5,
               dropout_fix_seed: true, dropout_seed: 0, dropout_implementation: downgrade_in_infer}
    require: {ring_id: -1}
    rewrite: fused_attention
    limits: Its gradient and tensor parallelism are refused.

  - op: fused_feedforward
    to: ~
    outputs: {Dropout1Mask: ~, Dropout2Mask: ~, Ln1Mean: ~, Ln1Variance: ~, Ln2Mean: ~, Ln2Variance: ~, Linear1Out: ~,
              Ln1Out: ~, Dropout1Out: ~, Dropout2Out: ~}
    defaults: {pre_layer_norm: false, ln1_epsilon: 1.0e-5, ln2_epsilon: 1.0e-5, act_method: gelu, is_test: false,
               add_residual: true, dropout1_rate: 0.5, dropout1_fix_seed: false, dropout1_seed: 0,
               dropout1_implementation: downgrade_in_infer, dropout2_rate: 0.5, dropout2_fix_seed: false,
               dropout2_seed: 0, dropout2_implementation: downgrade_in_infer}
    require: {ring_id: -1}
    rewrite: fused_feedforward
    limits: Its gradient and tensor parallelism are refused.

  - op: fused_bias_dropout_residual_layer_norm
    to: ~
    outputs: {BiasDropoutResidualOut: ~, DropoutMaskOut: ~, LnMean: ~, LnVariance: ~}
    rewrite: fused_bias_dropout_residual_layer_norm
    limits: Its gradient is refused.

  - {op: skip_layernorm, to: ~, ignore: [begin_norm_axis], rewrite: skip_layernorm}
  - op: fused_fc_elementwise_layernorm
    to: ~
    outputs: {Mean: ~, Variance: ~}
    rewrite: fused_fc_elementwise_layernorm
  - {op: fused_embedding_eltwise_layernorm, to: ~, rewrite: fused_embedding_eltwise_layernorm}
  - op: multihead_matmul
    to: ~
    require: {transpose_Q: false, transpose_K: true, transpose_V: false}
    rewrite: multihead_matmul
  - {op: self_dp_attention, to: ~, ignore: [head_number], rewrite: self_dp_attention}

  - op: flash_attn
    effect: ordered
    infermeta: typed(q q.0 q.1 q.2 v.3, q q.0 q.2 ? ?, f32 q.0 q.2 ?, i64 2)
    limits: It runs on GPUs only, as the legacy op did.
    backward: [flash_attn_grad]

  - op: flash_attn_unpadded
    like: flash_attn
    infermeta: typed(q q.0 q.1 v.2, q ? q.1 ? ?, f32 ? q.1 ?, i64 2)
    backward: [flash_attn_unpadded_grad]

  - op: fused_token_prune
    infermeta: typed(x x.0 new_mask.2 x.2, i64 x.0 new_mask.2)
    limits: It runs on GPUs only, as the legacy op did.

  - op: fused_rotary_position_embedding
    infermeta: like(q, k, v)
    limits: It runs on GPUs only, as the legacy op did.
    backward: [{op: fused_rotary_position_embedding_grad, infermeta: "like(out_q_grad, out_k_grad, out_v_grad)"}]

  - {op: block_multihead_attention, refuse: &serving "it is a GPU serving kernel; export the model again with Paddle 3"}
  - {op: masked_multihead_attention, refuse: *serving}
  - {op: fused_multi_transformer, refuse: *serving}
  - {op: fused_multi_transformer_int8, refuse: *serving}
  - {op: weight_only_linear, refuse: &packed "its weights are packed for one GPU and release; export the model again"}
  - {op: weight_quantize, refuse: *packed}
  - {op: weight_dequantize, refuse: *packed}
  - {op: llm_int8_linear, refuse: *packed}
