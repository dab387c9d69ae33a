# Tensor, pipeline and expert parallelism. The plain collective ops are in effects.yaml.
version: 1
ops:
  - op: all_to_all
    effect: ordered
    ignore: [use_calc_stream]
    infermeta: like(x)
    reverse: mapped
    limits: The process group of `ring_id` must exist before the program runs.
  - {op: alltoall, like: all_to_all, to: all_to_all}
  - {op: c_concat, like: all_to_all, infermeta: c_concat}
  - {op: c_split, like: all_to_all, infermeta: c_split}
  - {op: c_scatter, like: all_to_all, infermeta: reduce_scatter}
  - {op: partial_allgather, like: all_to_all, infermeta: like(x)}
  - op: c_softmax_with_cross_entropy
    like: all_to_all
    infermeta: c_softmax_with_cross_entropy
    backward: [{op: c_softmax_with_cross_entropy_grad, infermeta: like(softmax)}]
  - {op: c_wait_comm, to: sync_comm_stream, effect: ordered}
  - {op: c_wait_compute, to: ~, ignore: [ring_id], rewrite: c_wait_compute}

  - {op: send_v2, like: all_to_all, infermeta: send}
  - {op: partial_send, like: all_to_all, infermeta: send}
  - {op: recv_v2, like: all_to_all, infermeta: receive}
  - {op: partial_recv, like: all_to_all, infermeta: receive}

  # The routing of a mixture of experts.
  - {op: global_scatter, like: all_to_all, infermeta: "typed(x ? x.1)"}
  - {op: global_gather, like: all_to_all, infermeta: "typed(x ? x.1)"}
  - {op: number_count, infermeta: number_count, limits: &gpu "It runs on GPUs only, as the legacy op did."}
  - {op: assign_pos, infermeta: "typed(cum_count ?)", limits: *gpu}
  - {op: limit_by_capacity, infermeta: like(expert_count), limits: *gpu}
  - {op: prune_gate_by_capacity, outputs: {NewGateIdx: out_gate_idx}, infermeta: like(gate_idx), limits: *gpu}
  - {op: random_routing, infermeta: like(topk_idx), limits: *gpu}

  - op: p_send
    refuse: &reshards >-
      automatic parallelism added it to move a tensor between ranks; save the program before it is partitioned
  - {op: p_send_array, refuse: *reshards}
  - {op: p_recv, refuse: *reshards}
  - {op: p_recv_array, refuse: *reshards}
  - {op: dist_concat, refuse: *reshards}
  - {op: allreduce, refuse: "it uses the communicator of ParallelExecutor, which Paddle 3 does not have"}
