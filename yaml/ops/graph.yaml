# Ops for graph networks: pooling by segment, passing messages along edges, and sampling neighbours.
version: 1
ops:
  # The counts exist only for mean pooling, though the gradients always name them.
  - op: segment_pool
    backward:
      - op: segment_pool_grad
        ignore: [SummedIds]
        variants:
          - {when: {attrs: {pooltype: MEAN}}, inputs: {SummedIds: summed_ids}}
  - op: graph_send_recv
    to: send_u_recv
    inputs: {Out_size: out_size}
    variants:
      - {when: {writer_before: 2.4}, rewrite: reduce_by_pool_type}
    backward:
      - op: graph_send_recv_grad
        ignore: [Dst_count]
        variants:
          - {when: {writer_before: 2.4}, inputs: {Dst_count: dst_count}, rewrite: reduce_by_pool_type}
          - {when: {attrs: {reduce_op: MEAN}}, inputs: {Dst_count: dst_count}}
  - op: graph_send_ue_recv
    to: send_ue_recv
    inputs: {Out_size: out_size}
    backward:
      - op: graph_send_ue_recv_grad
        ignore: [Dst_count]
        variants:
          - {when: {attrs: {reduce_op: MEAN}}, inputs: {Dst_count: dst_count}}
  - {op: graph_send_uv, to: send_uv, backward: [graph_send_uv_grad]}

  - {op: graph_reindex, to: reindex_graph, ignore: [flag_buffer_hashtable]}
  - {op: graph_sample_neighbors, effect: ordered}
  - {op: graph_khop_sampler, effect: ordered}
  - {op: weighted_sample_neighbors, effect: ordered}

infermeta:
  segment_pool: [segment_pool]
  send_recv: [send_u_recv, send_ue_recv]
  send_uv: [send_uv]
  typed(neighbors ?, neighbors ?, x ?): [reindex_graph]
  typed(row ?, i32 ?, row ?): [graph_sample_neighbors, weighted_sample_neighbors]
  typed(row ? 1, row ? 1, row ?, x x.0, row ?): [graph_khop_sampler]
