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

  - {op: cvm, outputs: {Y: out}, infermeta: cvm, backward: [cvm_grad]}

  - op: fused_seqpool_cvm
    infermeta: fused_seqpool_cvm
    limits: It runs on GPUs only, as the legacy op did.
    backward: [fused_seqpool_cvm_grad]

  - op: hash
    attrs: {"@ALL_KERNELS_MUST_COMPUTE_RUNTIME_SHAPE@": runtime_shape}
    ignore: [ALL_KERNELS_MUST_COMPUTE_RUNTIME_SHAPE]
    infermeta: hash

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
    infermeta: shuffle_batch
    backward: [{op: shuffle_batch_grad, infermeta: like(out_grad)}]

  - {op: partial_concat, infermeta: partial_concat_or_sum, backward: [partial_concat_grad]}
  - {op: partial_sum, infermeta: partial_concat_or_sum, backward: [partial_sum_grad]}

  - op: tdm_child
    infermeta: tdm_child
  - op: tdm_sampler
    attrs: {layer_offset_lod: layer_offset}
    attr_aliases: {layer_offset: layer_offset}
    effect: ordered
    infermeta: tdm_sampler

  - op: batch_fc
    infermeta: typed(input input.0 input.1 w.2)
    limits: It runs on GPUs only, as the legacy op did.
    backward: [batch_fc_grad]

  - op: rank_attention
    infermeta: rank_attention
    limits: It runs on GPUs only, as the legacy op did.
    backward: [rank_attention_grad]
