# Tensor arrays, and the ops of beam search. The array forms of assign, slice and sum stand with those ops.
version: 1
ops:
  - {op: write_to_array, to: ~, rewrite: write_to_array}
  - {op: read_from_array, to: ~, rewrite: read_from_array}
  - {op: lod_array_length, to: array_length, infermeta: array_length, reverse: array_length}
  - op: tensor_array_to_tensor
    to: array_to_tensor
    rewrite: tensor_array_to_tensor
    infermeta: array_to_tensor
    reverse: array_to_tensor
    backward:
      - {op: tensor_array_to_tensor_grad, to: ~, rewrite: tensor_array_to_tensor_grad}

  - op: beam_search
    infermeta: beam_search
  - {op: beam_search_decode, to: ~, rewrite: beam_search_decode, ignore: [beam_size]}
  - op: gather_tree
    infermeta: gather_tree

infermeta:
  create_array: [create_array]
  array_read(array, i): [array_read]
  array_read(input, starts): [slice_array_dense]
  array_write: [array_write_]
  add_n_array: [add_n_array]
  like(x): [assign_array, tensor_to_array]
  like(input): [slice_array, create_array_like]
