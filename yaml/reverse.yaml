# PIR ops that need more than their entry read backwards. docs/reverse.md says when.
version: 1
reverse:
  # The entry's names serve, and its forward rewrite is only for forms that PIR does not have.
  mapped: [kron, layer_norm, prelu, flip, roll, argmax, argmin, linspace, logspace, one_hot, allclose, isclose,
           unbind, full_batch_size_like, multiclass_nms3, matrix_nms, generate_proposals, lod_reset, unpool, reverse,
           uniform, gaussian, randint, is_empty, assert, hsigmoid_loss, fake_quantize_range_abs_max,
           fake_quantize_moving_average_abs_max, fake_quantize_dequantize_moving_average_abs_max, hardshrink, einsum,
           concat]
  elementwise: [add, subtract, multiply, divide, floor_divide, remainder, maximum, minimum, fmax, fmin, heaviside,
                elementwise_pow, pow, scale, increment, clip, where, equal, not_equal, less_than, less_equal,
                greater_than, greater_equal, logical_and, logical_or, logical_xor, logical_not, abs, sqrt, rsqrt,
                square, floor, ceil, round, relu, relu6, swish, hardswish, sigmoid, tanh, expand]
  bitwise: [bitwise_and, bitwise_or, bitwise_xor, bitwise_not]
  exp_or_log: [exp, expm1, log, log2, log10, log1p]
  cast: [cast]
  matmul: [matmul]
  cumsum: [cumsum]
  reduce: [sum, mean, max, min, prod, all, any, amax, amin, logsumexp, frobenius_norm]
  batch_norm: [batch_norm]
  interpolate: [nearest_interp, linear_interp, bilinear_interp, bicubic_interp, trilinear_interp]
  rnn: [rnn]
  quantize_linear: [quantize_linear, dequantize_linear]

  full: [full, full_int_array]
  assign_value: [assign_value, assign_value_]
  full_with_tensor: [full_with_tensor]
  full_like: [full_like]
  arange: [arange]
  shape64: [shape64]

  reshape: [reshape, squeeze, unsqueeze, flatten]
  stack: [stack]
  unstack: [unstack]
  split: [split, split_with_num]
  slice: [slice]
  strided_slice: [strided_slice]
  set_value: [set_value, set_value_with_tensor]
  expand_as: [expand_as]

  no_op: [cf.yield, builtin.shadow_output]
  share_data: [share_data]
  assign: [assign, assign_out_, assign_array]
  builtin_combine: [builtin.combine]
  builtin_split: [builtin.split, builtin.slice]
  if_op: [if]
  while_op: [while]
  create_array: [create_array]
  array_write: [array_write_]
  array_read: [array_read]
  slice_array_dense: [slice_array_dense]
  array_length: [array_length]
  array_to_tensor: [array_to_tensor]
