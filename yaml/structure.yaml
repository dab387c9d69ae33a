# The PIR ops that give a program its structure. Paddle publishes no signature for them.
version: 1
signatures:
  builtin.parameter: {variadic: true, attrs: "parameter_name:str"}
  builtin.set_parameter: {variadic: true, attrs: "parameter_name:str"}
  builtin.shadow_output: {variadic: true, attrs: "output_name:str"}
  builtin.combine: {variadic: true}
  builtin.split: {variadic: true}
  builtin.slice: {variadic: true, attrs: "index:i32"}
  cf.yield: {variadic: true}
  cf.stack_create: {variadic: true}
  cf.tuple_push: {variadic: true}
  cf.tuple_pop: {variadic: true}
  cf.has_elements: {variadic: true}
  if: {variadic: true}
  while: {variadic: true}
  select_input: {variadic: true}
  select_output: {variadic: true}

# A later release converts these ops' attributes when it loads a file of the oldest format.
patched: [pool2d, lp_pool2d, pool3d, expand_as, repeat_interleave, repeat_interleave_with_tensor_index, leaky_relu,
          softplus, pad3d, logit, group_norm, add_group_norm_silu, nearest_interp, linear_interp, bilinear_interp,
          bicubic_interp, trilinear_interp, top_p_sampling]
