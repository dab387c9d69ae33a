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
