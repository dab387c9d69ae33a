# The fused ops of large language models. They had GPU kernels only; rebuilt from plain ops, they run anywhere.
version: 1
ops:
  - {op: fused_rms_norm_quant, to: ~, outputs: {inv_var: ~}, rewrite: rms_norm}
  # Paddle 3.3 renamed it as above, and gave its name to another op.
  - op: rms_norm
    like: fused_rms_norm_quant
    to: ~
    variants:
      - {when: {has: y}, refuse: this form has a kernel for GPUs only; export the model again with PIR switched on}
  - op: fused_bias_residual_layernorm
    to: ~
    outputs: {mean: ~, variance: ~}
    rewrite: fused_bias_residual_layernorm
  - {op: fused_bias_act, to: ~, rewrite: fused_bias_act}
  - op: fused_dropout_add
    to: dropout
    inputs: {PTensor: p}
    outputs: {seed_offset: ~}
    rewrite: fused_dropout_add
    limits: Its gradient is refused.

  - op: memory_efficient_attention
    to: ~
    outputs: {logsumexp: ~, seed_and_offset: ~}
    ignore: [max_seqlen_q, max_seqlen_k, MaxSeqlenQTensor, MaxSeqlenKTensor, is_test]
    require: {dropout_p: 0.0}
    rewrite: memory_efficient_attention
    limits: >-
      The scores of all queries and keys are held in memory. Its gradient, dropout, and padded keys with `seqlen_k` are
      refused.
  - op: variable_length_memory_efficient_attention
    to: ~
    defaults: {pre_cache_length: 0}
    rewrite: variable_length_memory_efficient_attention
    limits: The scores of all queries and keys are held in memory. The rows past a sequence's length are zero.
