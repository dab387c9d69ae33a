# Embedding lookups.
version: 1
ops:
  - op: lookup_table_v2
    to: embedding
    inputs: {Ids: x, W: weight}
    attrs: {is_sparse: sparse}
    # Without endpoints the table is local, whatever the other notes for a parameter server say.
    require: {epmap: []}
    ignore: [is_distributed, remote_prefetch, height_sections, table_names, trainer_id, slot, entry, entry_config,
             table_class, grad_inplace]
    infermeta: embedding
    reverse: mapped
    limits: A table that is fetched from parameter servers is refused.
    variants:
      - {when: {sparse: W}, to: sparse_weight_embedding, infermeta: embedding}
    backward:
      - op: lookup_table_v2_grad
        variants:
          - {when: {sparse: W}, refuse: Paddle 3 has no working gradient for a table that is a SelectedRows}
          - {when: {attrs: {is_sparse: true}}, to: embedding_sparse_grad, infermeta: embedding_sparse_grad}

  - op: lookup_table
    like: lookup_table_v2
    to: embedding
    rewrite: lookup_table
    limits: >-
      A table that is fetched from parameter servers is refused. An id that is missing from a SelectedRows table is an
      error at run time, even with is_test, where the legacy op returned zeros.
    variants:
      - {when: {sparse: W}, to: sparse_weight_embedding}
    backward:
      - op: lookup_table_grad
        variants:
          - {when: {sparse: W}, refuse: Paddle 3 has no working gradient for a table that is a SelectedRows}
          - {when: {attrs: {is_sparse: true}}, to: embedding_sparse_grad}

  - op: lookup_table_dequant
    infermeta: lookup_table

  - op: c_embedding
    inputs: {Ids: x, W: weight}
    infermeta: embedding
    backward: [c_embedding_grad]

  - op: fused_embedding_seq_pool
    to: ~
    rewrite: fused_embedding_seq_pool
    require: {combiner: sum}
    ignore: [is_sparse, grad_inplace, "@ALL_KERNELS_MUST_COMPUTE_RUNTIME_SHAPE@"]
    backward:
      - {op: fused_embedding_seq_pool_grad, to: ~, rewrite: fused_embedding_seq_pool_grad}

  - {op: lookup_sparse_table, refuse: "it grows its table while it runs, which no op of Paddle 3 does"}
  - {op: distributed_lookup_table, refuse: its table lives on a parameter server}
  - {op: distributed_push_sparse, refuse: its table lives on a parameter server}
  - {op: pull_sparse, refuse: its table lives on a parameter server}
  - {op: pull_sparse_v2, refuse: its table lives on a parameter server}
  - {op: pull_box_sparse, refuse: its table lives on a parameter server}
  - {op: pull_box_extended_sparse, refuse: its table lives on a parameter server}
  - {op: pull_gpups_sparse, refuse: its table lives on a parameter server}
  - {op: push_sparse, refuse: its table lives on a parameter server}
  - {op: push_sparse_v2, refuse: its table lives on a parameter server}
  - {op: push_box_sparse, refuse: its table lives on a parameter server}
  - {op: push_box_extended_sparse, refuse: its table lives on a parameter server}
  - {op: push_gpups_sparse, refuse: its table lives on a parameter server}
  - {op: push_dense, refuse: it sends its parameters to a parameter server}

infermeta:
  lookup_table: [lookup_table]
