# The reverse rewrites of PIR ops that no entry leads to. For any other op, its entry has the word `reverse`.
version: 1
reverse:
  full: [full_int_array]
  assign_value: [assign_value_]
  full_with_tensor: [full_with_tensor]
  shape64: [shape64]
  no_op: [cf.yield, builtin.shadow_output]
  share_data: [share_data]
  assign: [assign_out_, assign_array]
  builtin_combine: [builtin.combine]
  builtin_split: [builtin.split, builtin.slice]
  if_op: [if]
  while_op: [while]
  create_array: [create_array]
  array_write: [array_write_]
  array_read: [array_read]
  slice_array_dense: [slice_array_dense]
