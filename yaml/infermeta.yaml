# The infermeta functions of PIR ops that no entry leads to. For any other op, its entry has the word `infermeta`.
version: 1
infermeta:
  full: [full_with_tensor]
  full_int_array: [full_int_array]
  assign: [share_data]
  assign_out: [assign_out_]
