# Branches and loops. docs/control-flow.md describes what they become.
version: 1
ops:
  - op: conditional_block
    to: ~
    rewrite: conditional
    ignore: [skip_eager_deletion_vars]
    limits: A variable that is read later must have one dtype on both paths. A sparse gradient cannot leave a branch.
    backward:
      - op: conditional_block_grad
        to: ~
        rewrite: conditional_gradient
        ignore: [skip_eager_deletion_vars, Out, Out@GRAD, Scope]
  - {op: conditional_block_infer, like: conditional_block, to: ~}
  - {op: select_input, to: ~, rewrite: selected_input}
  - {op: select_output, to: ~, rewrite: selected_output}

  - op: while
    to: ~
    rewrite: repeated
    ignore: [skip_eager_deletion_vars, X]
    limits: A variable keeps its dtype from turn to turn. Paddle 1.x had no gradient for what a loop overwrites.
    backward:
      - op: while_grad
        to: ~
        rewrite: repeated_gradient
        ignore: [skip_eager_deletion_vars, X, Out, Out@GRAD]

  - op: recurrent
    to: ~
    rewrite: recurrent
    ignore: [skip_eager_deletion_vars, is_train, parameters]
    backward:
      - op: recurrent_grad
        to: ~
        rewrite: recurrent_gradient
        ignore: [skip_eager_deletion_vars, is_train, outputs, outputs@GRAD, step_scopes, step_scopes@GRAD]
  - op: rnn_memory_helper
    to: ~
    rewrite: memory_helper
    ignore: [dtype]
    backward:
      - {op: rnn_memory_helper_grad, to: ~, rewrite: memory_helper_gradient, ignore: [dtype, X, Out, Out@GRAD]}

  - {op: assert, rewrite: assertion, effect: ordered}
  - {op: is_empty, rewrite: emptiness}

  # IfElse.
  - {op: split_lod_tensor, to: ~, rewrite: split_by_mask, limits: Only for tensors without LoD.}
  - {op: merge_lod_tensor, to: ~, rewrite: merged_by_mask, ignore: [X], limits: Only for tensors without LoD.}
  - {op: merge_lod_tensor_infer, like: merge_lod_tensor, to: ~}

  # DynamicRNN.
  - {op: lod_rank_table, to: ~, rewrite: rank_table, limits: Only for one level of LoD.}
  - {op: max_sequence_len, to: ~, rewrite: longest_sequence}
  - {op: lod_tensor_to_array, to: ~, rewrite: steps_of_sequences, limits: Only for one level of LoD.}
  - {op: array_to_lod_tensor, to: ~, rewrite: sequences_of_steps, limits: Only for one level of LoD.}
  - op: reorder_lod_tensor_by_rank
    to: ~
    rewrite: ranked
    limits: For one level of LoD at most.
    backward:
      - {op: reorder_lod_tensor_by_rank_grad, to: ~, rewrite: ranked_gradient}
  - op: shrink_rnn_memory
    to: ~
    rewrite: shrunk_memory
    limits: For one level of LoD at most.
    backward:
      - {op: shrink_rnn_memory_grad, to: ~, rewrite: shrunk_memory_gradient, ignore: [Out@GRAD]}

infermeta:
  asserted: [assert]
