# Ops of click-through and retrieval models.
version: 1
ops:
  - op: data_norm
    to: ~
    rewrite: data_norm
    # The input is a matrix, so both layouts are the same. The rest matter to the gradient alone.
    ignore: [data_layout, epsilon, summary_decay_rate, sync_stats]
    limits: >-
      The gradient follows the CPU kernel, so an optimizer must update the summary statistics. The GPU kernel updated
      them itself.
    backward:
      - op: data_norm_grad
        to: ~
        rewrite: data_norm_grad
        require: {sync_stats: false}
        outputs: {scale_w@GRAD: ~, bias@GRAD: ~}

  - {op: cvm, outputs: {Y: out}, backward: [cvm_grad]}

  - op: fused_seqpool_cvm
    limits: It runs on GPUs only, as the legacy op did.
    backward: [fused_seqpool_cvm_grad]

  - {op: hash, attrs: {"@ALL_KERNELS_MUST_COMPUTE_RUNTIME_SHAPE@": runtime_shape}}

  - op: filter_by_instag
    to: ~
    rewrite: filter_by_instag
    limits: With is_lod, Ins must have a LoD at run time.
    backward:
      - op: filter_by_instag_grad
        to: ~
        rewrite: filter_by_instag_grad
        ignore: [is_lod, out_val_if_empty]
        lod_of: {Ins@GRAD: Ins}

  - op: shuffle_batch
    effect: ordered
    rewrite: shuffle_batch
    backward: [shuffle_batch_grad]

  - {op: partial_concat, backward: [partial_concat_grad]}
  - {op: partial_sum, backward: [partial_sum_grad]}

  - op: tdm_child
  - {op: tdm_sampler, attrs: {layer_offset_lod: layer_offset}, effect: ordered}

  - op: batch_fc
    limits: It runs on GPUs only, as the legacy op did.
    backward: [batch_fc_grad]

  - op: rank_attention
    limits: It runs on GPUs only, as the legacy op did.
    backward: [rank_attention_grad]

infermeta:
  cvm: [cvm]
  fused_seqpool_cvm: [fused_seqpool_cvm]
  hash: [hash]
  shuffle_batch: [shuffle_batch]
  like(out_grad): [shuffle_batch_grad]
  partial_concat_or_sum: [partial_concat, partial_sum]
  tdm_child: [tdm_child]
  tdm_sampler: [tdm_sampler]
  typed(input input.0 input.1 w.2): [batch_fc]
  rank_attention: [rank_attention]
