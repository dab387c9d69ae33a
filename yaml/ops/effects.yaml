# Ops with side effects: printing, collective communication, and calls out of the program.
version: 1
ops:
  - op: print
    effect: ordered
    defaults: {first_n: -1, message: "", summarize: 20}

  - op: c_allreduce_sum
    to: all_reduce
    effect: ordered
    set: {reduce_type: 0}
    ignore: [use_calc_stream, use_model_parallel]
    infermeta: like(x)
    reverse: mapped
    limits: The process group of `ring_id` must exist before the program runs.
  - {op: c_allreduce_max, like: c_allreduce_sum, to: all_reduce, set: {reduce_type: 1}}
  - {op: c_allreduce_min, like: c_allreduce_sum, to: all_reduce, set: {reduce_type: 2}}
  - {op: c_allreduce_prod, like: c_allreduce_sum, to: all_reduce, set: {reduce_type: 3}}
  - {op: c_reduce_sum, like: c_allreduce_sum, to: reduce, infermeta: like(x), reverse: mapped}
  - {op: c_reduce_max, like: c_allreduce_max, to: reduce}
  - {op: c_reduce_min, like: c_allreduce_min, to: reduce}
  - {op: c_reduce_prod, like: c_allreduce_prod, to: reduce}
  - {op: c_broadcast, like: c_allreduce_sum, to: broadcast, infermeta: like(x), reverse: mapped}
  - {op: c_allgather, like: c_allreduce_sum, to: all_gather, infermeta: all_gather, reverse: mapped}
  - {op: c_reducescatter, like: c_allreduce_sum, to: reduce_scatter, infermeta: reduce_scatter, reverse: mapped}
  - {op: mp_allreduce_sum, like: c_allreduce_sum, infermeta: like(x)}
  - {op: c_identity, effect: ordered, infermeta: like(x)}
  - {op: all_reduce, effect: ordered}
  - {op: all_gather, effect: ordered}
  - {op: broadcast, effect: ordered}
  - {op: reduce, effect: ordered}
  - {op: reduce_scatter, effect: ordered}
  - {op: barrier, effect: ordered, infermeta: like(x)}
  - {op: c_sync_calc_stream, to: sync_calc_stream, effect: ordered}
  - {op: c_sync_comm_stream, to: sync_comm_stream, effect: ordered, infermeta: like(x), reverse: mapped}

  - op: py_func
    refuse: &python >-
      it calls a Python function (a hook or a custom layer) of the process that saved the program, which no file
      holds; remove it and export again
  - {op: pylayer, refuse: *python}
  - {op: run_program, refuse: it runs another program that lived in the saving process}

  - {op: load, refuse: &files "a PIR program neither reads nor writes files; give the weights with --weights"}
  - {op: load_combine, refuse: *files}
  - {op: save, refuse: *files}
  - {op: save_combine, refuse: *files}

  - {op: gen_nccl_id, refuse: &group "Paddle 3 sets up communication from Python, with init_parallel_env"}
  - {op: c_gen_nccl_id, refuse: *group}
  - {op: c_comm_init, refuse: *group}
  - {op: c_comm_init_all, refuse: *group}
  - {op: c_comm_init_multitrainer, refuse: *group}
  - {op: c_gen_xccl_id, refuse: *group}

  - {op: send, refuse: &server "it belongs to parameter-server training, which PIR does not have"}
  - {op: recv, refuse: *server}
  - {op: send_barrier, refuse: *server}
  - {op: fetch_barrier, refuse: *server}
  - {op: prefetch, refuse: *server}
  - {op: listen_and_serv, refuse: *server}
  - {op: split_ids, refuse: *server}
  - {op: merge_ids, refuse: *server}
  - {op: ref_by_trainer_id, refuse: *server}
  - {op: checkpoint_notify, refuse: *server}
  - {op: fake_init, refuse: *server}
  - {op: fl_listen_and_serv, refuse: *server}
  - {op: heter_listen_and_serv, refuse: *server}
  - {op: recv_save, refuse: *server}
  - {op: send_and_recv, refuse: *server}
  - {op: split_byref, refuse: *server}
  - {op: split_selected_rows, refuse: *server}
