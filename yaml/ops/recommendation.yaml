# Ops of click-through and retrieval models.
version: 1
ops:
  - op: data_norm
    to: ~
    rewrite: normalise_by_summary
    # The input is a matrix, so both layouts are the same. The rest matter to the gradient alone.
    ignore: [data_layout, epsilon, summary_decay_rate, sync_stats]
    limits: >-
      The gradient follows the CPU kernel, which leaves it to an optimizer to update the summary. The GPU kernel
      updated it itself.
    backward:
      - op: data_norm_grad
        to: ~
        rewrite: normalise_by_summary_grad
        require: {sync_stats: false}
        outputs: {scale_w@GRAD: ~, bias@GRAD: ~}

  - {op: cvm, outputs: {Y: out}, backward: [cvm_grad]}

  - op: fused_seqpool_cvm
    limits: It needs a GPU, as it always did.
    backward: [fused_seqpool_cvm_grad]

  - {op: hash, attrs: {"@ALL_KERNELS_MUST_COMPUTE_RUNTIME_SHAPE@": runtime_shape}}

  - op: filter_by_instag
    to: ~
    rewrite: filter_instances
    limits: With is_lod, Ins must have a LoD at run time.
    backward:
      - op: filter_by_instag_grad
        to: ~
        rewrite: filter_instances_grad
        ignore: [is_lod, out_val_if_empty]
        lod_of: {Ins@GRAD: Ins}

  - op: shuffle_batch
    effect: ordered
    rewrite: seeded_shuffle
    backward: [shuffle_batch_grad]

  - {op: partial_concat, backward: [partial_concat_grad]}
  - {op: partial_sum, backward: [partial_sum_grad]}

  - op: tdm_child
  - {op: tdm_sampler, attrs: {layer_offset_lod: layer_offset}, effect: ordered}

  - op: batch_fc
    limits: It needs a GPU, as it always did.
    backward: [batch_fc_grad]

  - op: rank_attention
    limits: It needs a GPU, as it always did.
    backward: [rank_attention_grad]

infermeta:
  click_features: [cvm]
  pooled_click_features: [fused_seqpool_cvm]
  hashed: [hash]
  shuffled_rows: [shuffle_batch]
  like(out_grad): [shuffle_batch_grad]
  column_range: [partial_concat, partial_sum]
  tree_children: [tdm_child]
  tree_samples: [tdm_sampler]
  typed(input input.0 input.1 w.2): [batch_fc]
  ranked_attention: [rank_attention]
