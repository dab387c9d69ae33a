# Written by tools/derive/derive.py from installed Paddle releases. Do not edit.
version: 1
signatures:
  abs:
    operands: x
    results: out
    inplace: out=x
    twin: true
    key: x
    cpu: i32 i64 f32 f64 c64 c128
  abs_double_grad:
    operands: x grad_x_grad
    results: grad_out_grad
    key: grad_x_grad
    cpu: i32 i64 f32 f64 c64 c128
    infer: like(x)
  abs_grad:
    operands: x out_grad
    results: x_grad
    key: x
    cpu: i32 i64 f32 f64 c64 c128
    infer: like(x)
  abs_triple_grad:
    operands: x grad_out_grad_grad
    results: grad_x_grad_grad
  accuracy:
    operands: x indices label
    results: accuracy correct total
    key: x
    cpu: f32 f64
  accuracy_check:
    operands: x y
    attrs: fn_name:str rtol:f64 atol:f64 equal_nan:bool
    results: out
    key: x
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  acos:
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(x)
  acos_double_grad:
    operands: x grad_out grad_x_grad
    results: x_grad grad_out_grad
    inplace: grad_out_grad=grad_x_grad
    twin: true
    infer: like(x, grad_out)
  acos_grad:
    operands: x out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(x)
  acosh:
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(x)
  acosh_grad:
    operands: x out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(x)
  adadelta_:
    operands: param grad avg_squared_grad avg_squared_update learning_rate master_param?
    attrs: rho:f32 epsilon:f32 multi_precision:bool
    results: param_out moment_out inf_norm_out master_param_out?
    inplace: param_out=param moment_out=avg_squared_grad inf_norm_out=avg_squared_update master_param_out=master_param
    key: param
    cpu: f32 f64
  adagrad_:
    operands: param grad moment learning_rate master_param?
    attrs: epsilon:f32 multi_precision:bool
    results: param_out moment_out master_param_out?
    inplace: param_out=param moment_out=moment master_param_out=master_param
    key: param
    cpu: f32 f64
  adagrad_dense_param_sparse_grad_:
    operands: param grad:rows moment learning_rate master_param?
    attrs: epsilon:f32 multi_precision:bool
    results: param_out moment_out master_param_out?
    inplace: param_out=param moment_out=moment master_param_out=master_param
    key: param
    cpu: f32 f64
  adam_:
    operands: param grad learning_rate moment1 moment2 moment2_max? beta1_pow beta2_pow master_param? skip_update?
      beta1:scalar beta2:scalar epsilon:scalar
    attrs: lazy_mode:bool min_row_size_to_use_multithread:i64 multi_precision:bool use_global_beta_pow:bool amsgrad:bool
    results: param_out moment1_out moment2_out moment2_max_out? beta1_pow_out beta2_pow_out master_param_out?
    inplace: param_out=param moment1_out=moment1 moment2_out=moment2 moment2_max_out=moment2_max beta1_pow_out=beta1_pow
      beta2_pow_out=beta2_pow master_param_out=master_param
    key: param
    cpu: f32 f64
  adam_dense_param_sparse_grad_:
    operands: param grad:rows learning_rate moment1 moment2 moment2_max? beta1_pow beta2_pow master_param? skip_update?
      beta1:scalar beta2:scalar epsilon:scalar
    attrs: lazy_mode:bool min_row_size_to_use_multithread:i64 multi_precision:bool use_global_beta_pow:bool amsgrad:bool
    results: param_out moment1_out moment2_out moment2_max_out? beta1_pow_out beta2_pow_out master_param_out?
    inplace: param_out=param moment1_out=moment1 moment2_out=moment2 moment2_max_out=moment2_max beta1_pow_out=beta1_pow
      beta2_pow_out=beta2_pow master_param_out=master_param
    key: param
    cpu: f32 f64
  adamax_:
    operands: param grad learning_rate moment inf_norm beta1_pow master_param?
    attrs: beta1:f32 beta2:f32 epsilon:f32 multi_precision:bool
    results: param_out moment_out inf_norm_out master_param_out?
    inplace: param_out=param moment_out=moment inf_norm_out=inf_norm master_param_out=master_param
    key: param
    cpu: f32 f64
  adamw_:
    operands: param grad learning_rate moment1 moment2 moment2_max? beta1_pow beta2_pow master_param? skip_update?
      beta1:scalar beta2:scalar epsilon:scalar
    attrs: lr_ratio:f32 coeff:f32 with_decay:bool lazy_mode:bool min_row_size_to_use_multithread:i64
      multi_precision:bool use_global_beta_pow:bool amsgrad:bool
    results: param_out moment1_out moment2_out moment2_max_out? beta1_pow_out beta2_pow_out master_param_out?
    inplace: param_out=param moment1_out=moment1 moment2_out=moment2 moment2_max_out=moment2_max beta1_pow_out=beta1_pow
      beta2_pow_out=beta2_pow master_param_out=master_param
    key: param
    cpu: f32 f64
  add:
    operands: x y
    results: out
    inplace: out=x
    twin: true
    key: x
    cpu: bool i8 u8 i16 i32 i64 f32 f64 c64 c128
  add_double_grad:
    operands: y grad_out grad_x_grad? grad_y_grad?
    attrs: axis:i32
    results: grad_out_grad?
    inplace: grad_out_grad=grad_x_grad
    twin: true
    cpu: i16 i32 i64 f32 f64 c64 c128
    infer: like(grad_out)
  add_grad:
    operands: x y out_grad
    attrs: axis:i32
    results: x_grad y_grad
    inplace: x_grad=out_grad
    twin: true
    key: out_grad
    cpu: bool i8 u8 i16 i32 i64 f32 f64 c64 c128
    infer: like(x, y)
  add_group_norm_silu:
    operands: x residual? scale? bias?
    attrs: epsilon:f64 groups:i32 data_format:str activation:str
    results: y residual_out? mean variance
    key: x
    in 3.0 3.1 3.2:
      attrs: epsilon:f32 groups:i32 data_format:str activation:str
  add_n:
    operands: inputs:list
    results: out
    twin: true
    cpu: i32 i64 f16 bf16 f32 f64 c64 c128
  add_n_array:
    operands: inputs:list
    results: out:array
    cpu: i32 i64 f16 bf16 f32 f64 c64 c128
  add_position_encoding:
    operands: x
    attrs: alpha:f32 beta:f32
    results: out
    key: x
    cpu: f32 f64
  add_position_encoding_grad:
    operands: x out_grad
    attrs: alpha:f32 beta:f32
    results: x_grad
    key: out_grad
    cpu: f32 f64
    infer: like(x)
  add_triple_grad:
    operands: grad_grad_x grad_grad_y grad_grad_out_grad
    attrs: axis:i32
    results: grad_grad_x_grad grad_grad_y_grad
    inplace: grad_grad_x_grad=grad_grad_out_grad
    twin: true
    cpu: i16 i32 i64 f32 f64 c64 c128
    infer: like(grad_grad_x, grad_grad_y)
  addmm:
    operands: input x y
    attrs: beta:f32 alpha:f32
    results: out
    inplace: out=input
    twin: true
    key: x
    cpu: f32 f64
  addmm_grad:
    operands: input x y out_grad
    attrs: alpha:f32 beta:f32
    results: input_grad x_grad y_grad
    cpu: f32 f64
    infer: like(input, x, y)
  affine_channel:
    operands: x scale bias
    attrs: data_layout:str
    results: out
    inplace: out=x
    twin: true
    cpu: f32 f64
  affine_channel_grad:
    operands: x scale bias out_grad
    attrs: data_layout:str
    results: x_grad scale_grad bias_grad
    inplace: x_grad=out_grad
    twin: true
    key: out_grad
    cpu: f32 f64
    infer: like(x, scale, bias)
  affine_grid:
    operands: input output_shape:intarray
    attrs: align_corners:bool
    results: output
    key: input
    cpu: f32 f64
  affine_grid_grad:
    operands: input output_grad output_shape:intarray
    attrs: align_corners:bool
    results: input_grad
    cpu: f32 f64
  all:
    operands: x
    attrs: axis:i64s keepdim:bool
    results: out
    cpu: bool i32 i64 f32 f64 c64 c128
  all_gather:
    operands: x
    attrs: ring_id:i32 nranks:i32
    results: out
    cpu: bool i8 u8 i16 i32 i64 f16 f32 f64 c64 c128
  all_reduce:
    operands: x
    attrs: ring_id:i32 reduce_type:i32
    results: out
    inplace: out=x
    twin: true
    cpu: bool i8 u8 i16 i32 i64 f16 f32 f64
  all_to_all:
    operands: x
    attrs: ring_id:i32
    results: out
    cpu: bool i8 u8 i16 i32 i64 f16 f32 f64
  allclose:
    operands: x y rtol:scalar atol:scalar
    attrs: equal_nan:bool
    results: out
    key: x
    cpu: bool i32 i64 f32 f64
  amax:
    operands: x
    attrs: axis:i64s keepdim:bool
    results: out
    cpu: i32 i64 f32 f64
  amax_grad:
    operands: x out out_grad
    attrs: axis:i64s keepdim:bool reduce_all:bool
    results: x_grad
    cpu: i32 i64 f32 f64
    infer: like(x)
  amin:
    operands: x
    attrs: axis:i64s keepdim:bool
    results: out
    cpu: i32 i64 f32 f64
  amin_grad:
    operands: x out out_grad
    attrs: axis:i64s keepdim:bool reduce_all:bool
    results: x_grad
    cpu: i32 i64 f32 f64
    infer: like(x)
  anchor_generator:
    operands: input
    attrs: anchor_sizes:f32s aspect_ratios:f32s variances:f32s stride:f32s offset:f32
    results: anchors variances_out
    key: input
    cpu: f32 f64
  angle:
    operands: x
    results: out
    cpu: f32 f64 c64 c128
  angle_grad:
    operands: x out_grad
    results: x_grad
    cpu: f32 f64 c64 c128
    infer: like(x)
  any:
    operands: x
    attrs: axis:i64s keepdim:bool
    results: out
    cpu: bool i32 i64 f32 f64 c64 c128
  ap_facade:
    since: 3.1
    operands: xs:list?
    attrs: num_outputs:i64 custom_op_name:str infer_meta_func_name:str infer_symbolic_func_name:str
      serialized_attributes:str
    results: out:list
  ap_trivial_fusion_begin:
    since: 3.1
    operands: xs:list?
    results: out
  ap_trivial_fusion_end:
    since: 3.1
    operands: xs:list?
    results: out
  ap_variadic:
    since: 3.1
    operands: xs:list
    attrs: num_outputs:i32 code_module_lambda:str infer_symbolic_lambda:str infer_meta_lambda:str
      rnel_dispatch_lambda:str kernel_dispatch_const_data_lambda:str
    results: out:list
  apply_per_channel_scale:
    operands: x scales
    results: out
    key: x
  arange:
    operands: start:scalar end:scalar step:scalar
    attrs: dtype:dtype place:place
    results: out
    key: dtype
    cpu: i32 i64 f32 f64
  argmax:
    operands: x axis:scalar
    attrs: keepdims:bool flatten:bool dtype:dtype
    results: out
    key: x
    cpu: u8 i16 i32 i64 f32 f64
  argmin:
    operands: x axis:scalar
    attrs: keepdims:bool flatten:bool dtype:dtype
    results: out
    key: x
    cpu: u8 i16 i32 i64 f32 f64
  argsort:
    operands: x
    attrs: axis:i32 descending:bool stable:bool
    results: out indices
    cpu: u8 i16 i32 i64 f16 bf16 f32 f64
    in 3.0 3.1:
      cpu: i32 i64 f32 f64
  argsort_grad:
    operands: indices x out_grad
    attrs: axis:i32 descending:bool stable:bool
    results: x_grad
    key: out_grad
    cpu: u8 i16 i32 i64 f16 bf16 f32 f64
    infer: like(x)
    in 3.0 3.1:
      cpu: i32 i64 f32 f64
  array_length:
    operands: x:array
    results: out
    cpu: bool i32 i64 f16 bf16 f32 f64 c64 c128
  array_pop:
    operands: array:array
    attrs: index:i32
    results: array_out:array out
    inplace: array_out=array
    key: array
    cpu: bool i32 i64 f16 bf16 f32 f64 c64 c128
  array_read:
    operands: array:array i:scalar
    results: out
    key: array
    cpu: bool i32 i64 f16 bf16 f32 f64 c64 c128
  array_to_tensor:
    operands: x:array
    attrs: axis:i32 use_stack:bool
    results: out out_index
    key: x
    cpu: bool i32 i64 f16 bf16 f32 f64 c64 c128
  array_write_:
    operands: array:array x i:scalar
    results: out:array
    inplace: out=array
    key: array
    cpu: bool i32 i64 f16 bf16 f32 f64 c64 c128
  as_complex:
    operands: x
    results: out
    cpu: f32 f64
  as_complex_grad:
    operands: out_grad
    results: x_grad
  as_real:
    operands: x
    results: out
    cpu: c64 c128
  as_real_grad:
    operands: out_grad
    results: x_grad
  as_strided:
    operands: input
    attrs: dims:i64s stride:i64s offset:i64
    results: out
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  as_strided_grad:
    operands: input out_grad
    attrs: dims:i64s stride:i64s offset:i64
    results: input_grad
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  asgd_:
    operands: param grad learning_rate d y n master_param?
    attrs: multi_precision:bool
    results: param_out d_out y_out master_param_out?
    inplace: param_out=param d_out=d y_out=y master_param_out=master_param
    key: param
    cpu: f32 f64
  asin:
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(x)
  asin_grad:
    operands: x out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(x)
  asinh:
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(x)
  asinh_grad:
    operands: x out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(x)
  assert:
    operands: cond data:list
    attrs: summarize:i64
    key: cond
    cpu: bool
  assign:
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
    infer: like(x)
  assign_array:
    operands: x:array
    results: out:array
    inplace: out=x
    twin: true
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  assign_grad:
    operands: out_grad
    results: x_grad
  assign_out_:
    operands: x output
    results: out
    inplace: out=output
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
    infer: like(x)
  assign_out__grad:
    operands: out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
    infer: like(out_grad)
  assign_pos:
    operands: x cum_count eff_num_len
    results: out
    cpu: i32 i64
  assign_value:
    attrs: shape:i32s dtype:dtype values:scalars place:place
    results: out
    key: dtype
    cpu: bool i8 i32 i64 f16 bf16 f32 f64 c64 c128
    in 3.0:
      cpu: bool i8 i32 i64 f32 f64 c64 c128
  assign_value_:
    operands: output
    attrs: shape:i32s dtype:dtype values:scalars place:place
    results: out
    inplace: out=output
    key: dtype
    cpu: bool i8 i32 i64 f16 bf16 f32 f64 c64 c128
    in 3.0:
      cpu: bool i8 i32 i64 f32 f64 c64 c128
  atan:
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(x)
  atan2:
    operands: x y
    results: out
    cpu: i32 i64 f16 f32 f64
  atan2_grad:
    operands: x y out_grad
    results: x_grad y_grad
    cpu: f16 f32 f64
    infer: like(x, y)
  atan_grad:
    operands: x out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(x)
  atanh:
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(x)
  atanh_grad:
    operands: x out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(x)
  attention_lstm:
    operands: x c0 h0? attention_weight attention_bias? attention_scalar? attention_scalar_bias? lstm_weight lstm_bias
    attrs: gate_activation:str cell_activation:str candidate_activation:str
    results: hidden cell attentioned_x? attention_fc_out? lstm_x? lstm_out?
    key: x
    cpu: f32 f64
  auc:
    operands: x label stat_pos stat_neg ins_tag_weight?
    attrs: curve:str num_thresholds:i32 slide_steps:i32
    results: auc stat_pos_out stat_neg_out
    key: x
    cpu: f32
  average_accumulates_:
    operands: param in_sum_1 in_sum_2 in_sum_3 in_num_accumulates in_old_num_accumulates in_num_updates
    attrs: average_window:f32 max_average_window:i64 min_average_window:i64
    results: out_sum_1 out_sum_2 out_sum_3 out_num_accumulates out_old_num_accumulates out_num_updates
    inplace: out_sum_1=in_sum_1 out_sum_2=in_sum_2 out_sum_3=in_sum_3 out_num_accumulates=in_num_accumulates
      out_old_num_accumulates=in_old_num_accumulates out_num_updates=in_num_updates
    key: param
    cpu: f32 f64
  baddbmm:
    operands: input x y
    attrs: beta:f32 alpha:f32
    results: out
    inplace: out=input
    twin: true
    key: x
    cpu: f32 f64
  baddbmm_grad:
    operands: input x y out_grad
    attrs: alpha:f32 beta:f32
    results: input_grad x_grad y_grad
    cpu: f32 f64
    infer: like(input, x, y)
  barrier:
    operands: x
    attrs: ring_id:i32
    results: out
    cpu: i32
  batch_fc:
    operands: input w bias
    results: out
    key: input
    cpu: f32 f64
  batch_fc_grad:
    operands: input w bias out_grad
    results: input_grad w_grad bias_grad
    key: out_grad
  batch_norm:
    operands: x mean variance scale? bias?
    attrs: is_test:bool momentum:f32 epsilon:f32 data_format:str use_global_stats:bool trainable_statistics:bool
    results: out mean_out variance_out saved_mean saved_variance reserve_space?
    inplace: mean_out=mean variance_out=variance
    twin: true
    key: x
    cpu: f32 f64
  batch_norm_double_grad:
    operands: x scale? out_mean? out_variance? saved_mean saved_variance grad_out grad_x_grad? grad_scale_grad?
      grad_bias_grad?
    attrs: momentum:f32 epsilon:f32 data_format:str is_test:bool use_global_stats:bool trainable_statistics:bool
    results: x_grad scale_grad grad_out_grad
    inplace: grad_out_grad=grad_out
    twin: true
    key: x
    cpu: f32 f64
    infer: like(x, scale, x)
  batch_norm_grad:
    operands: x scale? bias? mean_out? variance_out? saved_mean saved_variance reserve_space? out_grad
    attrs: momentum:f32 epsilon:f32 data_format:str is_test:bool use_global_stats:bool trainable_statistics:bool
    results: x_grad scale_grad bias_grad
    key: out_grad
    cpu: f32 f64
    infer: like(x, scale, bias)
  batched_gemm:
    since: 3.3
    operands: lhs rhs
    attrs: batch_sizes:i64s trans_lhs:bool trans_rhs:bool
    results: output
    key: lhs
  bce_loss:
    operands: input label
    results: out
    inplace: out=input
    twin: true
    key: input
    cpu: f32 f64
  bce_loss_grad:
    operands: input label out_grad
    results: input_grad
    inplace: input_grad=out_grad
    twin: true
    cpu: f32 f64
    infer: like(input)
  beam_search:
    operands: pre_ids pre_scores ids? scores
    attrs: level:i32 beam_size:i32 end_id:i32 is_accumulated:bool
    results: selected_ids selected_scores parent_idx?
    key: pre_ids
    cpu: i32 i64 f32 f64
  beam_search_decode:
    operands: ids scores
    attrs: beam_size:i32 end_id:i32
    results: sentence_ids sentence_scores
    cpu: i32 i64 f16 f32 f64
  bernoulli:
    operands: x
    results: out
    cpu: f32 f64
    infer: like(x)
  bicubic_interp:
    operands: x out_size? size_tensor:list? scale_tensor?
    attrs: data_format:str out_d:i32 out_h:i32 out_w:i32 scale:f64s interp_method:str align_corners:bool align_mode:i32
    results: output
    key: x
    cpu: f16 bf16 f32 f64
    in 3.0 3.1 3.2:
      attrs: data_format:str out_d:i32 out_h:i32 out_w:i32 scale:f32s interp_method:str align_corners:bool
        align_mode:i32
  bicubic_interp_grad:
    operands: x out_size? size_tensor:list? scale_tensor? output_grad
    attrs: data_format:str out_d:i32 out_h:i32 out_w:i32 scale:f64s interp_method:str align_corners:bool align_mode:i32
    results: x_grad
    key: output_grad
    cpu: f16 bf16 f32 f64
    infer: like(x)
    in 3.0 3.1 3.2:
      attrs: data_format:str out_d:i32 out_h:i32 out_w:i32 scale:f32s interp_method:str align_corners:bool
        align_mode:i32
  bilinear:
    operands: x y weight bias?
    results: out
    cpu: f32 f64
  bilinear_grad:
    operands: x y weight out_grad
    results: x_grad y_grad weight_grad bias_grad
    cpu: f32 f64
  bilinear_interp:
    operands: x out_size? size_tensor:list? scale_tensor?
    attrs: data_format:str out_d:i32 out_h:i32 out_w:i32 scale:f64s interp_method:str align_corners:bool align_mode:i32
    results: output
    key: x
    cpu: u8 f16 bf16 f32 f64
    in 3.0 3.1 3.2:
      attrs: data_format:str out_d:i32 out_h:i32 out_w:i32 scale:f32s interp_method:str align_corners:bool
        align_mode:i32
  bilinear_interp_grad:
    operands: x out_size? size_tensor:list? scale_tensor? output_grad
    attrs: data_format:str out_d:i32 out_h:i32 out_w:i32 scale:f64s interp_method:str align_corners:bool align_mode:i32
    results: x_grad
    key: output_grad
    cpu: f16 bf16 f32 f64
    infer: like(x)
    in 3.0 3.1 3.2:
      attrs: data_format:str out_d:i32 out_h:i32 out_w:i32 scale:f32s interp_method:str align_corners:bool
        align_mode:i32
  bincount:
    operands: x weights? minlength:scalar
    results: out
    cpu: i32 i64 f32 f64
  binomial:
    operands: count prob
    results: out
    cpu: f32 f64
  bipartite_match:
    operands: dist_mat
    attrs: match_type:str dist_threshold:f32
    results: col_to_row_match_indices col_to_row_match_dist
    key: dist_mat
    cpu: f32 f64
  bitwise_and:
    operands: x y
    results: out
    inplace: out=x
    twin: true
    cpu: bool i8 u8 i16 i32 i64
  bitwise_left_shift:
    operands: x y
    attrs: is_arithmetic:bool
    results: out
    inplace: out=x
    twin: true
    cpu: i8 u8 i16 i32 i64
  bitwise_not:
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: bool i8 u8 i16 i32 i64
    infer: like(x)
  bitwise_or:
    operands: x y
    results: out
    inplace: out=x
    twin: true
    cpu: bool i8 u8 i16 i32 i64
  bitwise_right_shift:
    operands: x y
    attrs: is_arithmetic:bool
    results: out
    inplace: out=x
    twin: true
    cpu: i8 u8 i16 i32 i64
  bitwise_xor:
    operands: x y
    results: out
    inplace: out=x
    twin: true
    cpu: bool i8 u8 i16 i32 i64
  blha_get_max_len:
    operands: seq_lens_encoder seq_lens_decoder batch_size
    results: max_enc_len_this_time max_dec_len_this_time
    key: seq_lens_encoder
  block_multihead_attention_:
    operands: qkv key_cache value_cache seq_lens_encoder seq_lens_decoder seq_lens_this_time padding_offsets cum_offsets
      cu_seqlens_q cu_seqlens_k block_tables pre_key_cache? pre_value_cache? rope_emb? mask? tgt_mask?
      cache_k_quant_scales? cache_v_quant_scales? cache_k_dequant_scales? cache_v_dequant_scales? qkv_out_scale?
      qkv_bias? out_shift? out_smooth? max_enc_len_this_time? max_dec_len_this_time?
    attrs: max_seq_len:i32 block_size:i32 use_neox_style:bool dynamic_cachekv_quant:bool quant_round_type:i32
      quant_max_bound:f32 quant_min_bound:f32 out_scale:f32 compute_dtype:str rope_theta:f32
    results: fmha_out qkv_out key_cache_out value_cache_out
    inplace: qkv_out=qkv key_cache_out=key_cache value_cache_out=value_cache
    key: qkv
  bmm:
    operands: x y
    results: out
    cpu: f32 f64
  bmm_double_grad:
    operands: x y grad_out grad_x_grad? grad_y_grad?
    results: x_grad y_grad grad_out_grad
  bmm_grad:
    operands: x y out_grad
    results: x_grad y_grad
    key: out_grad
    cpu: f32 f64
  box_clip:
    operands: input im_info
    results: output
    cpu: f32 f64
  box_coder:
    operands: prior_box prior_box_var? target_box
    attrs: code_type:str box_normalized:bool axis:i32 variance:f32s
    results: output_box
    cpu: f32 f64
  broadcast:
    operands: x
    attrs: ring_id:i32 root:i32
    results: out
    inplace: out=x
    twin: true
    cpu: bool i8 u8 i16 i32 i64 f16 f32 f64 c64 c128
  broadcast_tensors:
    operands: input:list
    results: out:list
    key: input
    cpu: bool i32 i64 f16 f32 f64 c64 c128
  broadcast_tensors_grad:
    operands: input:list out_grad:list
    results: input_grad:list
    key: out_grad
    cpu: i32 i64 f16 f32 f64 c64 c128
    infer: like(input)
  build_src_rank_and_local_expert_id:
    since: 3.1
    operands: expert_num_global_tensor
    attrs: expert_num_global:i64s num_local_experts:i64
    results: vector local_expert_id
    key: expert_num_global_tensor
  c_allreduce_sum:
    operands: x
    attrs: ring_id:i32 use_calc_stream:bool use_model_parallel:bool
    results: out
    inplace: out=x
    twin: true
    in 3.0:
      cpu: i32 i64 f16 f32 f64
  c_concat:
    operands: x
    attrs: rank:i32 nranks:i32 ring_id:i32 use_calc_stream:bool use_model_parallel:bool
    results: out
    cpu: i32 i64 f16 f32 f64
  c_concat_grad:
    operands: out_grad
    attrs: rank:i32 nranks:i32 ring_id:i32 use_model_parallel:bool
    results: x_grad
  c_embedding:
    operands: weight x
    attrs: start_index:i64 vocab_size:i64
    results: out
    key: weight
    cpu: f16 f32 f64 c64 c128
  c_embedding_grad:
    operands: weight x out_grad
    attrs: start_index:i64
    results: weight_grad
    cpu: f16 f32 f64 c64 c128
  c_identity:
    operands: x
    attrs: ring_id:i32 use_calc_stream:bool use_model_parallel:bool
    results: out
    inplace: out=x
    twin: true
    cpu: i32 i64 f16 f32 f64
  c_scatter:
    operands: x
    attrs: ring_id:i32 root:i32 nranks:i32 use_calc_stream:bool
    results: out
    cpu: i32 i64 f16 f32 f64
  c_softmax_with_cross_entropy:
    operands: logits label
    attrs: ignore_index:i64 ring_id:i32 rank:i32 nranks:i32
    results: softmax loss
    key: logits
    cpu: f16 f32 f64
  c_softmax_with_cross_entropy_grad:
    operands: softmax label loss_grad
    attrs: ignore_index:i64 ring_id:i32 rank:i32 nranks:i32
    results: logits_grad
    inplace: logits_grad=softmax
    twin: true
    key: loss_grad
    in 3.0:
      inplace: ~
      twin: ~
  c_softmax_with_multi_label_cross_entropy:
    operands: logits label smooth_weight
    attrs: ignore_index:i64 sum_multi_label_loss:bool ring_id:i32 rank:i32 nranks:i32
    results: softmax loss
    key: logits
    cpu: f16 f32 f64
  c_softmax_with_multi_label_cross_entropy_grad:
    operands: softmax label smooth_weight loss_grad
    attrs: ignore_index:i64 sum_multi_label_loss:bool ring_id:i32 rank:i32 nranks:i32
    results: logits_grad
    key: loss_grad
  c_split:
    operands: x
    attrs: rank:i32 nranks:i32 ring_id:i32 use_model_parallel:bool
    results: out
    cpu: i32 i64 f16 f32 f64
  cal_aux_loss:
    since: 3.1
    operands: gate_prob dispatch_mask tokens_mask? dispatch_tokens_mask?
    attrs: num_experts:i64 use_group:bool moe_k:i64 clip_min:f32
    results: l_aux_loss seqlen_float ce
    key: gate_prob
  cal_aux_loss_grad:
    since: 3.1
    operands: gate_prob seqlen_float ce l_aux_loss_grad
    attrs: num_experts:i64 use_group:bool moe_k:i64
    results: gate_prob_grad
  calc_reduced_attn_scores:
    operands: q k softmax_lse
    results: reduced_scores
    key: q
  cast:
    operands: x
    attrs: dtype:dtype
    results: out
    inplace: out=x
    twin: true
    key: x
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  cast_grad:
    operands: x out_grad
    results: x_grad
  ceil:
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: i8 u8 i16 i32 i64 f16 bf16 f32 f64
    infer: like(x)
    in 3.0 3.1:
      cpu: f32 f64
  ceil_grad:
    operands: out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: i8 u8 i16 i32 i64 f16 bf16 f32 f64
    infer: like(out_grad)
    in 3.0 3.1:
      cpu: f32 f64
  celu:
    operands: x
    attrs: alpha:f32
    results: out
    cpu: f32 f64
    infer: like(x)
  celu_double_grad:
    operands: x grad_out grad_x_grad
    attrs: alpha:f32
    results: x_grad grad_out_grad
    inplace: grad_out_grad=grad_x_grad
    twin: true
    cpu: f16 f32 f64
    infer: like(x, x)
  celu_grad:
    operands: x out_grad
    attrs: alpha:f32
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64
    infer: like(x)
  channel_shuffle:
    operands: x
    attrs: groups:i32 data_format:str
    results: out
    cpu: f32 f64
  channel_shuffle_grad:
    operands: out_grad
    attrs: groups:i32 data_format:str
    results: x_grad
    cpu: f32 f64
  check_finite_and_unscale_:
    operands: x:list scale
    results: out:list found_infinite
    inplace: out=x
    key: x
    cpu: f32 f64
  check_numerics:
    operands: tensor
    attrs: op_type:str var_name:str check_nan_inf_level:i32 stack_height_limit:i32 output_dir:str
    results: stats values
    cpu: f16 bf16 f32 f64 c64 c128
  cholesky:
    operands: x
    attrs: upper:bool
    results: out
    cpu: f32 f64
  cholesky_grad:
    operands: out out_grad
    attrs: upper:bool
    results: x_grad
    cpu: f32 f64
    infer: like(out)
  cholesky_solve:
    operands: x y
    attrs: upper:bool
    results: out
    cpu: f32 f64
  cholesky_solve_grad:
    operands: x y out out_grad
    attrs: upper:bool
    results: x_grad y_grad
    cpu: f32 f64
    infer: like(x, y)
  chunk_eval:
    operands: inference label seq_length?
    attrs: num_chunk_types:i32 chunk_scheme:str excluded_chunk_types:i32s
    results: precision recall f1_score num_infer_chunks num_label_chunks num_correct_chunks
    key: DataType::FLOAT32
    cpu: i64 f32
  class_center_sample:
    operands: label
    attrs: num_classes:i32 num_samples:i32 ring_id:i32 rank:i32 nranks:i32 fix_seed:bool seed:i32
    results: remapped_label sampled_local_class_center
    key: label
    cpu: i32 i64
  clip:
    operands: x min:scalar max:scalar
    results: out
    inplace: out=x
    twin: true
    key: x
    cpu: i32 i64 f32 f64
    infer: like(x)
  clip_by_norm:
    operands: x
    attrs: max_norm:f32
    results: out
    cpu: f32
  clip_by_norm_sr:
    operands: x:rows
    attrs: max_norm:f32
    results: out:rows
    cpu: f32
  clip_double_grad:
    operands: x grad_x_grad min:scalar max:scalar
    results: grad_out_grad
    key: x
    cpu: i32 i64 f32 f64
    infer: like(x)
  clip_grad:
    operands: x out_grad min:scalar max:scalar
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: i32 i64 f32 f64
    infer: like(x)
  coalesce_tensor:
    operands: input:list
    attrs: dtype:dtype copy_data:bool set_constant:bool persist_output:bool constant:f32 use_align:bool align_size:i32
      size_of_dtype:i32 concated_shapes:i64s concated_ranks:i64s
    results: output:list fused_output
    inplace: output=input
    twin: true
    key: dtype
    cpu: i32 f32 f64
  collect_fpn_proposals:
    operands: multi_level_rois:list multi_level_scores:list multi_level_rois_num:list?
    attrs: post_nms_topn:i32
    results: fpn_rois rois_num?
    key: multi_level_rois
    cpu: f32 f64
  comm_init_all:
    attrs: devices:i32s ring_id:i32
    key: DataType::FLOAT32
  complex:
    operands: real imag
    results: out
    key: real
    cpu: f32 f64
  complex_grad:
    operands: real imag out_grad
    results: real_grad imag_grad
    key: real
    cpu: f32 f64
  concat:
    operands: x:list axis:scalar
    results: out
    key: x
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  concat_double_grad:
    operands: grad_x_grad:list axis:scalar
    results: grad_out_grad
  concat_grad:
    operands: x:list out_grad axis:scalar
    results: x_grad:list
    key: out_grad
    cpu: bool i8 u8 i16 i32 i64 f16 f32 f64 c64 c128
    infer: like(x)
  conj:
    operands: x
    results: out
    cpu: i32 i64 f32 f64 c64 c128
    infer: like(x)
  conj_grad:
    operands: out_grad
    results: x_grad
  conv2d:
    operands: input filter
    attrs: strides:i32s paddings:i32s padding_algorithm:str dilations:i32s groups:i32 data_format:str
    results: out
    key: input
    cpu: f32 f64
  conv2d_grad:
    operands: input filter out_grad
    attrs: strides:i32s paddings:i32s padding_algorithm:str dilations:i32s groups:i32 data_format:str
    results: input_grad filter_grad
    key: input
    cpu: f32 f64
    infer: like(input, filter)
  conv2d_grad_grad:
    operands: input filter grad_out grad_input_grad? grad_filter_grad?
    attrs: strides:i32s paddings:i32s padding_algorithm:str dilations:i32s groups:i32 data_format:str
    results: input_grad filter_grad grad_out_grad
    key: input
    cpu: f32 f64
    infer: like(input, filter, grad_out)
  conv2d_transpose:
    operands: x filter output_size:intarray
    attrs: strides:i32s paddings:i32s output_padding:i32s padding_algorithm:str groups:i32 dilations:i32s
      data_format:str
    results: out
    key: x
    cpu: f32 f64
  conv2d_transpose_bias:
    operands: x filter bias output_size:intarray
    attrs: strides:i32s paddings:i32s output_padding:i32s padding_algorithm:str groups:i32 dilations:i32s
      data_format:str
    results: out
    key: x
  conv2d_transpose_double_grad:
    operands: x filter grad_out grad_x_grad grad_filter_grad output_size:intarray
    attrs: strides:i32s paddings:i32s output_padding:i32s padding_algorithm:str groups:i32 dilations:i32s
      data_format:str
    results: x_grad filter_grad grad_out_grad
    key: x
  conv2d_transpose_grad:
    operands: x filter out_grad output_size:intarray
    attrs: strides:i32s paddings:i32s output_padding:i32s padding_algorithm:str groups:i32 dilations:i32s
      data_format:str
    results: x_grad filter_grad
    key: x
    cpu: f32 f64
  conv3d:
    operands: input filter
    attrs: strides:i32s paddings:i32s padding_algorithm:str groups:i32 dilations:i32s data_format:str
    results: out
    key: input
    cpu: f32 f64
  conv3d_double_grad:
    operands: input filter grad_out grad_input_grad? grad_filter_grad?
    attrs: strides:i32s paddings:i32s padding_algorithm:str groups:i32 dilations:i32s data_format:str
    results: input_grad filter_grad grad_out_grad
    key: input
    cpu: f32 f64
    infer: like(input, filter, grad_out)
  conv3d_grad:
    operands: input filter out_grad
    attrs: strides:i32s paddings:i32s padding_algorithm:str groups:i32 dilations:i32s data_format:str
    results: input_grad filter_grad
    key: input
    cpu: f32 f64
    infer: like(input, filter)
  conv3d_transpose:
    operands: x filter
    attrs: strides:i32s paddings:i32s output_padding:i32s output_size:i32s padding_algorithm:str groups:i32
      dilations:i32s data_format:str
    results: out
    key: x
    cpu: f32 f64
  conv3d_transpose_grad:
    operands: x filter out_grad
    attrs: strides:i32s paddings:i32s output_padding:i32s output_size:i32s padding_algorithm:str groups:i32
      dilations:i32s data_format:str
    results: x_grad filter_grad
    key: x
    cpu: f32 f64
  copy_to:
    operands: x
    attrs: place:place blocking:bool
    results: out
  copysign:
    operands: x y
    results: out
    inplace: out=x
    twin: true
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64
  copysign_grad:
    operands: x y out_grad
    results: x_grad y_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64
    infer: like(x, y)
  correlation:
    operands: input1 input2
    attrs: pad_size:i32 kernel_size:i32 max_displacement:i32 stride1:i32 stride2:i32 corr_type_multiply:i32
    results: out
    key: input1
    cpu: f32 f64
  correlation_grad:
    operands: input1 input2 out_grad
    attrs: pad_size:i32 kernel_size:i32 max_displacement:i32 stride1:i32 stride2:i32 corr_type_multiply:i32
    results: input1_grad input2_grad
    infer: like(input1, input2)
  cos:
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(x)
  cos_double_grad:
    operands: x grad_out grad_x_grad
    results: x_grad grad_out_grad
    inplace: grad_out_grad=grad_x_grad
    twin: true
    cpu: i32 i64 f16 f32 f64 c64 c128
    infer: like(x, x)
  cos_grad:
    operands: x out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(x)
  cos_triple_grad:
    operands: x grad_out_forward? grad_x_grad_forward? grad_x_grad grad_out_grad_grad?
    results: x_grad grad_out_forward_grad? grad_x_grad_forward_grad
    inplace: grad_out_forward_grad=grad_x_grad_forward
    twin: true
    cpu: i32 i64 f16 f32 f64 c64 c128
    infer: like(x, x, grad_x_grad_forward)
  cosh:
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(x)
  cosh_grad:
    operands: x out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(x)
  create_array:
    attrs: dtype:dtype
    results: out:array
    key: dtype
    cpu: bool i32 i64 f16 bf16 f32 f64 c64 c128
  create_array_like:
    operands: input:array
    attrs: val:f32
    results: out:array
    cpu: bool i32 i64 f16 bf16 f32 f64 c64 c128
  crf_decoding:
    operands: emission transition label? length?
    results: viterbi_path
    key: emission
    cpu: f32 f64
  crop:
    operands: x shape:intarray offsets:intarray
    results: out
    key: x
    cpu: i32 i64 f32 f64
  crop_grad:
    operands: x out_grad offsets:intarray
    results: x_grad
    key: x
    cpu: i32 i64 f32 f64
  cross:
    operands: x y
    attrs: axis:i32
    results: out
    key: x
    cpu: i32 i64 f32 f64 c64 c128
  cross_entropy_with_softmax:
    operands: input label
    attrs: soft_label:bool use_softmax:bool numeric_stable_mode:bool ignore_index:i32 axis:i32
    results: softmax loss
    inplace: softmax=input
    twin: true
    key: input
    cpu: f32 f64
  cross_entropy_with_softmax_bwd_w_downcast:
    since: 3.2
    operands: label softmax loss_grad
    results: input_grad
    key: softmax
  cross_entropy_with_softmax_grad:
    operands: label softmax loss_grad
    attrs: soft_label:bool use_softmax:bool numeric_stable_mode:bool ignore_index:i32 axis:i32
    results: input_grad
    inplace: input_grad=softmax
    twin: true
    key: loss_grad
    cpu: f32 f64
  cross_grad:
    operands: x y out_grad
    attrs: axis:i32
    results: x_grad y_grad
    key: out_grad
    cpu: i32 i64 f32 f64 c64 c128
    infer: like(x, y)
  ctc_align:
    operands: input input_length?
    attrs: blank:i32 merge_repeated:bool padding_value:i32
    results: output output_length?
    key: input
    cpu: i32 i64
  cudnn_lstm:
    operands: x init_h init_c w? weight_list:list? sequence_length?
    attrs: dropout_prob:f32 is_bidirec:bool hidden_size:i32 num_layers:i32 is_test:bool seed:i32
    results: out last_h last_c reserve? state_out
    key: x
    cpu: f32
  cudnn_lstm_grad:
    operands: x init_h init_c weight_list:list? sequence_length? out reserve state_out out_grad last_h_grad last_c_grad
    attrs: dropout_prob:f32 is_bidirec:bool hidden_size:i32 num_layers:i32 is_test:bool seed:i32
    results: x_grad init_h_grad init_c_grad weight_list_grad:list?
    key: out_grad
  cummax:
    operands: x
    attrs: axis:i32 dtype:dtype
    results: out indices
    key: x
    cpu: i32 i64 f32 f64
  cummax_grad:
    operands: x indices out_grad
    attrs: axis:i32 dtype:dtype
    results: x_grad
    key: out_grad
    cpu: i32 i64 f32 f64
    infer: like(x)
  cummin:
    operands: x
    attrs: axis:i32 dtype:dtype
    results: out indices
    key: x
    cpu: i32 i64 f32 f64
  cummin_grad:
    operands: x indices out_grad
    attrs: axis:i32 dtype:dtype
    results: x_grad
    key: out_grad
    cpu: i32 i64 f32 f64
    infer: like(x)
  cumprod:
    operands: x
    attrs: dim:i32 exclusive:bool reverse:bool
    results: out
    inplace: out=x
    twin: true
    cpu: i32 i64 f32 f64 c64 c128
  cumprod_grad:
    operands: x out out_grad
    attrs: dim:i32 exclusive:bool reverse:bool
    results: x_grad
    cpu: i32 i64 f32 f64 c64 c128
    infer: like(x)
  cumsum:
    operands: x axis:scalar
    attrs: flatten:bool exclusive:bool reverse:bool
    results: out
    inplace: out=x
    twin: true
    key: x
    cpu: i8 u8 i16 i32 i64 f32 f64 c64 c128
    in 3.0:
      cpu: i16 i32 i64 f32 f64
    in 3.1:
      cpu: i16 i32 i64 f32 f64 c64 c128
  cumsum_grad:
    operands: x out_grad axis:scalar
    attrs: flatten:bool exclusive:bool reverse:bool
    results: x_grad
    key: x
    cpu: i8 u8 i16 i32 i64 f32 f64 c64 c128
    infer: like(x)
    in 3.0:
      cpu: i16 i32 i64 f32 f64
    in 3.1:
      cpu: i16 i32 i64 f32 f64 c64 c128
  cvm:
    operands: x cvm
    attrs: use_cvm:bool
    results: out
    key: x
    cpu: f32 f64
  cvm_grad:
    operands: x cvm out_grad
    attrs: use_cvm:bool
    results: x_grad
    key: out_grad
    cpu: f32 f64
    infer: like(x)
  data:
    attrs: name:str shape:intarray dtype:dtype place:place
    results: out
    key: dtype
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  decayed_adagrad:
    operands: param grad moment learning_rate
    attrs: decay:f32 epsilon:f32
    results: param_out moment_out
    key: param
    cpu: f32
  decode_jpeg:
    operands: x
    attrs: mode:str place:place
    results: out
    cpu: u8
  deformable_conv:
    operands: x offset filter mask?
    attrs: strides:i32s paddings:i32s dilations:i32s deformable_groups:i32 groups:i32 im2col_step:i32
    results: out
    key: x
    cpu: f32 f64
  deformable_conv_grad:
    operands: x offset filter mask? out_grad
    attrs: strides:i32s paddings:i32s dilations:i32s deformable_groups:i32 groups:i32 im2col_step:i32
    results: x_grad offset_grad filter_grad mask_grad
    key: x
    cpu: f32 f64
  depend:
    operands: x dep:list
    results: out
    cpu: i32 i64 f32 f64 c64 c128
    infer: like(x)
  depthwise_conv2d:
    operands: input filter
    attrs: strides:i32s paddings:i32s padding_algorithm:str groups:i32 dilations:i32s data_format:str
    results: out
    key: input
    cpu: f32 f64
  depthwise_conv2d_bias:
    since: 3.3
    operands: input filter bias?
    attrs: strides:i32s paddings:i32s padding_algorithm:str groups:i32 dilations:i32s data_format:str
    results: out
    key: input
  depthwise_conv2d_bias_grad:
    since: 3.3
    operands: input filter bias? out_grad
    attrs: strides:i32s paddings:i32s padding_algorithm:str groups:i32 dilations:i32s data_format:str
    results: input_grad filter_grad bias_grad
    key: input
    infer: like(input, filter, bias)
  depthwise_conv2d_double_grad:
    operands: input filter grad_out grad_input_grad? grad_filter_grad?
    attrs: strides:i32s paddings:i32s padding_algorithm:str groups:i32 dilations:i32s data_format:str
    results: input_grad filter_grad grad_out_grad
    key: input
    infer: like(input, filter, grad_out)
  depthwise_conv2d_grad:
    operands: input filter out_grad
    attrs: strides:i32s paddings:i32s padding_algorithm:str groups:i32 dilations:i32s data_format:str
    results: input_grad filter_grad
    key: input
    cpu: f32 f64
    infer: like(input, filter)
  depthwise_conv2d_transpose:
    operands: x filter output_size:intarray
    attrs: strides:i32s paddings:i32s output_padding:i32s padding_algorithm:str groups:i32 dilations:i32s
      data_format:str
    results: out
    key: x
    cpu: f32 f64
  depthwise_conv2d_transpose_grad:
    operands: x filter out_grad output_size:intarray
    attrs: strides:i32s paddings:i32s output_padding:i32s padding_algorithm:str groups:i32 dilations:i32s
      data_format:str
    results: x_grad filter_grad
    key: x
    cpu: f32 f64
  depthwise_conv3d_bias:
    since: 3.3
    operands: input filter bias?
    attrs: strides:i32s paddings:i32s padding_algorithm:str groups:i32 dilations:i32s data_format:str
    results: out
    key: input
  depthwise_conv3d_bias_grad:
    since: 3.3
    operands: input filter bias? out_grad
    attrs: strides:i32s paddings:i32s padding_algorithm:str groups:i32 dilations:i32s data_format:str
    results: input_grad filter_grad bias_grad
    key: input
    infer: like(input, filter, bias)
  dequantize_abs_max:
    operands: x scale
    attrs: max_range:f32
    results: out
    key: x
    cpu: i8 i16
  dequantize_linear:
    operands: x scale? zero_point in_accum? in_state?
    attrs: quant_axis:i32 bit_length:i32 qmin:i32 qmax:i32 round_type:i32 is_test:bool only_observer:bool
    results: y out_state? out_accum? out_scale?
    inplace: out_scale=scale out_accum=in_accum out_state=in_state
    twin: true
    key: x
    cpu: f32
  dequantize_log:
    operands: x dict
    results: out
    key: x
    cpu: i8
  det:
    operands: x
    results: out
    cpu: f32 f64 c64 c128
  det_grad:
    operands: x out out_grad
    results: x_grad
    key: out_grad
    cpu: f32 f64 c64 c128
    infer: like(x)
  dgc:
    operands: u v grad param? current_step nranks
    attrs: m:f32 use_nesterov:bool sparsity:f32s rampup_begin_step:f32 rampup_step:f32 regular_coeff:f32
      regular_type:i32
    results: u_out v_out encode_grad grad_out k gather_buff
  dgc_clip_by_norm:
    operands: x current_step
    attrs: max_norm:f32 rampup_begin_step:f32
    results: out
    cpu: f32
  dgc_clip_by_norm_sr:
    operands: x:rows current_step
    attrs: max_norm:f32 rampup_begin_step:f32
    results: out:rows
    cpu: f32
  dgc_momentum:
    operands: param grad velocity learning_rate master_param? current_step_tensor nranks_tensor
    attrs: mu:f32 use_nesterov:bool regularization_method:str regularization_coeff:f32 multi_precision:bool
      rescale_grad:f32 rampup_begin_step:f32
    results: param_out velocity_out master_param_out? grad_out
    key: param
    cpu: f32
  diag:
    operands: x
    attrs: offset:i32 padding_value:f32
    results: out
    cpu: i32 i64 f16 f32 f64 c64 c128
  diag_embed:
    operands: input
    attrs: offset:i32 dim1:i32 dim2:i32
    results: out
    cpu: i32 i64 f32 f64
  diag_grad:
    operands: x out_grad
    attrs: offset:i32
    results: x_grad
    key: out_grad
    cpu: i32 i64 f16 f32 f64 c64 c128
    infer: like(x)
  diagonal:
    operands: x
    attrs: offset:i32 axis1:i32 axis2:i32
    results: out
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  diagonal_grad:
    operands: x out_grad
    attrs: offset:i32 axis1:i32 axis2:i32
    results: x_grad
    key: out_grad
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
    infer: like(x)
  digamma:
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: f32 f64
    infer: like(x)
  digamma_grad:
    operands: x out_grad
    results: x_grad
    cpu: f32 f64
    infer: like(x)
  dirichlet:
    operands: alpha
    results: out
    cpu: f32 f64
  disable_check_model_nan_inf:
    operands: x
    attrs: flag:i32
    results: out
    key: x
    cpu: bool i32 i64 f16 bf16 f32 f64 c64 c128
    infer: like(x)
  disable_check_model_nan_inf_grad:
    operands: out_grad
    attrs: unsetflag:i32
    results: x_grad
    key: out_grad
    cpu: bool i32 i64 f16 bf16 f32 f64 c64 c128
    infer: like(out_grad)
  dist:
    operands: x y
    attrs: p:f32
    results: out
    cpu: f32 f64
  dist_grad:
    operands: x y out out_grad
    attrs: p:f32
    results: x_grad y_grad
    cpu: f32 f64
    infer: like(x, y)
  distribute_fpn_proposals:
    operands: fpn_rois rois_num?
    attrs: min_level:i32 max_level:i32 refer_level:i32 refer_scale:i32 pixel_offset:bool
    results: multi_fpn_rois:list multi_level_rois_num:list? restore_index
    key: fpn_rois
    cpu: f32 f64
  distributed_fused_lamb_init:
    operands: param:list grad:list
    attrs: beta1:f32 beta2:f32 apply_weight_decay:i32s alignment:i32 rank:i32 nranks:i32
    results: fp32_fused_param? fp32_fused_grad? fp16_fused_param? fp16_fused_grad? moment1 moment2 beta1_pow beta2_pow
      fused_param_offsets fp32_shard_fused_param_offsets fp16_shard_fused_param_offsets param_info param_order
      param_out:list master_param_out:list grad_out:list global_scale step
    inplace: param_out=param grad_out=grad
    twin: true
    key: DataType::FLOAT32
    cpu: f32
  distributed_lookup_table:
    until: 3.0
    operands: ids:list w
    attrs: table_id:i32 is_distributed:bool lookup_table_version:str padding_idx:i64 dtype:dtype is_test:bool
    results: outputs:list
    key: dtype
    cpu: f32
  distributed_push_sparse:
    until: 3.0
    operands: ids:list shows:list clicks:list
    attrs: table_id:i32 size:i32 is_distributed:bool push_sparse_version:str padding_idx:i64 dtype:dtype is_test:bool
      use_cvm_op:bool
    results: output:list
    key: dtype
    cpu: f32 f64
  divide:
    operands: x y
    results: out
    inplace: out=x
    twin: true
    cpu: bool i8 u8 i16 i32 i64 f32 f64 c64 c128
  divide_double_grad:
    operands: y out grad_out grad_x? grad_x_grad? grad_y_grad?
    attrs: axis:i32
    results: y_grad out_grad grad_out_grad?
    inplace: grad_out_grad=grad_x_grad
    twin: true
    key: out
    cpu: bool i32 i64 f32 f64 c64 c128
    infer: like(y, out, out)
  divide_grad:
    operands: x y out out_grad
    attrs: axis:i32
    results: x_grad y_grad
    cpu: bool i8 u8 i16 i32 i64 f32 f64 c64 c128
    infer: like(x, y)
  dot:
    operands: x y
    results: out
    key: x
    cpu: i32 i64 f32 f64 c64 c128
  dot_grad:
    operands: x y out_grad
    results: x_grad y_grad
    key: out_grad
    cpu: i32 i64 f32 f64 c64 c128
    infer: like(x, y)
  dpsgd:
    operands: param grad learning_rate
    attrs: clip:f32 batch_size:f32 sigma:f32 seed:i32
    results: param_out
    key: param
    cpu: f32 f64
  dropout:
    operands: x seed_tensor? p:scalar
    attrs: is_test:bool mode:str seed:i32 fix_seed:bool
    results: out mask?
    inplace: out=x
    twin: true
    key: x
    cpu: f16 bf16 f32 f64
    in 3.0 3.1 3.2:
      inplace: ~
      twin: ~
  dropout_grad:
    operands: mask out_grad p:scalar
    attrs: is_test:bool mode:str
    results: x_grad
    cpu: f16 bf16 f32 f64
    infer: like(out_grad)
  edit_distance:
    operands: hyps refs hypslength? refslength?
    attrs: normalized:bool
    results: sequencenum out
    key: DataType::FLOAT32
    cpu: f32
  eig:
    operands: x
    results: out_w out_v
    cpu: f32 f64 c64 c128
  eig_grad:
    operands: out_w out_v out_w_grad? out_v_grad?
    results: x_grad
    key: out_v
    cpu: f32 f64 c64 c128
    in 3.0 3.1 3.2:
      operands: out_w out_v out_w_grad out_v_grad
  eigh:
    operands: x
    attrs: UPLO:str
    results: out_w out_v
    cpu: f32 f64 c64 c128
  eigh_grad:
    operands: out_w out_v out_w_grad out_v_grad
    results: x_grad
    key: out_v
    cpu: f32 f64 c64 c128
    infer: like(out_v)
  eigvals:
    operands: x
    results: out
    cpu: f32 f64 c64 c128
  eigvalsh:
    operands: x
    attrs: uplo:str is_test:bool
    results: eigenvalues eigenvectors
    key: x
    cpu: f32 f64 c64 c128
  eigvalsh_grad:
    operands: eigenvectors eigenvalues_grad
    attrs: uplo:str is_test:bool
    results: x_grad
    key: eigenvectors
    cpu: f32 f64 c64 c128
  einsum:
    operands: x:list
    attrs: equation:str
    results: out inner_cache:list? xshape:list?
    cpu: f32 f64 c64 c128
  einsum_grad:
    operands: x_shape:list inner_cache:list out_grad
    attrs: equation:str
    results: x_grad:list
    cpu: f32 f64 c64 c128
    infer: like(x_shape)
  elementwise_pow:
    operands: x y
    results: out
    cpu: i32 i64 bf16 f32 f64 c64 c128
    in 3.0:
      cpu: i32 i64 bf16 f32 f64
  elementwise_pow_grad:
    operands: x y out_grad
    results: x_grad y_grad
    cpu: i32 i64 bf16 f32 f64 c64 c128
    infer: like(x, y)
    in 3.0:
      cpu: i32 i64 bf16 f32 f64
  elu:
    operands: x
    attrs: alpha:f32
    results: out
    inplace: out=x
    twin: true
    cpu: f32 f64
    infer: like(x)
  elu_double_grad:
    operands: x grad_out grad_x_grad
    attrs: alpha:f32
    results: x_grad grad_out_grad
    inplace: grad_out_grad=grad_x_grad
    twin: true
    cpu: f16 f32 f64
    infer: like(x, x)
  elu_grad:
    operands: x out out_grad
    attrs: alpha:f32
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64
    infer: like(x)
  embedding:
    operands: x weight
    attrs: padding_idx:i64 sparse:bool
    results: out
    key: weight
    cpu: i8 f16 bf16 f32 f64 c64 c128
  embedding_grad:
    operands: x weight out_grad
    attrs: padding_idx:i64
    results: weight_grad
    key: out_grad
    cpu: f16 bf16 f32 f64 c64 c128
  embedding_grad_add_to:
    since: 3.2
    operands: token_indices main_grad_ out_grad
    results: main_grad_out
    inplace: main_grad_out=main_grad_
    twin: true
    key: main_grad_
    infer: like(main_grad_)
  embedding_sparse_grad:
    operands: x weight out_grad
    attrs: padding_idx:i64
    results: weight_grad:rows
    key: out_grad
    cpu: bf16 f32 f64 c64 c128
  embedding_with_scaled_gradient:
    operands: x weight
    attrs: padding_idx:i64
    results: out
    key: weight
    cpu: i8 f16 bf16 f32 f64 c64 c128
  embedding_with_scaled_gradient_grad:
    operands: x weight out_grad
    attrs: padding_idx:i64
    results: weight_grad
    key: out_grad
    cpu: f16 bf16 f32 f64 c64 c128
  empty:
    operands: shape:intarray
    attrs: dtype:dtype place:place
    results: out
    key: dtype
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  empty_like:
    operands: x
    attrs: dtype:dtype place:place
    results: out
    key: dtype
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  enable_check_model_nan_inf:
    operands: x
    attrs: flag:i32
    results: out
    key: x
    cpu: bool i32 i64 f16 bf16 f32 f64 c64 c128
    infer: like(x)
  enable_check_model_nan_inf_grad:
    operands: out_grad
    attrs: unsetflag:i32
    results: x_grad
    key: out_grad
    cpu: bool i32 i64 f16 bf16 f32 f64 c64 c128
    infer: like(out_grad)
  equal:
    operands: x y
    results: out
    inplace: out=x
    twin: true
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  equal_all:
    operands: x y
    results: out
    cpu: bool i32 i64 f32 f64
  erf:
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: f16 f32 f64
    infer: like(x)
  erf_grad:
    operands: x out_grad
    results: x_grad
    key: out_grad
    cpu: f16 f32 f64
    infer: like(x)
  erfinv:
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: f32 f64
    infer: like(x)
  erfinv_grad:
    operands: out out_grad
    results: x_grad
    cpu: f32 f64
    infer: like(out)
  exp:
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: i32 i64 f16 f32 f64 c64 c128
    infer: like(x)
  exp_double_grad:
    operands: out grad_out grad_x_grad
    results: out_grad grad_out_grad
  exp_grad:
    operands: out out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: i32 i64 f32 f64 c64 c128
    infer: like(out)
  expand:
    operands: x shape:intarray
    results: out
    key: x
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  expand_as:
    operands: x y?
    attrs: target_shape:i64s
    results: out
    key: x
    cpu: bool i32 i64 f32 f64
    in 3.0:
      attrs: target_shape:i32s
  expand_as_grad:
    operands: x out_grad
    attrs: target_shape:i64s
    results: x_grad
    cpu: i32 i64 f32 f64
    infer: like(x)
    in 3.0:
      attrs: target_shape:i32s
  expand_double_grad:
    operands: grad_x_grad shape:intarray
    results: grad_out_grad
  expand_grad:
    operands: x out_grad shape:intarray
    results: x_grad
    key: out_grad
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
    infer: like(x)
  expand_modality_expert_id:
    since: 3.1
    operands: expert_id
    attrs: num_expert_per_modality:i64 group_size:i64 modality_offset:i64 is_group_expert:bool
    results: expert_id_out
    key: expert_id
  expm1:
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: i32 i64 f16 f32 f64 c64 c128
    infer: like(x)
  expm1_grad:
    operands: out out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f16 f32 f64 c64 c128
    infer: like(out)
  exponential_:
    operands: x
    attrs: lam:f32
    results: out
    inplace: out=x
    cpu: f32 f64
    infer: like(x)
  exponential__grad:
    operands: out_grad
    results: x_grad
  eye:
    operands: num_rows:scalar num_columns:scalar
    attrs: dtype:dtype place:place
    results: out
    key: dtype
    cpu: i32 i64 f16 f32 f64 c64 c128
  fake_channel_wise_dequantize_max_abs:
    operands: x scales:list
    attrs: quant_bits:i32s quant_axis:i32 x_num_col_dims:i32
    results: out
    key: x
    cpu: f32 f64
  fake_channel_wise_quantize_abs_max:
    operands: x
    attrs: bit_length:i32 round_type:i32 quant_axis:i32 is_test:bool
    results: out out_scale
    key: x
    cpu: f32
  fake_channel_wise_quantize_dequantize_abs_max:
    operands: x
    attrs: bit_length:i32 round_type:i32 quant_axis:i32
    results: out out_scale
    key: x
    cpu: f32
  fake_channel_wise_quantize_dequantize_abs_max_grad:
    operands: out_grad
    attrs: bit_length:i32 round_type:i32 quant_axis:i32
    results: x_grad
    cpu: f32
    infer: like(out_grad)
  fake_dequantize_max_abs:
    operands: x scale
    attrs: max_range:f32
    results: out
    key: x
    cpu: f32 f64
  fake_quantize_abs_max:
    operands: x
    attrs: bit_length:i32 round_type:i32
    results: out out_scale
    key: x
    cpu: f32
  fake_quantize_dequantize_abs_max:
    operands: x
    attrs: bit_length:i32 round_type:i32
    results: out out_scale
    key: x
    cpu: f32
  fake_quantize_dequantize_abs_max_grad:
    operands: out_grad
    attrs: bit_length:i32 round_type:i32
    results: x_grad
    cpu: f32
    infer: like(out_grad)
  fake_quantize_dequantize_moving_average_abs_max:
    operands: x in_scale in_accum? in_state?
    attrs: moving_rate:f32 bit_length:i32 is_test:bool round_type:i32
    results: out out_scale out_state? out_accum?
    inplace: out_scale=in_scale
    twin: true
    key: x
    cpu: f32
  fake_quantize_dequantize_moving_average_abs_max_grad:
    operands: out_grad
    attrs: moving_rate:f32 bit_length:i32 is_test:bool round_type:i32
    results: x_grad
    cpu: f32
    infer: like(out_grad)
  fake_quantize_moving_average_abs_max:
    operands: x in_scale in_accum? in_state?
    attrs: moving_rate:f32 bit_length:i32 is_test:bool round_type:i32
    results: out out_scale out_state? out_accum?
    inplace: out_scale=in_scale
    twin: true
    key: x
    cpu: f32
  fake_quantize_range_abs_max:
    operands: x in_scale iter?
    attrs: window_size:i32 bit_length:i32 is_test:bool round_type:i32
    results: out out_scale out_scales?
    inplace: out_scale=in_scale
    twin: true
    key: x
    cpu: f32
  fast_ln:
    since: 3.3
    operands: x scale bias
    attrs: epsilon:f32
    results: y mean invvar
    key: scale
  fast_ln_grad:
    since: 3.3
    operands: x scale mean invvar y_grad
    attrs: epsilon:f32
    results: x_grad scale_grad bias_grad
    key: scale
  fast_rms_norm:
    since: 3.3
    operands: x scale
    attrs: epsilon:f32
    results: y invvar
    key: scale
  fast_rms_norm_grad:
    since: 3.3
    operands: x scale invvar y_grad
    attrs: epsilon:f32
    results: x_grad scale_grad
    key: scale
  faster_tokenizer:
    operands: vocab text text_pair?
    attrs: do_lower_case:bool is_split_into_words:bool max_seq_len:i32 pad_to_max_seq_len:bool
    results: input_ids segment_ids
    cpu: i64
  fc:
    operands: input w bias?
    attrs: in_num_col_dims:i32 activation_type:str padding_weights:bool
    results: out
    key: input
    cpu: f32 f64
  feed:
    attrs: name:str col:i32
    results: out
  fetch:
    operands: x
    attrs: name:str col:i32
    results: out
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
    infer: like(x)
  fft_c2c:
    operands: x
    attrs: axes:i64s normalization:str forward:bool
    results: out
    cpu: c64 c128
  fft_c2c_grad:
    operands: out_grad
    attrs: axes:i64s normalization:str forward:bool
    results: x_grad
    cpu: c64 c128
    infer: like(out_grad)
  fft_c2r:
    operands: x
    attrs: axes:i64s normalization:str forward:bool last_dim_size:i64
    results: out
    cpu: c64 c128
  fft_c2r_grad:
    operands: out_grad
    attrs: axes:i64s normalization:str forward:bool last_dim_size:i64
    results: x_grad
    key: out_grad
    cpu: f32 f64
  fft_r2c:
    operands: x
    attrs: axes:i64s normalization:str forward:bool onesided:bool
    results: out
    cpu: f32 f64
  fft_r2c_grad:
    operands: x out_grad
    attrs: axes:i64s normalization:str forward:bool onesided:bool
    results: x_grad
    key: out_grad
    cpu: c64 c128
    infer: like(x)
  fill:
    operands: x value:scalar
    results: out
    inplace: out=x
    twin: true
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
    infer: like(x)
  fill_diagonal:
    operands: x
    attrs: value:f32 offset:i32 wrap:bool
    results: out
    inplace: out=x
    twin: true
    key: x
    cpu: bool i32 i64 f16 f32 f64
  fill_diagonal_grad:
    operands: out_grad
    attrs: value:f32 offset:i32 wrap:bool
    results: x_grad
    cpu: bool i32 i64 f16 f32 f64
  fill_diagonal_tensor:
    operands: x y
    attrs: offset:i64 dim1:i32 dim2:i32
    results: out
    inplace: out=x
    twin: true
    cpu: bool i8 u8 i16 i32 i64 f16 f32 f64 c64 c128
  fill_diagonal_tensor_grad:
    operands: out_grad
    attrs: offset:i64 dim1:i32 dim2:i32
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: bool i8 u8 i16 i32 i64 f16 f32 f64 c64 c128
  fill_grad:
    operands: out_grad value:scalar
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: bool i32 i64 f16 bf16 f32 f64
    infer: like(out_grad)
  flash_attn:
    operands: q k v fixed_seed_offset? attn_mask?
    attrs: dropout:f32 causal:bool return_softmax:bool is_test:bool rng_name:str
    results: out softmax softmax_lse seed_offset
    key: q
  flash_attn_grad:
    operands: q k v out softmax_lse seed_offset attn_mask? out_grad
    attrs: dropout:f32 causal:bool
    results: q_grad k_grad v_grad
    key: q
  flash_attn_qkvpacked:
    operands: qkv fixed_seed_offset? attn_mask?
    attrs: dropout:f32 causal:bool return_softmax:bool is_test:bool rng_name:str
    results: out softmax softmax_lse seed_offset
    key: qkv
  flash_attn_qkvpacked_grad:
    operands: qkv out softmax_lse seed_offset attn_mask? out_grad
    attrs: dropout:f32 causal:bool
    results: qkv_grad
    key: qkv
  flash_attn_unpadded:
    operands: q k v cu_seqlens_q cu_seqlens_k fixed_seed_offset? attn_mask? max_seqlen_q:scalar max_seqlen_k:scalar
    attrs: scale:f32 dropout:f32 causal:bool return_softmax:bool is_test:bool rng_name:str
    results: out softmax softmax_lse? seed_offset?
    key: q
  flash_attn_unpadded_grad:
    operands: q k v cu_seqlens_q cu_seqlens_k out softmax_lse seed_offset attn_mask? out_grad max_seqlen_q:scalar
      max_seqlen_k:scalar
    attrs: scale:f32 dropout:f32 causal:bool
    results: q_grad k_grad v_grad
    key: q
  flash_attn_v3:
    since: 3.1
    operands: q k v q_v_? q_descale_? k_descale_? v_descale_?
    attrs: softmax_scale:f32 is_causal:bool window_size_left:i32 window_size_right:i32 softcap:f32 num_splits:i32
      manual_set_pack_gqa:bool pack_gqa_:bool sm_margin:i32
    results: out softmax_lse
    key: q
  flash_attn_v3_grad:
    since: 3.1
    operands: q k v out softmax_lse out_grad
    attrs: softmax_scale:f32 is_causal:bool window_size_left:i32 window_size_right:i32 softcap:f32 sm_margin:i32
    results: q_grad k_grad v_grad
    key: q
  flash_attn_v3_varlen:
    since: 3.1
    operands: q k v cu_seqlens_q cu_seqlens_k seqused_q? seqused_k? qv? q_descale? k_descale? v_descale?
      max_seqlen_q:scalar max_seqlen_k:scalar
    attrs: softmax_scale:f32 causal:bool window_size_left:i32 window_size_right:i32 softcap:f32 num_splits:i32
      manual_set_pack_gqa:bool pack_gqa:bool sm_margin:i32
    results: out softmax_lse
    key: q
    in 3.1:
      operands: q k v cu_seqlens_q cu_seqlens_k q_v_? q_descale_? k_descale_? v_descale_?
      attrs: softmax_scale:f32 is_causal:bool window_size_left:i32 window_size_right:i32 softcap:f32 num_splits:i32
        manual_set_pack_gqa:bool pack_gqa_:bool sm_margin:i32 max_seqlen_q:i32 max_seqlen_k:i32
    in 3.2:
      operands: q k v cu_seqlens_q cu_seqlens_k seqused_q? seqused_k? qv? q_descale? k_descale? v_descale?
      attrs: max_seqlen_q:i32 max_seqlen_k:i32 softmax_scale:f32 causal:bool window_size_left:i32 window_size_right:i32
        softcap:f32 num_splits:i32 manual_set_pack_gqa:bool pack_gqa:bool sm_margin:i32
  flash_attn_v3_varlen_grad:
    since: 3.2
    operands: q k v out softmax_lse cu_seqlens_q cu_seqlens_k seqused_q? seqused_k? out_grad max_seqlen_q:scalar
      max_seqlen_k:scalar
    attrs: softmax_scale:f32 causal:bool window_size_left:i32 window_size_right:i32 softcap:f32 sm_margin:i32
    results: q_grad k_grad v_grad
    key: q
    in 3.2:
      operands: q k v out softmax_lse cu_seqlens_q cu_seqlens_k seqused_q? seqused_k? out_grad
      attrs: softmax_scale:f32 max_seqlen_q:i32 max_seqlen_k:i32 causal:bool window_size_left:i32 window_size_right:i32
        softcap:f32 sm_margin:i32
  flash_attn_varlen_qkvpacked:
    operands: qkv cu_seqlens_q cu_seqlens_k fixed_seed_offset? attn_mask? max_seqlen_q:scalar max_seqlen_k:scalar
    attrs: scale:f32 dropout:f32 causal:bool return_softmax:bool is_test:bool rng_name:str varlen_padded:bool
    results: out softmax softmax_lse? seed_offset?
    key: qkv
  flash_attn_varlen_qkvpacked_grad:
    operands: qkv cu_seqlens_q cu_seqlens_k out softmax_lse seed_offset attn_mask? out_grad max_seqlen_q:scalar
      max_seqlen_k:scalar
    attrs: scale:f32 dropout:f32 causal:bool varlen_padded:bool
    results: qkv_grad
    key: qkv
  flashmask_attention:
    operands: q k v startend_row_indices fixed_seed_offset?
    attrs: dropout:f32 causal:bool return_softmax:bool is_test:bool rng_name:str
    results: out softmax softmax_lse seed_offset
    key: q
  flashmask_attention_grad:
    operands: q k v startend_row_indices out softmax_lse seed_offset out_grad
    attrs: dropout:f32 causal:bool
    results: q_grad k_grad v_grad
    key: q
  flashmask_attention_v2:
    since: 3.2
    operands: q k v startend_row_indices block_mask?
    attrs: softmax_scale:f32 is_causal:bool
    results: out softmax_lse
    key: q
    in 3.2:
      operands: q k v startend_row_indices
  flashmask_attention_v2_grad:
    since: 3.2
    operands: q k v out softmax_lse startend_row_indices block_mask? out_grad
    attrs: softmax_scale:f32 is_causal:bool
    results: q_grad k_grad v_grad
    key: q
    in 3.2:
      operands: q k v out softmax_lse startend_row_indices out_grad
  flatten:
    operands: x
    attrs: start_axis:i32 stop_axis:i32
    results: out
    inplace: out=x out=x
    twin: true
    key: x
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  flatten_grad:
    operands: x out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    key: out_grad
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  flip:
    operands: x
    attrs: axis:i32s
    results: out
    cpu: bool i32 i64 f32 f64 c64 c128
  flip_grad:
    operands: out_grad
    attrs: axis:i32s
    results: x_grad
  floor:
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: i8 u8 i16 i32 i64 f16 bf16 f32 f64
    infer: like(x)
    in 3.0 3.1:
      cpu: f32 f64
  floor_divide:
    operands: x y
    results: out
    inplace: out=x
    twin: true
    cpu: i8 u8 i16 i32 i64 f16 bf16 f32 f64
  floor_grad:
    operands: out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: i8 u8 i16 i32 i64 f16 bf16 f32 f64
    infer: like(out_grad)
    in 3.0 3.1:
      cpu: f32 f64
  fmax:
    operands: x y
    results: out
    cpu: i32 i64 f32 f64
  fmax_grad:
    operands: x y out_grad
    results: x_grad y_grad
    key: out_grad
    cpu: i32 i64 f32 f64
    infer: like(x, y)
  fmin:
    operands: x y
    results: out
    cpu: i32 i64 f32 f64
  fmin_grad:
    operands: x y out_grad
    results: x_grad y_grad
    key: out_grad
    cpu: i32 i64 f32 f64
    infer: like(x, y)
  fold:
    operands: x
    attrs: output_sizes:i32s kernel_sizes:i32s strides:i32s paddings:i32s dilations:i32s
    results: out
    cpu: f32 f64 c64 c128
  fold_grad:
    operands: x out_grad
    attrs: output_sizes:i32s kernel_sizes:i32s strides:i32s paddings:i32s dilations:i32s
    results: x_grad
    key: out_grad
    cpu: f32 f64 c64 c128
    infer: like(x)
  fp8_fp8_half_gemm_fused:
    operands: x y bias?
    attrs: transpose_x:bool transpose_y:bool scale:f32 output_dtype:str activation_type:str
    results: out
    key: x
  fp8_gemm_blockwise_:
    since: 3.1
    operands: A A_scale B B_scale input_result bias pre_gelu workspace
    attrs: transa:bool transb:bool grad:bool accumulate:bool use_split_accumulator:bool math_sm_count:i32
      is_A_1d_scaled:bool is_B_1d_scaled:bool
    results: output pre_gelu_out workspace_out
    inplace: output=input_result pre_gelu_out=pre_gelu workspace_out=workspace
  fp8_quant_blockwise:
    since: 3.1
    operands: x
    attrs: epsilon:f32 using_1x128_vec_quant:bool input_transpose:bool output_scale_transpose:bool
      return_transpose_only:bool using_e5m2:bool using_pow2_scale:bool using_ue8m0_scale:bool
    results: out scale out_transposed scale_transposed
    key: x
    in 3.1 3.2:
      attrs: epsilon:f32 using_1x128_vec_quant:bool input_transpose:bool output_scale_transpose:bool
        return_transpose_only:bool using_e5m2:bool using_pow2_scale:bool
  fractional_max_pool2d:
    operands: x
    attrs: output_size:i32s kernel_size:i32s random_u:f32 return_mask:bool
    results: out mask
    cpu: f16 f32 f64
  fractional_max_pool2d_grad:
    operands: x mask out_grad
    attrs: output_size:i32s kernel_size:i32s random_u:f32 return_mask:bool
    results: x_grad
    cpu: f16 f32 f64
    infer: like(x)
  fractional_max_pool3d:
    operands: x
    attrs: output_size:i32s kernel_size:i32s random_u:f32 return_mask:bool
    results: out mask
    cpu: f16 f32 f64
  fractional_max_pool3d_grad:
    operands: x mask out_grad
    attrs: output_size:i32s kernel_size:i32s random_u:f32 return_mask:bool
    results: x_grad
    cpu: f16 f32 f64
    infer: like(x)
  frame:
    operands: x
    attrs: frame_length:i32 hop_length:i32 axis:i32
    results: out
    cpu: i32 i64 f32 f64 c64 c128
  frame_grad:
    operands: x out_grad
    attrs: frame_length:i32 hop_length:i32 axis:i32
    results: x_grad
    cpu: i32 i64 f32 f64 c64 c128
    infer: like(x)
  frobenius_norm:
    operands: x axis:intarray
    attrs: keep_dim:bool reduce_all:bool
    results: out
    cpu: f32 f64 c64 c128
    in 3.0:
      cpu: f32 f64
  frobenius_norm_grad:
    operands: x out out_grad axis:intarray
    attrs: keep_dim:bool reduce_all:bool
    results: x_grad
    cpu: f32 f64 c64 c128
    infer: like(x)
    in 3.0:
      cpu: f32 f64
  ftrl:
    operands: param squared_accumulator linear_accumulator grad learning_rate
    attrs: l1:f32 l2:f32 lr_power:f32
    results: param_out squared_accum_out linear_accum_out
    key: param
    cpu: f32
  ftrl_sr:
    operands: param squared_accumulator linear_accumulator grad:rows learning_rate
    attrs: l1:f32 l2:f32 lr_power:f32
    results: param_out squared_accum_out linear_accum_out
    key: param
    cpu: f32
  full:
    attrs: shape:intarray value:scalar dtype:dtype place:place
    results: out
    key: dtype
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  full_:
    operands: output
    attrs: shape:intarray value:scalar dtype:dtype place:place
    results: out
    inplace: out=output
    key: dtype
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  full_batch_size_like:
    operands: input
    attrs: shape:i32s dtype:dtype value:scalar input_dim_idx:i32 output_dim_idx:i32 place:place
    results: out
    key: dtype
    cpu: bool i32 i64 f32 f64
  full_int_array:
    attrs: value:i64s dtype:dtype place:place
    results: out
    key: dtype
    cpu: i32 i64
  full_like:
    operands: x value:scalar
    attrs: dtype:dtype place:place
    results: out
    key: dtype
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
    in 3.0 3.1:
      cpu: bool u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  full_with_tensor:
    operands: value shape:intarray
    attrs: dtype:dtype
    results: out
    key: dtype
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  fused_act_dequant:
    since: 3.1
    operands: x x_scale
    results: out
    key: x
  fused_adam_:
    operands: params:list grads:list learning_rate moments1:list moments2:list moments2_max:list? beta1_pows:list
      beta2_pows:list master_params:list? skip_update?
    attrs: beta1:scalar beta2:scalar epsilon:scalar chunk_size:i32 weight_decay:f32 use_adamw:bool multi_precision:bool
      use_global_beta_pow:bool amsgrad:bool
    results: params_out:list moments1_out:list moments2_out:list moments2_max_out:list? beta1_pows_out:list
      beta2_pows_out:list master_params_out:list?
    inplace: params_out=params moments1_out=moments1 moments2_out=moments2 moments2_max_out=moments2_max
      beta1_pows_out=beta1_pows beta2_pows_out=beta2_pows master_params_out=master_params
    key: params
    cpu: f32 f64
  fused_attention:
    operands: x ln_scale? ln_bias? qkv_weight qkv_bias? cache_kv? src_mask? out_linear_weight out_linear_bias?
      ln_scale_2? ln_bias_2?
    attrs: num_heads:i32 transpose_qkv_wb:bool pre_layer_norm:bool epsilon:f32 attn_dropout_rate:f32 is_test:bool
      attn_dropout_fix_seed:bool attn_dropout_seed:i32 attn_dropout_implementation:str dropout_rate:f32
      dropout_fix_seed:bool dropout_seed:i32 dropout_implementation:str ln_epsilon:f32 add_residual:bool ring_id:i32
    results: ln_mean ln_var ln_out qkv_out qkv_bias_out transpose_out_2 qk_out qktv_out softmax_out
      attn_dropout_mask_out attn_dropout_out src_mask_out fmha_out out_linear_out dropout_mask_out ln_mean_2? ln_var_2?
      bias_dropout_residual_out? cache_kv_out? out
    key: x
  fused_attention_grad:
    operands: out_grad x qkv_weight qkv_bias? qkv_bias_out? src_mask? src_mask_out? out_linear_weight out_linear_bias?
      ln_scale? ln_bias? ln_scale_2? ln_bias_2? ln_out? ln_mean? ln_var? ln_mean_2? ln_var_2? bias_dropout_residual_out?
      qkv_out transpose_out_2 qk_out qktv_out softmax_out attn_dropout_mask_out attn_dropout_out fmha_out out_linear_out
      dropout_mask_out
    attrs: num_heads:i32 transpose_qkv_wb:bool pre_layer_norm:bool epsilon:f32 attn_dropout_rate:f32 is_test:bool
      attn_dropout_fix_seed:bool attn_dropout_seed:i32 attn_dropout_implementation:str dropout_rate:f32
      dropout_fix_seed:bool dropout_seed:i32 dropout_implementation:str ln_epsilon:f32 add_residual:bool ring_id:i32
    results: qkv_bias_grad? qkv_bias_out_grad? src_mask_out_grad? out_linear_bias_grad? ln_scale_grad? ln_bias_grad?
      ln_scale_2_grad? ln_bias_2_grad? x_grad qkv_weight_grad out_linear_weight_grad ln_out_grad?
      bias_dropout_residual_out_grad? qkv_out_grad qktv_out_grad transpose_out_2_grad qk_out_grad softmax_out_grad
      attn_dropout_out_grad fmha_out_grad out_linear_out_grad
    key: x
  fused_batch_norm_act:
    operands: x scale bias mean variance
    attrs: momentum:f32 epsilon:f32 act_type:str
    results: out mean_out variance_out saved_mean saved_variance reserve_space
    inplace: mean_out=mean variance_out=variance
    twin: true
    key: x
  fused_batch_norm_act_grad:
    operands: x scale bias out saved_mean saved_variance reserve_space? out_grad
    attrs: momentum:f32 epsilon:f32 act_type:str
    results: x_grad scale_grad bias_grad
    key: out_grad
    infer: like(x, scale, bias)
  fused_bias_act:
    operands: x bias? dequant_scales? shift? smooth?
    attrs: act_method:str compute_dtype:str quant_scale:f32 quant_round_type:i32 quant_max_bound:f32 quant_min_bound:f32
    results: out
    key: x
  fused_bias_dropout_residual_layer_norm:
    operands: x residual bias? ln_scale? ln_bias?
    attrs: dropout_rate:f32 is_test:bool dropout_fix_seed:bool dropout_seed:i32 dropout_implementation:str
      ln_epsilon:f32
    results: y bias_dropout_residual_out? dropout_mask_out? ln_mean? ln_variance?
    key: x
  fused_bias_dropout_residual_layer_norm_grad:
    operands: x residual bias? ln_scale? ln_bias? ln_mean ln_variance bias_dropout_residual_out dropout_mask_out y_grad
    attrs: dropout_rate:f32 is_test:bool dropout_fix_seed:bool dropout_seed:i32 dropout_implementation:str
      ln_epsilon:f32
    results: x_grad residual_grad bias_grad? ln_scale_grad? ln_bias_grad?
    key: y_grad
  fused_bias_residual_layernorm:
    operands: x bias? residual? norm_weight? norm_bias?
    attrs: epsilon:f32 residual_alpha:f32 begin_norm_axis:i32 quant_scale:f32 quant_round_type:i32 quant_max_bound:f32
      quant_min_bound:f32
    results: out residual_out? mean variance
    key: x
    cpu: f32
  fused_bn_add_activation:
    operands: x z scale bias mean variance
    attrs: momentum:f32 epsilon:f32 act_type:str
    results: out mean_out variance_out saved_mean saved_variance reserve_space
    inplace: mean_out=mean variance_out=variance
    twin: true
    key: x
  fused_bn_add_activation_grad:
    operands: x scale bias out saved_mean saved_variance reserve_space? out_grad
    attrs: momentum:f32 epsilon:f32 act_type:str
    results: x_grad z_grad scale_grad bias_grad
    key: out_grad
    infer: like(x, x, scale, bias)
  fused_conv2d_add_act:
    operands: input filter bias? residual_data?
    attrs: strides:i32s paddings:i32s padding_algorithm:str dilations:i32s groups:i32 data_format:str activation:str
      split_channels:i32s exhaustive_search:bool workspace_size_MB:i32 fuse_alpha:f32
    results: output outputs:list?
    key: input
  fused_dconv_drelu_dbn:
    operands: grad_output weight grad_output_add? residual_input? bn1_eqscale? bn1_eqbias? conv_input? bn1_mean
      bn1_inv_std bn1_gamma bn1_beta bn1_input bn2_mean? bn2_inv_std? bn2_gamma? bn2_beta? bn2_input?
    attrs: paddings:i32s dilations:i32s strides:i32s padding_algorithm:str groups:i32 data_format:str fuse_shortcut:bool
      fuse_dual:bool fuse_add:bool exhaustive_search:bool
    results: grad_weight grad_bn1_input grad_bn1_gamma grad_bn1_beta grad_bn2_input? grad_bn2_gamma? grad_bn2_beta?
    key: grad_output
  fused_dot_product_attention:
    operands: q k v bias? cu_seqlen_q? cu_seqlen_kv?
    attrs: scaling_factor:f32 dropout_probability:f32 is_training:bool mask_type_str:str bias_type_str:str
    results: out softmax_out rng_state
    key: q
  fused_dot_product_attention_grad:
    operands: q k v bias? cu_seqlen_q? cu_seqlen_kv? out softmax_out rng_state out_grad
    attrs: scaling_factor:f32 dropout_probability:f32 mask_type_str:str bias_type_str:str
    results: q_grad k_grad v_grad bias_grad
    key: q
  fused_dropout_add:
    operands: x y seed_tensor?
    attrs: p:scalar is_test:bool mode:str seed:i32 fix_seed:bool
    results: out seed_offset
    key: x
  fused_dropout_add_grad:
    operands: seed_offset out_grad
    attrs: p:scalar is_test:bool mode:str fix_seed:bool
    results: x_grad y_grad
    key: out_grad
  fused_elementwise_add:
    operands: x y
    attrs: axis:i32 fuse_activation:str fuse_alpha:f32 fuse_beta:f32 fused_output_scale:f32 fused_unsqueeze2_axes:i32s
      scale_x:f32 scale_y:f32 scale_out:f32
    results: out
    key: x
    cpu: bool i32 i64 f32 f64 c64 c128
  fused_elementwise_div:
    operands: x y
    attrs: axis:i32 fuse_activation:str fuse_alpha:f32 fuse_beta:f32 fused_output_scale:f32 fused_unsqueeze2_axes:i32s
      scale_x:f32 scale_y:f32 scale_out:f32
    results: out
    key: x
    cpu: bool i32 i64 f32 f64 c64 c128
  fused_elementwise_mul:
    operands: x y
    attrs: axis:i32 fuse_activation:str fuse_alpha:f32 fuse_beta:f32 fused_output_scale:f32 fused_unsqueeze2_axes:i32s
      scale_x:f32 scale_y:f32 scale_out:f32
    results: out
    key: x
    cpu: bool i32 i64 bf16 f32 f64 c64 c128
  fused_elementwise_sub:
    operands: x y
    attrs: axis:i32 fuse_activation:str fuse_alpha:f32 fuse_beta:f32 fused_output_scale:f32 fused_unsqueeze2_axes:i32s
      scale_x:f32 scale_y:f32 scale_out:f32
    results: out
    key: x
    cpu: i16 i32 i64 bf16 f32 f64 c64 c128
  fused_elemwise_activation:
    operands: x y
    attrs: functor_list:strs axis:i32 scale:f32 save_intermediate_out:bool
    results: out intermediate_out?
    key: x
    cpu: f32 f64
  fused_elemwise_activation_grad:
    operands: x y out intermediate_out out_grad
    attrs: functor_list:strs axis:i32 scale:f32 save_intermediate_out:bool
    results: x_grad y_grad
    key: out_grad
    cpu: f32 f64
  fused_elemwise_add_activation:
    operands: x y
    attrs: functor_list:strs axis:i32 scale:f32 save_intermediate_out:bool
    results: out intermediate_out?
    cpu: f32 f64
  fused_elemwise_add_activation_grad:
    operands: x? y out intermediate_out? out_grad
    attrs: functor_list:strs axis:i32 scale:f32 save_intermediate_out:bool
    results: x_grad y_grad
    key: out_grad
    cpu: f32 f64
  fused_embedding_eltwise_layernorm:
    operands: ids:list embs:list bias scale
    attrs: epsilon:f32
    results: out
    key: embs
  fused_embedding_fc_lstm:
    operands: ids embeddings weight_h bias h0? c0?
    attrs: use_peepholes:bool is_reverse:bool use_seq:bool gate_activation:str cell_activation:str
      candidate_activation:str
    results: hidden cell xx? batched_input? batched_hidden? batched_cell? reordered_h0? reordered_c0?
    key: embeddings
    cpu: f32 f64
  fused_fc_elementwise_layernorm:
    operands: x w y bias0? scale? bias1?
    attrs: x_num_col_dims:i32 activation_type:str epsilon:f32 begin_norm_axis:i32
    results: out mean? variance?
    key: x
  fused_feedforward:
    operands: x dropout1_seed? dropout2_seed? linear1_weight linear1_bias? linear2_weight linear2_bias? ln1_scale?
      ln1_bias? ln2_scale? ln2_bias?
    attrs: pre_layer_norm:bool ln1_epsilon:f32 ln2_epsilon:f32 act_method:str dropout1_prob:f32 dropout2_prob:f32
      dropout1_implementation:str dropout2_implementation:str is_test:bool dropout1_fix_seed:bool dropout2_fix_seed:bool
      dropout1_seed_val:i32 dropout2_seed_val:i32 add_residual:bool ring_id:i32
    results: out dropout1_mask dropout2_mask ln1_mean? ln1_variance? ln2_mean? ln2_variance? linear1_out ln1_out?
      dropout1_out dropout2_out
    key: x
  fused_feedforward_grad:
    operands: out_grad x linear1_weight linear1_bias? linear2_weight dropout1_mask dropout2_mask linear1_out
      dropout1_out dropout2_out? ln1_scale? ln1_bias? ln1_out? ln1_mean? ln1_variance? ln2_scale? ln2_bias? ln2_mean?
      ln2_variance? linear2_bias?
    attrs: pre_layer_norm:bool ln1_epsilon:f32 ln2_epsilon:f32 act_method:str dropout1_prob:f32 dropout2_prob:f32
      dropout1_implementation:str dropout2_implementation:str is_test:bool dropout1_fix_seed:bool dropout2_fix_seed:bool
      dropout1_seed_val:i32 dropout2_seed_val:i32 add_residual:bool ring_id:i32
    results: x_grad linear1_weight_grad linear1_bias_grad linear2_weight_grad linear2_bias_grad? ln1_scale_grad?
      ln1_bias_grad? ln2_scale_grad? ln2_bias_grad?
  fused_gate_attention:
    operands: query key? query_weight? key_weight? value_weight? qkv_weight? nonbatched_bias? src_mask gate_weight?
      gate_bias? out_linear_weight out_linear_bias
    attrs: has_gating:bool merge_qkv:bool use_flash_attn:bool
    results: query_transpose_out? key_transpose_out? value_transpose_out? qkv_transpose_out? softmax_out? softmax_lse?
      fmha_out? gate_out? out
  fused_gate_attention_grad:
    operands: query key? query_weight? key_weight? value_weight? qkv_weight? nonbatched_bias? src_mask? gate_weight?
      gate_bias? out_linear_weight out_linear_bias query_transpose_out? key_transpose_out? value_transpose_out?
      qkv_transpose_out? softmax_out? softmax_lse? fmha_out gate_out? out_grad
    attrs: has_gating:bool merge_qkv:bool use_flash_attn:bool
    results: query_grad key_grad query_weight_grad key_weight_grad value_weight_grad qkv_weight_grad
      nonbatched_bias_grad gate_weight_grad gate_bias_grad out_linear_weight_grad out_linear_bias_grad
    key: query
  fused_gemm_epilogue:
    operands: x y bias
    attrs: trans_x:bool trans_y:bool activation:str
    results: out reserve_space?
  fused_gemm_epilogue_grad:
    operands: x y reserve_space? out_grad
    attrs: trans_x:bool trans_y:bool activation_grad:str
    results: x_grad y_grad bias_grad
  fused_linear_param_grad_add:
    operands: x dout dweight? dbias?
    attrs: multi_precision:bool has_bias:bool
    results: dweight_out dbias_out
    key: dout
  fused_moe:
    until: 3.0
    operands: x gate_weight ffn1_weight ffn1_scale? ffn1_bias? ffn2_weight ffn2_scale? ffn2_bias?
    attrs: quant_method:str moe_topk:i32 group_moe:bool norm_topk_prob:bool
    results: out
    key: x
  fused_multi_transformer_:
    operands: x ln_scales:list ln_biases:list? qkv_weights:list qkv_biases:list? cache_kvs:list? pre_caches:list?
      rotary_tensor? beam_offset? time_step? seq_lengths? src_mask? out_linear_weights:list out_linear_biases:list?
      ffn_ln_scales:list ffn_ln_biases:list? ffn1_weights:list ffn1_biases:list? ffn2_weights:list ffn2_biases:list?
    attrs: pre_layer_norm:bool epsilon:f32 residual_alpha:f32 dropout_rate:f32 rotary_emb_dims:i32 is_test:bool
      dropout_implementation:str act_method:str trans_qkvw:bool ring_id:i32 norm_type:str use_neox_rotary_style:bool
      gqa_group_size:i32
    results: cache_kv_outs:list? out
    inplace: cache_kv_outs=cache_kvs
    key: x
  fused_multi_transformer_int8:
    operands: x ln_scale:list ln_bias:list qkv_w:list qkv_bias:list? cache_kv:list? time_step? src_mask?
      out_linear_w:list out_linear_bias:list? ffn_ln_scale:list ffn_ln_bias:list ffn1_weight:list ffn1_bias:list?
      ffn2_weight:list ffn2_bias:list? qkv_out_scale:list? out_linear_out_scale:list? ffn1_out_scale:list?
      ffn2_out_scale:list?
    attrs: pre_layer_norm:bool epsilon:f32 dropout_rate:f32 is_test:bool dropout_implementation:str act_method:str
      trans_qkvw:bool ring_id:i32 num_head:i32 dim_head:i32 dim_ffn:i32 qkv_in_scale:f32s out_linear_in_scale:f32s
      ffn1_in_scale:f32s ffn2_in_scale:f32s quant_round_type:i32 quant_max_bound:f32 quant_min_bound:f32
    results: cache_kv_out:list? out
  fused_partial_rope:
    since: 3.2
    operands: x cos sin
    results: out
  fused_partial_rope_grad:
    since: 3.2
    operands: cos sin out_grad
    results: x_grad
    infer: like(out_grad)
  fused_rms_norm_ext:
    since: 3.1
    operands: x scale
    attrs: epsilon:f32
    results: y invvar
    key: x
  fused_rms_norm_ext_grad:
    since: 3.1
    operands: x scale invvar y_grad
    attrs: epsilon:f32
    results: x_grad scale_grad
    key: x
  fused_rms_norm_quant:
    since: 3.3
    operands: x bias? residual? norm_weight norm_bias?
    attrs: epsilon:f32 begin_norm_axis:i32 quant_scale:f32 quant_round_type:i32 quant_max_bound:f32 quant_min_bound:f32
    results: out residual_out? inv_var?
    key: x
    cpu: f32
  fused_rms_norm_quant_grad:
    since: 3.3
    operands: x bias? residual? norm_weight norm_bias? inv_var out_grad
    attrs: epsilon:f32 begin_norm_axis:i32 quant_scale:f32
    results: x_grad norm_weight_grad norm_bias_grad?
    key: x
  fused_rotary_position_embedding:
    operands: q k? v? sin? cos? position_ids?
    attrs: use_neox_rotary_style:bool time_major:bool rotary_emb_base:f32
    results: out_q out_k? out_v?
    key: q
  fused_rotary_position_embedding_grad:
    operands: sin? cos? position_ids? out_q_grad out_k_grad? out_v_grad?
    attrs: use_neox_rotary_style:bool time_major:bool rotary_emb_base:f32
    results: q_grad k_grad? v_grad?
    key: out_q_grad
  fused_scale_bias_add_relu:
    operands: x1 scale1 bias1 x2 scale2? bias2?
    attrs: fuse_dual:bool exhaustive_search:bool
    results: out
    key: x1
  fused_scale_bias_relu_conv_bn:
    operands: x w scale? bias? bn_scale bn_bias input_running_mean input_running_var
    attrs: paddings:i32s dilations:i32s strides:i32s padding_algorithm:str groups:i32 data_format:str momentum:f32
      epsilon:f32 fuse_prologue:bool exhaustive_search:bool accumulation_count:i64
    results: out out_running_mean out_running_var saved_mean saved_var eq_scale eq_bias
    key: x
  fused_seqpool_cvm:
    operands: x:list cvm
    attrs: pooltype:str pad_value:f32 use_cvm:bool cvm_offset:i32
    results: out:list
    key: x
    cpu: f32
  fused_seqpool_cvm_grad:
    operands: x:list cvm out_grad:list
    attrs: pooltype:str pad_value:f32 use_cvm:bool cvm_offset:i32
    results: x_grad:list cvm_grad
    key: x
    cpu: f32
  fused_softmax_mask:
    operands: x mask
    results: out
    key: x
    cpu: f32 f64
  fused_softmax_mask_grad:
    operands: out out_grad
    results: x_grad
    key: out
    cpu: f32 f64
    infer: like(out)
  fused_softmax_mask_upper_triangle:
    operands: X
    results: Out
    cpu: f32 f64
    infer: like(X)
  fused_softmax_mask_upper_triangle_grad:
    operands: Out Out_grad
    results: X_grad
    infer: like(Out_grad)
  fused_stack_quant:
    since: 3.1
    operands: x:list
    results: out scale
    key: x
  fused_stack_transpose_quant:
    since: 3.1
    operands: x:list
    results: out scale
    key: x
  fused_swiglu_weighted_bwd:
    since: 3.1
    operands: o1 do2_s unzipped_probs
    results: do1 probs_grad o2_s
    key: o1
  fused_token_prune:
    operands: attn x mask new_mask
    attrs: keep_first_token:bool keep_order:bool
    results: slimmed_x cls_inds
  fused_transpose_split_quant:
    since: 3.1
    operands: x input_scales?
    attrs: tokens_per_expert:intarray pow_2_scales:bool
    results: out:list scales:list
    in 3.1:
      operands: x
  fused_transpose_wlch_split_quant:
    since: 3.1
    operands: x
    attrs: tokens_per_expert:intarray pow_2_scales:bool
    results: out:list scales:list
  fused_weighted_swiglu_act_quant:
    since: 3.1
    operands: x prob?
    attrs: using_pow2_scaling:bool
    results: out scale
  fusion_group:
    operands: inputs:list
    attrs: outs_dtype:i32s inputs_dtype:i32s func_name:str type:i32
    results: outs:list
    key: DataType::FLOAT32
  fusion_gru:
    operands: x h0? weight_x weight_h bias?
    attrs: activation:str gate_activation:str is_reverse:bool use_seq:bool origin_mode:bool force_fp32_output:bool
    results: reordered_h0? xx? batched_input? batched_out? hidden
    key: x
    cpu: f32 f64
  fusion_lstm:
    operands: x weight_x weight_h bias h0? c0?
    attrs: use_peepholes:bool is_reverse:bool use_seq:bool gate_activation:str cell_activation:str
      candidate_activation:str scale_data:f32 shift_data:f32 scale_weights:f32s force_fp32_output:bool
    results: hidden cell xx? batched_input? batched_hidden? batched_cell? reordered_h0? reordered_c0? checked_cell?
    key: x
    cpu: f32 f64
  fusion_repeated_fc_relu:
    operands: x w:list bias:list
    results: relu_out:list? out
    key: x
    cpu: f32 f64
  fusion_seqconv_eltadd_relu:
    operands: x filter bias
    attrs: context_length:i32 context_start:i32 context_stride:i32
    results: out col_mat?
    key: x
    cpu: f32 f64
  fusion_seqpool_concat:
    operands: x:list
    attrs: pooltype:str axis:i32
    results: out
    key: x
    cpu: f32 f64
  fusion_seqpool_cvm_concat:
    operands: x:list cvm
    attrs: pooltype:str use_cvm:bool axis:i32
    results: out
    key: x
    cpu: f32 f64
  fusion_squared_mat_sub:
    operands: x y
    attrs: scalar:f32
    results: squared_x? squared_y? squared_xy? out
    key: x
    cpu: f32 f64
  fusion_transpose_flatten_concat:
    operands: x:list
    attrs: trans_axis:i32s flatten_axis:i32 concat_axis:i32
    results: out
    key: x
  gammaincc:
    operands: x y
    results: out
    inplace: out=x
    twin: true
    cpu: f32 f64
  gammaincc_grad:
    operands: x y out_grad
    results: y_grad
    cpu: f32 f64
    infer: like(y)
  gammaln:
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: f32 f64
    infer: like(x)
  gammaln_grad:
    operands: x out_grad
    results: x_grad
    cpu: f32 f64
    infer: like(x)
  gather:
    operands: x index axis:scalar
    results: out
    key: x
    cpu: bool i8 u8 i16 i32 i64 bf16 f32 f64 c64 c128
  gather_double_grad:
    since: 3.1
    operands: index grad_x_grad axis:scalar
    results: grad_out_grad
  gather_grad:
    operands: x index out_grad axis:scalar
    results: x_grad
    key: out_grad
    cpu: bool i8 u8 i16 i32 i64 bf16 f32 f64 c64 c128
    infer: like(x)
  gather_nd:
    operands: x index
    results: out
    key: x
    cpu: bool i8 u8 i16 i32 i64 f32 f64 c64 c128
  gather_nd_double_grad:
    operands: grad_out index grad_x_grad
    results: grad_out_grad
  gather_nd_grad:
    operands: x index out_grad
    results: x_grad
    cpu: bool i8 u8 i16 i32 i64 f32 f64 c64 c128
  gather_tree:
    operands: ids parents
    results: out
    key: ids
    cpu: i32 i64
  gaussian:
    operands: shape:intarray
    attrs: mean:f32 std:f32 seed:i32 dtype:dtype place:place
    results: out
    key: dtype
    cpu: f16 bf16 f32 f64 c64 c128
  gaussian_inplace:
    operands: x
    attrs: mean:f32 std:f32 seed:i32
    results: out
    inplace: out=x
    twin: true
    key: x
    cpu: f32 f64 c64 c128
    infer: like(x)
  gaussian_inplace_grad:
    operands: out_grad
    attrs: mean:f32 std:f32 seed:i32
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(out_grad)
  gelu:
    operands: x
    attrs: approximate:bool
    results: out
    cpu: f32 f64
    infer: like(x)
  gelu_grad:
    operands: x out_grad
    attrs: approximate:bool
    results: x_grad
    cpu: f32 f64
    infer: like(x)
  gemm_epilogue:
    operands: input w bias?
    attrs: in_num_col_dims:i32 activation_type:str padding_weights:bool
    results: out
    key: input
  generate_proposals:
    operands: scores bbox_deltas im_shape anchors variances
    attrs: pre_nms_top_n:i32 post_nms_top_n:i32 nms_thresh:f32 min_size:f32 eta:f32 pixel_offset:bool
    results: rpn_rois rpn_roi_probs rpn_rois_num?
    key: anchors
    cpu: f32 f64
  get_tensor_from_selected_rows:
    operands: x:rows
    results: out
    cpu: i32 i64 f32 f64
    infer: like(x)
  global_gather:
    operands: x local_count global_count
    attrs: ring_id:i32
    results: out
    key: x
    cpu: i32 i64 f16 f32 f64
  global_gather_grad:
    operands: local_count global_count out_grad
    attrs: ring_id:i32
    results: x_grad
  global_scatter:
    operands: x local_count global_count
    attrs: ring_id:i32
    results: out
    key: x
    cpu: i32 i64 f16 f32 f64
  global_scatter_grad:
    operands: local_count global_count out_grad
    attrs: ring_id:i32
    results: x_grad
  graph_khop_sampler:
    operands: row colptr x eids?
    attrs: sample_sizes:i32s return_eids:bool
    results: out_src out_dst sample_index reindex_x out_eids
    key: row
    cpu: i32 i64
  graph_sample_neighbors:
    operands: row colptr x eids? perm_buffer?
    attrs: sample_size:i32 return_eids:bool flag_perm_buffer:bool
    results: out out_count out_eids
    key: row
    cpu: i32 i64
  greater_equal:
    operands: x y
    results: out
    inplace: out=x
    twin: true
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
    in 3.0:
      cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64
  greater_than:
    operands: x y
    results: out
    inplace: out=x
    twin: true
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
    in 3.0:
      cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64
  grid_sample:
    operands: x grid
    attrs: mode:str padding_mode:str align_corners:bool
    results: out
    key: x
    cpu: f32 f64
  grid_sample_grad:
    operands: x grid out_grad
    attrs: mode:str padding_mode:str align_corners:bool
    results: x_grad grid_grad
    key: x
    cpu: f32 f64
    infer: like(x, grid)
  group_norm:
    operands: x scale? bias?
    attrs: epsilon:f64 groups:i32 data_format:str
    results: y mean? variance?
    cpu: f32 f64
    in 3.0 3.1 3.2:
      attrs: epsilon:f32 groups:i32 data_format:str
  group_norm_grad:
    operands: x scale? bias? y mean variance y_grad
    attrs: epsilon:f64 groups:i32 data_format:str
    results: x_grad scale_grad bias_grad
    inplace: x_grad=y_grad
    twin: true
    key: y_grad
    cpu: f32 f64
    infer: like(y, scale, bias)
    in 3.0 3.1 3.2:
      attrs: epsilon:f32 groups:i32 data_format:str
  gru:
    operands: input h0? weight bias?
    attrs: activation:str gate_activation:str is_reverse:bool origin_mode:bool is_test:bool
    results: batch_gate? batch_reset_hidden_prev? batch_hidden? hidden
    key: input
    cpu: f32 f64
  gru_grad:
    operands: input h0? weight bias? batch_gate batch_reset_hidden_prev batch_hidden hidden hidden_grad
    attrs: activation:str gate_activation:str is_reverse:bool origin_mode:bool is_test:bool
    results: input_grad h0_grad weight_grad bias_grad
    key: hidden_grad
    cpu: f32 f64
  gru_unit:
    operands: input hidden_prev weight bias?
    attrs: activation:i32 gate_activation:i32 origin_mode:bool
    results: gate? reset_hidden_prev? hidden
    cpu: f32 f64
  gru_unit_grad:
    operands: input hidden_prev weight bias? gate reset_hidden_prev hidden_grad
    attrs: activation:i32 gate_activation:i32 origin_mode:bool
    results: input_grad hidden_prev_grad weight_grad bias_grad
    key: hidden_grad
    cpu: f32 f64
  gumbel_softmax:
    operands: x
    attrs: temperature:f32 hard:bool axis:i32
    results: out
    cpu: f32 f64
  gumbel_softmax_grad:
    operands: out out_grad
    attrs: axis:i32
    results: x_grad
    cpu: f32 f64
  hardshrink:
    operands: x
    attrs: threshold:f32
    results: out
    cpu: f32 f64
    infer: like(x)
  hardshrink_grad:
    operands: x out_grad
    attrs: threshold:f32
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64
    infer: like(x)
  hardsigmoid:
    operands: x
    attrs: slope:f32 offset:f32
    results: out
    cpu: f32 f64
    infer: like(x)
  hardsigmoid_grad:
    operands: out out_grad
    attrs: slope:f32 offset:f32
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64
    infer: like(out)
  hardswish:
    operands: x
    results: out
    cpu: f32 f64 c64 c128
    infer: like(x)
  hardswish_grad:
    operands: x out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(x)
  hardtanh:
    operands: x
    attrs: t_min:f32 t_max:f32
    results: out
    inplace: out=x
    twin: true
    cpu: f32 f64
    infer: like(x)
  hardtanh_grad:
    operands: x out_grad
    attrs: t_min:f32 t_max:f32
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64
    infer: like(x)
  hash:
    operands: x
    attrs: num_hash:i32 mod_by:i64 runtime_shape:bool
    results: out
    key: x
    cpu: i32 i64
  heaviside:
    operands: x y
    results: out
    cpu: i32 i64 f32 f64
  heaviside_grad:
    operands: x y out_grad
    results: x_grad y_grad
    key: out_grad
    cpu: i32 i64 f32 f64
    infer: like(x, y)
  hinge_loss:
    operands: logits labels
    results: loss
    key: logits
    cpu: f32
  hinge_loss_grad:
    operands: logits labels loss_grad
    results: logits_grad
    key: loss_grad
    cpu: f32
    infer: like(logits)
  histogram:
    operands: input weight?
    attrs: bins:i64 min:f32 max:f32 density:bool
    results: out
    cpu: i32 i64 f32 f64
  hsigmoid_loss:
    operands: x label w bias? path? code?
    attrs: num_classes:i32 is_sparse:bool
    results: out pre_out w_out
    key: x
    cpu: f32 f64
  hsigmoid_loss_grad:
    operands: x w label path? code? bias? pre_out out_grad
    attrs: num_classes:i32 is_sparse:bool
    results: x_grad w_grad bias_grad
    cpu: f32 f64
    infer: like(x, w, bias)
  huber_loss:
    operands: input label
    attrs: delta:f32
    results: out residual?
    cpu: f32 f64
  huber_loss_grad:
    operands: residual out_grad
    attrs: delta:f32
    results: input_grad label_grad
    cpu: f32 f64
    infer: like(residual, residual)
  i0:
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: f32 f64
    infer: like(x)
  i0_grad:
    operands: x out_grad
    results: x_grad
    cpu: f32 f64
    infer: like(x)
  i0e:
    operands: x
    results: out
    cpu: f32 f64
    infer: like(x)
  i0e_grad:
    operands: x out out_grad
    results: x_grad
    cpu: f32 f64
    infer: like(x)
  i1:
    operands: x
    results: out
    cpu: f32 f64
    infer: like(x)
  i1_grad:
    operands: x out out_grad
    results: x_grad
    cpu: f32 f64
    infer: like(x)
  i1e:
    operands: x
    results: out
    cpu: f32 f64
    infer: like(x)
  i1e_grad:
    operands: x out out_grad
    results: x_grad
    cpu: f32 f64
    infer: like(x)
  identity_loss:
    operands: x
    attrs: reduction:i32
    results: out
    inplace: out=x
    twin: true
    cpu: f32 f64
  identity_loss_grad:
    operands: x out_grad
    attrs: reduction:i32
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    key: out_grad
    cpu: f32 f64
  im2sequence:
    operands: x y?
    attrs: kernels:i32s strides:i32s paddings:i32s out_stride:i32s
    results: out
    cpu: f32
  im2sequence_grad:
    operands: x y? out_grad
    attrs: kernels:i32s strides:i32s paddings:i32s out_stride:i32s
    results: x_grad
    cpu: f32
    infer: like(x)
  imag:
    operands: x
    results: out
    cpu: c64 c128
  imag_grad:
    operands: out_grad
    results: x_grad
    key: complex:out_grad
    cpu: c64 c128
  increment:
    operands: x
    attrs: value:f32
    results: out
    inplace: out=x
    twin: true
    cpu: i32 i64 f32 f64
  index_add:
    operands: x index add_value
    attrs: axis:i32
    results: out
    inplace: out=x
    twin: true
    key: x
    cpu: i32 i64 f16 f32 f64
  index_add_double_grad:
    operands: index grad_out grad_x_grad? grad_add_value_grad?
    attrs: axis:i32
    results: grad_out_grad
  index_add_grad:
    operands: index add_value out_grad
    attrs: axis:i32
    results: x_grad add_value_grad
    inplace: x_grad=out_grad
    twin: true
    key: out_grad
    cpu: i32 i64 f16 f32 f64
  index_elementwise_get:
    since: 3.1
    operands: x index:list
    attrs: input_dims:i64s input_strides:i64s index_dims:i64s index_stride:i64s slice_offset:i64 accumulate:bool
      is_combined:bool
    results: out
    key: x
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
    in 3.1:
      attrs: input_dims:i64s input_strides:i64s index_dims:i64s index_stride:i64s slice_offset:i64 accumulate:bool
  index_elementwise_get_double_grad:
    since: 3.1
    operands: index:list x_grad_grad
    attrs: input_dims:i64s input_strides:i64s index_dims:i64s index_stride:i64s slice_offset:i64 accumulate:bool
      is_combined:bool
    results: out_grad_grad
    in 3.1:
      attrs: input_dims:i64s input_strides:i64s index_dims:i64s index_stride:i64s slice_offset:i64 accumulate:bool
  index_elementwise_get_grad:
    since: 3.1
    operands: x index:list out_grad
    attrs: input_dims:i64s input_strides:i64s index_dims:i64s index_stride:i64s slice_offset:i64 accumulate:bool
      is_combined:bool
    results: x_grad
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
    in 3.1:
      attrs: input_dims:i64s input_strides:i64s index_dims:i64s index_stride:i64s slice_offset:i64 accumulate:bool
  index_elementwise_put:
    since: 3.1
    operands: x index:list
    attrs: value:scalar input_dims:i64s input_strides:i64s index_dims:i64s index_strides:i64s slice_offset:i64
    results: out
    inplace: out=x
    twin: true
    key: x
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  index_elementwise_put_double_grad:
    since: 3.3
    operands: index:list grad_x_grad
    attrs: input_dims:i64s input_strides:i64s index_dims:i64s index_strides:i64s slice_offset:i64
    results: grad_out_grad
  index_elementwise_put_grad:
    since: 3.1
    operands: x index:list out_grad
    attrs: input_dims:i64s input_strides:i64s index_dims:i64s index_strides:i64s slice_offset:i64
    results: x_grad
    key: out_grad
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  index_elementwise_put_with_tensor:
    since: 3.1
    operands: x index:list value
    attrs: input_dims:i64s input_strides:i64s index_dims:i64s index_strides:i64s slice_offset:i64
    results: out
    inplace: out=x
    twin: true
    key: x
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  index_elementwise_put_with_tensor_double_grad:
    since: 3.3
    operands: grad_out value index:list grad_x_grad? grad_value_grad?
    attrs: input_dims:i64s input_strides:i64s index_dims:i64s index_strides:i64s slice_offset:i64
    results: grad_out_grad
  index_elementwise_put_with_tensor_grad:
    since: 3.1
    operands: x index:list value out_grad
    attrs: input_dims:i64s input_strides:i64s index_dims:i64s index_strides:i64s slice_offset:i64
    results: x_grad value_grad
    key: out_grad
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  index_put:
    operands: x indices:list value
    attrs: accumulate:bool
    results: out
    inplace: out=x
    twin: true
    key: x
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  index_put_double_grad:
    operands: x indices:list value grad_x_grad? grad_value_grad?
    attrs: accumulate:bool
    results: grad_out_grad
  index_put_grad:
    operands: x indices:list value out_grad
    attrs: accumulate:bool
    results: x_grad value_grad
    key: out_grad
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  index_sample:
    operands: x index
    results: out
    key: x
    cpu: i32 i64 f32 f64 c64 c128
  index_sample_grad:
    operands: x index out_grad
    results: x_grad
    key: out_grad
    cpu: i32 i64 f32 f64 c64 c128
    infer: like(x)
  index_select:
    operands: x index
    attrs: axis:i32
    results: out
    key: x
    cpu: bool i32 i64 bf16 f32 f64 c64 c128
    in 3.0:
      cpu: i32 i64 bf16 f32 f64 c64 c128
  index_select_double_grad:
    operands: index grad_x_grad
    attrs: axis:i32
    results: grad_out_grad
  index_select_grad:
    operands: x index out_grad
    attrs: axis:i32
    results: x_grad
    key: out_grad
    cpu: bool i32 i64 bf16 f32 f64 c64 c128
    infer: like(x)
    in 3.0:
      cpu: i32 i64 bf16 f32 f64 c64 c128
  index_select_strided:
    operands: x
    attrs: index:i64 axis:i32
    results: out
    key: x
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  index_select_strided_grad:
    operands: x out_grad
    attrs: index:i64 axis:i32
    results: x_grad
    key: out_grad
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
    infer: like(x)
  instance_norm:
    operands: x scale? bias?
    attrs: epsilon:f32
    results: y saved_mean? saved_variance?
    key: x
    cpu: f32 f64
  instance_norm_double_grad:
    operands: x scale? saved_mean saved_variance grad_y grad_x_grad? grad_scale_grad? grad_bias_grad?
    attrs: epsilon:f32
    results: x_grad scale_grad grad_y_grad
    key: x
    cpu: f32 f64
  instance_norm_grad:
    operands: x scale? bias? saved_mean saved_variance y_grad
    attrs: epsilon:f32
    results: x_grad scale_grad bias_grad
    key: x
    cpu: f32 f64
    in 3.0:
      operands: x scale? saved_mean saved_variance y_grad
  int_bincount:
    since: 3.1
    operands: x
    attrs: low:i64 high:i64 dtype:i64
    results: out
    key: x
  interp_antialias:
    since: 3.3
    operands: x out_size? size_tensor:list? scale_tensor?
    attrs: data_format:str out_d:i32 out_h:i32 out_w:i32 scale:f64s interp_method:str align_corners:bool align_mode:i32
    results: output
    key: x
    cpu: u8 f16 bf16 f32 f64
  interp_antialias_grad:
    since: 3.3
    operands: x out_size? size_tensor:list? scale_tensor? output_grad
    attrs: data_format:str out_d:i32 out_h:i32 out_w:i32 scale:f64s interp_method:str align_corners:bool align_mode:i32
    results: x_grad
    key: output_grad
    cpu: f16 bf16 f32 f64
    infer: like(x)
  inverse:
    operands: x
    results: out
    cpu: f32 f64 c64 c128
  inverse_grad:
    operands: out out_grad
    results: x_grad
    cpu: f32 f64 c64 c128
  is_empty:
    operands: x
    results: out
    cpu: i32 i64 f32 f64
  isclose:
    operands: x y rtol:scalar atol:scalar
    attrs: equal_nan:bool
    results: out
    key: x
    cpu: f32 f64 c64 c128
  isfinite:
    operands: x
    results: out
    cpu: i32 i64 f16 bf16 f32 f64 c64 c128
  isfinite_sr:
    operands: x:rows
    results: out:rows
    cpu: i32 i64 f16 f32 f64
  isinf:
    operands: x
    results: out
    cpu: i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  isinf_sr:
    operands: x:rows
    results: out:rows
    cpu: i32 i64 f16 f32 f64
  isnan:
    operands: x
    results: out
    cpu: i32 i64 f16 bf16 f32 f64 c64 c128
  isnan_sr:
    operands: x:rows
    results: out:rows
    cpu: i32 i64 f16 f32 f64
  kldiv_loss:
    operands: x label
    attrs: reduction:str log_target:bool
    results: out
    key: x
    cpu: f32 f64
  kldiv_loss_grad:
    operands: x label out_grad
    attrs: reduction:str log_target:bool
    results: x_grad
    cpu: f32 f64
    infer: like(x)
  kron:
    operands: x y
    results: out
    cpu: i32 i64 f16 f32 f64 c64 c128
  kron_grad:
    operands: x y out_grad
    results: x_grad y_grad
    key: out_grad
    cpu: i32 i64 f16 f32 f64 c64 c128
    infer: like(x, y)
  kthvalue:
    operands: x
    attrs: k:i64 axis:i32 keepdim:bool
    results: out indices
    cpu: i32 i64 f32 f64
    in 3.0:
      attrs: k:i32 axis:i32 keepdim:bool
  kthvalue_grad:
    operands: x indices out_grad
    attrs: k:i64 axis:i32 keepdim:bool
    results: x_grad
    key: out_grad
    cpu: i32 i64 f32 f64
    infer: like(x)
    in 3.0:
      attrs: k:i32 axis:i32 keepdim:bool
  l1_norm:
    operands: x
    results: out
    inplace: out=x
    twin: true
    key: x
    cpu: f32
  l1_norm_grad:
    operands: x out_grad
    results: x_grad
    key: x
    cpu: f32
    infer: like(x)
  label_smooth:
    operands: label prior_dist?
    attrs: epsilon:f32
    results: out
    key: label
    cpu: f32 f64
    infer: like(label)
  label_smooth_grad:
    operands: out_grad
    attrs: epsilon:f32
    results: label_grad
    cpu: f32 f64
    infer: like(out_grad)
  lamb_:
    operands: param grad learning_rate moment1 moment2 beta1_pow beta2_pow master_param? skip_update?
    attrs: weight_decay:f32 beta1:f32 beta2:f32 epsilon:f32 always_adapt:bool multi_precision:bool
    results: param_out moment1_out moment2_out beta1_pow_out? beta2_pow_out? master_param_outs?
    inplace: param_out=param moment1_out=moment1 moment2_out=moment2 beta1_pow_out=beta1_pow beta2_pow_out=beta2_pow
      master_param_outs=master_param
    key: param
    cpu: f32 f64
  lamb_sr_:
    operands: param grad:rows learning_rate moment1 moment2 beta1_pow beta2_pow master_param? skip_update?
    attrs: weight_decay:f32 beta1:f32 beta2:f32 epsilon:f32 always_adapt:bool multi_precision:bool
    results: param_out moment1_out moment2_out beta1_pow_out? beta2_pow_out? master_param_outs?
    inplace: param_out=param moment1_out=moment1 moment2_out=moment2 beta1_pow_out=beta1_pow beta2_pow_out=beta2_pow
      master_param_outs=master_param
    key: param
    cpu: f32 f64
  lars_momentum_:
    operands: param:list grad:list velocity:list learning_rate:list master_param:list?
    attrs: mu:f32 lars_coeff:f32 lars_weight_decay:f32s epsilon:f32 multi_precision:bool rescale_grad:f32
    results: param_out:list velocity_out:list master_param_out:list?
    inplace: param_out=param velocity_out=velocity master_param_out=master_param
    key: param
    cpu: f32 f64
  layer_norm:
    operands: x scale? bias?
    attrs: epsilon:f32 begin_norm_axis:i32
    results: out mean? variance?
    key: x
    cpu: f32 f64
  layer_norm_grad:
    operands: x scale? bias? mean variance out_grad
    attrs: epsilon:f32 begin_norm_axis:i32
    results: x_grad scale_grad bias_grad
    key: x
    cpu: f32 f64
  leaky_relu:
    operands: x
    attrs: negative_slope:f64
    results: out
    inplace: out=x
    twin: true
    cpu: f32 f64
    infer: like(x)
    in 3.0 3.1 3.2:
      attrs: negative_slope:f32
  leaky_relu_double_grad:
    operands: x grad_x_grad
    attrs: negative_slope:f64
    results: grad_out_grad
    inplace: grad_out_grad=grad_x_grad
    twin: true
    cpu: f16 f32 f64
    infer: like(grad_x_grad)
    in 3.0 3.1 3.2:
      attrs: negative_slope:f32
  leaky_relu_grad:
    operands: x out_grad
    attrs: negative_slope:f64
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64
    infer: like(x)
    in 3.0 3.1 3.2:
      attrs: negative_slope:f32
  legacy_matmul:
    operands: x y
    attrs: transpose_x:bool transpose_y:bool alpha:f32
    results: out
    cpu: f32 f64
  legacy_matmul_grad:
    operands: x y out_grad
    attrs: transpose_x:bool transpose_y:bool alpha:f32
    results: x_grad y_grad
    key: out_grad
    cpu: f32 f64
    infer: like(x, y)
  legacy_reshape:
    operands: x shape:intarray
    results: out
    inplace: out=x out=x
    twin: true
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  legacy_reshape_grad:
    operands: x out_grad
    results: x_grad
    key: out_grad
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  lerp:
    operands: x y weight
    results: out
    inplace: out=x
    twin: true
    key: x
    cpu: f32 f64
    in 3.0 3.1 3.2:
      key: ~
  lerp_grad:
    operands: x y weight out out_grad
    results: x_grad y_grad
    cpu: f32 f64
    infer: like(x, y)
  less_equal:
    operands: x y
    results: out
    inplace: out=x
    twin: true
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
    in 3.0:
      cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64
  less_than:
    operands: x y
    results: out
    inplace: out=x
    twin: true
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
    in 3.0:
      cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64
  lgamma:
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: f32 f64
    infer: like(x)
  lgamma_grad:
    operands: x out_grad
    results: x_grad
    cpu: f32 f64
    infer: like(x)
  limit_by_capacity:
    operands: expert_count capacity
    attrs: n_worker:i32
    results: out
    key: expert_count
    cpu: i32 i64
  linear_interp:
    operands: x out_size? size_tensor:list? scale_tensor?
    attrs: data_format:str out_d:i32 out_h:i32 out_w:i32 scale:f64s interp_method:str align_corners:bool align_mode:i32
    results: output
    key: x
    cpu: u8 f16 bf16 f32 f64
    in 3.0 3.1 3.2:
      attrs: data_format:str out_d:i32 out_h:i32 out_w:i32 scale:f32s interp_method:str align_corners:bool
        align_mode:i32
  linear_interp_grad:
    operands: x out_size? size_tensor:list? scale_tensor? output_grad
    attrs: data_format:str out_d:i32 out_h:i32 out_w:i32 scale:f64s interp_method:str align_corners:bool align_mode:i32
    results: x_grad
    key: output_grad
    cpu: f16 bf16 f32 f64
    infer: like(x)
    in 3.0 3.1 3.2:
      attrs: data_format:str out_d:i32 out_h:i32 out_w:i32 scale:f32s interp_method:str align_corners:bool
        align_mode:i32
  linear_v2:
    since: 3.3
    operands: input weight bias
    attrs: transpose_weight:bool
    results: out
    key: input
    cpu: f32 f64
  linear_v2_double_grad:
    since: 3.3
    operands: input weight grad_out grad_input_grad? grad_weight_grad? grad_bias_grad?
    attrs: transpose_weight:bool
    results: input_grad weight_grad grad_out_grad
  linear_v2_grad:
    since: 3.3
    operands: input weight bias out_grad
    attrs: transpose_weight:bool
    results: input_grad weight_grad bias_grad
    cpu: f32 f64
  linspace:
    operands: start stop number
    attrs: dtype:dtype place:place
    results: out
    key: dtype
    cpu: i32 i64 f32 f64
  llm_int8_linear:
    operands: x weight bias? weight_scale
    attrs: threshold:f32
    results: out
    key: x
  load_combine:
    attrs: file_path:str load_as_fp16:bool model_from_memory:bool
    results: Out:list?
    cpu: i8 i32 i64 bf16 f32 f64
  lod_array_length:
    operands: x:list
    results: out
  lod_reset:
    operands: x y?
    attrs: target_lod:i32s append:bool
    results: out
    inplace: out=x
    twin: true
    cpu: i32 i64 f32 f64
  lod_reset_grad:
    operands: x out_grad
    attrs: target_lod:i32s append:bool
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: i32 i64 f32 f64
  log:
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: i32 i64 f16 bf16 f32 f64 c64 c128
    infer: like(x)
  log10:
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: i32 i64 f16 bf16 f32 f64 c64 c128
    infer: like(x)
  log10_grad:
    operands: x out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(x)
  log1p:
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: i32 i64 f16 bf16 f32 f64 c64 c128
    infer: like(x)
  log1p_grad:
    operands: x out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(x)
  log2:
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: i32 i64 f16 bf16 f32 f64 c64 c128
    infer: like(x)
  log2_grad:
    operands: x out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(x)
  log_double_grad:
    operands: x grad_out grad_x_grad
    results: x_grad grad_out_grad
    inplace: grad_out_grad=grad_x_grad
    twin: true
    cpu: f16 f32 f64 c64 c128
    infer: like(x, x)
  log_grad:
    operands: x out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(x)
  log_loss:
    operands: input label
    attrs: epsilon:f32
    results: out
    cpu: f32
  log_loss_grad:
    operands: input label out_grad
    attrs: epsilon:f32
    results: input_grad
    cpu: f32
    infer: like(input)
  log_softmax:
    operands: x
    attrs: axis:i32
    results: out
    key: x
    cpu: f32 f64
  log_softmax_grad:
    operands: out out_grad
    attrs: axis:i32
    results: x_grad
    key: out_grad
    cpu: f32 f64
    infer: like(out)
  logcumsumexp:
    operands: x
    attrs: axis:i32 flatten:bool exclusive:bool reverse:bool
    results: out
    cpu: f32 f64
  logcumsumexp_grad:
    operands: x out out_grad
    attrs: axis:i32 flatten:bool exclusive:bool reverse:bool
    results: x_grad
    cpu: f32 f64
    infer: like(x)
  logical_and:
    operands: x y
    results: out
    inplace: out=x
    twin: true
    key: x
    cpu: bool i8 i16 i32 i64 f32 f64 c64 c128
  logical_not:
    operands: x
    results: out
    inplace: out=x
    twin: true
    key: x
    cpu: bool i8 i16 i32 i64 f32 f64 c64 c128
  logical_or:
    operands: x y
    results: out
    inplace: out=x
    twin: true
    key: x
    cpu: bool i8 i16 i32 i64 f32 f64 c64 c128
  logical_xor:
    operands: x y
    results: out
    inplace: out=x
    twin: true
    key: x
    cpu: bool i8 i16 i32 i64 f32 f64 c64 c128
  logit:
    operands: x
    attrs: eps:f64
    results: out
    inplace: out=x
    twin: true
    cpu: f32 f64
    infer: like(x)
    in 3.0 3.1 3.2:
      attrs: eps:f32
  logit_grad:
    operands: x out_grad
    attrs: eps:f64
    results: x_grad
    cpu: f32 f64
    infer: like(x)
    in 3.0 3.1 3.2:
      attrs: eps:f32
  logsigmoid:
    operands: x
    results: out
    cpu: f32 f64 c64 c128
    infer: like(x)
  logsigmoid_grad:
    operands: x out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(x)
  logspace:
    operands: start stop num base
    attrs: dtype:dtype place:place
    results: out
    key: dtype
    cpu: i32 i64 f32 f64
  logsumexp:
    operands: x
    attrs: axis:i32s keepdim:bool reduce_all:bool
    results: out
    cpu: f32 f64
  logsumexp_grad:
    operands: x out out_grad
    attrs: axis:i32s keepdim:bool reduce_all:bool
    results: x_grad
    cpu: f32 f64
    infer: like(x)
  lookup_table:
    operands: w ids
    attrs: is_sparse:bool is_distributed:bool padding_idx:i64 remote_prefetch:bool entry_config:str is_test:bool
      entry:str table_class:str table_names:strs trainer_id:i32 slot:i32 grad_inplace:bool epmap:strs
      height_sections:i64s
    results: out
    key: w
    cpu: i8 i16 bf16 f32 f64
  lookup_table_dequant:
    operands: w ids
    attrs: padding_idx:i64
    results: out
    key: w
    cpu: f32
  lookup_table_grad:
    operands: w ids out_grad
    attrs: is_sparse:bool is_distributed:bool padding_idx:i64 remote_prefetch:bool entry_config:str is_test:bool
      entry:str table_class:str table_names:strs trainer_id:i32 slot:i32 grad_inplace:bool epmap:strs
      height_sections:i64s
    results: w_grad
    key: out_grad
    cpu: bf16 f32 f64
    infer: like(w)
  lookup_table_grad_sr:
    operands: w:rows ids out_grad
    attrs: is_sparse:bool is_distributed:bool padding_idx:i64 remote_prefetch:bool entry_config:str is_test:bool
      entry:str table_class:str table_names:strs trainer_id:i32 slot:i32 grad_inplace:bool epmap:strs
      height_sections:i64s
    results: w_grad
    key: out_grad
    cpu: bf16 f32 f64
    infer: like(w)
  lookup_table_sparse_grad:
    operands: w ids out_grad
    attrs: is_sparse:bool is_distributed:bool padding_idx:i64 remote_prefetch:bool entry_config:str is_test:bool
      entry:str table_class:str table_names:strs trainer_id:i32 slot:i32 grad_inplace:bool epmap:strs
      height_sections:i64s
    results: w_grad:rows
    key: out_grad
    cpu: bf16 f32 f64
    infer: like(w)
  lookup_table_sparse_grad_sr:
    operands: w:rows ids out_grad
    attrs: is_sparse:bool is_distributed:bool padding_idx:i64 remote_prefetch:bool entry_config:str is_test:bool
      entry:str table_class:str table_names:strs trainer_id:i32 slot:i32 grad_inplace:bool epmap:strs
      height_sections:i64s
    results: w_grad:rows
    key: out_grad
    cpu: bf16 f32 f64
    infer: like(w)
  lookup_table_sr:
    operands: w:rows ids
    attrs: is_sparse:bool is_distributed:bool padding_idx:i64 remote_prefetch:bool entry_config:str is_test:bool
      entry:str table_class:str table_names:strs trainer_id:i32 slot:i32 grad_inplace:bool epmap:strs
      height_sections:i64s
    results: out:rows
    key: w
    cpu: i8 i16 bf16 f32 f64
  lp_pool2d:
    operands: x
    attrs: kernel_size:intarray strides:i64s paddings:i64s ceil_mode:bool exclusive:bool data_format:str
      pooling_type:str global_pooling:bool adaptive:bool padding_algorithm:str norm_type:f32
    results: out
    cpu: f32 f64
    in 3.0:
      attrs: kernel_size:intarray strides:i32s paddings:i32s ceil_mode:bool exclusive:bool data_format:str
        pooling_type:str global_pooling:bool adaptive:bool padding_algorithm:str norm_type:f32
  lp_pool2d_grad:
    operands: x out out_grad
    attrs: kernel_size:intarray strides:i64s paddings:i64s ceil_mode:bool exclusive:bool data_format:str
      pooling_type:str global_pooling:bool adaptive:bool padding_algorithm:str norm_type:f32
    results: x_grad
    cpu: f32 f64
    infer: like(x)
    in 3.0:
      attrs: kernel_size:intarray strides:i32s paddings:i32s ceil_mode:bool exclusive:bool data_format:str
        pooling_type:str global_pooling:bool adaptive:bool padding_algorithm:str norm_type:f32
  lrn:
    operands: x
    attrs: n:i32 k:f32 alpha:f32 beta:f32 data_format:str
    results: out mid_out
    key: x
    cpu: f32
  lrn_grad:
    operands: x out mid_out out_grad
    attrs: n:i32 k:f32 alpha:f32 beta:f32 data_format:str
    results: x_grad
    key: out_grad
    cpu: f32
    infer: like(x)
  lstm:
    operands: input h0? c0? weight bias
    attrs: use_peepholes:bool is_reverse:bool is_test:bool gate_activation:str cell_activation:str
      candidate_activation:str
    results: hidden cell batch_gate? batch_cell_pre_act?
    key: input
    cpu: f32 f64
  lstm_grad:
    operands: input h0? c0? weight bias hidden cell batch_gate batch_cell_pre_act hidden_grad
    attrs: use_peepholes:bool is_reverse:bool is_test:bool gate_activation:str cell_activation:str
      candidate_activation:str
    results: input_grad h0_grad c0_grad weight_grad bias_grad
    key: input
    cpu: f32 f64
  lstsq:
    operands: x y rcond:scalar
    attrs: driver:str
    results: solution residuals? rank singular_values
    key: x
    cpu: f32 f64
  lu:
    operands: x
    attrs: pivot:bool
    results: out pivots infos
    inplace: out=x
    twin: true
    key: x
    cpu: f32 f64 c64 c128
    in 3.0:
      cpu: f32 f64
  lu_grad:
    operands: x out pivots out_grad
    attrs: pivot:bool
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64 c64 c128
    in 3.0:
      cpu: f32 f64
  lu_solve:
    operands: b lu pivots
    attrs: trans:str
    results: out
    key: b
    cpu: f32 f64 c64 c128
    infer: like(b)
    in 3.0:
      cpu: f32 f64
  lu_solve_grad:
    operands: b lu pivots out out_grad
    attrs: trans:str
    results: b_grad lu_grad
    key: b
    cpu: f32 f64 c64 c128
    infer: like(b, lu)
    in 3.0:
      cpu: f32 f64
  lu_unpack:
    operands: x y
    attrs: unpack_ludata:bool unpack_pivots:bool
    results: pmat l u
    key: x
    cpu: f32 f64 c64 c128
    in 3.0:
      cpu: f32 f64
  lu_unpack_grad:
    operands: x y l u pmat l_grad u_grad
    attrs: unpack_ludata:bool unpack_pivots:bool
    results: x_grad
    cpu: f32 f64 c64 c128
    in 3.0:
      cpu: f32 f64
  margin_cross_entropy:
    operands: logits label
    attrs: return_softmax:bool ring_id:i32 rank:i32 nranks:i32 margin1:f32 margin2:f32 margin3:f32 scale:f32
    results: softmax loss
    key: logits
    cpu: f16 f32 f64
  margin_cross_entropy_grad:
    operands: logits label softmax loss_grad
    attrs: return_softmax:bool ring_id:i32 rank:i32 nranks:i32 margin1:f32 margin2:f32 margin3:f32 scale:f32
    results: logits_grad
    inplace: logits_grad=softmax
    twin: true
    key: softmax
  masked_fill:
    since: 3.1
    operands: x mask value
    results: out
    inplace: out=x
    twin: true
    key: x
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  masked_fill_double_grad:
    since: 3.1
    operands: mask grad_x_grad? grad_value_grad?
    results: grad_out_grad
  masked_fill_grad:
    since: 3.1
    operands: x mask value out_grad
    results: x_grad value_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
    infer: like(x, value)
  masked_multihead_attention_:
    operands: x cache_kv bias? src_mask? cum_offsets? sequence_lengths? rotary_tensor? beam_cache_offset? qkv_out_scale?
      out_shift? out_smooth?
    attrs: seq_len:i32 rotary_emb_dims:i32 use_neox_rotary_style:bool compute_dtype:str out_scale:f32
      quant_round_type:i32 quant_max_bound:f32 quant_min_bound:f32
    results: out cache_kv_out beam_cache_offset_out?
    inplace: cache_kv_out=cache_kv beam_cache_offset_out=beam_cache_offset
    key: x
  masked_select:
    operands: x mask
    results: out
    key: x
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  masked_select_double_grad:
    since: 3.1
    operands: mask grad_x_grad
    results: grad_out_grad
  masked_select_grad:
    operands: x mask out_grad
    results: x_grad
    key: x
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
    infer: like(x)
  match_matrix_tensor:
    operands: x y w
    attrs: dim_t:i32
    results: out tmp
    cpu: f32
  match_matrix_tensor_grad:
    operands: x y w tmp out_grad
    attrs: dim_t:i32
    results: x_grad y_grad w_grad
    cpu: f32
    infer: like(x, y, w)
  matmul:
    operands: x y
    attrs: transpose_x:bool transpose_y:bool
    results: out
    cpu: i32 i64 f32 f64 c64 c128
  matmul_double_grad:
    operands: x y grad_out grad_x_grad? grad_y_grad?
    attrs: transpose_x:bool transpose_y:bool
    results: x_grad y_grad grad_out_grad
    cpu: f32 f64 c64 c128
    infer: like(x, y, grad_out)
  matmul_grad:
    operands: x y out_grad
    attrs: transpose_x:bool transpose_y:bool
    results: x_grad y_grad
    cpu: f32 f64 c64 c128
    infer: like(x, y)
  matmul_triple_grad:
    operands: x y grad_out grad_grad_x grad_grad_y grad_x_grad grad_y_grad grad_grad_out_grad
    attrs: transpose_x:bool transpose_y:bool
    results: x_grad y_grad grad_out_grad grad_grad_x_grad grad_grad_y_grad
    cpu: f32 f64 c64 c128
    infer: like(x, y, grad_out, grad_grad_x, grad_grad_y)
  matmul_with_flatten:
    operands: x y
    attrs: x_num_col_dims:i32 y_num_col_dims:i32
    results: out
    key: x
    cpu: f32 f64
  matmul_with_flatten_grad:
    operands: x y out_grad
    attrs: x_num_col_dims:i32 y_num_col_dims:i32
    results: x_grad y_grad
    cpu: f32 f64
    infer: like(x, y)
  matrix_nms:
    operands: bboxes scores
    attrs: score_threshold:f32 nms_top_k:i32 keep_top_k:i32 post_threshold:f32 use_gaussian:bool gaussian_sigma:f32
      background_label:i32 normalized:bool
    results: out index roisnum?
    cpu: f32 f64
  matrix_power:
    operands: x
    attrs: n:i32
    results: out
    cpu: f32 f64 c64 c128
    in 3.0:
      cpu: f32 f64
  matrix_power_grad:
    operands: x out out_grad
    attrs: n:i32
    results: x_grad
    cpu: f32 f64 c64 c128
    infer: like(x)
    in 3.0:
      cpu: f32 f64
  matrix_rank:
    operands: x
    attrs: tol:f32 use_default_tol:bool hermitian:bool
    results: out
    cpu: f32 f64 c64 c128
    in 3.0:
      cpu: f32 f64
  matrix_rank_atol_rtol:
    operands: x atol rtol?
    attrs: hermitian:bool
    results: out
    cpu: f32 f64 c64 c128
    in 3.0:
      cpu: f32 f64
  matrix_rank_tol:
    operands: x atol_tensor
    attrs: use_default_tol:bool hermitian:bool
    results: out
    cpu: f32 f64 c64 c128
    in 3.0:
      cpu: f32 f64
  max:
    operands: x axis:intarray
    attrs: keepdim:bool
    results: out
    cpu: i32 i64 f32 f64
  max_grad:
    operands: x out out_grad axis:intarray
    attrs: keepdim:bool reduce_all:bool
    results: x_grad
    cpu: i32 i64 f32 f64
    infer: like(x)
  max_pool2d_v2:
    operands: x
    attrs: kernel_size:i32s strides:i32s paddings:i32s data_format:str global_pooling:bool adaptive:bool
    results: out saved_idx?
  max_pool2d_v2_grad:
    operands: x out saved_idx out_grad
    attrs: kernel_size:i32s strides:i32s paddings:i32s data_format:str global_pooling:bool adaptive:bool
    results: x_grad
    infer: like(x)
  max_pool2d_with_index:
    operands: x
    attrs: kernel_size:i32s strides:i32s paddings:i32s global_pooling:bool adaptive:bool ceil_mode:bool
    results: out mask
    cpu: f32 f64
  max_pool2d_with_index_grad:
    operands: x mask out_grad
    attrs: kernel_size:i32s strides:i32s paddings:i32s global_pooling:bool adaptive:bool ceil_mode:bool
    results: x_grad
    cpu: f32 f64
  max_pool3d_with_index:
    operands: x
    attrs: kernel_size:i32s strides:i32s paddings:i32s global_pooling:bool adaptive:bool ceil_mode:bool
    results: out mask
    cpu: f32 f64
  max_pool3d_with_index_grad:
    operands: x mask out_grad
    attrs: kernel_size:i32s strides:i32s paddings:i32s global_pooling:bool adaptive:bool ceil_mode:bool
    results: x_grad
    cpu: f32 f64
  max_with_index:
    since: 3.2
    operands: x
    attrs: dim:scalar keepdim:bool flatten:bool
    results: values indices
    key: x
  max_with_index_grad:
    since: 3.2
    operands: x values indices values_grad
    attrs: dim:scalar keepdim:bool
    results: x_grad
    infer: like(x)
  maximum:
    operands: x y
    results: out
    cpu: i32 i64 bf16 f32 f64
  maximum_grad:
    operands: x y out_grad
    results: x_grad y_grad
    cpu: i32 i64 bf16 f32 f64
    infer: like(x, y)
  maxout:
    operands: x
    attrs: groups:i32 axis:i32
    results: out
    cpu: f32 f64
  maxout_grad:
    operands: x out out_grad
    attrs: groups:i32 axis:i32
    results: x_grad
    cpu: f32 f64
    infer: like(x)
  mean:
    operands: x axis:intarray
    attrs: keepdim:bool
    results: out
    cpu: bool i32 i64 f32 f64 c64 c128
  mean_all:
    operands: x
    results: out
    cpu: bf16 f32 f64 c64 c128
  mean_all_grad:
    operands: x out_grad
    results: x_grad
    key: out_grad
    cpu: bf16 f32 f64 c64 c128
  mean_double_grad:
    operands: grad_x_grad axis:intarray
    attrs: keepdim:bool
    results: grad_out_grad
  mean_grad:
    operands: x out_grad axis:intarray
    attrs: keepdim:bool reduce_all:bool
    results: x_grad
    cpu: bool i32 i64 f32 f64 c64 c128
    infer: like(x)
  median:
    since: 3.2
    operands: x
    attrs: axis:intarray keepdim:bool mode:str
    results: out medians
    cpu: i32 i64 f32 f64
  median_grad:
    since: 3.2
    operands: x out medians out_grad
    attrs: axis:intarray keepdim:bool mode:str
    results: x_grad
    cpu: i32 i64 f32 f64
  memcpy:
    operands: x
    attrs: dst_place_type:i32
    results: out
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
    infer: like(x)
  memcpy_d2h:
    operands: x
    attrs: dst_place_type:i32
    results: out
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
    infer: like(x)
  memcpy_d2h_multi_io:
    operands: x:array
    attrs: dst_place_type:i32
    results: out:array
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
    infer: like(x)
  memcpy_h2d:
    operands: x
    attrs: dst_place_type:i32
    results: out
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
    infer: like(x)
  memory_efficient_attention:
    operands: query key value bias? cu_seqlens_q? cu_seqlens_k? causal_diagonal? seqlen_k? max_seqlen_q:scalar
      max_seqlen_k:scalar
    attrs: causal:bool dropout_p:f64 scale:f32 is_test:bool
    results: output logsumexp seed_and_offset
    key: query
  memory_efficient_attention_grad:
    operands: query key value bias? cu_seqlens_q? cu_seqlens_k? output logsumexp seed_and_offset output_grad
      max_seqlen_q:scalar max_seqlen_k:scalar
    attrs: causal:bool dropout_p:f64 scale:f32
    results: query_grad key_grad value_grad bias_grad
    key: output_grad
  merge_selected_rows:
    operands: x:rows
    results: out:rows
    cpu: f32 f64
    infer: like(x)
  merged_adam_:
    operands: param:list grad:list learning_rate:list moment1:list moment2:list moment2_max:list? beta1_pow:list
      beta2_pow:list master_param:list? beta1:scalar beta2:scalar epsilon:scalar
    attrs: multi_precision:bool use_global_beta_pow:bool amsgrad:bool
    results: param_out:list moment1_out:list moment2_out:list moment2_max_out:list? beta1_pow_out:list
      beta2_pow_out:list master_param_out:list?
    inplace: param_out=param moment1_out=moment1 moment2_out=moment2 moment2_max_out=moment2_max beta1_pow_out=beta1_pow
      beta2_pow_out=beta2_pow master_param_out=master_param
    key: param
    cpu: f32 f64
  merged_momentum_:
    operands: param:list grad:list velocity:list learning_rate:list master_param:list?
    attrs: mu:f32 use_nesterov:bool regularization_method:strs regularization_coeff:f32s multi_precision:bool
      rescale_grad:f32
    results: param_out:list velocity_out:list master_param_out:list?
    inplace: param_out=param velocity_out=velocity master_param_out=master_param
    key: param
    cpu: f32 f64
  meshgrid:
    operands: inputs:list
    results: out:list
    key: inputs
    cpu: i32 i64 f32 f64 c64 c128
  meshgrid_grad:
    operands: inputs:list out_grad:list
    results: inputs_grad:list
    key: out_grad
    cpu: i32 i64 f32 f64 c64 c128
  min:
    operands: x axis:intarray
    attrs: keepdim:bool
    results: out
    cpu: i32 i64 f32 f64
  min_grad:
    operands: x out out_grad axis:intarray
    attrs: keepdim:bool reduce_all:bool
    results: x_grad
    cpu: i32 i64 f32 f64
    infer: like(x)
  min_with_index:
    since: 3.2
    operands: x
    attrs: dim:scalar keepdim:bool flatten:bool
    results: values indices
    key: x
  min_with_index_grad:
    since: 3.2
    operands: x values indices values_grad
    attrs: dim:scalar keepdim:bool
    results: x_grad
    infer: like(x)
  minimum:
    operands: x y
    results: out
    cpu: i32 i64 bf16 f32 f64
  minimum_grad:
    operands: x y out_grad
    results: x_grad y_grad
    cpu: i32 i64 bf16 f32 f64
    infer: like(x, y)
  mish:
    operands: x
    attrs: lambda:f32
    results: out
    cpu: f32 f64
    infer: like(x)
  mish_grad:
    operands: x out_grad
    attrs: lambda:f32
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64
    infer: like(x)
  mode:
    operands: x
    attrs: axis:i32 keepdim:bool
    results: out indices
    cpu: i32 i64 f32 f64
  mode_grad:
    operands: x indices out_grad
    attrs: axis:i32 keepdim:bool
    results: x_grad
    cpu: i32 i64 f32 f64
    infer: like(x)
  moe_combine:
    since: 3.1
    operands: x combine_weights scatter_index
    results: y
    key: x
  moe_combine_auto:
    since: 3.2
    operands: x combine_weights scatter_index
    results: y
    key: x
  moe_combine_auto_grad:
    since: 3.2
    operands: x combine_weights scatter_index y_grad
    results: x_grad combine_weights_grad scatter_index_grad
  moe_combine_grad:
    since: 3.1
    operands: x combine_weights scatter_index y_grad
    results: x_grad combine_weights_grad
  moe_combine_no_weight:
    since: 3.1
    operands: x combine_weight scatter_index
    attrs: epsilon:f32
    results: y
    key: x
  moe_combine_no_weight_grad:
    since: 3.1
    operands: x combine_weight scatter_index y_grad
    attrs: epsilon:f32
    results: x_grad
    infer: like(x)
  moe_dispatch:
    until: 3.0
    operands: X gating_output
    attrs: moe_topk:i32 group_moe:bool topk_only_mode:bool
    results: permute_input token_nums_per_expert permute_indices_per_token expert_scales_float top_k_indices
    key: X
  moe_ffn:
    until: 3.0
    operands: permute_input token_nums_per_expert ffn1_weight ffn2_weight ffn1_bias? ffn1_scale? ffn2_scale?
    attrs: quant_method:str
    results: ffn_out
    key: permute_input
  moe_gate_dispatch:
    since: 3.1
    operands: x gate_logits corr_bias?
    attrs: k:i64 capacity:i64 use_pad:bool
    results: y combine_weights scatter_index expert_offset expert_id
    key: x
  moe_gate_dispatch_and_quant:
    since: 3.1
    operands: x gate_logits corr_bias?
    attrs: k:i64 capacity:i64 use_pad:bool use_pow2_scale:bool
    results: out_fp8 scale combine_weights scatter_index expert_offset expert_id
    key: x
  moe_gate_dispatch_auto:
    since: 3.2
    operands: x gate_logits corr_bias?
    attrs: k:i64 capacity:i64 use_pad:bool
    results: y combine_weights scatter_index expert_offset expert_id
    key: x
  moe_gate_dispatch_auto_grad:
    since: 3.2
    operands: combine_weights scatter_index expert_id y_grad combine_weights_grad
    attrs: k:i64 capacity:i64 use_pad:bool
    results: x_grad gate_logits_grad
    key: y_grad
  moe_gate_dispatch_grad:
    since: 3.1
    operands: combine_weights scatter_index expert_id y_grad combine_weights_grad
    attrs: k:i64 capacity:i64 use_pad:bool
    results: x_grad gate_logits_grad
    key: y_grad
  moe_gate_dispatch_partial_nosoftmaxtopk:
    since: 3.1
    operands: x combine_weights expert_id
    attrs: k:i64 capacity:i64 num_experts:i64 use_pad:bool expert_start_index:i64 expert_end_index:i64
      reverse_token_drop:bool
    results: y combine_weights_out scatter_index scatter_index_rev expert_offset expert_nums_local
    key: x
  moe_gate_dispatch_partial_nosoftmaxtopk_grad:
    since: 3.1
    operands: combine_weights_out scatter_index scatter_index_rev expert_offset expert_nums_local y_grad
      combine_weights_out_grad
    attrs: k:i64 capacity:i64 use_pad:bool expert_start_index:i64 expert_end_index:i64
    results: x_grad combine_weights_grad
    key: y_grad
  moe_gate_dispatch_permute:
    since: 3.1
    operands: x gate_logits corr_bias?
    attrs: k:i64 capacity:i64 world_size:i64
    results: y combine_weights scatter_index expert_offset expert_id
    key: x
  moe_gate_dispatch_permute_grad:
    since: 3.1
    operands: combine_weights scatter_index expert_id y_grad combine_weights_grad
    attrs: k:i64 capacity:i64 world_size:i64
    results: x_grad gate_logits_grad
    key: y_grad
  moe_permute:
    since: 3.1
    operands: hidden_states scale? expert_routemap_topk expert_prob_topk
    attrs: num_experts:i32 tokens_per_expert:i32s padding_alignment:i32 do_gather:bool using_ue8m0_scale:bool
      return_expert_indices:bool override_buffer_size:i32
    results: hidden_states_unzipped zipped_expertwise_rowmap token_prob_unzipped scale_unzipped expert_indices
    key: hidden_states
    in 3.1:
      attrs: num_experts:i32 tokens_per_expert:i32s padding_alignment:i32
      results: hidden_states_unzipped zipped_expertwise_rowmap token_prob_unzipped scale_unzipped
    in 3.2:
      attrs: num_experts:i32 tokens_per_expert:i32s padding_alignment:i32 do_gather:bool
      results: hidden_states_unzipped zipped_expertwise_rowmap token_prob_unzipped scale_unzipped
  moe_reduce:
    until: 3.0
    operands: ffn_out expert_scales_float permute_indices_per_token top_k_indices ffn2_bias?
    attrs: norm_topk_prob:bool routed_scaling_factor:f32
    results: output
    key: ffn_out
  moe_unpermute:
    since: 3.1
    operands: hidden_states_unzipped zipped_expertwise_rowmap expert_routemap_topk token_prob_unzipped
    attrs: total_zipped_tokens_num:i32 num_experts:i32 use_mix_precision:bool using_weighted_combine:bool
    results: hidden_states expert_prob_topk
    key: hidden_states_unzipped
    in 3.1 3.2:
      attrs: total_zipped_tokens_num:i32 num_experts:i32 use_mix_precision:bool
  momentum_:
    operands: param grad velocity learning_rate master_param?
    attrs: mu:f32 use_nesterov:bool regularization_method:str regularization_coeff:f32 multi_precision:bool
      rescale_grad:f32
    results: param_out velocity_out master_param_out?
    inplace: param_out=param velocity_out=velocity master_param_out=master_param
    key: param
    cpu: f32 f64
  momentum_dense_param_sparse_grad_:
    operands: param grad:rows velocity learning_rate master_param?
    attrs: mu:f32 use_nesterov:bool regularization_method:str regularization_coeff:f32 multi_precision:bool
      rescale_grad:f32
    results: param_out velocity_out master_param_out?
    inplace: param_out=param velocity_out=velocity master_param_out=master_param
    key: param
    cpu: f32 f64
  moving_average_abs_max_scale:
    operands: x in_accum? in_state?
    attrs: moving_rate:f32 is_test:bool
    results: out? out_scale out_state? out_accum?
    inplace: out_accum=in_accum out_state=in_state
    twin: true
    cpu: f32
  mp_allreduce_sum:
    operands: x
    attrs: ring_id:i32
    results: out
    inplace: out=x
    twin: true
    cpu: i32 i64 f16 f32 f64
  mp_allreduce_sum_grad:
    operands: out_grad
    attrs: ring_id:i32
    results: x_grad
  multi_dot:
    operands: x:list
    results: out
    cpu: f32 f64
  multi_dot_grad:
    operands: x:list out_grad
    results: x_grad:list
    cpu: f32 f64
  multiclass_nms3:
    operands: bboxes scores rois_num?
    attrs: score_threshold:f32 nms_top_k:i32 keep_top_k:i32 nms_threshold:f32 normalized:bool nms_eta:f32
      background_label:i32
    results: out index nms_rois_num?
    key: scores
    cpu: f32 f64
  multihead_matmul:
    operands: input w bias bias_qk?
    attrs: transpose_q:bool transpose_k:bool transpose_v:bool alpha:f32 head_number:i32
    results: out
    key: input
  multinomial:
    operands: x num_samples:scalar
    attrs: replacement:bool
    results: out
    key: x
    cpu: f32 f64
  multiplex:
    operands: inputs:list index
    results: out
    key: inputs
    cpu: i32 i64 f32 f64 c64 c128
  multiplex_grad:
    operands: inputs:list index out_grad
    results: inputs_grad:list
    key: out_grad
    cpu: i32 i64 f32 f64 c64 c128
  multiply:
    operands: x y
    results: out
    inplace: out=x
    twin: true
    cpu: bool i32 i64 bf16 f32 f64 c64 c128
  multiply_double_grad:
    operands: x y grad_out grad_x_grad? grad_y_grad?
    attrs: axis:i32
    results: x_grad y_grad grad_out_grad?
    inplace: grad_out_grad=grad_x_grad
    twin: true
    cpu: bool i32 i64 bf16 f32 f64 c64 c128
    infer: like(x, y, grad_out)
  multiply_grad:
    operands: x y out_grad
    attrs: axis:i32
    results: x_grad y_grad
    cpu: bool i32 i64 bf16 f32 f64 c64 c128
    infer: like(x, y)
  multiply_sr:
    operands: x:rows y
    results: out:rows
    inplace: out=x
    twin: true
    cpu: bool i32 i64 bf16 f32 f64 c64 c128
  multiply_triple_grad:
    operands: x y fwd_grad_out fwd_grad_grad_x? fwd_grad_grad_y? grad_x_grad? grad_y_grad? grad_grad_out_grad?
    attrs: axis:i32
    results: x_grad y_grad fwd_grad_out_grad fwd_grad_grad_x_grad fwd_grad_grad_y_grad
    cpu: bool i32 i64 bf16 f32 f64 c64 c128
    infer: like(x, y, fwd_grad_out, fwd_grad_grad_x, fwd_grad_grad_y)
  mv:
    operands: x vec
    results: out
    cpu: f32 f64
  mv_grad:
    operands: x vec out_grad
    results: x_grad vec_grad
    cpu: f32 f64
    infer: like(x, vec)
  nadam_:
    operands: param grad learning_rate momentum_decay_pow beta2_pow mu_product moment1 moment2 master_param?
    attrs: beta1:f32 beta2:f32 epsilon:f32 momentum_decay:f32 multi_precision:bool
    results: param_out momentum_decay_pow_out beta2_pow_out mu_product_out moment1_out moment2_out master_param_out?
    inplace: param_out=param momentum_decay_pow_out=momentum_decay_pow beta2_pow_out=beta2_pow mu_product_out=mu_product
      moment1_out=moment1 moment2_out=moment2 master_param_out=master_param
    key: param
    cpu: f32 f64
  nanmedian:
    operands: x
    attrs: axis:intarray keepdim:bool mode:str
    results: out medians
    cpu: i32 i64 f32 f64
  nanmedian_grad:
    operands: x out medians out_grad
    attrs: axis:intarray keepdim:bool mode:str
    results: x_grad
    cpu: i32 i64 f32 f64
    in 3.0 3.1:
      operands: x medians out_grad
  nansum:
    since: 3.3
    operands: x
    attrs: axis:intarray dtype:dtype keepdim:bool
    results: out
    key: x
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  nansum_grad:
    since: 3.3
    operands: x out_grad
    attrs: axis:intarray keepdim:bool reduce_all:bool
    results: x_grad
    cpu: bool i16 i32 i64 f16 bf16 f32 f64 c64 c128
    infer: like(x)
  nce:
    operands: input label weight bias? sample_weight? custom_dist_probs? custom_dist_alias? custom_dist_alias_probs?
    attrs: num_total_classes:i32 custom_neg_classes:i32s num_neg_samples:i32 sampler:i32 seed:i32 is_sparse:bool
      remote_prefetch:bool is_test:bool
    results: cost sample_logits? sample_labels?
    key: input
    cpu: f32 f64
  nce_grad:
    operands: input label bias? weight sample_logits sample_labels sample_weight? custom_dist_probs? custom_dist_alias?
      custom_dist_alias_probs? cost_grad
    attrs: num_total_classes:i32 custom_neg_classes:i32s num_neg_samples:i32 sampler:i32 seed:i32 is_sparse:bool
      remote_prefetch:bool is_test:bool
    results: input_grad bias_grad weight_grad
    key: input
    cpu: f32 f64
  nce_sr_grad:
    operands: input label bias? weight sample_logits sample_labels sample_weight? custom_dist_probs? custom_dist_alias?
      custom_dist_alias_probs? cost_grad
    attrs: num_total_classes:i32 custom_neg_classes:i32s num_neg_samples:i32 sampler:i32 seed:i32 is_sparse:bool
      remote_prefetch:bool is_test:bool
    results: input_grad bias_grad weight_grad:rows
    key: input
    cpu: f32 f64
  nearest_interp:
    operands: x out_size? size_tensor:list? scale_tensor?
    attrs: data_format:str out_d:i32 out_h:i32 out_w:i32 scale:f64s interp_method:str align_corners:bool align_mode:i32
    results: output
    key: x
    cpu: u8 i32 i64 f16 bf16 f32 f64
    in 3.0 3.1 3.2:
      attrs: data_format:str out_d:i32 out_h:i32 out_w:i32 scale:f32s interp_method:str align_corners:bool
        align_mode:i32
  nearest_interp_grad:
    operands: x out_size? size_tensor:list? scale_tensor? output_grad
    attrs: data_format:str out_d:i32 out_h:i32 out_w:i32 scale:f64s interp_method:str align_corners:bool align_mode:i32
    results: x_grad
    key: output_grad
    cpu: f16 bf16 f32 f64
    infer: like(x)
    in 3.0 3.1 3.2:
      attrs: data_format:str out_d:i32 out_h:i32 out_w:i32 scale:f32s interp_method:str align_corners:bool
        align_mode:i32
  nextafter:
    operands: x y
    results: out
    key: x
    cpu: f32 f64
  nll_loss:
    operands: input label weight?
    attrs: ignore_index:i64 reduction:str
    results: out total_weight
    key: input
    cpu: f32 f64
  nll_loss_grad:
    operands: input label weight? total_weight out_grad
    attrs: ignore_index:i64 reduction:str
    results: input_grad
    key: input
    cpu: f32 f64
  nms:
    operands: x
    attrs: threshold:f32
    results: out
    key: x
    cpu: f32 f64
  nonzero:
    operands: condition
    results: out
    key: condition
    cpu: bool i16 i32 i64 bf16 f32 f64 c64 c128
    in 3.0:
      cpu: bool i16 i32 i64 bf16 f32 f64
  nop:
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: f32
    infer: like(x)
  norm:
    operands: x
    attrs: axis:i32 epsilon:f32 is_test:bool
    results: out norm
    cpu: f32 f64
  norm_grad:
    operands: x norm out_grad
    attrs: axis:i32 epsilon:f32 is_test:bool
    results: x_grad
    cpu: f32 f64
    infer: like(x)
  not_equal:
    operands: x y
    results: out
    inplace: out=x
    twin: true
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  npu_identity:
    operands: x
    attrs: format:i32
    results: out
    cpu: bool i8 u8 i16 i32 i64 f16 f32 f64
    infer: like(x)
  number_count:
    operands: numbers
    attrs: upper_range:i32
    results: out
    key: numbers
    cpu: i32 i64
  numel:
    operands: x
    results: size
    key: x
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  one_hot:
    operands: x num_classes:scalar
    results: out
    cpu: i32 i64
  onednn_to_paddle_layout:
    operands: x
    attrs: dst_layout:i32
    results: out
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
    infer: like(x)
  ones:
    attrs: shape:intarray dtype:dtype place:place
    results: out
  ones_like:
    operands: x
    attrs: dtype:dtype place:place
    results: out
  overlap_add:
    operands: x
    attrs: hop_length:i32 axis:i32
    results: out
    key: x
    cpu: i32 i64 f32 f64 c64 c128
  overlap_add_grad:
    operands: x out_grad
    attrs: hop_length:i32 axis:i32
    results: x_grad
    key: x
    cpu: i32 i64 f32 f64 c64 c128
  p_norm:
    operands: x
    attrs: porder:f32 axis:i32 epsilon:f32 keepdim:bool asvector:bool
    results: out
    cpu: f32 f64
  p_norm_grad:
    operands: x out out_grad
    attrs: porder:f32 axis:i32 epsilon:f32 keepdim:bool asvector:bool
    results: x_grad
    cpu: f32 f64
    infer: like(x)
  pad:
    operands: x pad_value:scalar
    attrs: paddings:i32s
    results: out
    cpu: i16 i32 i64 bf16 f32 f64 c64 c128
  pad3d:
    operands: x paddings:intarray
    attrs: mode:str pad_value:f64 data_format:str
    results: out
    cpu: i32 i64 f32 f64 c64 c128
    in 3.0 3.1 3.2:
      attrs: mode:str pad_value:f32 data_format:str
  pad3d_double_grad:
    operands: grad_x_grad paddings:intarray
    attrs: mode:str pad_value:f64 data_format:str
    results: grad_out_grad
    cpu: i32 i64 f32 f64 c64 c128
    in 3.0 3.1 3.2:
      attrs: mode:str pad_value:f32 data_format:str
  pad3d_grad:
    operands: x out_grad paddings:intarray
    attrs: mode:str pad_value:f64 data_format:str
    results: x_grad
    cpu: f32 f64 c64 c128
    infer: like(x)
    in 3.0 3.1 3.2:
      attrs: mode:str pad_value:f32 data_format:str
  pad_double_grad:
    operands: grad_x_grad pad_value:scalar
    attrs: paddings:i32s
    results: grad_out_grad
    cpu: i16 i32 i64 bf16 f32 f64 c64 c128
  pad_grad:
    operands: x out_grad pad_value:scalar
    attrs: paddings:i32s
    results: x_grad
    cpu: i16 i32 i64 bf16 f32 f64 c64 c128
    infer: like(x)
  partial_allgather:
    operands: x
    attrs: nranks:i32 rank:i32 ring_id:i32
    results: out
    inplace: out=x
    twin: true
    cpu: i32 i64 f16 f32 f64
  partial_concat:
    operands: x:list
    attrs: start_index:i32 length:i32
    results: out
    key: x
    cpu: i32 i64 f32 f64 c64 c128
  partial_concat_grad:
    operands: x:list out_grad
    attrs: start_index:i32 length:i32
    results: x_grad:list
    cpu: i32 i64 f32 f64 c64 c128
  partial_recv:
    attrs: ring_id:i32 peer:i32 dtype:dtype out_shape:i32s num:i32 id:i32
    results: out
    key: dtype
    cpu: i32 i64 f16 f32 f64
  partial_send:
    operands: x
    attrs: ring_id:i32 peer:i32 num:i32 id:i32
    cpu: i32 i64 f16 f32 f64
  partial_sum:
    operands: x:list
    attrs: start_index:i32 length:i32
    results: out
    key: x
    cpu: i32 i64 f32 f64
  partial_sum_grad:
    operands: x:list out_grad
    attrs: start_index:i32 length:i32
    results: x_grad:list
    cpu: i32 i64 f32 f64
  pixel_shuffle:
    operands: x
    attrs: upscale_factor:i32 data_format:str
    results: out
    cpu: f32 f64
  pixel_shuffle_grad:
    operands: out_grad
    attrs: upscale_factor:i32 data_format:str
    results: x_grad
    cpu: f32 f64
  pixel_unshuffle:
    operands: x
    attrs: downscale_factor:i32 data_format:str
    results: out
    cpu: f32 f64
  pixel_unshuffle_grad:
    operands: out_grad
    attrs: downscale_factor:i32 data_format:str
    results: x_grad
    cpu: f32 f64
  poisson:
    operands: x
    results: out
    cpu: f32 f64
    infer: like(x)
  poisson_grad:
    operands: out_grad
    results: x_grad
    cpu: f32 f64
    infer: like(out_grad)
  polygamma:
    operands: x
    attrs: n:i32
    results: out
    inplace: out=x
    twin: true
    cpu: f32 f64
    infer: like(x)
  polygamma_grad:
    operands: x out_grad
    attrs: n:i32
    results: x_grad
    cpu: f32 f64
    infer: like(x)
  pool2d:
    operands: x kernel_size:intarray
    attrs: strides:i64s paddings:i64s ceil_mode:bool exclusive:bool data_format:str pooling_type:str global_pooling:bool
      adaptive:bool padding_algorithm:str
    results: out
    cpu: f16 f32 f64
    in 3.0:
      attrs: strides:i32s paddings:i32s ceil_mode:bool exclusive:bool data_format:str pooling_type:str
        global_pooling:bool adaptive:bool padding_algorithm:str
      cpu: f32 f64
    in 3.1:
      cpu: f32 f64
  pool2d_double_grad:
    operands: x grad_x_grad kernel_size:intarray
    attrs: strides:i64s paddings:i64s ceil_mode:bool exclusive:bool data_format:str pooling_type:str global_pooling:bool
      adaptive:bool padding_algorithm:str
    results: grad_out_grad
    cpu: f32 f64
    in 3.0:
      attrs: strides:i32s paddings:i32s ceil_mode:bool exclusive:bool data_format:str pooling_type:str
        global_pooling:bool adaptive:bool padding_algorithm:str
  pool2d_grad:
    operands: x out out_grad kernel_size:intarray
    attrs: strides:i64s paddings:i64s ceil_mode:bool exclusive:bool data_format:str pooling_type:str global_pooling:bool
      adaptive:bool padding_algorithm:str
    results: x_grad
    cpu: f16 f32 f64
    infer: like(x)
    in 3.0:
      attrs: strides:i32s paddings:i32s ceil_mode:bool exclusive:bool data_format:str pooling_type:str
        global_pooling:bool adaptive:bool padding_algorithm:str
      cpu: f32 f64
    in 3.1:
      cpu: f32 f64
  pool3d:
    operands: x
    attrs: kernel_size:i64s strides:i64s paddings:i64s ceil_mode:bool exclusive:bool data_format:str pooling_type:str
      global_pooling:bool adaptive:bool padding_algorithm:str
    results: out
    cpu: f16 f32 f64
    in 3.0:
      attrs: kernel_size:i32s strides:i32s paddings:i32s ceil_mode:bool exclusive:bool data_format:str pooling_type:str
        global_pooling:bool adaptive:bool padding_algorithm:str
      cpu: f32 f64
    in 3.1:
      cpu: f32 f64
  pool3d_grad:
    operands: x out out_grad
    attrs: kernel_size:i64s strides:i64s paddings:i64s ceil_mode:bool exclusive:bool data_format:str pooling_type:str
      global_pooling:bool adaptive:bool padding_algorithm:str
    results: x_grad
    cpu: f16 f32 f64
    infer: like(x)
    in 3.0:
      attrs: kernel_size:i32s strides:i32s paddings:i32s ceil_mode:bool exclusive:bool data_format:str pooling_type:str
        global_pooling:bool adaptive:bool padding_algorithm:str
      cpu: f32 f64
    in 3.1:
      cpu: f32 f64
  pow:
    operands: x
    attrs: y:scalar
    results: out
    inplace: out=x
    twin: true
    key: x
    cpu: i32 i64 f32 f64 c64 c128
    infer: like(x)
  pow_double_grad:
    operands: x grad_out grad_x_grad
    attrs: y:scalar
    results: x_grad grad_out_grad
    inplace: x_grad=grad_x_grad
    twin: true
    key: x
    cpu: i32 i64 f32 f64 c64 c128
    infer: like(x, grad_out)
  pow_grad:
    operands: x out_grad
    attrs: y:scalar
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    key: out_grad
    cpu: i32 i64 f32 f64 c64 c128
    infer: like(x)
  pow_triple_grad:
    operands: x grad_out grad_grad_x grad_x_grad grad_grad_out_grad?
    attrs: y:scalar
    results: x_grad grad_out_grad grad_grad_x_grad
    key: x
    cpu: i32 i64 f32 f64 c64 c128
    infer: like(x, grad_out, grad_grad_x)
  prelu:
    operands: x alpha
    attrs: data_format:str mode:str
    results: out
    key: x
    cpu: f32 f64
  prelu_grad:
    operands: x alpha out_grad
    attrs: data_format:str mode:str
    results: x_grad alpha_grad
    key: x
    cpu: f32 f64
  print:
    operands: in
    attrs: first_n:i32 message:str summarize:i32 print_tensor_name:bool print_tensor_type:bool print_tensor_shape:bool
      print_tensor_layout:bool print_tensor_lod:bool print_phase:str is_forward:bool
    results: out
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
    infer: like(in)
  print_grad:
    operands: out_grad
    attrs: first_n:i32 message:str summarize:i32 print_tensor_name:bool print_tensor_type:bool print_tensor_shape:bool
      print_tensor_layout:bool print_tensor_lod:bool print_phase:str is_forward:bool
    results: in_grad
  prior_box:
    operands: input image
    attrs: min_sizes:f32s max_sizes:f32s aspect_ratios:f32s variances:f32s flip:bool clip:bool step_w:f32 step_h:f32
      offset:f32 min_max_aspect_ratios_order:bool
    results: out var
    key: input
    cpu: f32 f64
  prod:
    operands: x axis:intarray
    attrs: keepdim:bool reduce_all:bool
    results: out
    cpu: i32 i64 f32 f64 c64 c128
  prod_grad:
    operands: x out out_grad axis:intarray
    attrs: keepdim:bool reduce_all:bool
    results: x_grad
    cpu: i32 i64 f32 f64 c64 c128
    infer: like(x)
  prune_gate_by_capacity:
    operands: gate_idx expert_count
    attrs: n_expert:i64 n_worker:i64
    results: out_gate_idx
    key: gate_idx
    cpu: i32 i64
  psroi_pool:
    operands: x boxes boxes_num?
    attrs: pooled_height:i32 pooled_width:i32 output_channels:i32 spatial_scale:f32
    results: out
    key: x
    cpu: f32 f64
  psroi_pool_grad:
    operands: x boxes boxes_num? out_grad
    attrs: pooled_height:i32 pooled_width:i32 output_channels:i32 spatial_scale:f32
    results: x_grad
    key: x
    cpu: f32 f64
    infer: like(x)
  pull_box_sparse:
    until: 3.0
    operands: w ids:list
    attrs: is_sparse:bool is_distributed:bool size:i32
    results: out:list
    key: ids
    cpu: f32
  pull_gpups_sparse:
    until: 3.0
    operands: w? ids:list
    attrs: size:i32s is_sparse:bool is_distributed:bool
    results: out:list
    key: PullGpupsSparseKernelKey
    cpu: f32 f64
  pull_sparse_v2:
    until: 3.0
    operands: ids:list w:list
    attrs: embedding_dim:i32 table_id:i32 accessor_class:str ctr_label_name:str padding_id:i32 scale_sparse_grad:bool
      input_names:strs is_distributed:bool
    results: out:list
    key: DataType::FLOAT32
    cpu: f32
  pull_sparse_v2_grad:
    until: 3.0
    operands: ids:list w:list out_grad:list
    attrs: embedding_dim:i32 table_id:i32 accessor_class:str ctrlabel_name:str padding_id:i32 scale_sparse_grad:bool
      input_names:strs is_distributed:bool
    results: out_grad_out:list
  push_box_sparse:
    until: 3.0
    operands: ids:list out_grad_in:list
    attrs: is_sparse:bool is_distributed:bool size:i32
    results: out_grad_out:list
    inplace: out_grad_out=out_grad_in
    twin: true
    key: out_grad_in
    cpu: f32
    infer: like(out_grad_in)
  push_dense:
    until: 3.0
    operands: ids:list
    attrs: table_id:i32 scale_data_norm:f32 input_names:strs
    key: DataType::FLOAT32
    cpu: f32
  push_gpups_sparse:
    until: 3.0
    operands: ids:list out_grad:list
    attrs: size:i32s is_sparse:bool is_distributed:bool
    results: out_grad_grad:list
    inplace: out_grad_grad=out_grad
    twin: true
    cpu: f32 f64
  push_sparse_v2:
    until: 3.0
    operands: ids:list w:list out_grad_in:list
    attrs: embedding_dim:i32 table_id:i32 accessor_class:str ctr_label_name:str padding_id:i32 scale_sparse_grad:bool
      input_names:strs is_distributed:bool
    results: out_grad_out:list
    inplace: out_grad_out=out_grad_in
    twin: true
    key: out_grad_in
    cpu: f32
    infer: like(out_grad_in)
  put_along_axis:
    operands: arr indices values
    attrs: axis:i32 reduce:str include_self:bool
    results: out
    inplace: out=arr
    twin: true
    key: arr
    cpu: u8 i16 i32 i64 f32 f64
    infer: like(arr)
    in 3.0 3.1:
      cpu: u8 i32 i64 f32 f64
  put_along_axis_double_grad:
    since: 3.1
    operands: arr indices values grad_values_grad? grad_arr_grad?
    attrs: axis:i32 reduce:str include_self:bool
    results: grad_out_grad
  put_along_axis_grad:
    operands: arr indices values out out_grad
    attrs: axis:i32 reduce:str include_self:bool
    results: arr_grad values_grad
    cpu: u8 i16 i32 i64 f32 f64
    infer: like(arr, indices)
    in 3.0 3.1:
      cpu: u8 i32 i64 f32 f64
  pyramid_hash:
    operands: x w white_list black_list
    attrs: num_emb:i32 space_len:i32 pyramid_layer:i32 rand_len:i32 drop_out_percent:f32 is_training:i32 use_filter:bool
      white_list_len:i32 black_list_len:i32 seed:i32 lr:f32 distribute_update_vars:str
    results: out drop_pos x_temp_out?
    key: w
    cpu: i8 f32
  pyramid_hash_grad:
    operands: x w drop_pos x_temp_out out_grad
    attrs: num_emb:i32 space_len:i32 pyramid_layer:i32 rand_len:i32 drop_out_percent:f32 is_training:i32 use_filter:bool
      white_list_len:i32 black_list_len:i32 seed:i32 lr:f32 distribute_update_vars:str
    results: x_grad
    key: w
    cpu: f32
    infer: like(x)
  qkv_unpack_mha:
    operands: q k v src_mask?
    results: out
    key: q
    infer: like(q)
  qr:
    operands: x
    attrs: mode:str
    results: q r
    cpu: f32 f64 c64 c128
  qr_grad:
    operands: x q r q_grad r_grad
    attrs: mode:str
    results: x_grad
    cpu: f32 f64 c64 c128
    infer: like(x)
  quantize_linear:
    operands: x scale? zero_point in_accum? in_state?
    attrs: quant_axis:i32 bit_length:i32 qmin:i32 qmax:i32 round_type:i32 is_test:bool only_observer:bool
    results: y out_state? out_accum? out_scale?
    inplace: out_scale=scale out_accum=in_accum out_state=in_state
    twin: true
    key: x
    cpu: f32
  radam_:
    operands: param grad learning_rate beta1_pow beta2_pow rho moment1 moment2 master_param?
    attrs: beta1:f32 beta2:f32 epsilon:f32 multi_precision:bool
    results: param_out beta1_pow_out beta2_pow_out rho_out moment1_out moment2_out master_param_out?
    inplace: param_out=param beta1_pow_out=beta1_pow beta2_pow_out=beta2_pow rho_out=rho moment1_out=moment1
      moment2_out=moment2 master_param_out=master_param
    key: param
    cpu: f32 f64
  randint:
    operands: shape:intarray
    attrs: low:i32 high:i32 dtype:dtype place:place
    results: out
    key: dtype
    cpu: i32 i64
  random:
    since: 3.3
    operands: x
    attrs: from:i64 to:i64
    results: out
    inplace: out=x
    twin: true
    cpu: i32 i64 f16 bf16 f32 f64
  random_grad:
    since: 3.3
    operands: out_grad
    attrs: from:i64 to:i64
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f16 bf16 f32 f64
  random_routing:
    operands: prob topk_value topk_idx
    results: out
    inplace: out=topk_idx
    twin: true
    key: prob
    cpu: f32 f64
  randperm:
    attrs: n:i32 dtype:dtype place:place
    results: out
    key: dtype
    cpu: i32 i64 f32 f64
  range_v2:
    since: 3.2
    operands: start:scalar end:scalar step:scalar
    attrs: dtype:dtype place:place
    results: out
    key: dtype
    cpu: i32 i64 f32 f64
  rank_attention:
    operands: x rank_offset rank_param
    attrs: max_rank:i32 max_size:i32
    results: input_help? out ins_rank?
    key: x
    cpu: f32 f64
  rank_attention_grad:
    operands: x rank_offset rank_param input_help ins_rank out_grad
    attrs: max_rank:i32 max_size:i32
    results: rank_param_grad
    key: out_grad
  read_file:
    attrs: filename:str dtype:dtype place:place
    results: out
    key: dtype
    cpu: u8
  real:
    operands: x
    results: out
    cpu: c64 c128
  real_grad:
    operands: out_grad
    results: x_grad
    key: complex:out_grad
    cpu: c64 c128
  reciprocal:
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(x)
  reciprocal_grad:
    operands: out out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(out)
  recv_v2:
    attrs: out_shape:i32s dtype:dtype peer:i32 ring_id:i32 use_calc_stream:bool dynamic_shape:bool
    results: out
    key: dtype
    cpu: i32 i64 f16 f32 f64
  reduce:
    operands: x
    attrs: ring_id:i32 root_id:i32 reduce_type:i32
    results: out
    inplace: out=x
    twin: true
    cpu: bool i8 u8 i32 i64 f16 f32 f64
  reduce_as:
    operands: x target
    results: out
    key: x
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  reduce_as_grad:
    operands: x target out_grad
    results: x_grad
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
    infer: like(x)
  reduce_scatter:
    operands: x
    attrs: ring_id:i32 nranks:i32
    results: out
    cpu: bool i8 u8 i16 i32 i64 f16 f32 f64
  reindex_graph:
    operands: x neighbors count hashtable_value? hashtable_index?
    results: reindex_src reindex_dst out_nodes
    key: x
    cpu: i32 i64
  relu:
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: f32 f64
    infer: like(x)
  relu6:
    operands: x
    results: out
    cpu: f32 f64
    infer: like(x)
  relu6_grad:
    operands: out out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64
    infer: like(out)
  relu_double_grad:
    operands: out grad_x_grad
    results: grad_out_grad
    inplace: grad_out_grad=grad_x_grad
    twin: true
    cpu: f16 f32 f64
    infer: like(out)
  relu_grad:
    operands: out out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64
    infer: like(out)
  remainder:
    operands: x y
    results: out
    inplace: out=x
    twin: true
    cpu: i32 i64 f32 f64 c64 c128
    in 3.0:
      cpu: i32 i64 f32 f64
  remainder_grad:
    operands: x y out_grad
    results: x_grad y_grad
    cpu: i32 i64 bf16 f32 f64
    infer: like(x, y)
  renorm:
    operands: x
    attrs: p:f32 axis:i32 max_norm:f32
    results: out
    inplace: out=x
    twin: true
    cpu: f32 f64
    infer: like(x)
  renorm_grad:
    operands: x out_grad
    attrs: p:f32 axis:i32 max_norm:f32
    results: x_grad
    cpu: f32 f64
    infer: like(out_grad)
  repeat_interleave:
    operands: x
    attrs: repeats:i32 axis:i32 output_size:i64
    results: out
    key: x
    cpu: i32 i64 bf16 f32 f64
    in 3.0 3.1:
      attrs: repeats:i32 axis:i32
  repeat_interleave_double_grad:
    since: 3.1
    operands: grad_x_grad
    attrs: repeats:i32 axis:i32
    results: grad_out_grad
  repeat_interleave_grad:
    operands: x out_grad
    attrs: repeats:i32 axis:i32 output_size:i64
    results: x_grad
    cpu: i32 i64 bf16 f32 f64
    infer: like(x)
    in 3.0 3.1:
      attrs: repeats:i32 axis:i32
  repeat_interleave_with_tensor_index:
    operands: x repeats
    attrs: axis:i32 output_size:i64
    results: out
    key: x
    cpu: i32 i64 bf16 f32 f64
    in 3.0 3.1:
      attrs: axis:i32
  repeat_interleave_with_tensor_index_double_grad:
    since: 3.1
    operands: repeats grad_x_grad
    attrs: axis:i32 output_size:i64
    results: grad_out_grad
    in 3.1:
      attrs: axis:i32
  repeat_interleave_with_tensor_index_grad:
    operands: x repeats out_grad
    attrs: axis:i32 output_size:i64
    results: x_grad
    key: x
    cpu: i32 i64 bf16 f32 f64
    infer: like(x)
    in 3.0 3.1:
      attrs: axis:i32
  reshape:
    operands: x shape:intarray
    results: out
    inplace: out=x out=x
    twin: true
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  reshape_double_grad:
    operands: grad_out grad_x_grad
    results: grad_out_grad
    inplace: grad_out_grad=grad_x_grad
    twin: true
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
    infer: like(grad_out)
  reshape_grad:
    operands: x out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    key: out_grad
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  resnet_basic_block:
    operands: x filter1 scale1 bias1 mean1 var1 filter2 scale2 bias2 mean2 var2 filter3? scale3? bias3? mean3? var3?
    attrs: stride1:i32 stride2:i32 stride3:i32 padding1:i32 padding2:i32 padding3:i32 dilation1:i32 dilation2:i32
      dilation3:i32 group:i32 momentum:f32 epsilon:f32 data_format:str has_shortcut:bool use_global_stats:bool
      is_test:bool trainable_statistics:bool act_type:str find_conv_input_max:bool
    results: out conv1 saved_mean1 saved_invstd1 mean1_out var1_out conv2 conv2_input saved_mean2 saved_invstd2
      mean2_out var2_out conv3? saved_mean3? saved_invstd3? mean3_out? var3_out? max_input1? max_filter1? max_input2?
      max_filter2? max_input3? max_filter3?
    key: x
  resnet_basic_block_grad:
    operands: x filter1 conv1 scale1 bias1 saved_mean1 saved_invstd1 filter2 conv2 conv2_input scale2 bias2 saved_mean2
      saved_invstd2 filter3? conv3? scale3? bias3? saved_mean3? saved_invstd3? max_input1 max_filter1 max_input2
      max_filter2 max_input3 max_filter3 out out_grad
    attrs: stride1:i32 stride2:i32 stride3:i32 padding1:i32 padding2:i32 padding3:i32 dilation1:i32 dilation2:i32
      dilation3:i32 group:i32 momentum:f32 epsilon:f32 data_format:str has_shortcut:bool use_global_stats:bool
      is_test:bool trainable_statistics:bool act_type:str find_conv_input_max:bool
    results: x_grad filter1_grad scale1_grad bias1_grad filter2_grad scale2_grad bias2_grad filter3_grad scale3_grad
      bias3_grad
    key: x
  resnet_unit:
    operands: x filter_x scale_x bias_x mean_x var_x z? filter_z? scale_z? bias_z? mean_z? var_z?
    attrs: stride:i32 stride_z:i32 padding:i32 dilation:i32 group:i32 momentum:f32 epsilon:f32 data_format:str
      fuse_add:bool has_shortcut:bool use_global_stats:bool is_test:bool use_addto:bool act_type:str
    results: out bit_mask conv_x saved_mean_x saved_invstd_x running_mean_x running_var_x conv_z? saved_mean_z?
      saved_invstd_z? running_mean_z? running_var_z?
    key: x
  resnet_unit_grad:
    operands: x filter_x conv_x scale_x bias_x saved_mean_x saved_invstd_x z? filter_z? conv_z? scale_z? bias_z?
      saved_mean_z? saved_invstd_z? out bit_mask out_grad
    attrs: stride:i32 stride_z:i32 padding:i32 dilation:i32 group:i32 momentum:f32 epsilon:f32 data_format:str
      fuse_add:bool has_shortcut:bool use_global_stats:bool is_test:bool use_addto:bool act_type:str
    results: x_grad filter_x_grad scale_x_grad bias_x_grad z_grad filter_z_grad scale_z_grad bias_z_grad
    key: x
  restrict_nonzero:
    since: 3.1
    operands: condition
    attrs: total_true_num:i64
    results: out
  reverse:
    operands: x axis:intarray
    results: out
    key: x
    cpu: bool u8 i32 i64 f32 f64
  reverse_grad:
    operands: out_grad axis:intarray
    results: x_grad
  rint:
    since: 3.1
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: i32 i64 f32 f64
    infer: like(x)
  rint_grad:
    since: 3.1
    operands: out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: i32 i64 f32 f64
    infer: like(out_grad)
  rms_norm:
    operands: x scale?
    attrs: normalized_shape:i64s epsilon:f64
    results: y invvar
    key: x
    in 3.0 3.1 3.2:
      operands: x bias? residual? norm_weight norm_bias?
      attrs: epsilon:f32 begin_norm_axis:i32 quant_scale:f32 quant_round_type:i32 quant_max_bound:f32
        quant_min_bound:f32
      results: out residual_out? inv_var?
      cpu: f32
  rms_norm_grad:
    operands: x scale? invvar y_grad
    attrs: normalized_shape:i64s epsilon:f64
    results: x_grad scale_grad
    key: x
    in 3.0 3.1 3.2:
      operands: x bias? residual? norm_weight norm_bias? inv_var out_grad
      attrs: epsilon:f32 begin_norm_axis:i32 quant_scale:f32
      results: x_grad norm_weight_grad norm_bias_grad?
  rmsprop_:
    operands: param mean_square grad moment learning_rate mean_grad? master_param?
    attrs: epsilon:f32 decay:f32 momentum:f32 centered:bool multi_precision:bool
    results: param_out moment_out mean_square_out mean_grad_out? master_param_outs?
    inplace: param_out=param moment_out=moment mean_square_out=mean_square mean_grad_out=mean_grad
      master_param_outs=master_param
    key: param
    cpu: f32 f64
  rmsprop_dense_param_sparse_grad_:
    operands: param mean_square grad:rows moment learning_rate mean_grad? master_param?
    attrs: epsilon:f32 decay:f32 momentum:f32 centered:bool multi_precision:bool
    results: param_out moment_out mean_square_out mean_grad_out? master_param_outs?
    inplace: param_out=param moment_out=moment mean_square_out=mean_square mean_grad_out=mean_grad
      master_param_outs=master_param
    key: param
    cpu: f32 f64
  rnn:
    operands: x pre_state:list weight_list:list sequence_length? dropout_state_in
    attrs: dropout_prob:f32 is_bidirec:bool input_size:i32 hidden_size:i32 num_layers:i32 mode:str seed:i32 is_test:bool
    results: out dropout_state_out state:list reserve?
    inplace: dropout_state_out=dropout_state_in
    twin: true
    key: x
    cpu: f32 f64
  rnn_grad:
    operands: x pre_state:list weight_list:list sequence_length? out dropout_state_out reserve out_grad state_grad:list
    attrs: dropout_prob:f32 is_bidirec:bool input_size:i32 hidden_size:i32 num_layers:i32 mode:str seed:i32 is_test:bool
    results: x_grad pre_state_grad:list weight_list_grad:list
    key: out_grad
    cpu: f32 f64
  roi_align:
    operands: x boxes boxes_num?
    attrs: pooled_height:i32 pooled_width:i32 spatial_scale:f32 sampling_ratio:i32 aligned:bool
    results: out
    key: x
    cpu: i32 f32 f64
  roi_align_grad:
    operands: x boxes boxes_num? out_grad
    attrs: pooled_height:i32 pooled_width:i32 spatial_scale:f32 sampling_ratio:i32 aligned:bool
    results: x_grad
    key: boxes
    cpu: i32 f32 f64
    infer: like(x)
  roi_pool:
    operands: x boxes boxes_num?
    attrs: pooled_height:i32 pooled_width:i32 spatial_scale:f32
    results: out arg_max?
    key: x
    cpu: i32 f32 f64
  roi_pool_grad:
    operands: x boxes boxes_num? arg_max out_grad
    attrs: pooled_height:i32 pooled_width:i32 spatial_scale:f32
    results: x_grad
    key: x
    cpu: i32 f32 f64
    infer: like(x)
  roll:
    operands: x shifts:intarray
    attrs: axis:i64s
    results: out
    key: x
    cpu: bool i32 i64 f32 f64 c64 c128
  roll_grad:
    operands: x out_grad shifts:intarray
    attrs: axis:i64s
    results: x_grad
    key: x
    cpu: i32 i64 f32 f64 c64 c128
    infer: like(x)
  round:
    operands: x
    attrs: decimals:i32
    results: out
    inplace: out=x
    twin: true
    cpu: i32 i64 f32 f64 c64 c128
    infer: like(x)
    in 3.0:
      cpu: f32 f64
  round_grad:
    operands: out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: i32 i64 f32 f64 c64 c128
    infer: like(out_grad)
    in 3.0:
      cpu: f32 f64
  row_conv:
    operands: x filter
    results: out
    cpu: f32
  row_conv_grad:
    operands: x filter out_grad
    results: x_grad filter_grad
    cpu: f32
  rprop_:
    operands: param grad prev learning_rate master_param? learning_rate_range etas
    attrs: multi_precision:bool
    results: param_out prev_out learning_rate_out master_param_out?
    inplace: param_out=param prev_out=prev learning_rate_out=learning_rate master_param_out=master_param
    key: param
    cpu: bf16 f32 f64
  rrelu:
    operands: x
    attrs: lower:f32 upper:f32 is_test:bool
    results: out noise?
    key: x
    cpu: f16 f32 f64
  rrelu_grad:
    operands: x noise out_grad
    results: x_grad
    key: x
    cpu: f32 f64
  rsqrt:
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: f32 f64
    infer: like(x)
  rsqrt_double_grad:
    operands: out grad_x grad_x_grad
    results: out_grad grad_out_grad
    inplace: grad_out_grad=grad_x_grad
    twin: true
    cpu: f16 f32 f64
    infer: like(out, out)
  rsqrt_grad:
    operands: out out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64
    infer: like(out)
  save_combine:
    operands: x:list
    attrs: file_path:str overwrite:bool save_as_fp16:bool save_to_memory:bool
    results: out?
    cpu: i32 i64 bf16 f32 f64
  scale:
    operands: x scale:scalar
    attrs: bias:scalar bias_after_scale:bool
    results: out
    inplace: out=x
    twin: true
    key: x
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
    infer: like(x)
  scale_grad:
    operands: out_grad scale:scalar
    results: x_grad
  scale_sr:
    operands: x:rows scale:scalar
    attrs: bias:scalar bias_after_scale:bool
    results: out:rows
    inplace: out=x
    twin: true
    key: x
    cpu: i8 u8 i16 i32 i64 bf16 f32 f64
    infer: like(x)
  scatter:
    operands: x index updates
    attrs: overwrite:bool
    results: out
    inplace: out=x
    twin: true
    key: x
    cpu: i32 i64 f32 f64
  scatter_grad:
    operands: index updates out_grad
    attrs: overwrite:bool
    results: x_grad updates_grad
    cpu: i32 i64 f32 f64
  scatter_nd_add:
    operands: x index updates
    results: out
    key: x
    cpu: u8 i32 i64 f32 f64
  scatter_nd_add_grad:
    operands: index updates out_grad
    results: x_grad updates_grad
    cpu: u8 i32 i64 f32 f64
  searchsorted:
    operands: sorted_sequence values
    attrs: out_int32:bool right:bool
    results: out
    key: sorted_sequence
    cpu: i32 i64 f32 f64
  seed:
    attrs: seed:i32 deterministic:bool rng_name:str force_cpu:bool
    results: out
    cpu: i32
  segment_pool:
    operands: x segment_ids
    attrs: pooltype:str
    results: out summed_ids?
    key: x
    cpu: i32 i64 f16 f32 f64
  segment_pool_grad:
    operands: x segment_ids out summed_ids? out_grad
    attrs: pooltype:str
    results: x_grad
    key: out_grad
    cpu: i32 i64 f16 f32 f64
    infer: like(x)
  self_dp_attention:
    operands: x
    attrs: alpha:f32 head_number:i32
    results: out
    key: x
    cpu: f32 f64
  selu:
    operands: x
    attrs: scale:f32 alpha:f32
    results: out
    cpu: f32 f64
    infer: like(x)
  selu_grad:
    operands: out out_grad
    attrs: scale:f32 alpha:f32
    results: x_grad
    key: out
    cpu: f32 f64
    infer: like(out)
  send_and_recv:
    until: 3.0
    operands: x:list
    attrs: message_name:str send_var_name:strs recv_var_name:strs trainer_id:i32 mode:str endpoints:strs
      next_endpoints:strs previous_endpoints:strs
    results: out:list
    inplace: out=x
    twin: true
    cpu: i32 i64 f32 f64
  send_u_recv:
    operands: x src_index dst_index out_size:intarray
    attrs: reduce_op:str
    results: out dst_count?
    key: x
    cpu: i32 i64 f32 f64
  send_u_recv_grad:
    operands: x src_index dst_index out? dst_count? out_grad
    attrs: reduce_op:str
    results: x_grad
    key: out_grad
    cpu: i32 i64 f32 f64
    infer: like(x)
  send_ue_recv:
    operands: x y src_index dst_index out_size:intarray
    attrs: message_op:str reduce_op:str
    results: out dst_count?
    key: x
    cpu: i32 i64 f32 f64
  send_ue_recv_grad:
    operands: x y src_index dst_index out? dst_count? out_grad
    attrs: message_op:str reduce_op:str
    results: x_grad y_grad
    key: out_grad
    cpu: i32 i64 f32 f64
    infer: like(x, y)
  send_uv:
    operands: x y src_index dst_index
    attrs: message_op:str
    results: out
    key: x
    cpu: i32 i64 f32 f64
  send_uv_grad:
    operands: x y src_index dst_index out_grad
    attrs: message_op:str
    results: x_grad y_grad
    key: x
    cpu: i32 i64 f32 f64
    infer: like(x, y)
  send_v2:
    operands: x
    attrs: ring_id:i32 peer:i32 use_calc_stream:bool dynamic_shape:bool
    cpu: i32 i64 f16 f32 f64
  sequence_conv:
    operands: x padding_data? filter
    attrs: context_length:i32 padding_trainable:bool context_start:i32 context_stride:i32
    results: out
    key: x
    cpu: f32 f64
  sequence_conv_grad:
    operands: x padding_data? filter out_grad
    attrs: context_length:i32 padding_trainable:bool context_start:i32 context_stride:i32
    results: x_grad padding_data_grad filter_grad
    key: out_grad
    cpu: f32 f64
  sequence_expand:
    operands: x y
    attrs: ref_level:i32
    results: out
    key: x
    cpu: i32 i64 f32 f64
  sequence_expand_grad:
    operands: x y out_grad
    attrs: ref_level:i32
    results: x_grad
    key: out_grad
    cpu: i32 i64 f32 f64
    infer: like(x)
  sequence_mask:
    operands: x max_len:scalar
    attrs: out_dtype:dtype
    results: y
    key: x
    cpu: i32 i64 f32 f64
  sequence_pool:
    operands: x
    attrs: is_test:bool pooltype:str pad_value:f32
    results: out max_index?
    cpu: f32 f64
  sequence_pool_grad:
    operands: x max_index? out_grad
    attrs: is_test:bool pooltype:str pad_value:f32
    results: x_grad
    key: out_grad
    cpu: f32 f64
    infer: like(x)
  sequence_softmax:
    operands: x
    results: out
    cpu: f32 f64
  sequence_softmax_grad:
    operands: x out out_grad
    results: x_grad
    cpu: f32 f64
    infer: like(x)
  set:
    operands: x source
    attrs: dims:i64s stride:i64s offset:i64
    results: out
    inplace: out=x
    twin: true
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  set_value:
    operands: x starts:intarray ends:intarray steps:intarray
    attrs: axes:i64s decrease_axes:i64s none_axes:i64s shape:i64s values:scalars
    results: out
    inplace: out=x
    twin: true
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  set_value_grad:
    operands: out_grad
    results: x_grad
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
    infer: like(out_grad)
  set_value_with_tensor:
    operands: x values starts:intarray ends:intarray steps:intarray
    attrs: axes:i64s decrease_axes:i64s none_axes:i64s
    results: out
    inplace: out=x
    twin: true
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  set_value_with_tensor_grad:
    operands: values out_grad starts:intarray ends:intarray steps:intarray
    attrs: axes:i64s decrease_axes:i64s none_axes:i64s
    results: x_grad values_grad
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  sgd_:
    operands: param learning_rate grad master_param?
    attrs: multi_precision:bool
    results: param_out master_param_out?
    inplace: param_out=param master_param_out=master_param
    key: param
    cpu: bf16 f32 f64
  sgd_dense_param_sparse_grad_:
    operands: param learning_rate grad:rows master_param?
    attrs: multi_precision:bool
    results: param_out master_param_out?
    inplace: param_out=param master_param_out=master_param
    key: param
    cpu: bf16 f32 f64
  sgd_sparse_param_sparse_grad_:
    operands: param:rows learning_rate grad:rows master_param:rows?
    attrs: multi_precision:bool
    results: param_out:rows master_param_out:rows?
    inplace: param_out=param master_param_out=master_param
    key: param
    cpu: bf16 f32 f64
  shadow_feed:
    operands: x
    attrs: dst_place_type:i32
    results: out
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
    infer: like(x)
  shadow_feed_tensors:
    operands: x:list
    attrs: dst_place_type:i32
    results: out:list
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  shape:
    operands: input
    results: out
    cpu: bool i8 u8 i32 i64 f32 f64 c64 c128
  shape64:
    operands: input
    results: out
    cpu: bool i8 u8 i32 i64 f16 bf16 f32 f64 c64 c128
    in 3.0:
      cpu: bool i8 u8 i32 i64 f32 f64 c64 c128
  shape64_sr:
    operands: input:rows
    results: out
    cpu: bool i8 u8 i32 i64 f32 f64 c64 c128
  shape_broadcast:
    operands: x y
    results: out
    cpu: i32 i64
  shape_sr:
    operands: input:rows
    results: out
    cpu: bool i8 u8 i32 i64 f32 f64 c64 c128
  shard_index:
    operands: input
    attrs: index_num:i32 nshards:i32 shard_id:i32 ignore_value:i32
    results: out
    cpu: i32 i64
  share_data:
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: bool i8 u8 i32 i64 f16 f32 f64
  share_data_sr:
    operands: x:rows
    results: out:rows
    cpu: bool i8 u8 i32 i64 f16 f32 f64
  shuffle_batch:
    operands: x seed
    attrs: startup_seed:i32
    results: out shuffle_idx seed_out
    key: x
    cpu: i32 i64 f32 f64
  shuffle_batch_grad:
    operands: shuffle_idx out_grad
    attrs: startup_seed:i32
    results: x_grad
    key: out_grad
    cpu: i32 i64 f32 f64
  shuffle_channel:
    operands: x
    attrs: group:i32
    results: out
    cpu: f32 f64
  shuffle_channel_grad:
    operands: out_grad
    attrs: group:i32
    results: x_grad
    cpu: f32 f64
    infer: like(out_grad)
  sigmoid:
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(x)
  sigmoid_cross_entropy_with_logits:
    operands: x label pos_weight?
    attrs: normalize:bool ignore_index:i32
    results: out
    inplace: out=x
    twin: true
    cpu: f32 f64
  sigmoid_cross_entropy_with_logits_grad:
    operands: x label pos_weight? out_grad
    attrs: normalize:bool ignore_index:i32
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64
    infer: like(x)
  sigmoid_double_grad:
    operands: out grad_out grad_x_grad
    results: out_grad grad_out_grad
    inplace: grad_out_grad=grad_x_grad
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(out, grad_out)
  sigmoid_grad:
    operands: out out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(out)
  sigmoid_triple_grad:
    operands: out fwd_grad_out grad_grad_x grad_out_grad grad_grad_out_grad?
    results: out_grad fwd_grad_out_grad grad_grad_x_grad
    inplace: fwd_grad_out_grad=grad_grad_x
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(out, fwd_grad_out, grad_grad_x)
  sign:
    operands: x
    results: out
    cpu: i8 u8 i16 i32 i64 f32 f64 c64 c128
    infer: like(x)
  sign_grad:
    operands: out_grad
    results: x_grad
  silu:
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(x)
    in 3.0 3.1:
      inplace: ~
      twin: ~
  silu_double_grad:
    operands: x out grad_out grad_x_grad
    results: x_grad grad_out_grad
  silu_grad:
    operands: x out out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(x)
  sin:
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(x)
  sin_double_grad:
    operands: x grad_out grad_x_grad
    results: x_grad grad_out_grad
    inplace: grad_out_grad=grad_x_grad
    twin: true
    cpu: i32 i64 f16 f32 f64 c64 c128
    infer: like(x, x)
  sin_grad:
    operands: x out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(x)
  sin_triple_grad:
    operands: x grad_out_forward? grad_x_grad_forward? grad_x_grad grad_out_grad_grad?
    results: x_grad grad_out_forward_grad? grad_x_grad_forward_grad
    inplace: grad_out_forward_grad=grad_x_grad_forward
    twin: true
    cpu: i32 i64 f16 f32 f64 c64 c128
    infer: like(x, x, grad_x_grad_forward)
  sinh:
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(x)
  sinh_grad:
    operands: x out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(x)
  skip_layernorm:
    operands: x y scale bias
    attrs: epsilon:f32 begin_norm_axis:i32
    results: out
    key: x
  slice:
    operands: input starts:intarray ends:intarray
    attrs: axes:i64s infer_flags:i64s decrease_axis:i64s
    results: out
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  slice_array:
    operands: input:array starts:intarray ends:intarray
    results: out:array
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  slice_array_dense:
    operands: input:array starts:intarray
    results: out
    key: input
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  slice_double_grad:
    operands: grad_input_grad starts:intarray ends:intarray
    attrs: axes:i64s infer_flags:i64s decrease_axis:i64s
    results: grad_out_grad
  slice_grad:
    operands: input out_grad starts:intarray ends:intarray
    attrs: axes:i64s infer_flags:i64s decrease_axis:i64s
    results: input_grad
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
    infer: like(input)
  slogdet:
    operands: x
    results: out
    cpu: f32 f64 c64 c128
    infer: like(x)
  slogdet_grad:
    operands: x out out_grad
    results: x_grad
    key: out_grad
    cpu: f32 f64 c64 c128
    infer: like(x)
  slogdet_v2:
    since: 3.3
    operands: x
    results: sign logdet
    cpu: f32 f64 c64 c128
  slogdet_v2_grad:
    since: 3.3
    operands: x sign logdet sign_grad logdet_grad
    results: x_grad
    cpu: f32 f64 c64 c128
    infer: like(x)
  soft_relu:
    operands: x
    attrs: threshold:f32
    results: out
    cpu: f32 f64
    infer: like(x)
  soft_relu_grad:
    operands: x out out_grad
    attrs: threshold:f32
    results: x_grad
    cpu: f32 f64
    infer: like(out)
  softmax:
    operands: x
    attrs: axis:i32
    results: out
    inplace: out=x
    twin: true
    cpu: f32 f64
  softmax_grad:
    operands: out out_grad
    attrs: axis:i32
    results: x_grad
    cpu: f32 f64
    infer: like(out)
  softplus:
    operands: x
    attrs: beta:f64 threshold:f64
    results: out
    cpu: f32 f64 c64 c128
    infer: like(x)
    in 3.0 3.1 3.2:
      attrs: beta:f32 threshold:f32
  softplus_double_grad:
    operands: x grad_out grad_x_grad
    attrs: beta:f64 threshold:f64
    results: x_grad grad_out_grad
    inplace: grad_out_grad=grad_x_grad
    twin: true
    cpu: f16 f32 f64 c64 c128
    infer: like(x, x)
    in 3.0 3.1 3.2:
      attrs: beta:f32 threshold:f32
  softplus_grad:
    operands: x out_grad
    attrs: beta:f64 threshold:f64
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(x)
    in 3.0 3.1 3.2:
      attrs: beta:f32 threshold:f32
  softshrink:
    operands: x
    attrs: threshold:f32
    results: out
    cpu: f32 f64
    infer: like(x)
  softshrink_grad:
    operands: x out_grad
    attrs: threshold:f32
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64
    infer: like(x)
  softsign:
    operands: x
    results: out
    cpu: f32 f64 c64 c128
    infer: like(x)
  softsign_grad:
    operands: x out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(x)
  solve:
    operands: x y
    results: out
    key: x
    cpu: f32 f64
  solve_grad:
    operands: x y out out_grad
    results: x_grad y_grad
    cpu: f32 f64
    infer: like(x, y)
  sparse_attention:
    operands: q k v offset columns key_padding_mask? attn_mask?
    results: out sparse_dot_sdd? softmax?
    key: q
  sparse_attention_grad:
    operands: q k v offset columns sparse_dot_sdd softmax out_grad
    results: q_grad k_grad v_grad
    key: out_grad
    infer: like(q, k, v)
  sparse_momentum:
    operands: param grad velocity index learning_rate master_param? axis:scalar
    attrs: mu:f32 use_nesterov:bool regularization_method:str regularization_coeff:f32 multi_precision:bool
      rescale_grad:f32
    results: param_out velocity_out master_param_out?
    key: param
    cpu: f32 f64
  sparse_weight_embedding:
    operands: x weight:rows
    attrs: padding_idx:i64 sparse:bool
    results: out
    key: weight
    cpu: bf16 f32 f64
  sparse_weight_embedding_grad:
    operands: x:rows weight out_grad
    attrs: padding_idx:i64
    results: weight_grad
    key: out_grad
    cpu: bf16 f32 f64
  sparse_weight_embedding_sparse_grad:
    operands: x:rows weight out_grad
    attrs: padding_idx:i64
    results: weight_grad:rows
    key: out_grad
    cpu: bf16 f32 f64
  spectral_norm:
    operands: weight u v
    attrs: dim:i32 power_iters:i32 eps:f32
    results: out
    key: weight
    cpu: f32 f64
  spectral_norm_grad:
    operands: weight u v out_grad
    attrs: dim:i32 power_iters:i32 eps:f32
    results: weight_grad
    key: weight
    cpu: f32 f64
  split:
    operands: x sections:intarray axis:scalar
    results: out:list
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  split_grad:
    operands: out_grad:list axis:scalar
    results: x_grad
    key: out_grad
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  split_with_num:
    operands: x axis:scalar
    attrs: num:i32
    results: out:list
    cpu: bool i8 u8 i32 i64 f16 bf16 f32 f64
  split_with_num_grad:
    operands: out_grad:list axis:scalar
    results: x_grad
  sqrt:
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(x)
  sqrt_double_grad:
    operands: out grad_x grad_x_grad
    results: out_grad grad_out_grad
    inplace: grad_out_grad=grad_x_grad
    twin: true
    cpu: f16 f32 f64
    infer: like(out, out)
  sqrt_grad:
    operands: out out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(out)
  sqrt_sr:
    operands: x:rows
    results: out:rows
    inplace: out=x
    twin: true
    cpu: f32 f64
    infer: like(x)
  square:
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: i32 i64 f32 f64 c64 c128
    infer: like(x)
  square_double_grad:
    operands: x grad_out grad_x_grad
    results: x_grad grad_out_grad
    inplace: grad_out_grad=grad_x_grad
    twin: true
    cpu: i32 i64 f16 f32 f64 c64 c128
    infer: like(x, x)
  square_grad:
    operands: x out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: i32 i64 f32 f64 c64 c128
    infer: like(x)
  square_sr:
    operands: x:rows
    results: out:rows
    inplace: out=x
    twin: true
    cpu: f32 f64
    infer: like(x)
  squared_l2_norm:
    operands: x
    results: out
    cpu: f32 f64
  squared_l2_norm_grad:
    operands: x out_grad
    results: x_grad
    cpu: f32 f64
    infer: like(x)
  squeeze:
    operands: x axis:intarray
    results: out
    inplace: out=x out=x
    twin: true
    key: x
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  squeeze_double_grad:
    operands: grad_x_grad axis:intarray
    results: grad_out_grad
  squeeze_excitation_block:
    operands: x filter filter_max bias? branch?
    attrs: act_type:i32s act_param:f32s filter_dims:i32s
    results: out
    key: x
  squeeze_grad:
    operands: x out_grad axis:intarray
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    key: out_grad
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  stack:
    operands: x:list
    attrs: axis:i32
    results: out
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  stack_double_grad:
    operands: grad_x_grad:list
    attrs: axis:i32
    results: grad_out_grad
  stack_grad:
    operands: x:list out_grad
    attrs: axis:i32
    results: x_grad:list
    key: out_grad
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  standard_gamma:
    operands: x
    results: out
    cpu: f32 f64
    infer: like(x)
  stanh:
    operands: x
    attrs: scale_a:f32 scale_b:f32
    results: out
    cpu: f32 f64 c64 c128
    infer: like(x)
  stanh_grad:
    operands: x out_grad
    attrs: scale_a:f32 scale_b:f32
    results: x_grad
    cpu: f32 f64 c64 c128
    infer: like(x)
  std:
    since: 3.3
    operands: x
    attrs: axis:i64s keepdim:bool unbiased:bool correction:f64
    results: out
    key: x
    cpu: f32 f64
  std_grad:
    since: 3.3
    operands: x out out_grad
    attrs: axis:i64s keepdim:bool unbiased:bool correction:f64
    results: x_grad
    key: x
    cpu: f32 f64
    infer: like(x)
  stft:
    operands: x window
    attrs: n_fft:i32 hop_length:i32 normalized:bool onesided:bool
    results: out
    key: x
    cpu: f32 f64
  stft_grad:
    operands: x window out_grad
    attrs: n_fft:i32 hop_length:i32 normalized:bool onesided:bool
    results: x_grad
    key: x
    cpu: f32 f64
    infer: like(x)
  straight_through_estimator_grad:
    operands: out_grad
    results: x_grad
    cpu: f32
  strided_slice:
    operands: x starts:intarray ends:intarray strides:intarray
    attrs: axes:i32s
    results: out
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  strided_slice_grad:
    operands: x out_grad starts:intarray ends:intarray strides:intarray
    attrs: axes:i32s
    results: x_grad
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
    infer: like(x)
  subtract:
    operands: x y
    results: out
    inplace: out=x
    twin: true
    cpu: i16 i32 i64 bf16 f32 f64 c64 c128
  subtract_double_grad:
    operands: y grad_out grad_x_grad? grad_y_grad?
    attrs: axis:i32
    results: grad_out_grad?
    inplace: grad_out_grad=grad_x_grad
    twin: true
    cpu: i16 i32 i64 bf16 f32 f64 c64 c128
    infer: like(grad_out)
  subtract_grad:
    operands: x y out_grad
    attrs: axis:i32
    results: x_grad y_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: i16 i32 i64 bf16 f32 f64 c64 c128
    infer: like(x, y)
  sum:
    operands: x axis:intarray
    attrs: dtype:dtype keepdim:bool
    results: out
    key: x
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  sum_double_grad:
    operands: grad_x_grad axis:intarray
    attrs: keepdim:bool
    results: grad_out_grad
  sum_grad:
    operands: x out_grad axis:intarray
    attrs: keepdim:bool reduce_all:bool
    results: x_grad
    cpu: bool i16 i32 i64 f16 bf16 f32 f64 c64 c128
    infer: like(x)
  svd:
    operands: x
    attrs: full_matrices:bool
    results: u s vh
    cpu: f32 f64 c64 c128
    in 3.0:
      cpu: f32 f64
  svd_grad:
    operands: x u vh s u_grad? vh_grad? s_grad?
    attrs: full_matrices:bool
    results: x_grad
    cpu: f32 f64 c64 c128
    infer: like(x)
    in 3.0:
      cpu: f32 f64
  svdvals:
    operands: x
    results: s
    cpu: f32 f64
  svdvals_grad:
    operands: x s_grad
    results: x_grad
    cpu: f32 f64
    infer: like(x)
  swiglu:
    operands: x y?
    results: out
    cpu: f32 f64
  swiglu_grad:
    operands: x y? out_grad
    results: x_grad y_grad
    cpu: f32 f64
  swish:
    operands: x
    results: out
    cpu: f32 f64
    infer: like(x)
  swish_grad:
    operands: x out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64
    infer: like(x)
  sync_batch_norm_:
    operands: x mean variance scale bias
    attrs: is_test:bool momentum:f32 epsilon:f32 data_format:str use_global_stats:bool trainable_statistics:bool
    results: out mean_out variance_out saved_mean saved_variance reserve_space?
    inplace: mean_out=mean variance_out=variance
    key: x
  sync_batch_norm_grad:
    operands: x scale bias saved_mean saved_variance reserve_space? out_grad
    attrs: momentum:f32 epsilon:f32 data_format:str is_test:bool use_global_stats:bool trainable_statistics:bool
    results: x_grad scale_grad bias_grad
    key: out_grad
    infer: like(x, scale, bias)
  sync_calc_stream:
    operands: x
    results: out
    inplace: out=x
    twin: true
    infer: like(x)
  sync_comm_stream:
    operands: x:list
    attrs: ring_id:i32
    results: out:list
    inplace: out=x
    twin: true
    key: DataType::FLOAT32
  take_along_axis:
    operands: arr indices
    attrs: axis:i32
    results: out
    key: arr
    cpu: u8 i16 i32 i64 f32 f64
    in 3.0 3.1:
      cpu: u8 i32 i64 f32 f64
  take_along_axis_double_grad:
    operands: indices grad_arr_grad
    attrs: axis:i32
    results: grad_out_grad
  take_along_axis_grad:
    operands: arr indices out_grad
    attrs: axis:i32
    results: arr_grad
    cpu: u8 i16 i32 i64 f32 f64
    infer: like(arr)
    in 3.0 3.1:
      cpu: u8 i32 i64 f32 f64
  tan:
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(x)
  tan_grad:
    operands: x out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(x)
  tanh:
    operands: x
    results: out
    inplace: out=x
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(x)
  tanh_double_grad:
    operands: out grad_out grad_x_grad
    results: out_grad grad_out_grad
    inplace: grad_out_grad=grad_x_grad
    twin: true
    cpu: f16 f32 f64 c64 c128
    infer: like(out, out)
  tanh_grad:
    operands: out out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64 c64 c128
    infer: like(out)
  tanh_shrink:
    operands: x
    results: out
    cpu: f32 f64
    infer: like(x)
  tanh_shrink_grad:
    operands: x out_grad
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64
    infer: like(x)
  tanh_triple_grad:
    operands: out grad_out_forward grad_x_grad_forward grad_out_new_grad? grad_out_grad_grad?
    results: out_grad grad_out_forward_grad grad_x_grad_forward_grad
    inplace: grad_out_forward_grad=grad_x_grad_forward
    twin: true
    cpu: f16 f32 f64 c64 c128
    infer: like(out, out, grad_x_grad_forward)
  tdm_child:
    operands: x tree_info
    attrs: child_nums:i32 dtype:dtype
    results: child leaf_mask
    key: x
    cpu: i32 i64 f32 f64
  tdm_sampler:
    operands: x travel layer
    attrs: output_positive:bool neg_samples_num_list:i32s layer_offset:i32s seed:i32 dtype:i32
    results: out labels? mask
    key: x
    cpu: i32 i64 f32 f64
  temporal_shift:
    operands: x
    attrs: seg_num:i32 shift_ratio:f32 data_format:str
    results: out
    key: x
    cpu: f32 f64
  temporal_shift_grad:
    operands: out_grad
    attrs: seg_num:i32 shift_ratio:f32 data_format:str
    results: x_grad
    key: out_grad
    cpu: f32 f64
    infer: like(out_grad)
  tensor_to_array:
    operands: x:array out_grad
    attrs: axis:i32 use_stack:bool
    results: out:array
    key: x
    cpu: bool i32 i64 f16 f32 f64 c64 c128
  thresholded_relu:
    operands: x
    attrs: threshold:f32 value:f32
    results: out
    inplace: out=x
    twin: true
    cpu: f32 f64
    infer: like(x)
  thresholded_relu_grad:
    operands: x out_grad
    attrs: threshold:f32 value:f32
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64
    infer: like(x)
  tile:
    operands: x repeat_times:intarray
    results: out
    cpu: bool i8 u8 i16 i32 i64 f16 f32 f64 c64 c128
    in 3.0:
      cpu: bool i32 i64 f16 f32 f64 c64 c128
  tile_double_grad:
    operands: grad_x_grad repeat_times:intarray
    results: grad_out_grad
  tile_grad:
    operands: x out_grad repeat_times:intarray
    results: x_grad
    cpu: bool i8 u8 i16 i32 i64 f32 f64 c64 c128
    infer: like(x)
    in 3.0:
      cpu: bool i32 i64 f32 f64 c64 c128
  top_p_sampling:
    operands: x ps threshold? topp_seed?
    attrs: seed:i64 k:i32 mode:str
    results: out ids topk_scores? topk_ids?
    key: x
    in 3.0 3.1 3.2:
      attrs: seed:i32 k:i32 mode:str
  topk:
    operands: x k:scalar
    attrs: axis:i32 largest:bool sorted:bool
    results: out indices
    key: x
    cpu: i32 i64 f16 f32 f64
  topk_grad:
    operands: x indices out_grad k:scalar
    attrs: axis:i32 largest:bool sorted:bool
    results: x_grad
    key: out_grad
    cpu: i32 i64 f32 f64
    infer: like(x)
  trace:
    operands: x
    attrs: offset:i32 axis1:i32 axis2:i32
    results: out
    cpu: i32 i64 f16 f32 f64 c64 c128
  trace_grad:
    operands: x out_grad
    attrs: offset:i32 axis1:i32 axis2:i32
    results: x_grad
    key: out_grad
    cpu: i32 i64 f16 f32 f64 c64 c128
    infer: like(x)
  trans_layout:
    operands: x
    attrs: perm:i32s
    results: out
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  trans_layout_grad:
    operands: x out_grad
    attrs: perm:i32s
    results: x_grad
    cpu: bool i32 i64 bf16 f32 f64 c64 c128
  transpose:
    operands: x
    attrs: perm:i32s
    results: out
    inplace: out=x
    twin: true
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  transpose_double_grad:
    operands: grad_x_grad
    attrs: perm:i32s
    results: grad_out_grad
  transpose_grad:
    operands: out_grad
    attrs: perm:i32s
    results: x_grad
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  triangular_solve:
    operands: x y
    attrs: upper:bool transpose:bool unitriangular:bool
    results: out
    key: x
    cpu: f32 f64 c64 c128
  triangular_solve_grad:
    operands: x y out out_grad
    attrs: upper:bool transpose:bool unitriangular:bool
    results: x_grad y_grad
    cpu: f32 f64 c64 c128
    infer: like(x, y)
  tril:
    operands: x
    attrs: diagonal:i32
    results: out
    inplace: out=x
    twin: true
    cpu: bool i32 i64 f16 f32 f64 c64 c128
  tril_grad:
    operands: out_grad
    attrs: diagonal:i32
    results: x_grad
    cpu: bool i32 i64 f16 f32 f64 c64 c128
    infer: like(out_grad)
  tril_indices:
    attrs: rows:i32 cols:i32 offset:i32 dtype:dtype place:place
    results: out
    key: dtype
    cpu: i32 i64
  trilinear_interp:
    operands: x out_size? size_tensor:list? scale_tensor?
    attrs: data_format:str out_d:i32 out_h:i32 out_w:i32 scale:f64s interp_method:str align_corners:bool align_mode:i32
    results: output
    key: x
    cpu: u8 f16 bf16 f32 f64
    in 3.0 3.1 3.2:
      attrs: data_format:str out_d:i32 out_h:i32 out_w:i32 scale:f32s interp_method:str align_corners:bool
        align_mode:i32
  trilinear_interp_grad:
    operands: x out_size? size_tensor:list? scale_tensor? output_grad
    attrs: data_format:str out_d:i32 out_h:i32 out_w:i32 scale:f64s interp_method:str align_corners:bool align_mode:i32
    results: x_grad
    key: output_grad
    cpu: f16 bf16 f32 f64
    infer: like(x)
    in 3.0 3.1 3.2:
      attrs: data_format:str out_d:i32 out_h:i32 out_w:i32 scale:f32s interp_method:str align_corners:bool
        align_mode:i32
  triu:
    operands: x
    attrs: diagonal:i32
    results: out
    inplace: out=x
    twin: true
    cpu: bool i32 i64 f16 f32 f64 c64 c128
  triu_grad:
    operands: out_grad
    attrs: diagonal:i32
    results: x_grad
    cpu: bool i32 i64 f16 f32 f64 c64 c128
    infer: like(out_grad)
  triu_indices:
    attrs: row:i32 col:i32 offset:i32 dtype:dtype place:place
    results: out
    key: dtype
    cpu: i32 i64
  trunc:
    operands: input
    results: out
    inplace: out=input
    twin: true
    cpu: i32 i64 f32 f64
    infer: like(input)
  trunc_divide:
    since: 3.3
    operands: x y
    results: out
    inplace: out=x
    twin: true
    cpu: i8 u8 i16 i32 i64 f16 bf16 f32 f64
  trunc_grad:
    operands: out_grad
    results: input_grad
    cpu: i32 i64 f32 f64
    infer: like(out_grad)
  truncated_gaussian_random:
    attrs: shape:i32s mean:f32 std:f32 seed:i32 a:f32 b:f32 dtype:dtype place:place
    results: out
    key: dtype
    cpu: bf16 f32 f64
    in 3.0 3.1 3.2:
      cpu: f32 f64
  unbind:
    operands: input
    attrs: axis:i32
    results: out:list
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  unbind_grad:
    operands: out_grad:list
    attrs: axis:i32
    results: input_grad
  unfold:
    operands: x
    attrs: kernel_sizes:i32s strides:i32s paddings:i32s dilations:i32s
    results: out
    cpu: f32 f64
  unfold_grad:
    operands: x out_grad
    attrs: kernel_sizes:i32s strides:i32s paddings:i32s dilations:i32s
    results: x_grad
    key: out_grad
    cpu: f32 f64
    infer: like(x)
  uniform:
    operands: shape:intarray min:scalar max:scalar
    attrs: dtype:dtype seed:i32 place:place
    results: out
    key: dtype
    cpu: f16 bf16 f32 f64 c64 c128
    in 3.0 3.1 3.2:
      cpu: f16 bf16 f32 f64
  uniform_inplace:
    operands: x
    attrs: min:f32 max:f32 seed:i32 diag_num:i32 diag_step:i32 diag_val:f32
    results: out
    inplace: out=x
    twin: true
    key: x
    cpu: f32 f64
  uniform_inplace_grad:
    operands: out_grad
    attrs: min:f32 max:f32 seed:i32 diag_num:i32 diag_step:i32 diag_val:f32
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    cpu: f32 f64
  uniform_random_batch_size_like:
    operands: input
    attrs: shape:i32s input_dim_idx:i32 output_dim_idx:i32 min:f32 max:f32 seed:i32 diag_num:i32 diag_step:i32
      diag_val:f32 dtype:dtype
    results: out
    key: dtype
    cpu: bf16 f32 f64
  uniform_random_batch_size_like_sr:
    operands: input:rows
    attrs: shape:i32s input_dim_idx:i32 output_dim_idx:i32 min:f32 max:f32 seed:i32 diag_num:i32 diag_step:i32
      diag_val:f32 dtype:dtype
    results: out:rows
    key: dtype
    cpu: bf16 f32 f64
  unique:
    operands: x
    attrs: return_index:bool return_inverse:bool return_counts:bool axis:i32s dtype:dtype is_sorted:bool
    results: out indices? inverse counts?
    key: x
    cpu: i32 i64 f32 f64
  unique_consecutive:
    operands: x
    attrs: return_inverse:bool return_counts:bool axis:i32s dtype:dtype
    results: out index? counts?
    key: x
    cpu: i32 i64 f32 f64
  unpool:
    operands: x indices output_size:intarray
    attrs: ksize:i32s strides:i32s padding:i32s data_format:str
    results: out
    key: x
    cpu: i64 f32 f64
  unpool3d:
    operands: x indices
    attrs: ksize:i32s strides:i32s paddings:i32s output_size:i32s data_format:str
    results: out
    key: x
    cpu: i64 f32 f64
  unpool3d_grad:
    operands: x indices out out_grad
    attrs: ksize:i32s strides:i32s paddings:i32s output_size:i32s data_format:str
    results: x_grad
    key: x
    cpu: i64 f32 f64
    infer: like(x)
  unpool_grad:
    operands: x indices out out_grad output_size:intarray
    attrs: ksize:i32s strides:i32s padding:i32s data_format:str
    results: x_grad
    key: x
    cpu: i64 f32 f64
    infer: like(x)
  unsqueeze:
    operands: x axis:intarray
    results: out
    inplace: out=x out=x
    twin: true
    key: x
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  unsqueeze_double_grad:
    operands: grad_x_grad axis:intarray
    results: grad_out_grad
  unsqueeze_grad:
    operands: x out_grad axis:intarray
    results: x_grad
    inplace: x_grad=out_grad
    twin: true
    key: out_grad
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  unstack:
    operands: x
    attrs: axis:i32 num:i32
    results: out:list
    cpu: i32 i64 f32 f64 c64 c128
  unstack_grad:
    operands: out_grad:list
    attrs: axis:i32
    results: x_grad
    cpu: i32 i64 f32 f64 c64 c128
  update_loss_scaling_:
    operands: x:list found_infinite prev_loss_scaling in_good_steps in_bad_steps stop_update:scalar
    attrs: incr_every_n_steps:i32 decr_every_n_nan_or_inf:i32 incr_ratio:f32 decr_ratio:f32
    results: out:list loss_scaling out_good_steps out_bad_steps
    inplace: out=x loss_scaling=prev_loss_scaling out_good_steps=in_good_steps out_bad_steps=in_bad_steps
    key: x
    cpu: f32 f64
  var:
    since: 3.3
    operands: x
    attrs: axis:i64s keepdim:bool unbiased:bool correction:f64
    results: out
    key: x
    cpu: f32 f64
  var_grad:
    since: 3.3
    operands: x out_grad
    attrs: axis:i64s keepdim:bool unbiased:bool correction:f64
    results: x_grad
    key: x
    cpu: f32 f64
    infer: like(x)
  variable_length_memory_efficient_attention:
    operands: query key value seq_lens kv_seq_lens mask?
    attrs: scale:f32 causal:bool pre_cache_length:i32
    results: out
    key: query
  variance:
    operands: x
    attrs: axis:i64s keepdim:bool
    results: out
    cpu: f32 f64
  view_dtype:
    operands: input
    attrs: dtype:dtype
    results: out
    key: input
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  view_dtype_grad:
    operands: input out_grad
    attrs: dtype:dtype
    results: input_grad
    key: out_grad
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  view_shape:
    since: 3.3
    operands: input
    attrs: dims:i64s
    results: out
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  view_shape_double_grad:
    since: 3.3
    operands: grad_input_grad
    attrs: dims:i64s
    results: grad_out_grad
  view_shape_grad:
    since: 3.3
    operands: input out_grad
    attrs: dims:i64s
    results: input_grad
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  view_slice:
    operands: input
    attrs: begin_idx:i64 end_idx:i64
    results: out
    cpu: bool i8 u8 i16 i32 i64 f16 bf16 f32 f64 c64 c128
  viterbi_decode:
    operands: potentials transition_params lengths
    attrs: include_bos_eos_tag:bool
    results: scores path
    key: potentials
    cpu: f32 f64
  warpctc:
    operands: logits label logits_length? labels_length?
    attrs: blank:i32 norm_by_times:bool
    results: loss warpctcgrad?
    key: logits
    cpu: f32 f64
  warpctc_grad:
    operands: logits logits_length? warpctcgrad loss_grad
    attrs: blank:i32 norm_by_times:bool
    results: logits_grad
    key: loss_grad
    cpu: f32 f64
    infer: like(logits)
  warprnnt:
    operands: input label input_lengths label_lengths
    attrs: blank:i32 fastemit_lambda:f32
    results: loss warprnntgrad?
    key: input
    cpu: f32 f64
  warprnnt_grad:
    operands: input input_lengths warprnntgrad loss_grad
    attrs: blank:i32 fastemit_lambda:f32
    results: input_grad
    cpu: f32 f64
    infer: like(input)
  weight_dequantize:
    operands: x scale
    attrs: algo:str group_size:i32
    results: out
    key: scale
    in 3.0:
      attrs: algo:str out_dtype:dtype group_size:i32
      key: out_dtype
  weight_only_linear:
    operands: x weight bias? weight_scale
    attrs: weight_dtype:str arch:i32 group_size:i32
    results: out
    key: x
  weight_only_linear_grad:
    operands: x weight bias? weight_scale out_grad
    attrs: weight_dtype:str arch:i32 group_size:i32
    results: x_grad
    key: out_grad
  weight_quantize:
    operands: x
    attrs: algo:str arch:i32 group_size:i32
    results: out scale
    key: x
    cpu: f16 bf16
  weighted_sample_neighbors:
    operands: row colptr edge_weight input_nodes eids?
    attrs: sample_size:i32 return_eids:bool
    results: out_neighbors out_count out_eids
    cpu: i32 i64
  where:
    operands: condition x y
    results: out
    inplace: out=x
    twin: true
    cpu: bool i32 i64 f32 f64 c64 c128
    in 3.0:
      cpu: bool i32 i64 f32 f64
  where_double_grad:
    operands: condition grad_x_grad? grad_y_grad?
    results: grad_out_grad
  where_grad:
    operands: condition x y out_grad
    results: x_grad y_grad
    cpu: bool i32 i64 f32 f64 c64 c128
    infer: like(x, y)
    in 3.0:
      cpu: bool i32 i64 f32 f64
  write_to_array:
    operands: i x
    results: out:list
  yolo_box:
    operands: x img_size
    attrs: anchors:i32s class_num:i32 conf_thresh:f32 downsample_ratio:i32 clip_bbox:bool scale_x_y:f32 iou_aware:bool
      iou_aware_factor:f32
    results: boxes scores
    key: x
    cpu: f32 f64
  yolo_box_head:
    operands: x
    attrs: anchors:i32s class_num:i32
    results: out
    key: x
  yolo_box_post:
    operands: boxes0 boxes1 boxes2 image_shape image_scale
    attrs: anchors0:i32s anchors1:i32s anchors2:i32s class_num:i32 conf_thresh:f32 downsample_ratio0:i32
      downsample_ratio1:i32 downsample_ratio2:i32 clip_bbox:bool scale_x_y:f32 nms_threshold:f32
    results: out nms_rois_num
    key: boxes0
  yolo_loss:
    operands: x gt_box gt_label gt_score?
    attrs: anchors:i32s anchor_mask:i32s class_num:i32 ignore_thresh:f32 downsample_ratio:i32 use_label_smooth:bool
      scale_x_y:f32
    results: loss objectness_mask? gt_match_mask?
    key: x
    cpu: f32 f64
  yolo_loss_grad:
    operands: x gt_box gt_label gt_score? objectness_mask gt_match_mask loss_grad
    attrs: anchors:i32s anchor_mask:i32s class_num:i32 ignore_thresh:f32 downsample_ratio:i32 use_label_smooth:bool
      scale_x_y:f32
    results: x_grad gt_box_grad gt_label_grad gt_score_grad
    cpu: f32 f64
  zeros:
    attrs: shape:intarray dtype:dtype place:place
    results: out
  zeros_like:
    operands: x
    attrs: dtype:dtype place:place
    results: out
