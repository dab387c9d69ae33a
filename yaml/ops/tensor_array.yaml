# Tensor arrays, and the ops of beam search. The array forms of assign, slice and sum stand with those ops.
version: 1
ops:
  - {op: write_to_array, to: ~, rewrite: array_written}
  - {op: read_from_array, to: ~, rewrite: array_element}
  - {op: lod_array_length, to: array_length}
  - op: tensor_array_to_tensor
    to: array_to_tensor
    rewrite: array_joined
    backward:
      - {op: tensor_array_to_tensor_grad, to: ~, rewrite: array_joined_gradient}

  - op: beam_search
  - {op: beam_search_decode, to: ~, rewrite: beam_sentences, ignore: [beam_size]}
  - op: gather_tree

infermeta:
  empty_array: [create_array]
  array_count: [array_length]
  array_item(array, i): [array_read]
  array_item(input, starts): [slice_array_dense]
  array_with_item: [array_write_]
  array_sum: [add_n_array]
  array_as_tensor: [array_to_tensor]
  like(x): [assign_array, tensor_to_array]
  like(input): [slice_array, create_array_like]
  beam_step: [beam_search]
  beam_paths: [gather_tree]
