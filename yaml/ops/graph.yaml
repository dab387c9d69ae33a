# Ops for graph networks: pooling by segment, passing messages along edges, and sampling neighbours.
version: 1
ops:
  # The counts exist only for mean pooling, though the gradients always name them.
  - op: segment_pool
    infermeta: segment_pool
    backward:
      - op: segment_pool_grad
        ignore: [SummedIds]
        variants:
          - when: {attrs: {pooltype: MEAN}}
            inputs: {SummedIds: summed_ids}
            rewrite: fresh_by_products(segment_pool)
  - op: graph_send_recv
    to: send_u_recv
    inputs: {Out_size: out_size}
    infermeta: send_recv
    variants:
      - {when: {writer_before: 2.4}, attr_aliases: {pool_type: reduce_op}}
    backward:
      - op: graph_send_recv_grad
        ignore: [Dst_count]
        variants:
          - {when: {writer_before: 2.4}, inputs: {Dst_count: dst_count}, attr_aliases: {pool_type: reduce_op}}
          - {when: {attrs: {reduce_op: MEAN}}, inputs: {Dst_count: dst_count}}
  - op: graph_send_ue_recv
    to: send_ue_recv
    inputs: {Out_size: out_size}
    infermeta: send_recv
    backward:
      - op: graph_send_ue_recv_grad
        keep: [x_grad, y_grad]
        ignore: [Dst_count]
        variants:
          - {when: {attrs: {reduce_op: MEAN}}, inputs: {Dst_count: dst_count}}
  - {op: graph_send_uv, to: send_uv, infermeta: send_uv, backward: [{op: graph_send_uv_grad, keep: [x_grad, y_grad]}]}

  - op: graph_reindex
    to: reindex_graph
    ignore: [flag_buffer_hashtable]
    infermeta: typed(neighbors ?, neighbors ?, x ?)
  - {op: graph_sample_neighbors, effect: ordered, infermeta: "typed(row ?, i32 ?, row ?)"}
  - {op: graph_khop_sampler, effect: ordered, infermeta: "typed(row ? 1, row ? 1, row ?, x x.0, row ?)"}
  - {op: weighted_sample_neighbors, effect: ordered, infermeta: "typed(row ?, i32 ?, row ?)"}
