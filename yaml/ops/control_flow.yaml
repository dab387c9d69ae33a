# Branches and loops. docs/control-flow.md describes what they become.
version: 1
ops:
  - op: conditional_block
    to: ~
    rewrite: conditional_block
    ignore: [skip_eager_deletion_vars]
    limits: A variable that is read later must have one dtype on both paths. A sparse gradient cannot leave a branch.
    backward:
      - op: conditional_block_grad
        to: ~
        rewrite: conditional_block_grad
        ignore: [skip_eager_deletion_vars, Out, Out@GRAD, Scope]
  - {op: conditional_block_infer, like: conditional_block, to: ~}
  - {op: select_input, to: ~, rewrite: select_input}
  - {op: select_output, to: ~, rewrite: select_output}

  - op: while
    to: ~
    rewrite: while_op
    ignore: [skip_eager_deletion_vars, X]
    limits: >-
      A variable must keep its dtype in every iteration. Paddle 1.x had no gradient for a variable that the loop
      overwrites.
    backward:
      - op: while_grad
        to: ~
        rewrite: while_grad
        ignore: [skip_eager_deletion_vars, X, Out, Out@GRAD]

  - op: recurrent
    to: ~
    rewrite: recurrent
    ignore: [skip_eager_deletion_vars, is_train, parameters]
    backward:
      - op: recurrent_grad
        to: ~
        rewrite: recurrent_grad
        ignore: [skip_eager_deletion_vars, is_train, outputs, outputs@GRAD, step_scopes, step_scopes@GRAD]
  - op: rnn_memory_helper
    to: ~
    same_as: {Out: X}
    ignore: [dtype]
    backward:
      - {op: rnn_memory_helper_grad, to: ~, rewrite: rnn_memory_helper_grad, ignore: [dtype, X, Out, Out@GRAD]}

  - {op: assert, rewrite: assert_op, effect: ordered, infermeta: assert_op, reverse: mapped}
  - {op: is_empty, rewrite: is_empty, reverse: mapped, infermeta: typed(bool)}

  # IfElse.
  - {op: split_lod_tensor, to: ~, rewrite: split_lod_tensor, limits: The input must have no LoD.}
  - {op: merge_lod_tensor, to: ~, rewrite: merge_lod_tensor, ignore: [X], limits: The input must have no LoD.}
  - {op: merge_lod_tensor_infer, like: merge_lod_tensor, to: ~}

  # DynamicRNN.
  - {op: lod_rank_table, to: ~, rewrite: lod_rank_table, limits: The input must have exactly one level of LoD.}
  - {op: max_sequence_len, to: ~, rewrite: max_sequence_len}
  - op: lod_tensor_to_array
    to: ~
    rewrite: lod_tensor_to_array
    limits: The input must have exactly one level of LoD.
  - op: array_to_lod_tensor
    to: ~
    rewrite: array_to_lod_tensor
    limits: The input must have exactly one level of LoD.
  - op: reorder_lod_tensor_by_rank
    to: ~
    rewrite: reorder_lod_tensor_by_rank
    limits: The input may have at most one level of LoD.
    backward:
      - {op: reorder_lod_tensor_by_rank_grad, to: ~, rewrite: reorder_lod_tensor_by_rank_grad}
  - op: shrink_rnn_memory
    to: ~
    rewrite: shrink_rnn_memory
    limits: The input may have at most one level of LoD.
    backward:
      - {op: shrink_rnn_memory_grad, to: ~, rewrite: shrink_rnn_memory_grad, ignore: [Out@GRAD]}
