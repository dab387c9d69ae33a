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
  float_valued: [exp, expm1, log, log2, log10, log1p]
  converted: [cast]
  multiplied: [matmul]
  accumulated: [cumsum]
  reduced: [sum, mean, max, min, prod, all, any, amax, amin, logsumexp, frobenius_norm]
  batch_normalized: [batch_norm]
  resized: [nearest_interp, linear_interp, bilinear_interp, bicubic_interp, trilinear_interp]
  recurrent: [rnn]
  quantized: [quantize_linear, dequantize_linear]

  filled: [full, full_int_array]
  listed: [assign_value, assign_value_]
  filled_to_shape: [full_with_tensor]
  filled_like: [full_like]
  counted: [arange]
  dims_of: [shape64]

  reshaped: [reshape, squeeze, unsqueeze, flatten]
  stacked: [stack]
  unstacked: [unstack]
  parted: [split, split_with_num]
  sliced: [slice]
  sliced_by_steps: [strided_slice]
  window_written: [set_value, set_value_with_tensor]
  expanded_as: [expand_as]

  nothing: [cf.yield, builtin.shadow_output]
  same_memory: [share_data]
  copied: [assign, assign_out_, assign_array]
  combined: [builtin.combine]
  separated: [builtin.split, builtin.slice]
  branches: [if]
  loop: [while]
  new_array: [create_array]
  array_written: [array_write_]
  array_element: [array_read]
  array_element_from_either_end: [slice_array_dense]
  array_size: [array_length]
  array_joined: [array_to_tensor]
