# The infermeta functions of PIR ops that no entry leads to. For any other op, its entry has the word `infermeta`.
version: 1
infermeta:
  full: [full_with_tensor]
  full_int_array: [full_int_array]
  shape: [shape64]
  assign: [share_data]
  assign_out: [assign_out_]
  comparison: [equal, not_equal, less_than, less_equal, greater_than, greater_equal, logical_and, logical_or,
               logical_xor]
  truth_of: [logical_not]
  reduced: [sum, mean, max, min, prod, all, any, amax, amin]
  accumulated: [cumsum]
  concat: [concat]
  stack: [stack]
  split: [split]
  split_with_num: [split_with_num]
