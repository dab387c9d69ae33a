# Attributes that any op may carry. `~`: at any value. Otherwise at that value only.
version: 1
harmless:
  # Bookkeeping of the framework.
  grad_merge_cond_name: ~
  op_callstack: ~
  op_device: ~
  op_namescope: ~
  op_role: ~
  op_role_var: ~
  struct_name: ~

  # Choice and tuning of a kernel, which leave the result alone.
  use_cudnn: ~
  use_mkldnn: ~
  use_onednn: ~
  use_addto: false
  exhaustive_search: ~
  workspace_size_MB: ~
  force_cpu: ~
  inplace: ~
  x_data_format: ~
  y_data_format: ~
  "@ENABLE_CACHE_RUNTIME_CONTEXT@": ~
  "__@kernel_type_attr@__": ~

  # An op that behaves differently in inference consumes this. For other ops it only saved memory.
  is_test: ~

  # Notes of the quantisation tools for other engines. Paddle's own kernels never read them.
  with_quant_attr: ~
  out_threshold: ~
  skip_quant: ~
  quantization_type: ~
  activation_bits: ~
  weight_bits: ~
  quantize_weight_bits: ~
  bit_length: ~
  out_min: ~
  out_max: ~
  has_quant_info: ~
  Input_scale: ~
  enable_int8: ~
  support_int8: ~

  # Marks for oneDNN's quantising passes. What those passes change shows in the scales below, and in ops of their own.
  use_quantizer: ~
  mkldnn_data_type: ~
  onednn_data_type: ~

  # Options of the oneDNN kernels, at the values where they do nothing.
  force_fp32_output: false
  fuse_activation: ""
  fuse_alpha: 0.0
  fuse_beta: 0.0
  fuse_brelu: false
  fuse_brelu_threshold: ~
  fuse_relu: false
  fuse_relu_before_depthwise_conv: false
  fuse_residual_connection: false
  fused_output_scale: 1.0
  Scale_in: 1.0
  Scale_in_eltwise: 1.0
  Scale_out: 1.0
  Scale_weights: [1.0]
  Scale_x: 1.0
  Scale_y: 1.0
