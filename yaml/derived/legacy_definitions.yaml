# Written by tools/derive/derive.py from installed Paddle releases. Do not edit.
version: 1
definitions:
  abs:
    inputs: X
    outputs: Out
    extra: use_mkldnn:bool=false use_cudnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  abs_p:
    since: 2.6
    inputs: X
    outputs: Y
  accuracy:
    inputs: Out Indices Label
    outputs: Accuracy Correct Total
  accuracy_check:
    since: 3.0
    inputs: x y
    outputs: out
    attrs: fn_name:string rtol:float64=1e-05 atol:float64=1e-08 equal_nan:bool=false
  acos:
    inputs: X
    outputs: Out
  acosh:
    since: 2.6
    inputs: X
    outputs: Out
    extra: use_cudnn:bool=false use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  adadelta:
    inputs: Param Grad AvgSquaredGrad AvgSquaredUpdate LearningRate MasterParam?
    outputs: ParamOut AvgSquaredGradOut AvgSquaredUpdateOut MasterParamOut?
    attrs: rho:float=0.95 epsilon:float=1e-06 multi_precision:bool=false
    added:
      2.6: LearningRate MasterParam MasterParamOut multi_precision
  adagrad:
    inputs: Param Grad Moment LearningRate MasterParam?
    outputs: ParamOut MomentOut MasterParamOut?
    attrs: epsilon:float=1e-06 multi_precision:bool=false
    added:
      2.6: MasterParam MasterParamOut multi_precision
  adam:
    inputs: Param Grad LearningRate Moment1 Moment2 Beta1Pow Beta2Pow MasterParam? SkipUpdate? Beta1Tensor? Beta2Tensor?
      EpsilonTensor? Moment2Max?
    outputs: ParamOut Moment1Out Moment2Out Beta1PowOut Beta2PowOut MasterParamOut? Moment2MaxOut?
    attrs: beta1:float=0.9 beta2:float=0.999 epsilon:float=1e-08 lazy_mode:bool=false
      min_row_size_to_use_multithread:long=1000 multi_precision:bool=false use_global_beta_pow:bool=false
      amsgrad:bool=false
    added:
      2.6: MasterParam SkipUpdate EpsilonTensor MasterParamOut multi_precision use_global_beta_pow
      3.0: Moment2Max Moment2MaxOut amsgrad
  adamax:
    inputs: Param Grad LearningRate Moment InfNorm Beta1Pow MasterParam?
    outputs: ParamOut MomentOut InfNormOut MasterParamOut?
    attrs: beta1:float=0.9 beta2:float=0.999 epsilon:float=1e-08 multi_precision:bool=false
    added:
      2.6: MasterParam MasterParamOut multi_precision
  adamw:
    since: 2.6
    inputs: Param Grad LearningRate Moment1 Moment2 Beta1Pow Beta2Pow MasterParam? SkipUpdate? Beta1Tensor? Beta2Tensor?
      EpsilonTensor? Moment2Max?
    outputs: ParamOut Moment1Out Moment2Out Beta1PowOut Beta2PowOut MasterParamOut? Moment2MaxOut?
    attrs: beta1:float=0.9 beta2:float=0.999 epsilon:float=1e-08 lr_ratio:float=1.0 coeff:float=0.01
      with_decay:bool=false lazy_mode:bool=false min_row_size_to_use_multithread:long=1000 multi_precision:bool=false
      use_global_beta_pow:bool=false amsgrad:bool=false
    added:
      3.0: Moment2Max Moment2MaxOut amsgrad
  add_act_xpu:
    since: 2.6
    inputs: x x_max? y y_max?
    outputs: out out_max
    attrs: act_type:int
  add_group_norm_silu:
    since: 3.0
    inputs: x residual? scale? bias?
    outputs: y residual_out? mean variance
    attrs: epsilon:float=1e-05 groups:int=-1 data_format:string="NCHW" activation:string=""
  add_layernorm_xpu:
    since: 2.6
    inputs: x y scale bias
    outputs: out
    attrs: begin_norm_axis:int epsilon:float
  add_p:
    since: 2.6
    inputs: X Y
    outputs: Z
  add_position_encoding:
    inputs: X
    outputs: Out
    attrs: alpha:float=1.0 beta:float=1.0
  addcmul_xpu:
    since: 2.6
    inputs: x y w
    outputs: out
  addmm:
    inputs: Input X Y
    outputs: Out
    attrs: Beta:float=1.0 Alpha:float=1.0
    extra: use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  affine_channel:
    inputs: X Scale Bias
    outputs: Out
    attrs: data_layout:string="AnyLayout"
  affine_grid:
    inputs: Theta OutputShape?
    outputs: Output
    attrs: output_shape:ints=[] align_corners:bool=true
    extra: use_cudnn:bool=true
    added:
      2.6: align_corners
  all_gather:
    since: 2.6
    inputs: x
    outputs: out
    attrs: ring_id:int=0 nranks:int=0
  all_reduce:
    since: 2.6
    inputs: x
    outputs: out
    attrs: ring_id:int=0 reduce_type:int=0
  all_to_all:
    since: 2.6
    inputs: x
    outputs: out
    attrs: ring_id:int=0
  allclose:
    inputs: Input Other Rtol? Atol?
    outputs: Out
    attrs: rtol:string="1e-5" atol:string="1e-8" equal_nan:bool=false
    added:
      2.6: Rtol Atol
  alloc_float_status:
    since: 2.6
    outputs: FloatStatus
  allreduce:
    removed: true
    inputs: X
    outputs: Out
    attrs: reduce_type:int=0 sync_mode:bool=false
  alltoall:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: ring_id:int=0 use_calc_stream:bool=false
  anchor_generator:
    inputs: Input
    outputs: Anchors Variances
    attrs: anchor_sizes:floats aspect_ratios:floats variances:floats stride:floats=[16.0,16.0] offset:float=0.5
  angle:
    since: 2.6
    inputs: X
    outputs: Out
    extra: use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  ap_facade:
    since: 3.1
    inputs: xs[]?
    outputs: out[]
    attrs: num_outputs:long custom_op_name:string infer_meta_func_name:string infer_symbolic_func_name:string
      serialized_attributes:string
  ap_trivial_fusion_begin:
    since: 3.1
    inputs: xs[]?
    outputs: out
  ap_trivial_fusion_end:
    since: 3.1
    inputs: xs[]?
    outputs: out
  ap_variadic:
    since: 3.1
    inputs: xs[]
    outputs: out[]
    attrs: num_outputs:int code_module_lambda:string infer_symbolic_lambda:string infer_meta_lambda:string
      rnel_dispatch_lambda:string kernel_dispatch_const_data_lambda:string
  apply_per_channel_scale:
    since: 3.0
    inputs: x scales
    outputs: out
  arg_max:
    inputs: X
    outputs: Out
    attrs: axis:long keepdims:bool=false flatten:bool=false dtype:int=3
    added:
      2.6: flatten
  arg_min:
    inputs: X
    outputs: Out
    attrs: axis:long keepdims:bool=false flatten:bool=false dtype:int=3
    added:
      2.6: flatten
  argsort:
    inputs: X
    outputs: Out Indices
    attrs: axis:int=-1 descending:bool=false stable:bool=false
    added:
      3.0: stable
  array_to_lod_tensor:
    inputs: X RankTable
    outputs: Out
  as_complex:
    since: 2.6
    inputs: X
    outputs: Out
  as_real:
    since: 2.6
    inputs: X
    outputs: Out
  as_strided:
    since: 2.6
    inputs: input
    outputs: out
    attrs: dims:longs=[] stride:longs=[] offset:long=0
  asgd:
    since: 3.0
    inputs: param grad learning_rate d y n master_param?
    outputs: param_out d_out y_out master_param_out?
    attrs: multi_precision:bool=false
  asin:
    inputs: X
    outputs: Out
  asinh:
    since: 2.6
    inputs: X
    outputs: Out
    extra: use_cudnn:bool=false use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  assert:
    since: 2.6
    inputs: Cond Data[]
    attrs: summarize:long=-1
  assign:
    inputs: X?
    outputs: Out
  assign_pos:
    since: 2.6
    inputs: X cum_count eff_num_len
    outputs: Out
  assign_value:
    inputs: ValuesTensor?
    outputs: Out
    attrs: shape:ints dtype:int bool_values:ints=[] fp32_values:floats=[] fp64_values:float64s=[] int32_values:ints=[]
      int64_values:longs=[] values:scalars=[]
    added:
      2.6: fp64_values
      3.0: ValuesTensor values
  atan:
    inputs: X
    outputs: Out
  atan2:
    since: 2.6
    inputs: X1 X2
    outputs: Out
  atanh:
    since: 2.6
    inputs: X
    outputs: Out
    extra: use_cudnn:bool=false use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  attention_lstm:
    inputs: X C0 H0? AttentionWeight AttentionBias? AttentionScalar? AttentionScalarBias? LSTMWeight LSTMBias
    outputs: Hidden Cell AttentionedX AttentionFCOut LSTMX LSTMOUT
    attrs: gate_activation:string="sigmoid" cell_activation:string="tanh" candidate_activation:string="tanh"
  auc:
    inputs: Predict Label StatPos StatNeg InsTagWeight?
    outputs: AUC StatPosOut StatNegOut
    attrs: curve:string="ROC" num_thresholds:int=8191 slide_steps:int=1
    added:
      2.6: InsTagWeight
  average_accumulates:
    inputs: param in_sum_1 in_sum_2 in_sum_3 in_num_accumulates in_old_num_accumulates in_num_updates
    outputs: out_sum_1 out_sum_2 out_sum_3 out_num_accumulates out_old_num_accumulates out_num_updates
    attrs: average_window:float=0.0 max_average_window:long=9223372036854775807 min_average_window:long=10000
  baddbmm:
    since: 3.0
    inputs: Input X Y
    outputs: Out
    attrs: Beta:float=1.0 Alpha:float=1.0
    extra: use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  barrier:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: ring_id:int=0
  batch_fc:
    since: 2.6
    inputs: Input W Bias
    outputs: Out
  batch_norm:
    inputs: X Scale? Bias? Mean Variance MomentumTensor?
    outputs: Y MeanOut VarianceOut SavedMean SavedVariance ReserveSpace?
    attrs: is_test:bool=false momentum:float=0.9 epsilon:float=1e-05 data_layout:string="NCHW"
      use_global_stats:bool=false trainable_statistics:bool=false
    extra: fuse_with_relu:bool=false use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  batched_gemm:
    since: 3.3
    inputs: lhs rhs
    outputs: output
    attrs: batch_sizes:longs trans_lhs:bool trans_rhs:bool
  bce_loss:
    inputs: X Label
    outputs: Out
  beam_search:
    inputs: pre_ids pre_scores ids? scores
    outputs: selected_ids selected_scores parent_idx?
    attrs: level:int beam_size:int end_id:int is_accumulated:bool=true
  beam_search_decode:
    inputs: Ids Scores
    outputs: SentenceIds SentenceScores
    attrs: beam_size:int end_id:int
  bernoulli:
    since: 2.6
    inputs: X
    outputs: Out
  bernoulli_p:
    since: 2.6
    outputs: Y
    attrs: shape:longs dtype:int p:float
  bicubic_interp:
    inputs: X OutSize? SizeTensor[]? Scale?
    outputs: Out
    attrs: data_layout:string="NCHW" out_d:int=0 out_h:int=0 out_w:int=0 scale:float=0.0 interp_method:string="bilinear"
      align_corners:bool=true align_mode:int=1 use_mkldnn:bool=false
    added:
      2.6: use_mkldnn
  bicubic_interp_v2:
    since: 2.6
    inputs: X OutSize? SizeTensor[]? Scale?
    outputs: Out
    attrs: data_layout:string="NCHW" out_d:int=0 out_h:int=0 out_w:int=0 scale:floats=[] interp_method:string="bilinear"
      align_corners:bool=true align_mode:int=1
    extra: use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  bilateral_slice:
    since: 2.6
    inputs: X Grid Guide
    outputs: Out
    attrs: has_offset:bool=false
  bilinear_interp:
    inputs: X OutSize? SizeTensor[]? Scale?
    outputs: Out
    attrs: data_layout:string="NCHW" out_d:int=0 out_h:int=0 out_w:int=0 scale:float=0.0 interp_method:string="bilinear"
      align_corners:bool=true align_mode:int=1 use_mkldnn:bool=false
    extra: use_onednn:bool=false
    added:
      2.6: use_mkldnn
      3.2: use_onednn
  bilinear_interp_v2:
    since: 2.6
    inputs: X OutSize? SizeTensor[]? Scale?
    outputs: Out
    attrs: data_layout:string="NCHW" out_d:int=0 out_h:int=0 out_w:int=0 scale:floats=[] interp_method:string="bilinear"
      align_corners:bool=true align_mode:int=1
    extra: use_mkldnn:bool=false mkldnn_data_type:string="float32" onednn_data_type:string="" use_onednn:bool=false
    added:
      3.0: mkldnn_data_type
      3.2: onednn_data_type use_onednn
  bilinear_tensor_product:
    inputs: X Y Weight Bias?
    outputs: Out
  bincount:
    since: 2.6
    inputs: X Weights?
    outputs: Out
    attrs: minlength:int=0
  binomial:
    since: 3.0
    inputs: count prob
    outputs: out
  bipartite_match:
    inputs: DistMat
    outputs: ColToRowMatchIndices ColToRowMatchDist
    attrs: match_type:string="bipartite" dist_threshold:float=0.5
  bitwise_and:
    since: 2.6
    inputs: X Y
    outputs: Out
  bitwise_left_shift:
    since: 3.0
    inputs: x y
    outputs: out
    attrs: is_arithmetic:bool=true
  bitwise_not:
    since: 2.6
    inputs: X
    outputs: Out
  bitwise_or:
    since: 2.6
    inputs: X Y
    outputs: Out
  bitwise_right_shift:
    since: 3.0
    inputs: x y
    outputs: out
    attrs: is_arithmetic:bool=true
  bitwise_xor:
    since: 2.6
    inputs: X Y
    outputs: Out
  blha_get_max_len:
    since: 3.0
    inputs: seq_lens_encoder seq_lens_decoder batch_size
    outputs: max_enc_len_this_time max_dec_len_this_time
  block_multihead_attention:
    since: 2.6
    inputs: qkv key_cache value_cache seq_lens_encoder seq_lens_decoder seq_lens_this_time padding_offsets cum_offsets
      cu_seqlens_q cu_seqlens_k block_tables pre_key_cache? pre_value_cache? rope_emb? mask? tgt_mask?
      cache_k_quant_scales? cache_v_quant_scales? cache_k_dequant_scales? cache_v_dequant_scales? qkv_out_scale?
      qkv_bias? out_shift? out_smooth? max_enc_len_this_time? max_dec_len_this_time?
    outputs: fmha_out qkv_out key_cache_out value_cache_out
    attrs: max_seq_len:int block_size:int use_neox_style:bool dynamic_cachekv_quant:bool=false quant_round_type:int=1
      quant_max_bound:float=127.0 quant_min_bound:float=-127.0 out_scale:float=-1.0 compute_dtype:string="default"
      rope_theta:float=10000.0
    added:
      3.0: max_enc_len_this_time max_dec_len_this_time rope_theta
  block_multihead_attention_xpu:
    since: 3.0
    inputs: qkv key_cache value_cache seq_lens_encoder seq_lens_decoder seq_lens_this_time padding_offsets cum_offsets
      cu_seqlens_q cu_seqlens_k block_tables cache_k_per_batch_maxs cache_v_per_batch_maxs pre_key_cache?
      pre_value_cache? rope_emb? mask? tgt_mask? cache_k_quant_scales? cache_v_quant_scales? cache_k_dequant_scales?
      cache_v_dequant_scales? qkv_out_scale? qkv_bias? out_shift? out_smooth? max_enc_len_this_time?
      max_dec_len_this_time?
    outputs: fmha_out qkv_out key_cache_out value_cache_out
    attrs: max_seq_len:int block_size:int use_neox_style:bool dynamic_cachekv_quant:bool=false quant_round_type:int=1
      quant_max_bound:float=127.0 quant_min_bound:float=-127.0 out_scale:float=-1.0 compute_dtype:string="default"
      rope_theta:float=10000.0
  bmm:
    inputs: X Y
    outputs: Out
  bn_act_xpu:
    since: 2.6
    inputs: x mean variance scale bias
    outputs: out
    attrs: momentum:float epsilon:float data_layout:string act_type:int
  box_clip:
    inputs: Input ImInfo
    outputs: Output
  box_coder:
    inputs: PriorBox PriorBoxVar? TargetBox
    outputs: OutputBox
    attrs: code_type:string="encode_center_size" box_normalized:bool=true axis:int=0 variance:floats=[]
  box_decoder_and_assign:
    inputs: PriorBox PriorBoxVar? TargetBox BoxScore
    outputs: DecodeBox OutputAssignBox
    attrs: box_clip:float=4.135
  bpr_loss:
    inputs: X Label
    outputs: Y
  brelu:
    inputs: X
    outputs: Out
    attrs: t_min:float=0.0 t_max:float=24.0
  broadcast:
    inputs: x X?
    outputs: out Out?
    attrs: ring_id:int=0 root:int=0
    extra: sync_mode:bool=false
    added:
      2.6: x out ring_id
  broadcast_p:
    since: 2.6
    inputs: X
    outputs: Y
    attrs: shape:longs
  broadcast_tensors:
    since: 2.6
    inputs: X[]
    outputs: Out[]
  build_src_rank_and_local_expert_id:
    since: 3.1
    inputs: expert_num_global_tensor
    outputs: vector local_expert_id
    attrs: expert_num_global:longs num_local_experts:long
  c_allgather:
    inputs: X
    outputs: Out
    attrs: ring_id:int=0 use_calc_stream:bool=false nranks:int
  c_allreduce_max:
    inputs: X
    outputs: Out
    attrs: ring_id:int=0 use_calc_stream:bool=false use_model_parallel:bool=false
    added:
      2.6: use_model_parallel
  c_allreduce_min:
    inputs: X
    outputs: Out
    attrs: ring_id:int=0 use_calc_stream:bool=false use_model_parallel:bool=false
    added:
      2.6: use_model_parallel
  c_allreduce_prod:
    inputs: X
    outputs: Out
    attrs: ring_id:int=0 use_calc_stream:bool=false use_model_parallel:bool=false
    added:
      2.6: use_model_parallel
  c_allreduce_sum:
    inputs: X Cond?
    outputs: Out
    attrs: ring_id:int=0 use_calc_stream:bool=false use_model_parallel:bool=false
    added:
      2.6: Cond use_model_parallel
  c_broadcast:
    inputs: X
    outputs: Out
    attrs: ring_id:int=0 root:int=0 use_calc_stream:bool=false
  c_comm_init:
    inputs: X
    attrs: nranks:int rank:int device_id:int=-1 ring_id:int=0 endpoints:string=""
    added:
      2.6: device_id endpoints
  c_comm_init_all:
    attrs: devices:ints=[] ring_id:int=0
  c_comm_init_multitrainer:
    since: 2.6
    inputs: X
    attrs: ntrainers:int trainer_id:int devices:ints=[] ring_id:int=0
  c_concat:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: rank:int=0 nranks:int=1 ring_id:int=0 use_calc_stream:bool=true use_model_parallel:bool=true
  c_embedding:
    since: 2.6
    inputs: W Ids
    outputs: Out
    attrs: start_index:long=0 vocab_size:long=-1
  c_gen_xccl_id:
    since: 2.6
    outputs: Out
    attrs: endpoint:string other_endpoints:strings=[] rank:int=0 ring_id:int=0
  c_identity:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: ring_id:int=0 use_calc_stream:bool=true use_model_parallel:bool=true
  c_reduce_max:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: ring_id:int=0 root_id:int=0 use_calc_stream:bool=false
  c_reduce_min:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: ring_id:int=0 root_id:int=0 use_calc_stream:bool=false
  c_reduce_prod:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: ring_id:int=0 root_id:int=0 use_calc_stream:bool=false
  c_reduce_sum:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: ring_id:int=0 root_id:int=0 use_calc_stream:bool=false
  c_reducescatter:
    inputs: X
    outputs: Out
    attrs: ring_id:int=0 nranks:int=1 use_calc_stream:bool=false
  c_scatter:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: ring_id:int=0 root:int=0 nranks:int=0 use_calc_stream:bool=false
  c_softmax_with_cross_entropy:
    since: 2.6
    inputs: Logits Label
    outputs: Softmax Loss
    attrs: ignore_index:long=-100 ring_id:int=0 rank:int=0 nranks:int=0
  c_softmax_with_multi_label_cross_entropy:
    since: 3.0
    inputs: Logits Label SmoothWeight
    outputs: Softmax Loss
    attrs: ignore_index:long=-100 ring_id:int=0 rank:int=0 nranks:int=0 sum_multi_label_loss:bool=true
  c_split:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: rank:int=0 nranks:int=1 ring_id:int=0 use_calc_stream:bool=false use_model_parallel:bool=true
  c_sync_calc_stream:
    inputs: X
    outputs: Out
  c_sync_comm_stream:
    inputs: X[]
    outputs: Out[]
    attrs: ring_id:int=0
  c_wait_comm:
    since: 2.6
    inputs: X[]
    outputs: Out[]
    attrs: ring_id:int=0
  c_wait_compute:
    since: 2.6
    inputs: X[]
    outputs: Out[]
    attrs: ring_id:int=0
  cal_aux_loss:
    since: 3.1
    inputs: gate_prob dispatch_mask tokens_mask? dispatch_tokens_mask?
    outputs: l_aux_loss seqlen_float ce
    attrs: num_experts:long use_group:bool moe_k:long clip_min:float
  calc_reduced_attn_scores:
    since: 3.0
    inputs: q k softmax_lse
    outputs: reduced_scores
  cast:
    inputs: X
    outputs: Out
    attrs: out_dtype:int in_dtype:int use_mkldnn:bool=false
    extra: mkldnn_data_type:string="float32" onednn_data_type:string="" use_onednn:bool=false
    added:
      2.6: use_mkldnn
      3.0: mkldnn_data_type
      3.2: onednn_data_type use_onednn
  cast_p:
    since: 2.6
    inputs: X
    outputs: Y
    attrs: dtype:int
  ceil:
    inputs: X
    outputs: Out
    extra: use_cudnn:bool=false use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  celu:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: alpha:float=1.0
  center_loss:
    removed: true
    inputs: X Label Centers CenterUpdateRate
    outputs: CentersOut SampleCenterDiff Loss
    attrs: cluster_num:int need_update:bool
  channel_shuffle:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: groups:int data_format:string="NCHW"
  check_finite_and_unscale:
    since: 2.6
    inputs: X[] Scale
    outputs: Out[] FoundInfinite
  check_memory_continue:
    since: 2.6
    inputs: X[]
    outputs: Out[] XOut
  check_numerics:
    since: 2.6
    inputs: tensor
    outputs: stats values
    attrs: op_type:string="" var_name:string="" check_nan_inf_level:int=0 stack_height_limit:int=-1 output_dir:string=""
  checkpoint_notify:
    removed: true
    attrs: epmap:strings=["127.0.0.1:6164"] dir:string lookup_table:string trainer_id:int=0
  cholesky:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: upper:bool=false
  cholesky_solve:
    since: 2.6
    inputs: X Y
    outputs: Out
    attrs: upper:bool=false
  chunk_eval:
    inputs: Inference Label SeqLength?
    outputs: Precision Recall F1-Score NumInferChunks NumLabelChunks NumCorrectChunks
    attrs: num_chunk_types:int chunk_scheme:string="IOB" excluded_chunk_types:ints=[]
  class_center_sample:
    since: 2.6
    inputs: Label
    outputs: RemappedLabel SampledLocalClassCenter
    attrs: num_classes:int num_samples:int ring_id:int=0 rank:int=0 nranks:int=1 fix_seed:bool=false seed:int=0
  clear_float_status:
    since: 2.6
    inputs: FloatStatus
    outputs: FloatStatusOut
  clip:
    inputs: X Min? Max?
    outputs: Out
    attrs: min:float max:float
    extra: mkldnn_data_type:string="float32" use_mkldnn:bool=false onednn_data_type:string="" use_onednn:bool=false
    added:
      2.6: mkldnn_data_type use_mkldnn
      3.2: onednn_data_type use_onednn
  clip_by_norm:
    inputs: X
    outputs: Out
    attrs: max_norm:float
  coalesce_tensor:
    inputs: Input[]
    outputs: Output[] FusedOutput
    attrs: dtype:int copy_data:bool=false set_constant:bool=false persist_output:bool=false constant:float=0.0
      use_align:bool=true align_size:int=-1 user_defined_size_of_dtype:int=-1 concated_shapes:longs=[]
      concated_ranks:longs=[]
    extra: check_name:bool=false
    added:
      2.6: persist_output use_align align_size user_defined_size_of_dtype concated_shapes concated_ranks
  collect_fpn_proposals:
    inputs: MultiLevelRois[] MultiLevelScores[] MultiLevelRoIsNum[]?
    outputs: FpnRois RoisNum?
    attrs: post_nms_topN:int
    added:
      2.6: MultiLevelRoIsNum RoisNum
  comm_init_all:
    since: 3.0
    attrs: devices:ints=[] ring_id:int=0
  complex:
    since: 2.6
    inputs: X Y
    outputs: Out
  concat:
    inputs: X[] AxisTensor?
    outputs: Out
    attrs: axis:int=0
    extra: mkldnn_data_type:string="float32" use_mkldnn:bool=false use_quantizer:bool=false onednn_data_type:string=""
      use_onednn:bool=false
    added:
      2.6: mkldnn_data_type
      3.2: onednn_data_type use_onednn
  concat_p:
    since: 2.6
    inputs: XS[]
    outputs: Y
    attrs: axis:long
  conditional_block:
    inputs: Cond[] Input[]
    outputs: Out[] Scope
    attrs: sub_block:block is_scalar_condition:bool=false
    extra: skip_eager_deletion_vars:strings=[]
  conditional_block_infer:
    inputs: Cond[] Input[]
    outputs: Out[] Scope
    attrs: sub_block:block is_scalar_condition:bool=false
    extra: skip_eager_deletion_vars:strings=[]
  conj:
    since: 2.6
    inputs: X
    outputs: Out
  conv1d_xpu:
    since: 2.6
    inputs: x x_max? filter filter_max bias? branch? branch_max?
    outputs: out out_max
    attrs: paddings:ints padding_algorithm:string dilations:int strides:int groups:int act_type:int act_param:float
  conv2d:
    inputs: Input Filter Bias? ResidualData?
    outputs: Output
    attrs: strides:ints=[1,1] paddings:ints=[0,0] padding_algorithm:string="EXPLICIT" dilations:ints=[1,1] groups:int=1
      data_format:string="NCHW"
    extra: exhaustive_search:bool=false force_fp32_output:bool=false is_test:bool=false use_addto:bool=false
      use_cudnn:bool=false use_mkldnn:bool=false workspace_size_MB:int=512 fuse_relu_before_depthwise_conv:bool=false
      use_quantizer:bool=false fuse_relu:bool=false fuse_brelu:bool=false fuse_brelu_threshold:float=6.0
      fuse_activation:string="" fuse_alpha:float=0.0 fuse_beta:float=0.0 fuse_residual_connection:bool=false
      Scale_in:float=1.0 Scale_out:float=1.0 Scale_in_eltwise:float=1.0 Scale_weights:floats=[1.0]
      mkldnn_data_type:string="float32" onednn_data_type:string="" use_onednn:bool=false
    added:
      2.6: use_addto
      3.0: mkldnn_data_type
      3.2: onednn_data_type use_onednn
  conv2d_transpose:
    inputs: Input Filter Bias?
    outputs: Output
    attrs: strides:ints=[1,1] paddings:ints=[0,0] output_padding:ints=[] output_size:ints=[]
      padding_algorithm:string="EXPLICIT" groups:int=1 dilations:ints=[1,1] data_format:string="NCHW"
    extra: force_fp32_output:bool=false fuse_activation:string="" fuse_alpha:float=0.0 fuse_beta:float=0.0
      fuse_relu:bool=false is_test:bool=false mkldnn_data_type:string="float32" use_cudnn:bool=false
      use_mkldnn:bool=false workspace_size_MB:int=512 onednn_data_type:string="" use_onednn:bool=false
    added:
      2.6: output_padding force_fp32_output mkldnn_data_type
      3.2: onednn_data_type use_onednn
  conv2d_transpose_bias:
    since: 3.0
    inputs: Input Filter Bias
    outputs: Output
    attrs: strides:ints=[1,1] paddings:ints=[0,0] output_padding:ints=[] output_size:ints=[]
      padding_algorithm:string="EXPLICIT" groups:int=1 dilations:ints=[1,1] data_format:string="NCHW"
    extra: force_fp32_output:bool=false fuse_activation:string="" fuse_alpha:float=0.0 fuse_beta:float=0.0
      fuse_relu:bool=false is_test:bool=false mkldnn_data_type:string="float32" use_cudnn:bool=false
      use_mkldnn:bool=true onednn_data_type:string="" use_onednn:bool=false
    added:
      3.2: onednn_data_type use_onednn
  conv2d_transpose_xpu:
    since: 2.6
    inputs: x x_max? filter filter_max bias? OutputSizeTensor? OutputSizeTensorList[]?
    outputs: out out_max
    attrs: strides:ints paddings:ints output_padding:ints output_size:longs padding_algorithm:string groups:int
      dilations:ints data_format:string has_bias:bool with_act:bool act_type:string
  conv2d_xpu:
    since: 2.6
    inputs: x x_max? filter filter_max bias? branch? branch_max? scale_max? out_max_in?
    outputs: out out_max
    attrs: paddings:ints dilations:ints strides:ints padding_algorithm:string groups:int act_type:int act_param:float
      out_dtype:int
  conv3d:
    inputs: Input Filter ResidualData?
    outputs: Output
    attrs: strides:ints=[1,1,1] paddings:ints=[0,0,0] padding_algorithm:string="EXPLICIT" groups:int=1
      dilations:ints=[1,1,1] data_format:string="NCDHW"
    extra: exhaustive_search:bool=false force_fp32_output:bool=false fuse_activation:string="" fuse_alpha:float=0.0
      fuse_beta:float=0.0 fuse_relu:bool=false fuse_residual_connection:bool=false is_test:bool=false
      mkldnn_data_type:string="float32" use_addto:bool=false use_cudnn:bool=false use_mkldnn:bool=false
      workspace_size_MB:int=512 onednn_data_type:string="" use_onednn:bool=false
    added:
      2.6: mkldnn_data_type use_addto
      3.2: onednn_data_type use_onednn
  conv3d_transpose:
    inputs: Input Filter
    outputs: Output
    attrs: strides:ints=[1,1,1] paddings:ints=[0,0,0] output_padding:ints=[] output_size:ints=[]
      padding_algorithm:string="EXPLICIT" groups:int=1 dilations:ints=[1,1,1] data_format:string="NCHW"
    extra: use_cudnn:bool=false use_mkldnn:bool=false workspace_size_MB:int=512 use_onednn:bool=false
    added:
      2.6: output_padding
      3.2: use_onednn
  conv_shift:
    removed: true
    inputs: X Y
    outputs: Out
  copy_cross_scope:
    since: 2.6
    inputs: X Id
    attrs: to_main_scope:bool=false num_micro_batches:int
  copysign:
    since: 3.0
    inputs: x y
    outputs: out
  correlation:
    since: 2.6
    inputs: Input1 Input2
    outputs: Output
    attrs: pad_size:int kernel_size:int max_displacement:int stride1:int stride2:int corr_type_multiply:int=1
    extra: use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.0: use_mkldnn
      3.2: use_onednn
  cos:
    inputs: X
    outputs: Out
    extra: use_cudnn:bool=false use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  cos_p:
    since: 2.6
    inputs: X
    outputs: Y
  cos_sim:
    removed: true
    inputs: X Y
    outputs: Out XNorm YNorm
    attrs: '@ALL_KERNELS_MUST_COMPUTE_RUNTIME_SHAPE@:bool=true'
  cosh:
    since: 2.6
    inputs: X
    outputs: Out
    extra: use_cudnn:bool=false use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  create_double_buffer_reader:
    inputs: UnderlyingReader
    outputs: Out
    attrs: place:string="AUTO"
  create_py_reader:
    inputs: blocking_queue
    outputs: Out[]
    attrs: shape_concat:ints ranks:ints lod_levels:ints dtypes:ints need_check_feed:ints use_data_config:bool=true
      device_index:int=0 device_count:int=1
  crf_decoding:
    inputs: Emission Transition Label? Length?
    outputs: ViterbiPath
  crop:
    inputs: X Y? Offsets?
    outputs: Out
    attrs: offsets:ints=[] shape:ints=[]
  crop_tensor:
    inputs: X Shape? ShapeTensor[]? Offsets? OffsetsTensor[]?
    outputs: Out
    attrs: shape:ints=[] offsets:ints=[]
  cross:
    inputs: X Y
    outputs: Out
    attrs: dim:int=9
  cross_attention_xpu:
    since: 3.0
    inputs: input_q input_kv fc_weight[] fc_weight_max[] fc_bias[] mask
    outputs: qkv qkv_max
    attrs: head_num:int head_dim:int alpha:float out_dtype:int
  cross_entropy:
    inputs: X Label
    outputs: Y
    attrs: soft_label:bool=false ignore_index:int=-100
  cross_entropy2:
    inputs: X Label
    outputs: Y XShape MatchX
    attrs: ignore_index:int=-100
  cross_entropy_with_softmax_bwd_w_downcast:
    since: 3.2
    inputs: label softmax loss_grad
    outputs: input_grad
  ctc_align:
    inputs: Input InputLength?
    outputs: Output OutputLength?
    attrs: blank:int=0 merge_repeated:bool=true padding_value:int=0
  cudnn_lstm:
    inputs: Input InitH InitC W? WeightList[]? SequenceLength? Cache?
    outputs: Reserve StateOut Out LastH LastC last_h? last_c?
    attrs: dropout_prob:float=0.0 is_bidirec:bool=false input_size:int=10 hidden_size:int=100 num_layers:int=1
      is_test:bool=false seed:int=0
    extra: max_len:int=20
    added:
      2.6: WeightList SequenceLength Reserve StateOut LastH LastC
  cummax:
    since: 2.6
    inputs: x
    outputs: out indices
    attrs: axis:int=-1 dtype:int=3
  cummin:
    since: 2.6
    inputs: x
    outputs: out indices
    attrs: axis:int=-1 dtype:int=3
  cumprod:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: dim:int exclusive:bool=false reverse:bool=false
    added:
      3.0: exclusive reverse
  cumsum:
    inputs: X
    outputs: Out
    attrs: axis:int=-1 flatten:bool=false exclusive:bool=false reverse:bool=false
    added:
      2.6: flatten
  cvm:
    inputs: X CVM
    outputs: Y
    attrs: use_cvm:bool=true
  data:
    since: 2.6
    inputs: ShapeTensor? ShapeTensorList[]?
    outputs: out
    attrs: name:string shape:longs dtype:int place:int
  data_norm:
    inputs: scale_w? bias? X BatchSize BatchSum BatchSquareSum
    outputs: Y Means Scales
    attrs: epsilon:float=0.0001 slot_dim:int=-1 summary_decay_rate:float=0.9999999 enable_scale_and_shift:bool=false
      data_layout:string="NCHW" sync_stats:bool=false
    extra: use_mkldnn:bool=false
  decayed_adagrad:
    inputs: Param Grad Moment LearningRate
    outputs: ParamOut MomentOut
    attrs: decay:float=0.95 epsilon:float=1e-06
  decode_jpeg:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: mode:string="unchanged"
  deformable_conv:
    inputs: Input Offset Filter Mask
    outputs: Output
    attrs: strides:ints=[1,1] paddings:ints=[0,0] dilations:ints=[1,1] deformable_groups:int=1 groups:int=1
      im2col_step:int=64
  deformable_conv_v1:
    inputs: Input Offset Filter
    outputs: Output
    attrs: strides:ints=[1,1] paddings:ints=[0,0] dilations:ints=[1,1] groups:int=1 deformable_groups:int=1
      im2col_step:int=64
  deformable_psroi_pooling:
    inputs: Input ROIs Trans
    outputs: TopCount Output
    attrs: no_trans:bool spatial_scale:float output_dim:int group_size:ints pooled_height:int pooled_width:int
      part_size:ints sample_per_part:int trans_std:float
  delete_var:
    inputs: X[]
  density_prior_box:
    inputs: Input Image
    outputs: Boxes Variances
    attrs: variances:floats clip:bool=true flatten_to_2d:bool=false step_w:float=0.0 step_h:float=0.0 offset:float=0.5
      fixed_sizes:floats=[] fixed_ratios:floats=[] densities:ints=[]
  depend:
    since: 2.6
    inputs: X Dep[]
    outputs: Out
  depthwise_conv2d:
    inputs: Input Filter Bias? ResidualData?
    outputs: Output
    attrs: strides:ints=[1,1] paddings:ints=[0,0] padding_algorithm:string="EXPLICIT" groups:int=1 dilations:ints=[1,1]
      data_format:string="NCHW"
    extra: Scale_in:float=1.0 Scale_in_eltwise:float=1.0 Scale_out:float=1.0 Scale_weights:floats=[1.0]
      exhaustive_search:bool=false force_fp32_output:bool=false fuse_activation:string="" fuse_alpha:float=0.0
      fuse_beta:float=0.0 fuse_relu:bool=false fuse_relu_before_depthwise_conv:bool=false
      fuse_residual_connection:bool=false is_test:bool=false mkldnn_data_type:string="float32" use_addto:bool=false
      use_cudnn:bool=false use_mkldnn:bool=false use_quantizer:bool=false workspace_size_MB:int=512
      fuse_brelu:bool=false fuse_brelu_threshold:float=6.0 onednn_data_type:string="" use_onednn:bool=false
    added:
      2.6: mkldnn_data_type use_addto
      3.2: onednn_data_type use_onednn
  depthwise_conv2d_bias:
    since: 3.3
    inputs: input filter bias?
    outputs: out
    attrs: strides:ints=[1,1] paddings:ints=[0,0] padding_algorithm:string="EXPLICIT" groups:int=1 dilations:ints=[1,1]
      data_format:string="NCHW"
  depthwise_conv2d_transpose:
    inputs: Input Filter Bias?
    outputs: Output
    attrs: strides:ints=[1,1] paddings:ints=[0,0] output_padding:ints=[] output_size:ints=[]
      padding_algorithm:string="EXPLICIT" groups:int=1 dilations:ints=[1,1] data_format:string="NCHW"
    extra: force_fp32_output:bool=false fuse_activation:string="" fuse_alpha:float=0.0 fuse_beta:float=0.0
      fuse_relu:bool=false is_test:bool=false mkldnn_data_type:string="float32" use_cudnn:bool=false
      use_mkldnn:bool=false workspace_size_MB:int=512 onednn_data_type:string="" use_onednn:bool=false
    added:
      2.6: output_padding force_fp32_output mkldnn_data_type
      3.2: onednn_data_type use_onednn
  depthwise_conv3d_bias:
    since: 3.3
    inputs: input filter bias?
    outputs: out
    attrs: strides:ints=[1,1,1] paddings:ints=[0,0,0] padding_algorithm:string="EXPLICIT" groups:int=1
      dilations:ints=[1,1,1] data_format:string="NCDHW"
  dequantize:
    inputs: Input
    outputs: Output
    attrs: Scale:float=1.0 Shift:float=0.0
    added:
      2.6: Shift
  dequantize_abs_max:
    inputs: X Scale
    outputs: Out
    attrs: max_range:float
  dequantize_linear:
    since: 2.6
    inputs: X Scale ZeroPoint InAccum? InState?
    outputs: Y OutState? OutAccum? OutScale?
    attrs: quant_axis:int=0 bit_length:int=8 round_type:int=0 is_test:bool=true only_observer:bool=false qmin:int=-128
      qmax:int=127
    extra: moving_rate:float=0.9
    added:
      3.0: qmin qmax
  dequantize_log:
    inputs: X Dict
    outputs: Out
  dequantize_xpu:
    since: 2.6
    inputs: x
    outputs: y
    attrs: out_dtype:int scale:float=1.0
  dequeue:
    since: 2.6
    outputs: Out[]
    attrs: queue_name:string
  detection_map:
    inputs: DetectRes Label HasState? PosCount? TruePos? FalsePos?
    outputs: AccumPosCount AccumTruePos AccumFalsePos MAP
    attrs: class_num:int background_label:int=0 overlap_threshold:float=0.5 evaluate_difficult:bool=true
      ap_type:string="integral"
  determinant:
    since: 2.6
    inputs: Input
    outputs: Out
  dgc_clip_by_norm:
    inputs: current_step X
    outputs: Out
    attrs: rampup_begin_step:float=-1.0 max_norm:float
  dgc_momentum:
    inputs: Param Grad Velocity LearningRate MasterParam? current_step nranks
    outputs: ParamOut VelocityOut MasterParamOut? Grad_out
    attrs: mu:float use_nesterov:bool=false regularization_method:string="" regularization_coeff:float=0.0
      multi_precision:bool=false rescale_grad:float=1.0 rampup_begin_step:float=-1.0
    added:
      2.6: MasterParam MasterParamOut regularization_method regularization_coeff multi_precision rescale_grad
  diag:
    removed: true
    inputs: Diagonal
    outputs: Out
  diag_embed:
    inputs: Input
    outputs: Out
    attrs: offset:int=0 dim1:int=-2 dim2:int=-1
  diag_v2:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: offset:int=0 padding_value:float=0.0
  diagonal:
    since: 2.6
    inputs: Input
    outputs: Out
    attrs: offset:int=0 axis1:int=0 axis2:int=1
  digamma:
    since: 2.6
    inputs: X
    outputs: Out
  dirichlet:
    since: 2.6
    inputs: Alpha
    outputs: Out
  dist:
    inputs: X Y
    outputs: Out
    attrs: p:float=2.0
  dist_concat:
    since: 2.6
    inputs: x
    outputs: out
    attrs: ring_id:int=0 nranks:int=1
  distribute_fpn_proposals:
    inputs: FpnRois RoisNum?
    outputs: MultiFpnRois[] RestoreIndex MultiLevelRoIsNum[]?
    attrs: min_level:int max_level:int refer_level:int refer_scale:int pixel_offset:bool=true
    added:
      2.6: RoisNum MultiLevelRoIsNum pixel_offset
  distributed_fused_lamb:
    since: 2.6
    inputs: Param[] Grad[] FP32FusedParam? FP32FusedGrad? FP16FusedParam? FP16FusedGrad? Moment1 Moment2 Beta1Pow
      Beta2Pow FusedParamOffsets FP32ShardFusedParamOffsets FP16ShardFusedParamOffsets ParamInfo ParamOrder LearningRate
      GlobalScale
    outputs: FP32FusedParamOut? FP16FusedParamOut? FP32AccFusedGrad? FP16AccFusedGrad? Moment1Out Moment2Out Beta1PowOut
      Beta2PowOut ParamOut[] FoundInf AccStep? StopUpdate? Step
    attrs: acc_steps:int=1 beta1:float beta2:float epsilon:float max_global_grad_norm:float weight_decay:float
      clip_after_allreduce:bool use_master_param_norm:bool=true use_master_acc_grad:bool=true
      is_grad_scaled_by_nranks:bool=true nranks:long=1 ring_ids:ints=[0] use_hierarchical_allreduce:bool=false
  distributed_fused_lamb_init:
    since: 2.6
    inputs: Param[] Grad[]
    outputs: FP32FusedParam? FP32FusedGrad? FP16FusedParam? FP16FusedGrad? Moment1 Moment2 Beta1Pow Beta2Pow
      FusedParamOffsets FP32ShardFusedParamOffsets FP16ShardFusedParamOffsets ParamInfo ParamOrder ParamOut[]
      MasterParamOut[] GradOut[] GlobalScale Step
    attrs: beta1:float beta2:float apply_weight_decay:ints alignment:int rank:int nranks:int
  distributed_lookup_table:
    inputs: Ids[] W
    outputs: Outputs[]
    attrs: table_id:int=0 is_distributed:bool=false lookup_table_version:string="lookup_table" padding_idx:long=-1
      dtype:int=5 is_test:bool=false
    extra: table_names:strings=[""] height_sections:longs=[] endpoints:strings=["127.0.0.1:6164"] trainer_id:int=0
    added:
      2.6: table_id is_distributed is_test
  distributed_push_sparse:
    since: 2.6
    inputs: Ids[] Shows[] Clicks[]
    outputs: Outputs[]
    attrs: table_id:int=0 size:int=8 is_distributed:bool=false push_sparse_version:string="push_sparse"
      padding_idx:long=-1 dtype:int=5 is_test:bool=false use_cvm_op:bool=false
    extra: slots:ints=[]
  div_p:
    since: 2.6
    inputs: X Y
    outputs: Z
  dot:
    inputs: X Y
    outputs: Out
  dpsgd:
    inputs: Param Grad LearningRate
    outputs: ParamOut
    attrs: clip:float=10.0 batch_size:float=16.0 sigma:float=1.0 seed:int=0
  dropout:
    inputs: X Seed?
    outputs: Out Mask
    attrs: dropout_prob:float=0.5 is_test:bool=false dropout_implementation:string="downgrade_in_infer"
    extra: fix_seed:bool=false seed:int=0
  dropout_nd:
    since: 2.6
    inputs: X Seed?
    outputs: Out Mask
    attrs: dropout_prob:float=0.5 is_test:bool=false dropout_implementation:string="downgrade_in_infer" axis:ints=[]
    extra: fix_seed:bool=false seed:int=0
  edit_distance:
    inputs: Hyps Refs HypsLength? RefsLength?
    outputs: SequenceNum Out
    attrs: normalized:bool=false
  eig:
    since: 2.6
    inputs: X
    outputs: Eigenvalues Eigenvectors
  eigh:
    since: 2.6
    inputs: X
    outputs: Eigenvalues Eigenvectors
    attrs: UPLO:string="L"
  eigvals:
    since: 2.6
    inputs: X
    outputs: Out
  eigvalsh:
    since: 2.6
    inputs: X
    outputs: Eigenvalues Eigenvectors
    attrs: UPLO:string="L" is_test:bool=false
  einsum:
    since: 2.6
    inputs: Operands[]
    outputs: Out InnerCache[] XShape[]
    attrs: equation:string
  elementwise_add:
    inputs: X Y
    outputs: Out
    attrs: axis:int=-1
    extra: Scale_out:float=1.0 Scale_x:float=1.0 Scale_y:float=1.0 mkldnn_data_type:string="float32"
      use_mkldnn:bool=false use_quantizer:bool=false x_data_format:string="" y_data_format:string=""
      onednn_data_type:string="" use_onednn:bool=false
    added:
      2.6: Scale_out Scale_x Scale_y mkldnn_data_type use_quantizer
      3.2: onednn_data_type use_onednn
  elementwise_div:
    inputs: X Y
    outputs: Out
    attrs: axis:int=-1
    extra: Scale_out:float=1.0 Scale_x:float=1.0 Scale_y:float=1.0 mkldnn_data_type:string="float32"
      use_mkldnn:bool=false use_quantizer:bool=false x_data_format:string="" y_data_format:string=""
      onednn_data_type:string="" use_onednn:bool=false
    added:
      2.6: Scale_out Scale_x Scale_y mkldnn_data_type use_quantizer
      3.2: onednn_data_type use_onednn
  elementwise_floordiv:
    inputs: X Y
    outputs: Out
    attrs: axis:int=-1
    extra: Scale_out:float=1.0 Scale_x:float=1.0 Scale_y:float=1.0 mkldnn_data_type:string="float32"
      use_mkldnn:bool=false use_quantizer:bool=false x_data_format:string="" y_data_format:string=""
      onednn_data_type:string="" use_onednn:bool=false
    added:
      2.6: Scale_out Scale_x Scale_y mkldnn_data_type use_quantizer
      3.2: onednn_data_type use_onednn
  elementwise_fmax:
    since: 2.6
    inputs: X Y
    outputs: Out
    extra: Scale_out:float=1.0 Scale_x:float=1.0 Scale_y:float=1.0 mkldnn_data_type:string="float32"
      use_mkldnn:bool=false use_quantizer:bool=false onednn_data_type:string="" use_onednn:bool=false
    added:
      3.2: onednn_data_type use_onednn
  elementwise_fmin:
    since: 2.6
    inputs: X Y
    outputs: Out
    extra: Scale_out:float=1.0 Scale_x:float=1.0 Scale_y:float=1.0 mkldnn_data_type:string="float32"
      use_mkldnn:bool=false use_quantizer:bool=false onednn_data_type:string="" use_onednn:bool=false
    added:
      3.2: onednn_data_type use_onednn
  elementwise_heaviside:
    since: 2.6
    inputs: X Y
    outputs: Out
    extra: Scale_out:float=1.0 Scale_x:float=1.0 Scale_y:float=1.0 mkldnn_data_type:string="float32"
      use_mkldnn:bool=false use_quantizer:bool=false onednn_data_type:string="" use_onednn:bool=false
    added:
      3.2: onednn_data_type use_onednn
  elementwise_max:
    inputs: X Y
    outputs: Out
    attrs: axis:int=-1
    extra: Scale_out:float=1.0 Scale_x:float=1.0 Scale_y:float=1.0 mkldnn_data_type:string="float32"
      use_mkldnn:bool=false use_quantizer:bool=false x_data_format:string="" y_data_format:string=""
      onednn_data_type:string="" use_onednn:bool=false
    added:
      2.6: Scale_out Scale_x Scale_y mkldnn_data_type use_quantizer
      3.2: onednn_data_type use_onednn
  elementwise_min:
    inputs: X Y
    outputs: Out
    attrs: axis:int=-1
    extra: Scale_out:float=1.0 Scale_x:float=1.0 Scale_y:float=1.0 mkldnn_data_type:string="float32"
      use_mkldnn:bool=false use_quantizer:bool=false x_data_format:string="" y_data_format:string=""
      onednn_data_type:string="" use_onednn:bool=false
    added:
      2.6: Scale_out Scale_x Scale_y mkldnn_data_type use_quantizer
      3.2: onednn_data_type use_onednn
  elementwise_mod:
    inputs: X Y
    outputs: Out
    attrs: axis:int=-1
    extra: Scale_out:float=1.0 Scale_x:float=1.0 Scale_y:float=1.0 mkldnn_data_type:string="float32"
      use_mkldnn:bool=false use_quantizer:bool=false x_data_format:string="" y_data_format:string=""
      onednn_data_type:string="" use_onednn:bool=false
    added:
      2.6: Scale_out Scale_x Scale_y mkldnn_data_type use_quantizer
      3.2: onednn_data_type use_onednn
  elementwise_mul:
    inputs: X Y
    outputs: Out
    attrs: axis:int=-1
    extra: Scale_out:float=1.0 Scale_x:float=1.0 Scale_y:float=1.0 mkldnn_data_type:string="float32"
      use_mkldnn:bool=false use_quantizer:bool=false x_data_format:string="" y_data_format:string=""
      onednn_data_type:string="" use_onednn:bool=false
    added:
      2.6: Scale_out Scale_x Scale_y mkldnn_data_type use_quantizer
      3.2: onednn_data_type use_onednn
  elementwise_pow:
    inputs: X Y
    outputs: Out
    attrs: axis:int=-1
    extra: Scale_out:float=1.0 Scale_x:float=1.0 Scale_y:float=1.0 mkldnn_data_type:string="float32"
      use_mkldnn:bool=false use_quantizer:bool=false x_data_format:string="" y_data_format:string=""
      onednn_data_type:string="" use_onednn:bool=false
    added:
      2.6: Scale_out Scale_x Scale_y mkldnn_data_type use_quantizer
      3.2: onednn_data_type use_onednn
  elementwise_sub:
    inputs: X Y
    outputs: Out
    attrs: axis:int=-1
    extra: Scale_out:float=1.0 Scale_x:float=1.0 Scale_y:float=1.0 mkldnn_data_type:string="float32"
      use_mkldnn:bool=false use_quantizer:bool=false x_data_format:string="" y_data_format:string=""
      onednn_data_type:string="" use_onednn:bool=false
    added:
      2.6: Scale_out Scale_x Scale_y mkldnn_data_type use_quantizer
      3.2: onednn_data_type use_onednn
  elu:
    inputs: X
    outputs: Out
    attrs: alpha:float=1.0
    extra: use_mkldnn:bool=false use_onednn:bool=false
    added:
      2.6: use_mkldnn
      3.2: use_onednn
  embedding_grad_add_to:
    since: 3.2
    inputs: token_indices main_grad_ out_grad
    outputs: main_grad_out
  embedding_with_eltwise_add_xpu:
    since: 2.6
    inputs: ids[] tables[] mask?
    outputs: out seq_lod? max_seq_len?
    attrs: padding_idx:long
  embedding_with_scaled_gradient:
    since: 3.0
    inputs: x weight
    outputs: out
    attrs: padding_idx:long=-1
  empty:
    since: 2.6
    inputs: ShapeTensor? ShapeTensorList[]?
    outputs: Out
    attrs: shape:longs=[] dtype:int=5
  enqueue:
    since: 2.6
    inputs: X
    attrs: queue_name:string
  eq_p:
    since: 2.6
    inputs: X Y
    outputs: Z
  equal:
    inputs: X Y
    outputs: Out
    attrs: axis:int=-1 force_cpu:bool=false
  equal_all:
    since: 2.6
    inputs: X Y
    outputs: Out
  equal_reduce:
    removed: true
    inputs: X Y
    outputs: Out
    attrs: axis:int=-1
  erf:
    inputs: X
    outputs: Out
  erf_p:
    since: 2.6
    inputs: X
    outputs: Y
  erfinv:
    since: 2.6
    inputs: X
    outputs: Out
  exp:
    inputs: X
    outputs: Out
    extra: use_cudnn:bool=false use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  exp_p:
    since: 2.6
    inputs: X
    outputs: Y
  expand:
    inputs: X ExpandTimes? expand_times_tensor[]?
    outputs: Out
    attrs: expand_times:ints=[]
    extra: mkldnn_data_type:string="float32" use_mkldnn:bool=false onednn_data_type:string="" use_onednn:bool=false
    added:
      3.0: mkldnn_data_type use_mkldnn
      3.2: onednn_data_type use_onednn
  expand_as:
    removed: true
    inputs: X target_tensor
    outputs: Out
  expand_as_v2:
    since: 2.6
    inputs: X Y?
    outputs: Out
    attrs: target_shape:ints=[]
  expand_modality_expert_id:
    since: 3.1
    inputs: expert_id
    outputs: expert_id_out
    attrs: num_expert_per_modality:long group_size:long modality_offset:long is_group_expert:bool
  expand_v2:
    since: 2.6
    inputs: X Shape? expand_shapes_tensor[]?
    outputs: Out
    attrs: shape:ints=[]
    extra: mkldnn_data_type:string="float32" use_mkldnn:bool=false onednn_data_type:string="" use_onednn:bool=false
    added:
      3.2: onednn_data_type use_onednn
  expm1:
    since: 2.6
    inputs: X
    outputs: Out
    extra: use_cudnn:bool=false use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  exponential:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: lambda:float=1.0
  eye:
    outputs: Out
    attrs: num_rows:long num_columns:long=-1 dtype:int=5
  fake_channel_wise_dequantize_max_abs:
    inputs: X Scales[]
    outputs: Out
    attrs: quant_bits:ints=[8] quant_axis:int=0 x_num_col_dims:int=1
    added:
      2.6: quant_axis x_num_col_dims
  fake_channel_wise_quantize_abs_max:
    inputs: X
    outputs: Out OutScale
    attrs: quant_axis:int=0 bit_length:int=8 is_test:bool=false
    extra: round_type:int=1
    added:
      2.6: quant_axis is_test round_type
  fake_channel_wise_quantize_dequantize_abs_max:
    since: 2.6
    inputs: X
    outputs: Out OutScale
    attrs: quant_axis:int=0 bit_length:int=8
    extra: round_type:int=1
  fake_dequantize_max_abs:
    inputs: X Scale
    outputs: Out
    attrs: max_range:float
  fake_init:
    outputs: Out
    attrs: shape:longs
  fake_quantize_abs_max:
    inputs: X
    outputs: Out OutScale
    attrs: bit_length:int=8
    extra: round_type:int=1
    added:
      2.6: round_type
  fake_quantize_dequantize_abs_max:
    since: 2.6
    inputs: X
    outputs: Out OutScale
    attrs: bit_length:int=8
    extra: round_type:int=1
  fake_quantize_dequantize_moving_average_abs_max:
    inputs: X InScale InAccum? InState?
    outputs: Out OutScale OutState? OutAccum?
    attrs: moving_rate:float=0.9 bit_length:int=8 is_test:bool=false
    extra: round_type:int=1
    added:
      2.6: round_type
  fake_quantize_moving_average_abs_max:
    inputs: X InScale InAccum? InState?
    outputs: Out OutScale OutState? OutAccum?
    attrs: moving_rate:float=0.9 bit_length:int=8 is_test:bool=false
    extra: round_type:int=1
    added:
      2.6: round_type
  fake_quantize_range_abs_max:
    inputs: X InScale Iter?
    outputs: Out OutScale OutScales?
    attrs: window_size:int=10000 bit_length:int=8 is_test:bool=false
    extra: round_type:int=1
    added:
      2.6: round_type
  fast_layernorm_xpu:
    since: 2.6
    inputs: x scale bias
    outputs: out
    attrs: begin_norm_axis:int epsilon:float
  fast_ln:
    since: 3.3
    inputs: x scale bias
    outputs: y mean invvar
    attrs: epsilon:float
  fast_rms_norm:
    since: 3.3
    inputs: x scale
    outputs: y invvar
    attrs: epsilon:float
  fast_where_xpu:
    since: 2.6
    inputs: condition x y
    outputs: out
  faster_tokenizer:
    since: 2.6
    inputs: Vocab Text TextPair?
    outputs: InputIds SegmentIds
    attrs: do_lower_case:bool=false is_split_into_words:bool=false max_seq_len:int=0 pad_to_max_seq_len:bool=false
  fc:
    inputs: Input W Bias?
    outputs: Out
    attrs: in_num_col_dims:int=1 activation_type:string="" use_mkldnn:bool=false padding_weights:bool=false
      use_quantizer:bool=false mkldnn_data_type:string="float32" Scale_in:float=1.0 Scale_weights:floats=[1.0]
      Scale_out:float=1.0 force_fp32_output:bool=false
    extra: '@ALL_KERNELS_MUST_COMPUTE_RUNTIME_SHAPE@:bool=true fuse_activation:string="" fuse_alpha:float=0.0
      fuse_beta:float=0.0 fused_output_scale:float=1.0 fused_reshape2_shape:ints=[] onednn_data_type:string=""
      use_onednn:bool=false'
    added:
      2.6: mkldnn_data_type
      3.0: fuse_activation fuse_alpha fuse_beta fused_output_scale fused_reshape2_shape
      3.2: onednn_data_type use_onednn
  fc_xpu:
    since: 2.6
    inputs: x x_max? w w_max bias? scale_max? out_max_in?
    outputs: out out_max
    attrs: in_num_col_dims:int transpose_x:bool alpha:float beta:float act_type:int act_alpha:float out_dtype:int
  feed:
    inputs: X
    outputs: Out
    attrs: col:int
  fetch:
    inputs: X
    outputs: Out
    attrs: col:int
  fetch_barrier:
    inputs: X[]?
    outputs: Out[]
    attrs: trainer_id:int=0 endpoints:strings=["127.0.0.1:6164"]
  fetch_v2:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: col:int deepcopy:bool=true
  fft_c2c:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: axes:longs normalization:string forward:bool
  fft_c2r:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: axes:longs normalization:string forward:bool last_dim_size:long=0
  fft_r2c:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: axes:longs normalization:string forward:bool onesided:bool
  fill:
    outputs: Out
    attrs: value:floats shape:ints dtype:int=5 force_cpu:bool=false
  fill_any:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: value:float=0.0
  fill_any_like:
    inputs: X
    outputs: Out
    attrs: value:float=0.0 dtype:int=-1
  fill_constant:
    inputs: ValueTensor? ShapeTensor? ShapeTensorList[]?
    outputs: Out
    attrs: dtype:int=5 shape:longs=[] value:float=0.0 str_value:string="" force_cpu:bool=false place_type:int=-1
    extra: use_mkldnn:bool=false use_onednn:bool=false
    added:
      2.6: place_type use_mkldnn
      3.2: use_onednn
  fill_constant_batch_size_like:
    inputs: Input
    outputs: Out
    attrs: shape:ints input_dim_idx:int=0 output_dim_idx:int=0 dtype:int=5 value:float=0.0 str_value:string=""
      force_cpu:bool=false
  fill_constant_p:
    since: 2.6
    outputs: Y
    attrs: value:float shape:longs dtype:int
  fill_diagonal:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: value:float=0.0 offset:int=0 wrap:bool=false
  fill_diagonal_tensor:
    since: 2.6
    inputs: X Y
    outputs: Out
    attrs: offset:long=0 dim1:int=0 dim2:int=1
  fill_zeros_like:
    inputs: X
    outputs: Out
  fill_zeros_like2:
    inputs: X
    outputs: Out
    attrs: dtype:int=5
  filter_by_instag:
    removed: true
    inputs: Ins Ins_tag Filter_tag
    outputs: Out LossWeight IndexMap
    attrs: is_lod:bool out_val_if_empty:long=0
  fl_listen_and_serv:
    removed: true
    inputs: X[]
    attrs: endpoint:string="127.0.0.1:6164" sync_mode:bool=true Fanin:int=1 optimize_blocks:blocks=[]
  flash_attn:
    since: 2.6
    inputs: q k v fixed_seed_offset? attn_mask?
    outputs: out softmax softmax_lse seed_offset
    attrs: dropout:float=0.0 causal:bool=false return_softmax:bool=false is_test:bool=false rng_name:string=""
  flash_attn_qkvpacked:
    since: 3.0
    inputs: qkv fixed_seed_offset? attn_mask?
    outputs: out softmax softmax_lse seed_offset
    attrs: dropout:float=0.0 causal:bool=false return_softmax:bool=false is_test:bool=false rng_name:string=""
  flash_attn_unpadded:
    since: 2.6
    inputs: q k v cu_seqlens_q cu_seqlens_k fixed_seed_offset? attn_mask?
    outputs: out softmax softmax_lse seed_offset
    attrs: max_seqlen_q:long max_seqlen_k:long scale:float dropout:float=0.0 causal:bool=false return_softmax:bool=false
      is_test:bool=false rng_name:string=""
  flash_attn_v3:
    since: 3.1
    inputs: q k v q_v_? q_descale_? k_descale_? v_descale_?
    outputs: out softmax_lse
    attrs: softmax_scale:float is_causal:bool window_size_left:int window_size_right:int softcap:float num_splits:int
      manual_set_pack_gqa:bool pack_gqa_:bool sm_margin:int
  flash_attn_v3_varlen:
    since: 3.1
    inputs: q k v cu_seqlens_q cu_seqlens_k q_v_? q_descale_? k_descale_? v_descale_? seqused_q? seqused_k? qv?
      q_descale? k_descale? v_descale?
    outputs: out softmax_lse
    attrs: softmax_scale:float is_causal:bool window_size_left:int window_size_right:int softcap:float num_splits:int
      manual_set_pack_gqa:bool pack_gqa_:bool sm_margin:int max_seqlen_q:int max_seqlen_k:int causal:bool pack_gqa:bool
    added:
      3.2: seqused_q seqused_k qv q_descale k_descale v_descale causal pack_gqa
  flash_attn_varlen_qkvpacked:
    since: 3.0
    inputs: qkv cu_seqlens_q cu_seqlens_k fixed_seed_offset? attn_mask?
    outputs: out softmax softmax_lse seed_offset
    attrs: max_seqlen_q:long max_seqlen_k:long scale:float dropout:float=0.0 causal:bool=false return_softmax:bool=false
      is_test:bool=false rng_name:string="" varlen_padded:bool=true
  flashmask_attention:
    since: 3.0
    inputs: q k v startend_row_indices fixed_seed_offset?
    outputs: out softmax softmax_lse seed_offset
    attrs: dropout:float=0.0 causal:bool=false return_softmax:bool=false is_test:bool=false rng_name:string=""
  flashmask_attention_v2:
    since: 3.2
    inputs: q k v startend_row_indices block_mask?
    outputs: out softmax_lse
    attrs: softmax_scale:float is_causal:bool
    added:
      3.3: block_mask
  flatten:
    removed: true
    inputs: X
    outputs: Out
    attrs: axis:int=1
  flatten2:
    inputs: X
    outputs: Out XShape
    attrs: axis:int=1 use_mkldnn:bool=false mkldnn_data_type:string="float32"
    added:
      2.6: use_mkldnn mkldnn_data_type
  flatten_contiguous_range:
    since: 2.6
    inputs: X
    outputs: Out XShape
    attrs: start_axis:int=1 stop_axis:int=1
    extra: mkldnn_data_type:string="float32" use_mkldnn:bool=false onednn_data_type:string="" use_onednn:bool=false
    added:
      3.0: mkldnn_data_type use_mkldnn
      3.2: onednn_data_type use_onednn
  flip:
    inputs: X
    outputs: Out
    attrs: axis:ints
    extra: dims:ints
    added:
      2.6: axis
  floor:
    inputs: X
    outputs: Out
    extra: use_cudnn:bool=false use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  fold:
    since: 2.6
    inputs: X
    outputs: Y
    attrs: output_sizes:ints kernel_sizes:ints strides:ints paddings:ints dilations:ints
  fp8_fp8_half_gemm_fused:
    since: 3.0
    inputs: x y bias?
    outputs: out
    attrs: transpose_x:bool=false transpose_y:bool=false scale:float=1.0 output_dtype:string="float16"
      activation_type:string="identity"
  fp8_gemm_blockwise:
    since: 3.1
    inputs: A A_scale B B_scale input_result bias pre_gelu workspace
    outputs: output pre_gelu_out workspace_out
    attrs: transa:bool transb:bool grad:bool accumulate:bool use_split_accumulator:bool math_sm_count:int
      is_A_1d_scaled:bool is_B_1d_scaled:bool
  fp8_quant_blockwise:
    since: 3.1
    inputs: x
    outputs: out scale out_transposed scale_transposed
    attrs: epsilon:float using_1x128_vec_quant:bool input_transpose:bool output_scale_transpose:bool
      return_transpose_only:bool using_e5m2:bool using_pow2_scale:bool using_ue8m0_scale:bool
    added:
      3.3: using_ue8m0_scale
  fractional_max_pool2d:
    since: 3.0
    inputs: x
    outputs: out mask
    attrs: output_size:ints kernel_size:ints=[0,0] random_u:float=0.0 return_mask:bool=true
  fractional_max_pool3d:
    since: 3.0
    inputs: x
    outputs: out mask
    attrs: output_size:ints kernel_size:ints=[0,0,0] random_u:float=0.0 return_mask:bool=true
  frame:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: frame_length:int hop_length:int axis:int=-1
  frobenius_norm:
    inputs: X
    outputs: Out
    attrs: dim:ints=[0] keep_dim:bool=false reduce_all:bool=false in_dtype:int=-1 out_dtype:int=-1
    extra: use_mkldnn:bool=false use_onednn:bool=false
    added:
      2.6: use_mkldnn
      3.2: use_onednn
  fsp:
    inputs: X Y
    outputs: Out
  ftrl:
    inputs: Param SquaredAccumulator LinearAccumulator Grad LearningRate
    outputs: ParamOut SquaredAccumOut LinearAccumOut
    attrs: l1:float=0.0 l2:float=0.0 lr_power:float=-0.5
  full_int_array:
    since: 2.6
    outputs: out
    attrs: value:longs dtype:int=5 place:int=1
  fused_act_dequant:
    since: 3.1
    inputs: x x_scale
    outputs: out
  fused_adam:
    since: 2.6
    inputs: Params[] Grads[] LearningRate Moments1[] Moments2[] Beta1Pows[] Beta2Pows[] MasterParams[]? SkipUpdate?
      Moments2Max[]?
    outputs: ParamsOut[] Moments1Out[] Moments2Out[] Beta1PowsOut[] Beta2PowsOut[] MasterParamsOut[]? Moments2MaxOut[]?
    attrs: beta1:float=0.9 beta2:float=0.999 epsilon:float=1e-08 chunk_size:int weight_decay:float=0.0
      use_adamw:bool=false multi_precision:bool=false use_global_beta_pow:bool=false amsgrad:bool=false
    added:
      3.0: Moments2Max Moments2MaxOut amsgrad
  fused_bias_act:
    since: 2.6
    inputs: x bias? dequant_scales? shift? smooth?
    outputs: out
    attrs: act_method:string="gelu" compute_dtype:string="default" quant_scale:float=-1.0 quant_round_type:int=1
      quant_max_bound:float=127.0 quant_min_bound:float=-127.0
  fused_bias_dropout_residual_layer_norm:
    since: 2.6
    inputs: X Residual Bias? LnScale? LnBias?
    outputs: Y BiasDropoutResidualOut DropoutMaskOut LnMean LnVariance
    attrs: dropout_rate:float=0.5 is_test:bool=false dropout_fix_seed:bool=true dropout_seed:int=1
      dropout_implementation:string="downgrade_in_infer" ln_epsilon:float=1e-05
  fused_bias_residual_layernorm:
    since: 2.6
    inputs: x bias? residual? norm_weight? norm_bias?
    outputs: out residual_out? mean variance
    attrs: epsilon:float residual_alpha:float begin_norm_axis:int quant_scale:float quant_round_type:int
      quant_max_bound:float quant_min_bound:float
  fused_conv2d:
    since: 2.6
    inputs: Input Filter Bias? ResidualData?
    outputs: Output
    attrs: strides:ints=[1,1] paddings:ints=[0,0] padding_algorithm:string="EXPLICIT" dilations:ints=[1,1] groups:int=1
      data_format:string="NCHW" mkldnn_data_type:string="float32" fuse_activation:string=""
      fuse_residual_connection:bool=false force_fp32_output:bool=false use_mkldnn:bool=true
    extra: Scale_in:float=1.0 Scale_in_eltwise:float=1.0 Scale_out:float=1.0 Scale_weights:floats=[1.0]
      fuse_alpha:float=0.0 fuse_beta:float=0.0 use_cudnn:bool=false onednn_data_type:string="" use_onednn:bool=false
    added:
      3.2: onednn_data_type use_onednn
  fused_conv2d_add_act:
    since: 2.6
    inputs: Input Filter Bias? ResidualData?
    outputs: Output Outputs[]?
    attrs: strides:ints=[1,1] paddings:ints=[0,0] padding_algorithm:string="EXPLICIT" dilations:ints=[1,1] groups:int=1
      data_format:string="NCHW" activation:string="relu" split_channels:ints=[] exhaustive_search:bool=false
      workspace_size_MB:int=32 fuse_alpha:float=0.0
    extra: Scale_in:float=1.0 Scale_in_eltwise:float=1.0 Scale_out:float=1.0 Scale_weights:floats=[1.0]
      force_fp32_output:bool=false fuse_activation:string="" fuse_beta:float=0.0 fuse_relu:bool=false
      fuse_relu_before_depthwise_conv:bool=false fuse_residual_connection:bool=false is_test:bool=false
      mkldnn_data_type:string="float32" use_addto:bool=false use_cudnn:bool=true use_mkldnn:bool=false
      use_quantizer:bool=false onednn_data_type:string="" use_onednn:bool=false
    added:
      3.2: onednn_data_type use_onednn
  fused_conv3d:
    since: 2.6
    inputs: Input Filter Bias? ResidualData?
    outputs: Output
    attrs: strides:ints=[1,1] paddings:ints=[0,0] padding_algorithm:string="EXPLICIT" dilations:ints=[1,1] groups:int=1
      data_format:string="NCHW" mkldnn_data_type:string="float32" fuse_activation:string=""
      fuse_residual_connection:bool=false force_fp32_output:bool=false use_mkldnn:bool=true
    extra: Scale_in:float=1.0 Scale_in_eltwise:float=1.0 Scale_out:float=1.0 Scale_weights:floats=[1.0]
      fuse_alpha:float=0.0 fuse_beta:float=0.0 use_cudnn:bool=false onednn_data_type:string="" use_onednn:bool=false
    added:
      3.0: Scale_in Scale_in_eltwise Scale_out Scale_weights fuse_alpha fuse_beta use_cudnn
      3.2: onednn_data_type use_onednn
  fused_dconv_drelu_dbn:
    since: 2.6
    inputs: grad_output weight grad_output_add? residual_input? bn1_eqscale? bn1_eqbias? conv_input? bn1_mean
      bn1_inv_std bn1_gamma bn1_beta bn1_input bn2_mean? bn2_inv_std? bn2_gamma? bn2_beta? bn2_input?
    outputs: grad_weight grad_bn1_input grad_bn1_gamma grad_bn1_beta grad_bn2_input? grad_bn2_gamma? grad_bn2_beta?
    attrs: paddings:ints dilations:ints strides:ints padding_algorithm:string groups:int data_format:string
      fuse_shortcut:bool fuse_dual:bool fuse_add:bool exhaustive_search:bool
  fused_dot_product_attention:
    since: 3.0
    inputs: q k v bias? cu_seqlen_q? cu_seqlen_kv?
    outputs: out softmax_out rng_state
    attrs: scaling_factor:float dropout_probability:float is_training:bool=false mask_type_str:string="none"
      bias_type_str:string="none"
  fused_dropout_add:
    since: 2.6
    inputs: x y seed_tensor? PTensor?
    outputs: out seed_offset
    attrs: p:float is_test:bool mode:string seed:int=0 fix_seed:bool=false
  fused_elementwise_add:
    since: 2.6
    inputs: X Y
    outputs: Out
    attrs: axis:int=-1 fuse_activation:string="" fuse_alpha:float=0.0 fuse_beta:float=0.0 fused_output_scale:float=1.0
      fused_unsqueeze2_axes:ints=[] scale_x:float=1.0 scale_y:float=1.0 scale_out:float=1.0
  fused_elementwise_div:
    since: 2.6
    inputs: X Y
    outputs: Out
    attrs: axis:int=-1 fuse_activation:string="" fuse_alpha:float=0.0 fuse_beta:float=0.0 fused_output_scale:float=1.0
      fused_unsqueeze2_axes:ints=[] scale_x:float=1.0 scale_y:float=1.0 scale_out:float=1.0
  fused_elementwise_mul:
    since: 2.6
    inputs: X Y
    outputs: Out
    attrs: axis:int=-1 fuse_activation:string="" fuse_alpha:float=0.0 fuse_beta:float=0.0 fused_output_scale:float=1.0
      fused_unsqueeze2_axes:ints=[] scale_x:float=1.0 scale_y:float=1.0 scale_out:float=1.0
  fused_elementwise_sub:
    since: 2.6
    inputs: X Y
    outputs: Out
    attrs: axis:int=-1 fuse_activation:string="" fuse_alpha:float=0.0 fuse_beta:float=0.0 fused_output_scale:float=1.0
      fused_unsqueeze2_axes:ints=[] scale_x:float=1.0 scale_y:float=1.0 scale_out:float=1.0
  fused_elemwise_activation:
    inputs: X Y
    outputs: Out IntermediateOut
    attrs: axis:int=-1 scale:float=0.0 save_intermediate_out:bool=false functor_list:strings
  fused_elemwise_add_activation:
    since: 2.6
    inputs: X Y
    outputs: Out IntermediateOut
    attrs: axis:int=-1 scale:float=0.0 save_intermediate_out:bool=false functor_list:strings
  fused_embedding_eltwise_layernorm:
    since: 2.6
    inputs: Ids[] Embs[] Bias Scale
    outputs: Out
    attrs: epsilon:float=1e-05
  fused_embedding_fc_lstm:
    inputs: Ids Embeddings WeightH Bias H0? C0?
    outputs: Hidden Cell XX BatchedInput BatchedHidden BatchedCell ReorderedH0 ReorderedC0
    attrs: use_peepholes:bool=true is_reverse:bool=false use_seq:bool=true gate_activation:string="sigmoid"
      cell_activation:string="tanh" candidate_activation:string="tanh"
  fused_embedding_seq_pool:
    inputs: W Ids
    outputs: Out
    attrs: combiner:string="sum" padding_idx:long=-1 grad_inplace:bool=false is_sparse:bool=false
      @ALL_KERNELS_MUST_COMPUTE_RUNTIME_SHAPE@:bool=true
  fused_fc_elementwise_layernorm:
    since: 2.6
    inputs: X W Y Bias0? Scale? Bias1?
    outputs: Out Mean? Variance?
    attrs: x_num_col_dims:int=1 activation_type:string="" epsilon:float=1e-05 begin_norm_axis:int=1
  fused_linear_param_grad_add:
    since: 2.6
    inputs: x dout dweight? dbias?
    outputs: dweight_out dbias_out
    attrs: multi_precision:bool=true has_bias:bool=true
  fused_matmul:
    since: 2.6
    inputs: X Y ResidualData?
    outputs: Out
    attrs: trans_x:bool=false trans_y:bool=false matmul_alpha:float=1.0 fuse_activation:string="" fuse_alpha:float=0.0
      fuse_beta:float=0.0 fused_output_scale:float=1.0 fused_reshape_X:ints=[] fused_transpose_X:ints=[]
      fused_reshape_Y:ints=[] fused_transpose_Y:ints=[] fused_reshape_Out:ints=[] fused_transpose_Out:ints=[]
      mkldnn_data_type:string="float32" Scale_x:float=1.0 Scale_y:float=1.0 Scale_in_eltwise:float=0.0
      Scale_out:float=1.0 force_fp32_output:bool=false
  fused_moe:
    since: 3.0
    inputs: x gate_weight ffn1_weight ffn1_scale? ffn1_bias? ffn2_weight ffn2_scale? ffn2_bias?
    outputs: out
    attrs: quant_method:string="None" moe_topk:int=2 group_moe:bool=false norm_topk_prob:bool=true
  fused_multi_transformer_int8_xpu:
    since: 2.6
    inputs: x ln_scale[] ln_bias[] qkv_in_max[] qkvw[] qkv_bias[] qkv_scales[] out_linear_in_max[] out_linear_w[]
      out_linear_bias[] out_linear_scales[] ffn_ln_scale[] ffn_ln_bias[] ffn1_in_max[] ffn1_weight[] ffn1_bias[]
      ffn1_scales[] ffn2_in_max[] ffn2_weight[] ffn2_bias[] ffn2_scales[] cache_kv[]? pre_caches[]? rotary_pos_emb?
      time_step? seq_lengths? src_mask? gather_index? max_buffer
    outputs: out cache_kv_out[]
    attrs: pre_layer_norm:bool rotary_emb_dims:int epsilon:float dropout_rate:float is_test:bool
      dropout_implementation:string act_method:string trans_qkvw:bool ring_id:int gather_axis:int
  fused_multi_transformer_xpu:
    since: 2.6
    inputs: x ln_scale[] ln_bias[] qkvw[] qkvw_max[] qkv_bias[] out_linear_w[] out_linear_wmax[] out_linear_bias[]
      ffn_ln_scale[] ffn_ln_bias[] ffn1_weight[] ffn1_weight_max[] ffn1_bias[] ffn2_weight[] ffn2_weight_max[]
      ffn2_bias[] cache_kv[]? pre_caches[]? rotary_pos_emb? time_step? seq_lengths? src_mask? gather_index? max_buffer
    outputs: out cache_kv_out[]
    attrs: pre_layer_norm:bool rotary_emb_dims:int epsilon:float dropout_rate:float is_test:bool
      dropout_implementation:string act_method:string trans_qkvw:bool ring_id:int gather_axis:int
  fused_partial_rope:
    since: 3.2
    inputs: x cos sin
    outputs: out
  fused_rms_norm_ext:
    since: 3.1
    inputs: x scale
    outputs: y invvar
    attrs: epsilon:float
  fused_rms_norm_quant:
    since: 3.3
    inputs: x bias? residual? norm_weight norm_bias?
    outputs: out residual_out? inv_var
    attrs: epsilon:float begin_norm_axis:int quant_scale:float quant_round_type:int quant_max_bound:float
      quant_min_bound:float
  fused_rotary_position_embedding:
    since: 2.6
    inputs: q k? v? sin? cos? position_ids?
    outputs: out_q out_k? out_v?
    attrs: use_neox_rotary_style:bool=true time_major:bool=false rotary_emb_base:float=10000.0
    added:
      3.0: time_major rotary_emb_base
  fused_scale_bias_add_relu:
    since: 2.6
    inputs: x1 scale1 bias1 x2 scale2? bias2?
    outputs: out
    attrs: fuse_dual:bool exhaustive_search:bool
  fused_scale_bias_relu_conv_bn:
    since: 2.6
    inputs: x w scale? bias? bn_scale bn_bias input_running_mean input_running_var
    outputs: out out_running_mean out_running_var saved_mean saved_var eq_scale eq_bias
    attrs: paddings:ints dilations:ints strides:ints padding_algorithm:string groups:int data_format:string
      momentum:float epsilon:float fuse_prologue:bool exhaustive_search:bool accumulation_count:long=0
  fused_seqpool_cvm:
    since: 2.6
    inputs: X[] CVM
    outputs: Out[]
    attrs: pooltype:string="SUM" pad_value:float=0.0 use_cvm:bool=true cvm_offset:int=2
  fused_softmax_mask:
    since: 2.6
    inputs: X Mask
    outputs: Out
  fused_softmax_mask_upper_triangle:
    since: 2.6
    inputs: X
    outputs: Out
  fused_softplus:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: beta:float=1.0 threshold:float=20.0 fuse_activation:string="" fuse_alpha:float=0.0 fuse_beta:float=0.0
  fused_stack_quant:
    since: 3.1
    inputs: x[]
    outputs: out scale
  fused_stack_transpose_quant:
    since: 3.1
    inputs: x[]
    outputs: out scale
  fused_swiglu_weighted_bwd:
    since: 3.1
    inputs: o1 do2_s unzipped_probs
    outputs: do1 probs_grad o2_s
  fused_token_prune:
    since: 2.6
    inputs: Attn X Mask NewMask
    outputs: SlimmedX CLSInds
    attrs: keep_first_token:bool=true keep_order:bool=false
  fused_transpose:
    since: 2.6
    inputs: X
    outputs: Out XShape
    attrs: axis:ints fused_squeeze2_axes:ints=[] fused_unsqueeze2_axes:ints=[] fused_reshape2_shape:ints=[]
      scale:float=1.0 shift:float=0.0 output_data_type:string=""
    extra: data_format:string="AnyLayout"
  fused_transpose_split_quant:
    since: 3.1
    inputs: x TokensPerExpertTensor? TokensPerExpertTensorList[]? input_scales?
    outputs: out[] scales[]
    attrs: tokens_per_expert:longs pow_2_scales:bool=false
    added:
      3.2: input_scales
  fused_transpose_wlch_split_quant:
    since: 3.1
    inputs: x TokensPerExpertTensor? TokensPerExpertTensorList[]?
    outputs: out[] scales[]
    attrs: tokens_per_expert:longs pow_2_scales:bool=false
  fused_weighted_swiglu_act_quant:
    since: 3.1
    inputs: x prob?
    outputs: out scale
    attrs: using_pow2_scaling:bool
  fusion_gru:
    inputs: X H0? WeightX WeightH Bias?
    outputs: ReorderedH0 XX BatchedInput BatchedOut Hidden
    attrs: activation:string="tanh" gate_activation:string="sigmoid" is_reverse:bool=false use_seq:bool=true
      origin_mode:bool=false use_mkldnn:bool=false mkldnn_data_type:string="float32" Scale_data:float=1.0
      Shift_data:float=0.0 Scale_weights:floats=[1.0] force_fp32_output:bool=false
    extra: onednn_data_type:string="" use_onednn:bool=false
    added:
      2.6: use_mkldnn mkldnn_data_type Scale_data Shift_data Scale_weights force_fp32_output
      3.2: onednn_data_type use_onednn
  fusion_lstm:
    inputs: X WeightX WeightH Bias H0? C0?
    outputs: Hidden Cell XX BatchedInput BatchedHidden BatchedCell ReorderedH0 ReorderedC0 CheckedCell
    attrs: use_peepholes:bool=true is_reverse:bool=false use_seq:bool=true gate_activation:string="sigmoid"
      cell_activation:string="tanh" candidate_activation:string="tanh" use_mkldnn:bool=false
      mkldnn_data_type:string="float32" Scale_data:float=1.0 Shift_data:float=0.0 Scale_weights:floats=[1.0]
      force_fp32_output:bool=false
    extra: onednn_data_type:string="" use_onednn:bool=false
    added:
      2.6: use_mkldnn mkldnn_data_type Scale_data Shift_data Scale_weights force_fp32_output
      3.2: onednn_data_type use_onednn
  fusion_repeated_fc_relu:
    inputs: X W[] Bias[]
    outputs: ReluOut[] Out
  fusion_seqconv_eltadd_relu:
    inputs: X Filter Bias
    outputs: Out ColMat
    attrs: contextLength:int contextStart:int=0 contextStride:int=1
  fusion_seqexpand_concat_fc:
    inputs: X[] FCWeight FCBias?
    outputs: Out FCOut
    attrs: fc_activation:string="identity"
  fusion_seqpool_concat:
    inputs: X[]
    outputs: Out
    attrs: pooltype:string="SUM" axis:int=1
  fusion_seqpool_cvm_concat:
    inputs: X[] CVM
    outputs: Out
    attrs: pooltype:string="SUM" use_cvm:bool=true axis:int=1
  fusion_squared_mat_sub:
    inputs: X Y
    outputs: SquaredX SquaredY SquaredXY Out
    attrs: scalar:float=1.0
  fusion_transpose_flatten_concat:
    since: 2.6
    inputs: X[]
    outputs: Out
    attrs: trans_axis:ints flatten_axis:int concat_axis:int
  gammaincc:
    since: 3.0
    inputs: x y
    outputs: out
  gammaln:
    since: 3.0
    inputs: x
    outputs: out
  gather:
    inputs: X Index Axis?
    outputs: Out
    attrs: axis:int=0
    extra: overwrite:bool=true
    added:
      2.6: Axis axis
  gather_nd:
    inputs: X Index
    outputs: Out
  gather_p:
    since: 2.6
    inputs: X IndexTensor?
    outputs: Y
    attrs: axis:long index:longs=[0]
  gather_tree:
    inputs: Ids Parents
    outputs: Out
  gaussian_inplace:
    since: 2.6
    inputs: x
    outputs: out
    attrs: mean:float=0.0 std:float=1.0 seed:int=0
  gaussian_random:
    inputs: ShapeTensor? ShapeTensorList[]?
    outputs: Out
    attrs: shape:longs=[] mean:float=0.0 std:float=1.0 seed:int=0 dtype:int=5
    extra: use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  gaussian_random_batch_size_like:
    removed: true
    inputs: Input
    outputs: Out
    attrs: shape:ints input_dim_idx:int=0 output_dim_idx:int=0 mean:float=0.0 std:float=1.0 seed:int=0 dtype:int=5
  ge_p:
    since: 2.6
    inputs: X Y
    outputs: Z
  gelu:
    inputs: X
    outputs: Out
    attrs: approximate:bool=false
    extra: mkldnn_data_type:string="float32" use_mkldnn:bool=false use_cudnn:bool=false onednn_data_type:string=""
      use_onednn:bool=false
    added:
      2.6: mkldnn_data_type
      3.2: onednn_data_type use_onednn
  gemm_epilogue:
    since: 3.0
    inputs: input w bias?
    outputs: out
    attrs: in_num_col_dims:int=1 activation_type:string="" padding_weights:bool=false
  generate_mask_labels:
    inputs: ImInfo GtClasses IsCrowd GtSegms Rois LabelsInt32
    outputs: MaskRois RoiHasMaskInt32 MaskInt32
    attrs: num_classes:int resolution:int
  generate_proposal_labels:
    inputs: RpnRois GtClasses IsCrowd GtBoxes ImInfo MaxOverlap?
    outputs: Rois LabelsInt32 BboxTargets BboxInsideWeights BboxOutsideWeights MaxOverlapWithGT
    attrs: batch_size_per_im:int fg_fraction:float fg_thresh:float bg_thresh_hi:float bg_thresh_lo:float
      bbox_reg_weights:floats class_nums:int use_random:bool=true is_cascade_rcnn:bool=false is_cls_agnostic:bool=false
    added:
      2.6: MaxOverlap MaxOverlapWithGT
  generate_proposals:
    inputs: Scores BboxDeltas ImInfo Anchors Variances
    outputs: RpnRois RpnRoiProbs RpnRoisNum? RpnRoisLod?
    attrs: pre_nms_topN:int post_nms_topN:int nms_thresh:float min_size:float eta:float
    added:
      2.6: RpnRoisNum
  generate_proposals_v2:
    since: 2.6
    inputs: Scores BboxDeltas ImShape Anchors Variances
    outputs: RpnRois RpnRoiProbs RpnRoisNum?
    attrs: pre_nms_topN:int post_nms_topN:int nms_thresh:float min_size:float eta:float pixel_offset:bool=true
  generate_sequence_xpu:
    since: 2.6
    inputs: x
    outputs: out
    attrs: dtype:int
  get_float_status:
    since: 2.6
    inputs: FloatStatus
    outputs: FloatStatusOut
  get_places:
    outputs: Out
    attrs: device_count:int=0 device_type:string="AUTO"
  get_tensor_from_selected_rows:
    inputs: X
    outputs: Out
  global_gather:
    since: 2.6
    inputs: X local_count global_count
    outputs: Out
    attrs: ring_id:int=0 use_calc_stream:bool=false
  global_scatter:
    since: 2.6
    inputs: X local_count global_count
    outputs: Out
    attrs: ring_id:int=0 use_calc_stream:bool=false
  grad_add:
    since: 2.6
    inputs: X Y
    outputs: Out
    attrs: axis:int=-1
    extra: Scale_out:float=1.0 Scale_x:float=1.0 Scale_y:float=1.0 mkldnn_data_type:string="float32"
      use_mkldnn:bool=false use_quantizer:bool=false onednn_data_type:string="" use_onednn:bool=false
    added:
      3.2: onednn_data_type use_onednn
  graph_khop_sampler:
    since: 2.6
    inputs: Row Eids? Col_Ptr X
    outputs: Out_Src Out_Dst Sample_Index Reindex_X Out_Eids
    attrs: sample_sizes:ints=[] return_eids:bool=false
  graph_reindex:
    since: 2.6
    inputs: X Neighbors Count HashTable_Value? HashTable_Index?
    outputs: Reindex_Src Reindex_Dst Out_Nodes
  graph_sample_neighbors:
    since: 2.6
    inputs: Row Col_Ptr X Eids? Perm_Buffer?
    outputs: Out Out_Count Out_Eids
    attrs: sample_size:int=-1 return_eids:bool=false flag_perm_buffer:bool=false
  graph_send_recv:
    since: 2.6
    inputs: X Src_index Dst_index Out_size?
    outputs: Out Dst_count
    attrs: reduce_op:string="SUM" out_size:longs=[0]
  graph_send_ue_recv:
    since: 2.6
    inputs: X Y Src_index Dst_index Out_size?
    outputs: Out Dst_count
    attrs: message_op:string="ADD" reduce_op:string="SUM" out_size:longs=[0]
  graph_send_uv:
    since: 2.6
    inputs: x y src_index dst_index
    outputs: out
    attrs: message_op:string="ADD"
  greater_equal:
    inputs: X Y
    outputs: Out
    attrs: axis:int=-1 force_cpu:bool=false
  greater_than:
    inputs: X Y
    outputs: Out
    attrs: axis:int=-1 force_cpu:bool=false
  grid_sampler:
    inputs: X Grid
    outputs: Output
    attrs: mode:string="bilinear" padding_mode:string="zeros" align_corners:bool=true
    extra: use_cudnn:bool=true
    added:
      2.6: mode padding_mode align_corners
  group_norm:
    inputs: X Scale? Bias?
    outputs: Y Mean Variance
    attrs: epsilon:float=1e-05 groups:int=-1 data_layout:string="NCHW"
  group_norm_silu_xpu:
    since: 3.0
    inputs: x scale bias
    outputs: out
    attrs: groups:int=-1 epsilon:float=1e-05
  gru:
    inputs: Input H0? Weight Bias?
    outputs: BatchGate BatchResetHiddenPrev BatchHidden Hidden
    attrs: activation:string="tanh" gate_activation:string="sigmoid" is_reverse:bool=false origin_mode:bool=false
    extra: is_test:bool=false
    added:
      2.6: is_test
  gru_unit:
    inputs: Input HiddenPrev Weight Bias?
    outputs: Gate ResetHiddenPrev Hidden
    attrs: activation:int=2 gate_activation:int=1 origin_mode:bool=false
  gt_p:
    since: 2.6
    inputs: X Y
    outputs: Z
  gumbel_softmax:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: temperature:float=1.0 hard:bool=false axis:int=-1
  hard_shrink:
    inputs: X
    outputs: Out
    attrs: threshold:float=0.5
  hard_sigmoid:
    inputs: X
    outputs: Out
    attrs: slope:float=0.2 offset:float=0.5
  hard_swish:
    inputs: X
    outputs: Out
    attrs: threshold:float=6.0 scale:float=6.0 offset:float=3.0
    extra: use_mkldnn:bool=false use_onednn:bool=false
    added:
      2.6: use_mkldnn
      3.2: use_onednn
  hash:
    inputs: X
    outputs: Out
    attrs: num_hash:int=1 mod_by:long=100000 @ALL_KERNELS_MUST_COMPUTE_RUNTIME_SHAPE@:bool=true
      ALL_KERNELS_MUST_COMPUTE_RUNTIME_SHAPE:bool=true
    added:
      3.0: ALL_KERNELS_MUST_COMPUTE_RUNTIME_SHAPE
  heter_listen_and_serv:
    since: 2.6
    inputs: X[]
    attrs: endpoint:string="127.0.0.1:6164" pserver_id:int=-1 message_to_block_id:strings=[] distributed_mode:int=0
      optimize_blocks:blocks=[] fanin:int=1 rpc_exec_thread_num:int=1
  hierarchical_sigmoid:
    inputs: X W Label PathTable? PathCode? Bias?
    outputs: Out PreOut W_Out
    attrs: num_classes:int=2 trainer_id:int=0 height_sections:longs=[] epmap:strings=[] table_names:strings=[]
      is_sparse:bool=false
    extra: remote_prefetch:bool=false
  hinge_loss:
    inputs: Logits Labels
    outputs: Loss
  histogram:
    since: 2.6
    inputs: X Weight?
    outputs: Out
    attrs: bins:long=100 min:int=0 max:int=0 density:bool=false
    added:
      3.0: Weight density
  huber_loss:
    inputs: X Y
    outputs: Out Residual
    attrs: delta:float
  i0:
    since: 2.6
    inputs: x
    outputs: out
  i0e:
    since: 2.6
    inputs: x
    outputs: out
  i1:
    since: 2.6
    inputs: x
    outputs: out
  i1e:
    since: 2.6
    inputs: x
    outputs: out
  identity_loss:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: reduction:int=1
  im2sequence:
    inputs: X Y?
    outputs: Out
    attrs: kernels:ints strides:ints=[1,1] paddings:ints=[0,0,0,0] out_stride:ints=[1,1]
  imag:
    since: 2.6
    inputs: X
    outputs: Out
  increment:
    inputs: X
    outputs: Out
    attrs: step:float=1.0
  index_add:
    since: 2.6
    inputs: X Index AddValue
    outputs: Out
    attrs: axis:int=0
  index_elementwise_get:
    since: 3.1
    inputs: x index[]
    outputs: Out
    attrs: input_dims:longs input_strides:longs index_dims:longs index_stride:longs slice_offset:long=0
      accumulate:bool=true is_combined:bool=false
    added:
      3.2: is_combined
  index_elementwise_put:
    since: 3.1
    inputs: x index[] ValueTensor?
    outputs: out
    attrs: value:float input_dims:longs input_strides:longs index_dims:longs index_strides:longs slice_offset:long
  index_elementwise_put_with_tensor:
    since: 3.1
    inputs: x index[] value
    outputs: out Out?
    attrs: input_dims:longs input_strides:longs index_dims:longs index_strides:longs slice_offset:long
    added:
      3.3: Out
  index_put:
    since: 2.6
    inputs: x indices[] value
    outputs: out
    attrs: accumulate:bool=false
  index_sample:
    inputs: X Index
    outputs: Out
  index_select:
    inputs: X Index
    outputs: Out
    attrs: dim:int=0
  index_select_strided:
    since: 2.6
    inputs: x
    outputs: out
    attrs: index:long axis:int=0
  inplace_abn:
    removed: true
    inputs: X Scale Bias Mean Variance MomentumTensor?
    outputs: Y MeanOut VarianceOut SavedMean SavedVariance ReserveSpace?
    attrs: is_test:bool=false momentum:float=0.9 epsilon:float=1e-05 data_layout:string="NCHW" use_mkldnn:bool=false
      fuse_with_relu:bool=false use_global_stats:bool=false trainable_statistics:bool=false activation:string=""
      alpha:float=0.1 use_sync_bn:bool=false
  instance_norm:
    inputs: X Scale? Bias?
    outputs: Y SavedMean SavedVariance
    attrs: epsilon:float=1e-05
  int_bincount:
    since: 3.1
    inputs: x
    outputs: out
    attrs: low:long high:long dtype:long
  interp_antialias:
    since: 3.3
    inputs: x out_size? size_tensor[]? scale_tensor?
    outputs: output
    attrs: data_format:string="NCHW" out_d:int=0 out_h:int=0 out_w:int=0 scale:float64s=[]
      interp_method:string="bilinear" align_corners:bool=true align_mode:int=1
  inverse:
    since: 2.6
    inputs: Input
    outputs: Output
  iou_similarity:
    inputs: X Y
    outputs: Out
    attrs: box_normalized:bool=true
  is_empty:
    inputs: X
    outputs: Out
  isclose:
    since: 2.6
    inputs: Input Other Rtol? Atol?
    outputs: Out
    attrs: rtol:string="1e-5" atol:string="1e-8" equal_nan:bool=false
  isfinite:
    removed: true
    inputs: X
    outputs: Out
  isfinite_v2:
    since: 2.6
    inputs: X
    outputs: Out
  isinf:
    inputs: X
    outputs: Out
  isinf_v2:
    since: 2.6
    inputs: X
    outputs: Out
  isnan:
    inputs: X
    outputs: Out
  isnan_v2:
    since: 2.6
    inputs: X
    outputs: Out
  kldiv_loss:
    inputs: X Target
    outputs: Loss
    attrs: reduction:string="mean" log_target:bool=false
    added:
      3.0: log_target
  kron:
    inputs: X Y
    outputs: Out
  kthvalue:
    since: 2.6
    inputs: X
    outputs: Out Indices
    attrs: k:int=1 axis:int=-1 keepdim:bool=false
  l1_norm:
    inputs: X
    outputs: Out
    extra: use_cudnn:bool=false use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.0: use_cudnn use_mkldnn
      3.2: use_onednn
  label_smooth:
    inputs: X PriorDist?
    outputs: Out
    attrs: epsilon:float=0.0
  lamb:
    inputs: Param Grad LearningRate Moment1 Moment2 Beta1Pow Beta2Pow MasterParam? SkipUpdate?
    outputs: ParamOut Moment1Out Moment2Out Beta1PowOut? Beta2PowOut? MasterParamOut?
    attrs: weight_decay:float beta1:float=0.9 beta2:float=0.999 epsilon:float=1e-06 always_adapt:bool=false
      multi_precision:bool=false
    added:
      2.6: MasterParam SkipUpdate Beta1PowOut Beta2PowOut MasterParamOut always_adapt multi_precision
  lars_momentum:
    inputs: Param[] Grad[] Velocity[] LearningRate[] MasterParam[]?
    outputs: ParamOut[] VelocityOut[] MasterParamOut[]?
    attrs: mu:float lars_coeff:float=0.001 lars_weight_decay:floats=[0.0005] epsilon:float=0.0
      multi_precision:bool=false rescale_grad:float=1.0
    added:
      2.6: MasterParam MasterParamOut epsilon multi_precision rescale_grad
  layer_norm:
    inputs: X Scale? Bias?
    outputs: Y Mean Variance
    attrs: epsilon:float=1e-05 begin_norm_axis:int=1
    extra: is_test:bool=false mkldnn_data_type:string="float32" use_mkldnn:bool=false onednn_data_type:string=""
      use_onednn:bool=false
    added:
      2.6: is_test mkldnn_data_type use_mkldnn
      3.2: onednn_data_type use_onednn
  layer_norm_act_xpu:
    since: 2.6
    inputs: x scale bias
    outputs: out
    attrs: begin_norm_axis:int epsilon:float act_type:int act_param:float
  layer_norm_relu_xpu:
    since: 3.0
    inputs: x scale? bias?
    outputs: out
    attrs: begin_norm_axis:int epsilon:float=1e-05
  leaky_relu:
    inputs: X
    outputs: Out
    attrs: alpha:float=0.02
    extra: use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  lerp:
    since: 2.6
    inputs: X Y Weight
    outputs: Out
  less_equal:
    inputs: X Y
    outputs: Out
    attrs: axis:int=-1 force_cpu:bool=false
  less_than:
    inputs: X Y
    outputs: Out
    attrs: axis:int=-1 force_cpu:bool=false
  lgamma:
    since: 2.6
    inputs: X
    outputs: Out
  limit_by_capacity:
    since: 2.6
    inputs: expert_count capacity
    outputs: Out
    attrs: n_worker:int
  linear_chain_crf:
    inputs: Emission Transition Label Length?
    outputs: Alpha EmissionExps TransitionExps LogLikelihood
  linear_interp:
    since: 2.6
    inputs: X OutSize? SizeTensor[]? Scale?
    outputs: Out
    attrs: data_layout:string="NCHW" out_d:int=0 out_h:int=0 out_w:int=0 scale:float=0.0 interp_method:string="bilinear"
      align_corners:bool=true align_mode:int=1 use_mkldnn:bool=false
  linear_interp_v2:
    since: 2.6
    inputs: X OutSize? SizeTensor[]? Scale?
    outputs: Out
    attrs: data_layout:string="NCHW" out_d:int=0 out_h:int=0 out_w:int=0 scale:floats=[] interp_method:string="bilinear"
      align_corners:bool=true align_mode:int=1
    extra: use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  linear_v2:
    since: 3.3
    inputs: input weight bias
    outputs: out
    attrs: transpose_weight:bool=false
  linspace:
    inputs: Start Stop Num
    outputs: Out
    attrs: dtype:int
    added:
      2.6: dtype
  listen_and_serv:
    inputs: X[]
    attrs: endpoint:string="127.0.0.1:6164" pserver_id:int=-1 grad_to_block_id:strings=[] distributed_mode:int=0
      dc_asgd:bool=false optimize_blocks:blocks=[] prefetch_var_name_to_block_id:strings=[]
      sparse_grad_to_param:strings=[] Fanin:int=1 checkpint_block_id:int=-1 lr_decay_block_id:int=-1
      rpc_get_thread_num:int=1 rpc_send_thread_num:int=1 rpc_prefetch_thread_num:int=1
  llm_int8_linear:
    since: 2.6
    inputs: x weight bias? weight_scale
    outputs: out
    attrs: threshold:float=6.0
  load:
    outputs: Out
    attrs: load_as_fp16:bool=false file_path:string seek:long=-1 shape:longs=[]
  load_combine:
    outputs: Out[]
    attrs: load_as_fp16:bool=false file_path:string model_from_memory:bool=false
  locality_aware_nms:
    inputs: BBoxes Scores
    outputs: Out
    attrs: background_label:int=-1 score_threshold:float nms_top_k:int nms_threshold:float=0.3 nms_eta:float=1.0
      keep_top_k:int normalized:bool=true
  lod_array_length:
    inputs: X
    outputs: Out
  lod_rank_table:
    inputs: X
    outputs: Out
    attrs: level:int=0
  lod_reset:
    inputs: X Y?
    outputs: Out
    attrs: target_lod:ints=[] append:bool=false
  lod_tensor_to_array:
    inputs: X RankTable
    outputs: Out
  log:
    inputs: X
    outputs: Out
    extra: use_cudnn:bool=false use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  log10:
    since: 2.6
    inputs: X
    outputs: Out
    extra: use_cudnn:bool=false use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  log1p:
    inputs: X
    outputs: Out
    extra: use_cudnn:bool=false use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  log2:
    since: 2.6
    inputs: X
    outputs: Out
    extra: use_cudnn:bool=false use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  log_loss:
    inputs: Predicted Labels
    outputs: Loss
    attrs: epsilon:float
  log_p:
    since: 2.6
    inputs: X
    outputs: Y
  log_softmax:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: axis:int=-1
    extra: use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  logcumsumexp:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: axis:int=-1 flatten:bool=false exclusive:bool=false reverse:bool=false
  logical_and:
    inputs: X Y
    outputs: Out
  logical_not:
    inputs: X
    outputs: Out
  logical_or:
    inputs: X Y
    outputs: Out
  logical_xor:
    inputs: X Y
    outputs: Out
  logit:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: eps:float=1e-06
  logsigmoid:
    inputs: X
    outputs: Out
    extra: use_cudnn:bool=false use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  logspace:
    since: 2.6
    inputs: Start Stop Num Base
    outputs: Out
    attrs: dtype:int
  logsumexp:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: axis:ints=[0] keepdim:bool=false reduce_all:bool=false
  lookup_sparse_table:
    removed: true
    inputs: W Ids
    outputs: Out
    attrs: padding_idx:long=-1 auto_grown_table:bool=true is_test:bool=false
  lookup_table:
    inputs: W Ids
    outputs: Out
    attrs: is_sparse:bool=false is_distributed:bool=false padding_idx:long=-1 remote_prefetch:bool=false
      entry_config:string="" is_test:bool=false entry:string="none" table_class:string="none" table_names:strings=[]
      trainer_id:int=0 slot:int=0 grad_inplace:bool=false epmap:strings=[] height_sections:longs=[]
    added:
      2.6: entry_config is_test entry table_class slot
  lookup_table_dequant:
    inputs: W Ids
    outputs: Out
    attrs: padding_idx:long=-1
  lookup_table_v2:
    inputs: Ids W
    outputs: Out
    attrs: padding_idx:long=-1
    extra: epmap:strings=[] height_sections:longs=[] is_distributed:bool=false is_sparse:bool=false
      remote_prefetch:bool=false slot:int=0 table_names:strings=[] trainer_id:int=0
    added:
      2.6: slot
  lp_pool2d:
    since: 3.0
    inputs: x KernelSizeTensor? KernelSizeTensorList[]?
    outputs: out
    attrs: kernel_size:longs strides:ints=[1,1] paddings:ints=[0,0] ceil_mode:bool=false exclusive:bool=true
      data_format:string="NCHW" pooling_type:string="" global_pooling:bool=false adaptive:bool=false
      padding_algorithm:string="EXPLICIT" norm_type:float=0.0
  lrn:
    inputs: X
    outputs: Out MidOut
    attrs: n:int=5 k:float=2.0 alpha:float=0.0001 beta:float=0.75 data_format:string="AnyLayout"
    extra: is_test:bool=false use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  lstm:
    inputs: Input H0? C0? Weight Bias
    outputs: Hidden Cell BatchGate BatchCellPreAct
    attrs: use_peepholes:bool=true is_reverse:bool=false is_test:bool=false gate_activation:string="sigmoid"
      cell_activation:string="tanh" candidate_activation:string="tanh"
    added:
      2.6: is_test
  lstm_unit:
    removed: true
    inputs: X C_prev
    outputs: C H
    attrs: forget_bias:float=0.0
  lstmp:
    removed: true
    inputs: Input H0? C0? Weight ProjWeight Bias
    outputs: Projection Cell BatchGate BatchCellPreAct BatchHidden
    attrs: use_peepholes:bool=true is_reverse:bool=false cell_clip:float=0.0 proj_clip:float=0.0
      gate_activation:string="sigmoid" cell_activation:string="tanh" candidate_activation:string="tanh"
      proj_activation:string="tanh"
  lstsq:
    since: 2.6
    inputs: X Y
    outputs: Solution Residuals? Rank SingularValues
    attrs: rcond:float=0.0 driver:string="gels"
  lu:
    since: 2.6
    inputs: X
    outputs: Out Pivots Infos
    attrs: pivots:bool=true
  lu_solve:
    since: 3.0
    inputs: b lu pivots
    outputs: out
    attrs: trans:string
  lu_unpack:
    since: 2.6
    inputs: X Pivots
    outputs: Pmat L U
    attrs: unpack_ludata:bool=true unpack_pivots:bool=true
  margin_cross_entropy:
    since: 2.6
    inputs: Logits Label
    outputs: Softmax Loss
    attrs: return_softmax:bool=false ring_id:int=0 rank:int=0 nranks:int=1 margin1:float=1.0 margin2:float=0.5
      margin3:float=0.0 scale:float=64.0
  margin_rank_loss:
    removed: true
    inputs: X1 X2 Label
    outputs: Activated Out
    attrs: margin:float=0.0
  mask_adaptive_xpu:
    since: 3.0
    inputs: mask
    outputs: length seq_lod pad_seq_len
  masked_fill:
    since: 3.1
    inputs: x mask value
    outputs: out
  masked_multihead_attention:
    since: 2.6
    inputs: x cache_kv bias? src_mask? cum_offsets? sequence_lengths? rotary_tensor? beam_cache_offset? qkv_out_scale?
      out_shift? out_smooth?
    outputs: out cache_kv_out beam_cache_offset_out
    attrs: seq_len:int rotary_emb_dims:int use_neox_rotary_style:bool=false compute_dtype:string="default"
      out_scale:float=-1.0 quant_round_type:int=1 quant_max_bound:float=127.0 quant_min_bound:float=-127.0
  masked_select:
    since: 2.6
    inputs: X Mask
    outputs: Y
  match_matrix_tensor:
    inputs: X Y W
    outputs: Out Tmp
    attrs: dim_t:int=1
  matmul:
    inputs: X Y
    outputs: Out
    attrs: transpose_X:bool=false transpose_Y:bool=false alpha:float=1.0 use_mkldnn:bool=false use_quantizer:bool=false
      mkldnn_data_type:string="float32" Scale_x:float=1.0 Scale_y:float=1.0 Scale_out:float=1.0
      force_fp32_output:bool=false head_number:int=1
    extra: fused_reshape_Out:ints=[] fused_transpose_Out:ints=[] onednn_data_type:string=""
    added:
      2.6: mkldnn_data_type
      3.2: onednn_data_type
  matmul_p:
    since: 2.6
    inputs: X Y
    outputs: Z
  matmul_v2:
    since: 2.6
    inputs: X Y
    outputs: Out
    attrs: trans_x:bool=false trans_y:bool=false
    extra: mkldnn_data_type:string="float32" use_mkldnn:bool=false force_fp32_output:bool=false
      onednn_data_type:string="" use_onednn:bool=false
    added:
      3.0: force_fp32_output
      3.2: onednn_data_type use_onednn
  matrix_nms:
    inputs: BBoxes Scores
    outputs: Out Index RoisNum?
    attrs: score_threshold:float nms_top_k:int keep_top_k:int post_threshold:float=0.0 use_gaussian:bool=false
      gaussian_sigma:float=2.0 background_label:int=0 normalized:bool=true
    added:
      2.6: RoisNum gaussian_sigma
  matrix_power:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: n:int
  matrix_rank:
    since: 2.6
    inputs: X TolTensor?
    outputs: Out
    attrs: tol:float=0.0 hermitian:bool=false use_default_tol:bool=true
  matrix_rank_atol_rtol:
    since: 3.0
    inputs: x atol rtol?
    outputs: out
    attrs: hermitian:bool=false
  max_p:
    since: 2.6
    inputs: X Y
    outputs: Z
  max_pool2d_v2:
    since: 3.0
    inputs: x
    outputs: out saved_idx
    attrs: kernel_size:ints strides:ints=[1,1] paddings:ints=[0,0] data_format:string="NCHW" global_pooling:bool=false
      adaptive:bool=false
  max_pool2d_with_index:
    inputs: X
    outputs: Out Mask
    attrs: ksize:ints strides:ints=[1,1] paddings:ints=[0,0] global_pooling:bool=false adaptive:bool=false
      ceil_mode:bool=false
    added:
      3.0: ceil_mode
  max_pool3d_with_index:
    inputs: X
    outputs: Out Mask
    attrs: ksize:ints strides:ints=[1,1,1] paddings:ints=[0,0,0] global_pooling:bool=false adaptive:bool=false
      ceil_mode:bool=false
    added:
      3.0: ceil_mode
  max_sequence_len:
    inputs: RankTable
    outputs: Out
  max_with_index:
    since: 3.2
    inputs: x DimTensor?
    outputs: values indices
    attrs: dim:long keepdim:bool=false flatten:bool=false
  maxout:
    inputs: X
    outputs: Out
    attrs: groups:int axis:int=1
  mean:
    inputs: X
    outputs: Out
  mean_iou:
    removed: true
    inputs: Predictions Labels InWrongs[]? InCorrects[]? InMeanIou[]?
    outputs: OutMeanIou OutWrong OutCorrect
    attrs: num_classes:int
  median:
    since: 3.2
    inputs: x AxisTensor? AxisTensorList[]?
    outputs: out medians
    attrs: axis:longs=[] keepdim:bool=true mode:string="avg"
  memcpy:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: dst_place_type:int
  memcpy_d2h:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: dst_place_type:int
  memcpy_h2d:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: dst_place_type:int
  memory_efficient_attention:
    since: 2.6
    inputs: query key value bias? cu_seqlens_q? cu_seqlens_k? causal_diagonal? seqlen_k? MaxSeqlenQTensor?
      MaxSeqlenKTensor?
    outputs: output logsumexp seed_and_offset
    attrs: max_seqlen_q:float max_seqlen_k:float causal:bool dropout_p:float64 scale:float is_test:bool
  merge_ids:
    removed: true
    inputs: Ids[] Rows[] X[]
    outputs: Out[]
  merge_lod_tensor:
    inputs: X Mask InTrue InFalse
    outputs: Out
    attrs: level:int=0
  merge_lod_tensor_infer:
    inputs: X Mask InTrue InFalse
    outputs: Out
    attrs: level:int=0
  merge_selected_rows:
    inputs: X
    outputs: Out
  merged_adam:
    since: 2.6
    inputs: Param[] Grad[] LearningRate[] Moment1[] Moment2[] Beta1Pow[] Beta2Pow[] MasterParam[]? Moment2Max[]?
    outputs: ParamOut[] Moment1Out[] Moment2Out[] Beta1PowOut[] Beta2PowOut[] MasterParamOut[]? Moment2MaxOut[]?
    attrs: beta1:float=0.9 beta2:float=0.999 epsilon:float=1e-08 multi_precision:bool=false
      use_global_beta_pow:bool=false amsgrad:bool=false
    added:
      3.0: Moment2Max Moment2MaxOut amsgrad
  merged_momentum:
    since: 2.6
    inputs: Param[] Grad[] Velocity[] LearningRate[] MasterParam[]?
    outputs: ParamOut[] VelocityOut[] MasterParamOut[]?
    attrs: mu:float use_nesterov:bool=false regularization_method:strings=[] regularization_coeff:floats=[]
      multi_precision:bool=false rescale_grad:float=1.0
  meshgrid:
    inputs: X[]
    outputs: Out[]
  min_with_index:
    since: 3.2
    inputs: x DimTensor?
    outputs: values indices
    attrs: dim:long keepdim:bool=false flatten:bool=false
  mine_hard_examples:
    inputs: ClsLoss LocLoss? MatchIndices MatchDist
    outputs: NegIndices UpdatedMatchIndices
    attrs: neg_pos_ratio:float=1.0 neg_dist_threshold:float=0.5 sample_size:int=0 mining_type:string="max_negative"
  minus:
    inputs: X Y
    outputs: Out
  mish:
    inputs: X
    outputs: Out
    attrs: threshold:float=20.0
    extra: use_mkldnn:bool=false use_onednn:bool=false
    added:
      2.6: use_mkldnn
      3.2: use_onednn
  mode:
    since: 2.6
    inputs: X
    outputs: Out Indices
    attrs: axis:int=-1 keepdim:bool=false
  modified_huber_loss:
    inputs: X Y
    outputs: IntermediateVal Out
  moe:
    since: 2.6
    inputs: X Gate Bmm0 Bias0 Bmm1 Bias1
    outputs: Out
    attrs: act_type:string="gelu"
  moe_combine:
    since: 3.1
    inputs: x combine_weights scatter_index
    outputs: y
  moe_combine_auto:
    since: 3.2
    inputs: x combine_weights scatter_index
    outputs: y
  moe_combine_no_weight:
    since: 3.1
    inputs: x combine_weight scatter_index
    outputs: y
    attrs: epsilon:float=1e-15
  moe_dispatch:
    since: 3.0
    inputs: X gating_output
    outputs: permute_input token_nums_per_expert permute_indices_per_token expert_scales_float top_k_indices
    attrs: moe_topk:int=2 group_moe:bool=false topk_only_mode:bool=false
  moe_ffn:
    since: 3.0
    inputs: permute_input token_nums_per_expert ffn1_weight ffn2_weight ffn1_bias? ffn1_scale? ffn2_scale?
    outputs: ffn_out
    attrs: quant_method:string
  moe_gate_dispatch:
    since: 3.1
    inputs: x gate_logits corr_bias?
    outputs: y combine_weights scatter_index expert_offset expert_id
    attrs: k:long capacity:long use_pad:bool
  moe_gate_dispatch_and_quant:
    since: 3.1
    inputs: x gate_logits corr_bias?
    outputs: out_fp8 scale combine_weights scatter_index expert_offset expert_id
    attrs: k:long capacity:long use_pad:bool use_pow2_scale:bool
  moe_gate_dispatch_auto:
    since: 3.2
    inputs: x gate_logits corr_bias?
    outputs: y combine_weights scatter_index expert_offset expert_id
    attrs: k:long capacity:long use_pad:bool
  moe_gate_dispatch_partial_nosoftmaxtopk:
    since: 3.1
    inputs: x combine_weights expert_id
    outputs: y combine_weights_out scatter_index scatter_index_rev expert_offset expert_nums_local
    attrs: k:long capacity:long num_experts:long use_pad:bool expert_start_index:long expert_end_index:long
      reverse_token_drop:bool
  moe_gate_dispatch_permute:
    since: 3.1
    inputs: x gate_logits corr_bias?
    outputs: y combine_weights scatter_index expert_offset expert_id
    attrs: k:long capacity:long world_size:long
  moe_permute:
    since: 3.1
    inputs: hidden_states scale? expert_routemap_topk expert_prob_topk
    outputs: hidden_states_unzipped zipped_expertwise_rowmap token_prob_unzipped scale_unzipped expert_indices?
    attrs: num_experts:int tokens_per_expert:ints padding_alignment:int do_gather:bool using_ue8m0_scale:bool=false
      return_expert_indices:bool=false override_buffer_size:int=-1
    added:
      3.2: do_gather
      3.3: expert_indices using_ue8m0_scale return_expert_indices override_buffer_size
  moe_reduce:
    since: 3.0
    inputs: ffn_out expert_scales_float permute_indices_per_token top_k_indices ffn2_bias?
    outputs: output
    attrs: norm_topk_prob:bool=false routed_scaling_factor:float=1.0
  moe_unpermute:
    since: 3.1
    inputs: hidden_states_unzipped zipped_expertwise_rowmap expert_routemap_topk token_prob_unzipped
    outputs: hidden_states expert_prob_topk
    attrs: total_zipped_tokens_num:int num_experts:int use_mix_precision:bool using_weighted_combine:bool=false
    added:
      3.3: using_weighted_combine
  momentum:
    inputs: Param Grad Velocity LearningRate MasterParam?
    outputs: ParamOut VelocityOut MasterParamOut?
    attrs: mu:float use_nesterov:bool=false regularization_method:string="" regularization_coeff:float=0.0
      multi_precision:bool=false rescale_grad:float=1.0
    added:
      2.6: MasterParam MasterParamOut regularization_method regularization_coeff multi_precision rescale_grad
  moving_average_abs_max_scale:
    inputs: X InAccum? InState?
    outputs: Out? OutScale OutState? OutAccum?
    attrs: moving_rate:float=0.9 is_test:bool=false
  mp_allreduce_sum:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: ring_id:int=0 use_calc_stream:bool=false
  mul:
    inputs: X Y
    outputs: Out
    attrs: x_num_col_dims:int=1 y_num_col_dims:int=1
    extra: force_fp32_output:bool=false scale_out:float=1.0 scale_x:float=1.0 scale_y:floats=[1.0] use_mkldnn:bool=false
      use_onednn:bool=false
    added:
      3.2: use_onednn
  mul_p:
    since: 2.6
    inputs: X Y
    outputs: Z
  multi_dot:
    since: 2.6
    inputs: X[]
    outputs: Out
  multi_encoder_xpu:
    since: 2.6
    inputs: x fc_weight[] fc_weight_max[] fc_bias[] ln_scale[] ln_bias[] mask? seq_lod? max_seq_len? fc_input_max[]?
      smooth_scale_weight[]? roformer_embedding[]?
    outputs: out x_fp16? out_fp16?
    attrs: layer_num:int norm_before:bool hidden_dim:int head_num:int size_per_head:int ffn_hidden_dim_scale:int
      act_type:int relative_type:int slice_idx:int is_per_channel:bool max_pos_len:int softmax_max_value:floats
      quant_types:strings
    added:
      3.0: fc_input_max smooth_scale_weight roformer_embedding is_per_channel max_pos_len softmax_max_value quant_types
  multi_gru:
    since: 2.6
    inputs: X WeightX[] WeightH[] Bias[]? Scale_weights[]?
    outputs: Hidden
    attrs: activation:string="tanh" gate_activation:string="sigmoid" layers:int=1 origin_mode:bool=false
      mkldnn_data_type:string="float32" Scale_data:float=1.0 Shift_data:float=0.0 force_fp32_output:bool=false
  multiclass_nms:
    inputs: BBoxes Scores
    outputs: Out
    attrs: background_label:int=0 score_threshold:float nms_top_k:int nms_threshold:float=0.3 nms_eta:float=1.0
      keep_top_k:int normalized:bool=true
  multiclass_nms2:
    inputs: BBoxes Scores
    outputs: Out Index
    attrs: background_label:int=0 score_threshold:float nms_top_k:int nms_threshold:float=0.3 nms_eta:float=1.0
      keep_top_k:int normalized:bool=true
  multiclass_nms3:
    since: 2.6
    inputs: BBoxes Scores RoisNum?
    outputs: Out Index NmsRoisNum?
    attrs: score_threshold:float nms_top_k:int keep_top_k:int nms_threshold:float=0.3 normalized:bool=true
      nms_eta:float=1.0 background_label:int=0
  multihead_matmul:
    since: 2.6
    inputs: Input W Bias BiasQK?
    outputs: Out
    attrs: transpose_Q:bool=false transpose_K:bool=true transpose_V:bool=false alpha:float=1.0 head_number:int=1
  multinomial:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: num_samples:int=1 replacement:bool=false
  multiplex:
    inputs: X[] Ids
    outputs: Out
  mv:
    since: 2.6
    inputs: X Vec
    outputs: Out
  nadam:
    since: 3.0
    inputs: param grad learning_rate momentum_decay_pow beta2_pow mu_product moment1 moment2 master_param?
    outputs: param_out momentum_decay_pow_out beta2_pow_out mu_product_out moment1_out moment2_out master_param_out?
    attrs: beta1:float=0.9 beta2:float=0.999 epsilon:float=1e-08 momentum_decay:float=0.004 multi_precision:bool=false
  nanmedian:
    since: 2.6
    inputs: X
    outputs: Out MedianIndex
    attrs: axis:ints=[] keepdim:bool=true mode:string="avg"
    added:
      3.0: mode
  nansum:
    since: 3.3
    inputs: x AxisTensor? AxisTensorList[]?
    outputs: out
    attrs: axis:longs=[] dtype:int=-1 keepdim:bool=false
  nce:
    inputs: Input Label Weight Bias? SampleWeight? CustomDistProbs? CustomDistAlias? CustomDistAliasProbs?
    outputs: Cost SampleLogits SampleLabels
    attrs: num_total_classes:int num_neg_samples:int=10 sampler:int=0 seed:int=0 is_sparse:bool=false
      remote_prefetch:bool=false is_test:bool=false
    extra: custom_neg_classes:ints=[] epmap:strings=[] height_sections:longs=[] table_names:strings=[] trainer_id:int=0
    added:
      2.6: is_test
  ne_p:
    since: 2.6
    inputs: X Y
    outputs: Z
  nearest_interp:
    inputs: X OutSize? SizeTensor[]? Scale?
    outputs: Out
    attrs: data_layout:string="NCHW" out_d:int=0 out_h:int=0 out_w:int=0 scale:float=0.0 interp_method:string="bilinear"
      align_corners:bool=true align_mode:int=1 use_mkldnn:bool=false
    extra: use_onednn:bool=false
    added:
      2.6: use_mkldnn
      3.2: use_onednn
  nearest_interp_v2:
    since: 2.6
    inputs: X OutSize? SizeTensor[]? Scale?
    outputs: Out
    attrs: data_layout:string="NCHW" out_d:int=0 out_h:int=0 out_w:int=0 scale:floats=[] interp_method:string="bilinear"
      align_corners:bool=true align_mode:int=1
    extra: use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  nextafter:
    since: 2.6
    inputs: x y
    outputs: out
  nll_loss:
    inputs: X Label Weight?
    outputs: Out Total_weight
    attrs: ignore_index:long=-100 reduction:string="mean"
  nms:
    since: 2.6
    inputs: Boxes
    outputs: KeepBoxesIdxs
    attrs: iou_threshold:float=1.0
  nop:
    since: 2.6
    inputs: X[]
    outputs: Out[]
  norm:
    inputs: X
    outputs: Out Norm
    attrs: axis:int epsilon:float=1e-10 is_test:bool=false
    added:
      2.6: is_test
  not_equal:
    inputs: X Y
    outputs: Out
    attrs: axis:int=-1 force_cpu:bool=false
  npu_identity:
    since: 2.6
    inputs: x
    outputs: out
    attrs: format:int=-1
  number_count:
    since: 2.6
    inputs: numbers
    outputs: Out
    attrs: upper_range:int
  one_hot:
    removed: true
    inputs: X depth_tensor?
    outputs: Out
    attrs: depth:int=-1 dtype:int=5 allow_out_of_range:bool=false
  one_hot_v2:
    inputs: X depth_tensor?
    outputs: Out
    attrs: depth:int=-1 dtype:int=5 allow_out_of_range:bool=false
  openvino_engine:
    since: 3.0
    inputs: Xs[]
    outputs: Ys[]
  overlap_add:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: hop_length:int axis:int=-1
  p_norm:
    inputs: X
    outputs: Out
    attrs: porder:float=2.0 axis:int=-1 epsilon:float=1e-12 keepdim:bool=false asvector:bool=false
    added:
      2.6: asvector
  p_recv:
    since: 2.6
    outputs: out
    attrs: ring_id:int=0 peer:int=0 dtype:int=5 dynamic_shape:bool=false out_shape:ints=[]
    added:
      3.0: out_shape
  p_recv_array:
    since: 2.6
    outputs: out
    attrs: ring_id:int=0 peer:int=0 dtype:int=5 out_shape:ints=[]
  p_send:
    since: 2.6
    inputs: x
    attrs: ring_id:int=0 peer:int=0 dynamic_shape:bool=false
  p_send_array:
    since: 2.6
    inputs: x[]
    outputs: out?
    attrs: ring_id:int=0 peer:int=0 dynamic_shape:bool=false
    added:
      3.0: out dynamic_shape
  pad:
    inputs: X
    outputs: Out
    attrs: paddings:ints pad_value:float=0.0
  pad2d:
    inputs: X Paddings?
    outputs: Out
    attrs: paddings:ints pad_value:float=0.0 mode:string="constant" data_format:string="NCHW"
    extra: use_mkldnn:bool=false
    added:
      2.6: use_mkldnn
  pad2d_xpu:
    since: 3.0
    inputs: x
    outputs: out
    attrs: paddings:ints mode:string="constant" pad_value:float=0.0 data_format:string="NCHW"
  pad3d:
    since: 2.6
    inputs: X Paddings?
    outputs: Out
    attrs: paddings:ints mode:string="constant" value:float=0.0 data_format:string="NCDHW"
    extra: use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  pad_constant_like:
    removed: true
    inputs: X Y
    outputs: Out
    attrs: pad_value:float=0.0
  partial_allgather:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: ring_id:int=0 use_calc_stream:bool=false nranks:int rank:int
  partial_concat:
    inputs: X[]
    outputs: Out
    attrs: start_index:int=0 length:int=-1
    extra: use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.0: use_mkldnn
      3.2: use_onednn
  partial_recv:
    since: 2.6
    outputs: Out
    attrs: ring_id:int=0 peer:int=0 dtype:int=5 out_shape:ints=[] use_calc_stream:bool=false num:int=1 id:int=0
  partial_send:
    since: 2.6
    inputs: X
    attrs: ring_id:int=0 peer:int=0 use_calc_stream:bool=false num:int=1 id:int=0
  partial_sum:
    inputs: X[]
    outputs: Out
    attrs: start_index:int=0 length:int=-1
    extra: use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  pixel_shuffle:
    inputs: X
    outputs: Out
    attrs: upscale_factor:int=1 data_format:string="NCHW"
    added:
      2.6: data_format
  pixel_unshuffle:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: downscale_factor:int=1 data_format:string="NCHW"
  poisson:
    since: 2.6
    inputs: X
    outputs: Out
  polygamma:
    since: 2.6
    inputs: x
    outputs: out
    attrs: n:int
  polygon_box_transform:
    inputs: Input
    outputs: Output
  pool2d:
    inputs: X
    outputs: Out
    attrs: ksize:ints strides:ints=[1,1] paddings:ints=[0,0] ceil_mode:bool=false exclusive:bool=true
      data_format:string="NCHW" pooling_type:string="" global_pooling:bool=false adaptive:bool=false
      padding_algorithm:string="EXPLICIT" use_cudnn:bool=false
    extra: is_test:bool=false mkldnn_data_type:string="float32" use_mkldnn:bool=false use_quantizer:bool=false
      onednn_data_type:string="" use_onednn:bool=false
    added:
      2.6: mkldnn_data_type
      3.2: onednn_data_type use_onednn
  pool3d:
    inputs: X
    outputs: Out
    attrs: ksize:ints strides:ints=[1,1,1] paddings:ints=[0,0,0] ceil_mode:bool=false exclusive:bool=true
      data_format:string="NCDHW" pooling_type:string="" global_pooling:bool=false adaptive:bool=false
      padding_algorithm:string="EXPLICIT" use_cudnn:bool=false
    extra: use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  positive_negative_pair:
    inputs: Score Label QueryID AccumulatePositivePair? AccumulateNegativePair? AccumulateNeutralPair? Weight?
    outputs: PositivePair NegativePair NeutralPair?
    attrs: column:int=0
  pow:
    inputs: X FactorTensor?
    outputs: Out
    attrs: factor:float=1.0
  pow2_decay_with_linear_warmup:
    since: 2.6
    inputs: LearningRate Step
    outputs: LearningRateOut StepOut
    attrs: warmup_steps:long total_steps:long base_lr:float end_lr:float
  pow_p:
    since: 2.6
    inputs: X Y
    outputs: Z
  precision_recall:
    inputs: MaxProbs Indices Labels Weights? StatesInfo?
    outputs: BatchMetrics AccumMetrics AccumStatesInfo
    attrs: class_number:int
  prefetch:
    removed: true
    inputs: X[]
    outputs: Out[]
    attrs: trainer_id:int=0 epmap:strings=["127.0.0.1:6164"]
  prelu:
    inputs: X Alpha
    outputs: Out
    attrs: data_format:string="NCHW" mode:string="all"
    extra: is_test:bool=false mkldnn_data_type:string="float32" use_mkldnn:bool=false onednn_data_type:string=""
      use_onednn:bool=false
    added:
      2.6: data_format is_test mkldnn_data_type use_mkldnn
      3.2: onednn_data_type use_onednn
  print:
    inputs: In
    outputs: Out
    attrs: first_n:int message:string summarize:int print_tensor_name:bool=true print_tensor_type:bool=true
      print_tensor_shape:bool=true print_tensor_layout:bool=true print_tensor_lod:bool=true print_phase:string="BOTH"
      is_forward:bool=true
    added:
      2.6: print_tensor_layout
  prior_box:
    inputs: Input Image
    outputs: Boxes Variances
    attrs: min_sizes:floats max_sizes:floats=[] aspect_ratios:floats=[] variances:floats=[] flip:bool=true
      clip:bool=true step_w:float=0.0 step_h:float=0.0 offset:float=0.5 min_max_aspect_ratios_order:bool=false
    extra: mkldnn_data_type:string="float32" use_mkldnn:bool=false use_quantizer:bool=false onednn_data_type:string=""
      use_onednn:bool=false
    added:
      2.6: mkldnn_data_type
      3.2: onednn_data_type use_onednn
  proximal_adagrad:
    removed: true
    inputs: Param Moment Grad LearningRate
    outputs: ParamOut MomentOut
    attrs: l1:float=0.0 l2:float=0.0
  proximal_gd:
    inputs: Param Grad LearningRate
    outputs: ParamOut
    attrs: l1:float=0.0 l2:float=0.0
  prroi_pool:
    removed: true
    inputs: X ROIs BatchRoINums?
    outputs: Out
    attrs: spatial_scale:float=1.0 pooled_height:int=1 pooled_width:int=1
  prune_gate_by_capacity:
    since: 2.6
    inputs: GateIdx ExpertCount
    outputs: NewGateIdx
    attrs: n_expert:long=0 n_worker:long=0
  psroi_pool:
    inputs: X ROIs RoisNum?
    outputs: Out
    attrs: pooled_height:int=1 pooled_width:int=1 output_channels:int=1 spatial_scale:float=1.0
    added:
      2.6: RoisNum
  pull_box_extended_sparse:
    since: 2.6
    inputs: Ids[]
    outputs: Out[] OutExtend[]
    attrs: emb_size:int=1 emb_extended_size:int=128
  pull_box_sparse:
    inputs: W? Ids[]
    outputs: Out[]
    attrs: is_sparse:bool=false is_distributed:bool=false size:int=1
    added:
      2.6: W is_sparse is_distributed
  pull_gpups_sparse:
    since: 2.6
    inputs: W? Ids[]
    outputs: Out[]
    attrs: size:ints=[] is_sparse:bool=false is_distributed:bool=false
  pull_sparse:
    inputs: Ids[] W[]
    outputs: Out[]
    attrs: EmbeddingDim:int=11 TableId:int=0 AccessorClass:string="" CtrLabelName:string="" PaddingId:int=0
      ScaleSparseGrad:bool=true InputNames:strings=[] is_distributed:bool=true
  pull_sparse_v2:
    inputs: Ids[] W[]
    outputs: Out[]
    attrs: EmbeddingDim:int=11 TableId:int=0 AccessorClass:string="" CtrLabelName:string="" PaddingId:int=0
      ScaleSparseGrad:bool=true InputNames:strings=[] is_distributed:bool=true
    extra: accessor_class:string="" ctr_label_name:string="" embedding_dim:int=11 input_names:ints=[] padding_id:int=0
      scale_sparse_grad:bool=true table_id:int=0
    added:
      3.0: accessor_class ctr_label_name embedding_dim input_names padding_id scale_sparse_grad table_id
  push_dense:
    inputs: Ids[]
    attrs: TableId:int=-1 ScaleDataNorm:float=-1.0 InputNames:strings=[]
  put_along_axis:
    since: 2.6
    inputs: Input Index Value
    outputs: Result
    attrs: Axis:int Reduce:string="assign" Include_self:bool=true
  py_func:
    inputs: X[]
    outputs: Out[]
    attrs: forward_callable_id:int=0 backward_callable_id:int=-1 backward_skip_vars:strings=[]
  pylayer:
    since: 2.6
    inputs: Input[]
    outputs: Out[] Scope
    attrs: blocks:blocks
    extra: skip_eager_deletion_vars:ints=[]
  pyramid_hash:
    inputs: X W WhiteList BlackList
    outputs: Out DropPos X_Temp_Out
    attrs: num_emb:int=0 space_len:int=0 pyramid_layer:int=2 rand_len:int=0 drop_out_percent:float=0.0 is_training:int=0
      use_filter:bool=true white_list_len:int=0 black_list_len:int=0 seed:int=0 lr:float=0.0
      distribute_update_vars:string=""
  qkv_attention_xpu:
    since: 3.0
    inputs: q k v q_max? k_max? v_max? qk_max? qkv_max?
    outputs: qkv
    attrs: alpha:float head_num:int head_dim:int qkv_fc_fusion:bool out_dtype:int
  qkv_unpack_mha:
    since: 3.0
    inputs: q k v src_mask?
    outputs: out
  qr:
    since: 2.6
    inputs: X
    outputs: Q R
    attrs: mode:string="reduced"
  quant_linear:
    since: 2.6
    inputs: x w bias?
    outputs: out
    attrs: in_num_col_dims:int=1 activation_type:string="" padding_weights:bool=false scale_in:float=1.0
      scale_weights:floats=[1.0] quant_round_type:int=1 quant_max_bound:float=127.0 quant_min_bound:float=-127.0
  quantize:
    inputs: Input
    outputs: Output
    attrs: is_negative_input:bool=false Scale:float=1.0 Shift:float=0.0 output_format:string="NHWC" bfloat16:bool=false
    added:
      2.6: Shift bfloat16
  quantize_linear:
    since: 2.6
    inputs: X Scale ZeroPoint InAccum? InState?
    outputs: Y OutState? OutAccum? OutScale?
    attrs: quant_axis:int=0 bit_length:int=8 round_type:int=0 is_test:bool=true only_observer:bool=false qmin:int=-128
      qmax:int=127
    extra: moving_rate:float=0.9
    added:
      3.0: qmin qmax
  quantize_xpu:
    since: 2.6
    inputs: x
    outputs: y
    attrs: out_dtype:int scale:float=1.0
  queue_generator:
    since: 2.6
    attrs: names:strings=[] capacity:int=1
  radam:
    since: 3.0
    inputs: param grad learning_rate beta1_pow beta2_pow rho moment1 moment2 master_param?
    outputs: param_out beta1_pow_out beta2_pow_out rho_out moment1_out moment2_out master_param_out?
    attrs: beta1:float=0.9 beta2:float=0.999 epsilon:float=1e-08 multi_precision:bool=false
  randint:
    inputs: ShapeTensor? ShapeTensorList[]?
    outputs: Out
    attrs: low:int high:int shape:longs=[] dtype:int=3 seed:int=0
  random:
    since: 3.3
    inputs: x
    outputs: out
    attrs: from:long to:long
  random_crop:
    removed: true
    inputs: X Seed
    outputs: Out SeedOut
    attrs: shape:ints startup_seed:int=0
  random_routing:
    since: 2.6
    inputs: Prob TopK_Value TopK_Idx
    outputs: Out
  randperm:
    outputs: Out
    attrs: n:int dtype:int=3
    extra: seed:int=0
  range:
    inputs: Start End Step
    outputs: Out
  range_v2:
    since: 3.2
    inputs: Start End Step
    outputs: Out
  rank_attention:
    inputs: X RankOffset RankParam
    outputs: InputHelp? Out InsRank?
    attrs: MaxRank:int=3 MaxSize:int=0
    added:
      2.6: InputHelp InsRank MaxSize
  rank_loss:
    inputs: Label Left Right
    outputs: Out
  read:
    inputs: Reader
    outputs: Out[]
    attrs: throw_eof_exp:bool=true infer_out:bool=true drop_last:bool=true
  read_file:
    since: 2.6
    outputs: Out
    attrs: filename:string=""
  read_from_array:
    inputs: X I X_W?
    outputs: Out
  real:
    since: 2.6
    inputs: X
    outputs: Out
  reciprocal:
    inputs: X
    outputs: Out
    extra: use_cudnn:bool=false use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  recurrent:
    inputs: inputs[] initial_states[] parameters[]
    outputs: outputs[] step_scopes
    attrs: has_states:bool=false ex_states:strings states:strings sub_block:block reverse:bool=false is_train:bool=true
      skip_eager_deletion_vars:strings=[]
  recv:
    removed: true
    inputs: X[]
    outputs: Out[]
    attrs: epmap:strings=[] trainer_id:int=0 with_barrier:bool=true varnames:strings=[] recv_varnames:strings=[]
      do_not_run:int=0
  recv_save:
    removed: true
    attrs: dtype:int=5 overwrite:bool=true file_path:string shape:longs=[] slice_varnames:strings=[]
      remote_varnames:strings=[] slice_shapes:strings=[] endpoints:strings=[] trainer_id:int=0
  recv_v2:
    since: 2.6
    outputs: Out
    attrs: ring_id:int=0 peer:int=0 dtype:int=5 out_shape:ints=[] use_calc_stream:bool=false dynamic_shape:bool=false
  reduce:
    since: 2.6
    inputs: x
    outputs: out
    attrs: ring_id:int=0 root_id:int=0 reduce_type:int=0
  reduce_all:
    inputs: X AxisTensor? AxisTensorList[]?
    outputs: Out
    attrs: dim:longs=[0] keep_dim:bool=false reduce_all:bool=false in_dtype:int=-1 out_dtype:int=-1
    extra: use_mkldnn:bool=false use_onednn:bool=false
    added:
      2.6: AxisTensor AxisTensorList use_mkldnn
      3.2: use_onednn
  reduce_amax:
    since: 2.6
    inputs: X AxisTensor? AxisTensorList[]?
    outputs: Out
    attrs: dim:longs=[0] keep_dim:bool=false reduce_all:bool=false in_dtype:int=-1 out_dtype:int=-1
    extra: use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  reduce_amin:
    since: 2.6
    inputs: X AxisTensor? AxisTensorList[]?
    outputs: Out
    attrs: dim:longs=[0] keep_dim:bool=false reduce_all:bool=false in_dtype:int=-1 out_dtype:int=-1
    extra: use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  reduce_any:
    inputs: X AxisTensor? AxisTensorList[]?
    outputs: Out
    attrs: dim:longs=[0] keep_dim:bool=false reduce_all:bool=false in_dtype:int=-1 out_dtype:int=-1
    extra: use_mkldnn:bool=false use_onednn:bool=false
    added:
      2.6: AxisTensor AxisTensorList use_mkldnn
      3.2: use_onednn
  reduce_as:
    since: 3.0
    inputs: x target
    outputs: out
  reduce_max:
    inputs: X
    outputs: Out
    attrs: dim:ints=[0] keep_dim:bool=false reduce_all:bool=false in_dtype:int=-1 out_dtype:int=-1
    extra: use_mkldnn:bool=false use_onednn:bool=false
    added:
      2.6: use_mkldnn
      3.2: use_onednn
  reduce_mean:
    inputs: X
    outputs: Out
    attrs: dim:ints=[0] keep_dim:bool=false reduce_all:bool=false in_dtype:int=-1 out_dtype:int=-1
    extra: use_mkldnn:bool=false use_onednn:bool=false
    added:
      2.6: use_mkldnn
      3.2: use_onednn
  reduce_min:
    inputs: X
    outputs: Out
    attrs: dim:ints=[0] keep_dim:bool=false reduce_all:bool=false in_dtype:int=-1 out_dtype:int=-1
    extra: use_mkldnn:bool=false use_onednn:bool=false
    added:
      2.6: use_mkldnn
      3.2: use_onednn
  reduce_prod:
    inputs: X
    outputs: Out
    attrs: dim:ints=[0] keep_dim:bool=false reduce_all:bool=false in_dtype:int=-1 out_dtype:int=-1
    extra: use_mkldnn:bool=false use_onednn:bool=false
    added:
      2.6: use_mkldnn
      3.2: use_onednn
  reduce_scatter:
    since: 2.6
    inputs: x
    outputs: out
    attrs: ring_id:int=0 nranks:int=1
  reduce_sum:
    inputs: X
    outputs: Out
    attrs: dim:ints=[0] keep_dim:bool=false reduce_all:bool=false in_dtype:int=-1 out_dtype:int=-1
    extra: use_mkldnn:bool=false mkldnn_data_type:string="float32" onednn_data_type:string="" use_onednn:bool=false
    added:
      2.6: use_mkldnn
      3.0: mkldnn_data_type
      3.2: onednn_data_type use_onednn
  reduce_sum_p:
    since: 2.6
    inputs: X
    outputs: Y
    attrs: axis:longs keepdim:bool=false
  ref_by_trainer_id:
    removed: true
    inputs: X[] TrainerId
    outputs: Out
  relu:
    inputs: X
    outputs: Out
    extra: use_cudnn:bool=false use_mkldnn:bool=false mkldnn_data_type:string="float32" onednn_data_type:string=""
      use_onednn:bool=false
    added:
      3.0: mkldnn_data_type
      3.2: onednn_data_type use_onednn
  relu6:
    inputs: X
    outputs: Out
    extra: threshold:float=6.0 use_mkldnn:bool=false use_onednn:bool=false
    added:
      2.6: use_mkldnn
      3.2: use_onednn
  renorm:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: p:float axis:int max_norm:float
    extra: use_cudnn:bool=false use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  reorder_lod_tensor_by_rank:
    inputs: X RankTable
    outputs: Out
  repeat_interleave:
    since: 2.6
    inputs: X RepeatsTensor?
    outputs: Out
    attrs: Repeats:int=0 dim:int=0 output_size:long=-1
    added:
      3.2: output_size
  requantize:
    inputs: Input
    outputs: Output
    attrs: Scale_in:float=1.0 Scale_out:float=1.0 Shift_in:float=1.0 Shift_out:float=1.0
    added:
      2.6: Shift_in Shift_out
  reshape:
    inputs: X Shape? ShapeTensor[]?
    outputs: Out
    attrs: shape:ints=[] use_mkldnn:bool=false
    extra: mkldnn_data_type:string="float32" use_quantizer:bool=false onednn_data_type:string="" use_onednn:bool=false
    added:
      2.6: use_mkldnn
      3.0: mkldnn_data_type use_quantizer
      3.2: onednn_data_type use_onednn
  reshape2:
    inputs: X Shape? ShapeTensor[]?
    outputs: Out XShape
    attrs: shape:ints=[] use_mkldnn:bool=false use_quantizer:bool=false mkldnn_data_type:string="float32"
    extra: onednn_data_type:string="" use_onednn:bool=false
    added:
      2.6: use_mkldnn mkldnn_data_type
      3.2: onednn_data_type use_onednn
  reshape_p:
    since: 2.6
    inputs: X
    outputs: Y
    attrs: shape:longs
  restrict_nonzero:
    since: 3.1
    inputs: condition
    outputs: out
    attrs: total_true_num:long
  retinanet_detection_output:
    inputs: BBoxes[] Scores[] Anchors[] ImInfo
    outputs: Out
    attrs: score_threshold:float nms_top_k:int nms_threshold:float nms_eta:float keep_top_k:int
  retinanet_target_assign:
    inputs: Anchor GtBoxes GtLabels IsCrowd ImInfo
    outputs: LocationIndex ScoreIndex TargetBBox TargetLabel BBoxInsideWeight ForegroundNumber
    attrs: positive_overlap:float=0.5 negative_overlap:float=0.4
  reverse:
    inputs: X
    outputs: Out
    attrs: axis:ints
  rint:
    since: 3.1
    inputs: x
    outputs: out
  rms_norm:
    since: 2.6
    inputs: x bias? residual? norm_weight norm_bias? scale?
    outputs: out residual_out? inv_var? y? invvar?
    attrs: epsilon:float begin_norm_axis:int quant_scale:float quant_round_type:int quant_max_bound:float
      quant_min_bound:float normalized_shape:longs=[]
    added:
      3.0: inv_var
      3.3: scale y invvar normalized_shape
  rmsprop:
    inputs: Param MeanSquare Grad Moment LearningRate MeanGrad? MasterParam?
    outputs: ParamOut MomentOut MeanSquareOut MeanGradOut MasterParamOut?
    attrs: epsilon:float=1e-10 decay:float=0.9 momentum:float=0.0 centered:bool=false multi_precision:bool=false
    added:
      2.6: MasterParam MasterParamOut multi_precision
  rnn:
    since: 2.6
    inputs: Input PreState[] WeightList[] SequenceLength?
    outputs: Out DropoutState? State[] Reserve
    attrs: dropout_prob:float=0.0 is_bidirec:bool=false input_size:int=10 hidden_size:int=100 num_layers:int=1
      mode:string="RNN_TANH" seed:int=0 is_test:bool=false
  rnn_memory_helper:
    removed: true
    inputs: X
    outputs: Out
    attrs: dtype:int=5
  rnn_memory_helper_grad:
    removed: true
    inputs: Out@GRAD X Out
    outputs: X@GRAD
    attrs: dtype:int=5
  roformer_relative_embedding_xpu:
    since: 3.0
    inputs: x sin_emb cos_emb
    outputs: out
    attrs: max_pos_len:int
  roi_align:
    inputs: X ROIs RoisNum? RoisLod?
    outputs: Out
    attrs: pooled_height:int=1 pooled_width:int=1 spatial_scale:float=1.0 sampling_ratio:int=-1 aligned:bool=false
    added:
      2.6: RoisNum aligned
  roi_perspective_transform:
    removed: true
    inputs: X ROIs
    outputs: Out Mask TransformMatrix Out2InIdx Out2InWeights
    attrs: spatial_scale:float=1.0 transformed_height:int=1 transformed_width:int=1
  roi_pool:
    inputs: X ROIs RoisNum? RoisLod?
    outputs: Out Argmax
    attrs: pooled_height:int=1 pooled_width:int=1 spatial_scale:float=1.0
    added:
      2.6: RoisNum
  roll:
    inputs: X ShiftsTensor?
    outputs: Out
    attrs: shifts:longs=[] axis:longs=[]
    extra: dims:longs=[]
    added:
      2.6: ShiftsTensor axis
  round:
    inputs: X
    outputs: Out
    attrs: decimals:int=0
    extra: use_cudnn:bool=false use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.0: decimals
      3.2: use_onednn
  row_conv:
    inputs: X Filter
    outputs: Out
  rpn_target_assign:
    inputs: Anchor GtBoxes IsCrowd ImInfo
    outputs: LocationIndex ScoreIndex TargetBBox TargetLabel BBoxInsideWeight
    attrs: rpn_batch_size_per_im:int=256 rpn_straddle_thresh:float rpn_positive_overlap:float=0.7
      rpn_negative_overlap:float=0.3 rpn_fg_fraction:float=0.25 use_random:bool=true
  rprop:
    since: 3.0
    inputs: param grad prev learning_rate master_param? learning_rate_range etas
    outputs: param_out prev_out learning_rate_out master_param_out?
    attrs: multi_precision:bool=false
  rrelu:
    since: 2.6
    inputs: X
    outputs: Out Noise
    attrs: is_test:bool=false lower:float=0.125 upper:float=0.33333334
  rsqrt:
    inputs: X
    outputs: Out
    extra: use_cudnn:bool=false use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  rsqrt_p:
    since: 2.6
    inputs: X
    outputs: Y
  run_program:
    inputs: X[] Params[]?
    outputs: Out[] OutScope DOut[]? CUDAGraph?
    attrs: global_block:block start_op_index:long end_op_index:long is_test:bool=false in_pir_pt_mode:bool=false
      program_id:long cuda_graph_capture_mode:string="" cuda_graph_pool_id:long=0 use_interpretorcore:bool=false
      forward_global_block:block backward_global_block:block param_grad_names:strings=[] out_grad_names:strings=[]
      x_names:strings=[] x_grad_names:strings=[]
    added:
      2.6: DOut CUDAGraph in_pir_pt_mode program_id cuda_graph_capture_mode cuda_graph_pool_id use_interpretorcore
        forward_global_block backward_global_block param_grad_names out_grad_names x_names x_grad_names
  sample_logits:
    removed: true
    inputs: Logits Labels CustomizedSamples? CustomizedProbabilities?
    outputs: Samples Probabilities LogitsDim LabelsDim SampledLogits SampledLabels
    attrs: use_customized_samples:bool=false uniq:bool=true remove_accidental_hits:bool=true num_samples:int seed:int=0
  sampling_id:
    inputs: X
    outputs: Out
    attrs: min:float=0.0 max:float=1.0 seed:int=0
  save:
    inputs: X
    outputs: kLookupTablePath?
    attrs: overwrite:bool=true save_as_fp16:bool=false file_path:string
  save_combine:
    inputs: X[]
    outputs: Y?
    attrs: overwrite:bool=true save_as_fp16:bool=false file_path:string save_to_memory:bool=false
  scale:
    inputs: X ScaleTensor? BiasTensor?
    outputs: Out
    attrs: scale:float=1.0 bias:float=0.0 bias_after_scale:bool=true
    extra: use_mkldnn:bool=false mkldnn_data_type:string="float32" onednn_data_type:string="" use_onednn:bool=false
    added:
      2.6: use_mkldnn
      3.0: BiasTensor mkldnn_data_type
      3.2: onednn_data_type use_onednn
  scatter:
    inputs: X Ids Updates
    outputs: Out
    attrs: overwrite:bool=true
  scatter_add_p:
    since: 2.6
    inputs: X Y IndexTensor?
    outputs: Z
    attrs: axis:long index:longs=[0]
  scatter_nd_add:
    inputs: X Index Updates
    outputs: Out
  searchsorted:
    since: 2.6
    inputs: SortedSequence Values
    outputs: Out
    attrs: out_int32:bool=false right:bool=false
  seed:
    outputs: Out
    attrs: seed:int=0
    extra: deterministic:bool=false force_cpu:bool=false rng_name:string=""
    added:
      2.6: deterministic force_cpu rng_name
  segment_pool:
    since: 2.6
    inputs: X SegmentIds
    outputs: Out SummedIds
    attrs: pooltype:string="SUM"
  select_input:
    inputs: X[] Mask
    outputs: Out
  select_output:
    inputs: X Mask
    outputs: Out[]
  select_p:
    since: 2.6
    inputs: Condition X Y
    outputs: Z
  self_dp_attention:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: alpha:float=1.0 head_number:int=1
  selu:
    inputs: X
    outputs: Out
    attrs: scale:float=1.050701 alpha:float=1.6732632
  send:
    inputs: X[]
    outputs: Out[]
    attrs: table_id:int=0 is_sparse:int=0 send_varnames:strings=[]
    extra: trainer_id:int=0 epmap:strings=["127.0.0.1:6164"] sections:longs=[] num:int=0 merge_add:bool=false
      use_send_handler:bool=true
    added:
      2.6: table_id is_sparse
  send_and_recv:
    since: 2.6
    inputs: X[]
    outputs: Out[]
    attrs: message_name:string mode:string="forward" send_var_name:strings recv_var_name:strings trainer_id:int=0
      endpoints:strings=["127.0.0.1:6164"] next_endpoints:strings=["127.0.0.1:6164"]
      previous_endpoints:strings=["127.0.0.1:6164"]
  send_barrier:
    inputs: X[]
    outputs: Out[]
    attrs: trainer_id:int=0 endpoints:strings=["127.0.0.1:6164"] half_async:bool=false
  send_v2:
    since: 2.6
    inputs: X
    attrs: ring_id:int=0 peer:int=0 use_calc_stream:bool=false dynamic_shape:bool=false
  sequence_concat:
    inputs: X[]
    outputs: Out
  sequence_conv:
    inputs: X PaddingData? Filter
    outputs: Out
    attrs: paddingTrainable:bool=false contextLength:int contextStart:int=0 contextStride:int=1
  sequence_enumerate:
    inputs: X
    outputs: Out
    attrs: win_size:int pad_value:int=0 @ALL_KERNELS_MUST_COMPUTE_RUNTIME_SHAPE@:bool=true
  sequence_erase:
    inputs: X
    outputs: Out
    attrs: tokens:ints
  sequence_expand:
    inputs: X Y
    outputs: Out
    attrs: ref_level:int=-1
  sequence_expand_as:
    inputs: X Y
    outputs: Out
  sequence_mask:
    inputs: X MaxLenTensor?
    outputs: Y
    attrs: maxlen:int=-1 out_dtype:int
  sequence_pad:
    inputs: X PadValue
    outputs: Out Length
    attrs: padded_length:int=-1
  sequence_pool:
    inputs: X
    outputs: Out MaxIndex
    attrs: is_test:bool=false pooltype:string="AVERAGE" pad_value:float=0.0
  sequence_reshape:
    inputs: X
    outputs: Out
    attrs: new_dim:int
  sequence_reverse:
    inputs: X
    outputs: Y
  sequence_scatter:
    inputs: X Ids Updates
    outputs: Out
  sequence_slice:
    inputs: X Offset Length
    outputs: Out
  sequence_softmax:
    inputs: X
    outputs: Out
    attrs: use_cudnn:bool=false
    extra: data_format:string="AnyLayout"
  sequence_topk_avg_pooling:
    removed: true
    inputs: X ROW COLUMN
    outputs: Out pos
    attrs: topks:ints channel_num:int
  sequence_unpad:
    inputs: X Length
    outputs: Out
  sequence_unpad_xpu:
    since: 3.0
    inputs: x length
    outputs: out
  set:
    since: 3.0
    inputs: x source
    outputs: out
    attrs: dims:longs=[] stride:longs=[] offset:long=0
  set_value:
    since: 2.6
    inputs: Input ValueTensor? StartsTensorList[]? EndsTensorList[]? StepsTensorList[]?
    outputs: Out
    attrs: dtype:int=5 axes:longs starts:longs=[] ends:longs=[] steps:longs=[] decrease_axes:longs=[] none_axes:longs=[]
      values:scalars=[] shape:longs=[]
  sgd:
    inputs: Param LearningRate Grad MasterParam?
    outputs: ParamOut MasterParamOut?
    attrs: multi_precision:bool=false
    extra: use_mkldnn:bool=false use_onednn:bool=false
    added:
      2.6: MasterParam MasterParamOut multi_precision use_mkldnn
      3.2: use_onednn
  shadow_output:
    since: 2.6
    inputs: x
    outputs: out
    attrs: name:string
  shape:
    inputs: Input
    outputs: Out
    extra: mkldnn_data_type:string="float32" use_mkldnn:bool=false onednn_data_type:string="" use_onednn:bool=false
    added:
      2.6: mkldnn_data_type use_mkldnn
      3.2: onednn_data_type use_onednn
  shape64:
    since: 3.0
    inputs: input
    outputs: out
  shard_index:
    inputs: X
    outputs: Out
    attrs: index_num:int nshards:int shard_id:int ignore_value:int=-1
  share_buffer:
    since: 2.6
    inputs: X[]
    outputs: Out[] XOut[]
    attrs: share_dims_and_dtype:bools=[]
  share_data:
    since: 2.6
    inputs: X
    outputs: Out
  shrink_rnn_memory:
    inputs: X RankTable I
    outputs: Out
  shuffle_batch:
    inputs: X Seed
    outputs: Out ShuffleIdx SeedOut
    attrs: startup_seed:int=0
  shuffle_channel:
    inputs: X
    outputs: Out
    attrs: group:int=1
    extra: use_mkldnn:bool=false use_onednn:bool=false
    added:
      2.6: use_mkldnn
      3.2: use_onednn
  sigmoid:
    inputs: X
    outputs: Out
    extra: use_cudnn:bool=false use_mkldnn:bool=false mkldnn_data_type:string="float32" onednn_data_type:string=""
      use_onednn:bool=false
    added:
      3.0: mkldnn_data_type
      3.2: onednn_data_type use_onednn
  sigmoid_cross_entropy_with_logits:
    inputs: X Label pos_weight?
    outputs: Out
    attrs: normalize:bool=false ignore_index:int=-100
    added:
      2.6: pos_weight
  sigmoid_focal_loss:
    removed: true
    inputs: X Label FgNum
    outputs: Out
    attrs: gamma:float=2.0 alpha:float=0.25
  sign:
    inputs: X
    outputs: Out
  silu:
    since: 2.6
    inputs: X
    outputs: Out
    extra: use_cudnn:bool=false use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  similarity_focus:
    inputs: X
    outputs: Out
    attrs: axis:int indexes:ints
  sin:
    inputs: X
    outputs: Out
    extra: use_cudnn:bool=false use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  sin_p:
    since: 2.6
    inputs: X
    outputs: Y
  sine_pos_xpu:
    since: 3.0
    inputs: x y
    outputs: out
  sinh:
    since: 2.6
    inputs: X
    outputs: Out
    extra: use_cudnn:bool=false use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  size:
    inputs: Input
    outputs: Out
  skip_layernorm:
    since: 2.6
    inputs: X Y Scale Bias
    outputs: Out
    attrs: epsilon:float begin_norm_axis:int
  slice:
    inputs: Input StartsTensor? EndsTensor? StartsTensorList[]? EndsTensorList[]?
    outputs: Out
    attrs: axes:ints starts:ints=[] ends:ints=[] infer_flags:ints=[] decrease_axis:ints=[]
    extra: mkldnn_data_type:string="float32" use_mkldnn:bool=false onednn_data_type:string="" use_onednn:bool=false
    added:
      2.6: mkldnn_data_type use_mkldnn
      3.2: onednn_data_type use_onednn
  slice_assign_p:
    since: 2.6
    inputs: X Y
    outputs: Z
    attrs: axis:longs starts:longs ends:longs strides:longs
  slice_select_p:
    since: 2.6
    inputs: X
    outputs: Y
    attrs: axis:longs starts:longs ends:longs strides:longs
  slogdet_v2:
    since: 3.3
    inputs: x
    outputs: sign logdet
  slogdeterminant:
    since: 2.6
    inputs: Input
    outputs: Out
  smooth_l1_loss:
    removed: true
    inputs: X Y InsideWeight? OutsideWeight?
    outputs: Diff Out
    attrs: sigma:float=1.0
  soft_relu:
    inputs: X
    outputs: Out
    attrs: threshold:float=40.0
  softmax:
    inputs: X
    outputs: Out
    attrs: axis:int=-1
    extra: data_format:string="AnyLayout" is_test:bool=false mkldnn_data_type:string="float32" use_cudnn:bool=false
      use_mkldnn:bool=false onednn_data_type:string="" use_onednn:bool=false
    added:
      2.6: mkldnn_data_type
      3.2: onednn_data_type use_onednn
  softmax_with_cross_entropy:
    inputs: Logits Label
    outputs: Softmax Loss
    attrs: soft_label:bool=false use_softmax:bool=true numeric_stable_mode:bool=true ignore_index:int=-100 axis:int=-1
    added:
      2.6: use_softmax
  softplus:
    inputs: X
    outputs: Out
    attrs: beta:float=1.0 threshold:float=20.0
    extra: use_cudnn:bool=false use_mkldnn:bool=false use_onednn:bool=false
    added:
      2.6: beta threshold
      3.2: use_onednn
  softshrink:
    inputs: X
    outputs: Out
    attrs: lambda:float=0.5
  softsign:
    inputs: X
    outputs: Out
    extra: use_cudnn:bool=false use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  solve:
    since: 2.6
    inputs: X Y
    outputs: Out
  space_to_depth:
    removed: true
    inputs: X
    outputs: Out
    attrs: blocksize:long=2
  sparse_abs:
    since: 2.6
    inputs: x
    outputs: out
  sparse_acos:
    since: 2.6
    inputs: x
    outputs: out
  sparse_acosh:
    since: 2.6
    inputs: x
    outputs: out
  sparse_add:
    since: 2.6
    inputs: x y
    outputs: out
  sparse_addmm:
    since: 2.6
    inputs: input x y
    outputs: out
    attrs: beta:float=1.0 alpha:float=1.0
  sparse_asin:
    since: 2.6
    inputs: x
    outputs: out
  sparse_asinh:
    since: 2.6
    inputs: x
    outputs: out
  sparse_atan:
    since: 2.6
    inputs: x
    outputs: out
  sparse_atanh:
    since: 2.6
    inputs: x
    outputs: out
  sparse_batch_norm:
    since: 2.6
    inputs: x mean variance scale bias
    outputs: out mean_out variance_out saved_mean saved_variance reserve_space
    attrs: is_test:bool momentum:float epsilon:float data_layout:string use_global_stats:bool trainable_statistics:bool
  sparse_cast:
    since: 2.6
    inputs: x
    outputs: out
    attrs: index_dtype:int=-1 value_dtype:int=-1
  sparse_coalesce:
    since: 2.6
    inputs: x
    outputs: out
  sparse_conv3d:
    since: 2.6
    inputs: x kernel
    outputs: out rulebook counter
    attrs: paddings:ints dilations:ints strides:ints groups:int subm:bool key:string=""
  sparse_conv3d_implicit_gemm:
    since: 3.0
    inputs: x kernel
    outputs: out
    attrs: paddings:ints dilations:ints strides:ints groups:int subm:bool key:string=""
  sparse_divide:
    since: 2.6
    inputs: x y
    outputs: out
  sparse_divide_scalar:
    since: 2.6
    inputs: x
    outputs: out
    attrs: scalar:float
  sparse_expm1:
    since: 2.6
    inputs: x
    outputs: out
  sparse_full_like:
    since: 2.6
    inputs: x ValueTensor?
    outputs: out
    attrs: value:float dtype:int=-1
  sparse_fused_attention:
    since: 2.6
    inputs: query key value sparse_mask key_padding_mask? attn_mask?
    outputs: out softmax
  sparse_indices:
    since: 2.6
    inputs: x
    outputs: out
  sparse_isnan:
    since: 2.6
    inputs: x
    outputs: out
  sparse_leaky_relu:
    since: 2.6
    inputs: x
    outputs: out
    attrs: alpha:float
  sparse_log1p:
    since: 2.6
    inputs: x
    outputs: out
  sparse_mask_as:
    since: 3.0
    inputs: x mask
    outputs: out
  sparse_masked_matmul:
    since: 2.6
    inputs: x y mask
    outputs: out
  sparse_matmul:
    since: 2.6
    inputs: x y
    outputs: out
  sparse_maxpool:
    since: 2.6
    inputs: x
    outputs: out rulebook counter
    attrs: kernel_sizes:ints paddings:ints dilations:ints strides:ints
  sparse_momentum:
    since: 2.6
    inputs: Param Grad Velocity Index Axis? LearningRate MasterParam?
    outputs: ParamOut VelocityOut MasterParamOut?
    attrs: mu:float use_nesterov:bool=false regularization_method:string="" regularization_coeff:float=0.0
      multi_precision:bool=false rescale_grad:float=1.0 axis:int=0
  sparse_multiply:
    since: 2.6
    inputs: x y
    outputs: out
  sparse_mv:
    since: 2.6
    inputs: x vec
    outputs: out
  sparse_pow:
    since: 2.6
    inputs: x
    outputs: out
    attrs: factor:float
  sparse_relu:
    since: 2.6
    inputs: x
    outputs: out
  sparse_relu6:
    since: 2.6
    inputs: x
    outputs: out
  sparse_reshape:
    since: 2.6
    inputs: x ShapeTensor? ShapeTensorList[]?
    outputs: out
    attrs: shape:longs
  sparse_scale:
    since: 2.6
    inputs: x
    outputs: out
    attrs: scale:float bias:float bias_after_scale:bool
  sparse_sin:
    since: 2.6
    inputs: x
    outputs: out
  sparse_sinh:
    since: 2.6
    inputs: x
    outputs: out
  sparse_slice:
    since: 2.6
    inputs: x AxesTensor? AxesTensorList[]? StartsTensor? StartsTensorList[]? EndsTensor? EndsTensorList[]?
    outputs: out
    attrs: axes:longs starts:longs ends:longs
  sparse_softmax:
    since: 2.6
    inputs: x
    outputs: out
    attrs: axis:int=-1
  sparse_sparse_coo_tensor:
    since: 2.6
    inputs: values indices
    outputs: out
    attrs: shape:longs=[]
  sparse_sqrt:
    since: 2.6
    inputs: x
    outputs: out
  sparse_square:
    since: 2.6
    inputs: x
    outputs: out
  sparse_subtract:
    since: 2.6
    inputs: x y
    outputs: out
  sparse_sum:
    since: 2.6
    inputs: x AxisTensor? AxisTensorList[]?
    outputs: out
    attrs: axis:longs=[] dtype:int=-1 keepdim:bool=false
  sparse_sync_batch_norm:
    since: 2.6
    inputs: x mean variance scale bias
    outputs: out mean_out variance_out saved_mean saved_variance reserve_space
    attrs: is_test:bool momentum:float epsilon:float data_layout:string use_global_stats:bool trainable_statistics:bool
  sparse_tan:
    since: 2.6
    inputs: x
    outputs: out
  sparse_tanh:
    since: 2.6
    inputs: x
    outputs: out
  sparse_to_dense:
    since: 2.6
    inputs: x
    outputs: out
  sparse_to_sparse_coo:
    since: 2.6
    inputs: x
    outputs: out
    attrs: sparse_dim:long
  sparse_to_sparse_csr:
    since: 2.6
    inputs: x
    outputs: out
  sparse_transpose:
    since: 2.6
    inputs: x
    outputs: out
    attrs: perm:ints
  sparse_values:
    since: 2.6
    inputs: x
    outputs: out
  spatial_transformer_resblock_xpu:
    since: 3.0
    inputs: x x_max[] conv_bias[] conv_filter[] conv_filter_max[] gn_bias[] gn_scale[]
    outputs: out out_max
    attrs: dilations:ints paddings:ints strides:ints gn_eps:floats gn_groups:ints groups:ints conv_fix:bool
      has_silu_fc_input:bool include_silu:bool
  spectral_norm:
    inputs: Weight U V
    outputs: Out
    attrs: dim:int=0 power_iters:int=1 eps:float=1e-12
  split:
    inputs: X AxisTensor? SectionsTensorList[]?
    outputs: Out[]
    attrs: sections:ints=[] num:int=0 axis:int=0 use_mkldnn:bool=false mkldnn_data_type:string="float32"
    extra: onednn_data_type:string="" use_onednn:bool=false
    added:
      2.6: use_mkldnn mkldnn_data_type
      3.2: onednn_data_type use_onednn
  split_byref:
    removed: true
    inputs: X
    outputs: Out[]
    attrs: sections:ints=[] num:int=0
  split_ids:
    removed: true
    inputs: Ids[]
    outputs: Out[]
  split_lod_tensor:
    inputs: X Mask
    outputs: OutTrue OutFalse
    attrs: level:int=0
  split_p:
    since: 2.6
    inputs: X
    outputs: YS[]
    attrs: axis:long num_or_sections:longs
  split_selected_rows:
    removed: true
    inputs: X
    outputs: Out[]
    attrs: height_sections:longs=[]
  spp:
    inputs: X
    outputs: Out
    attrs: pyramid_height:int pooling_type:string
  sqrt:
    inputs: X
    outputs: Out
    extra: use_cudnn:bool=false use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  sqrt_p:
    since: 2.6
    inputs: X
    outputs: Y
  square:
    inputs: X
    outputs: Out
    extra: use_cudnn:bool=false use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  squared_l2_distance:
    removed: true
    inputs: X Y
    outputs: sub_result Out
  squared_l2_norm:
    inputs: X
    outputs: Out
  squeeze:
    removed: true
    inputs: X
    outputs: Out
    attrs: axes:ints=[]
  squeeze2:
    inputs: X
    outputs: Out XShape
    attrs: axes:ints=[]
    extra: mkldnn_data_type:string="float32" use_mkldnn:bool=false onednn_data_type:string="" use_onednn:bool=false
    added:
      2.6: mkldnn_data_type use_mkldnn
      3.2: onednn_data_type use_onednn
  squeeze_excitation_block:
    since: 2.6
    inputs: x filter filter_max bias? branch?
    outputs: out
    attrs: act_type:ints act_param:floats filter_dims:ints
  stack:
    inputs: X[]
    outputs: Y
    attrs: axis:int=0
    extra: use_mkldnn:bool=false use_onednn:bool=false
    added:
      2.6: use_mkldnn
      3.2: use_onednn
  standard_gamma:
    since: 3.0
    inputs: x
    outputs: out
  stanh:
    inputs: X
    outputs: Out
    attrs: scale_a:float=0.67 scale_b:float=1.7159
  std:
    since: 3.3
    inputs: x
    outputs: out
    attrs: axis:longs=[] keepdim:bool=false unbiased:bool=true correction:float64=1.0
  stft:
    since: 2.6
    inputs: X Window
    outputs: Out
    attrs: n_fft:int hop_length:int normalized:bool onesided:bool
  strided_slice:
    inputs: Input StartsTensor? StartsTensorList[]? EndsTensor? EndsTensorList[]? StridesTensor? StridesTensorList[]?
    outputs: Out
    attrs: axes:ints starts:ints=[] ends:ints=[] strides:ints=[] infer_flags:ints=[] decrease_axis:ints=[]
  sub_p:
    since: 2.6
    inputs: X Y
    outputs: Z
  sum:
    inputs: X[]
    outputs: Out
    attrs: use_mkldnn:bool=false mkldnn_data_type:string="float32"
    extra: onednn_data_type:string="" use_onednn:bool=false
    added:
      2.6: mkldnn_data_type
      3.2: onednn_data_type use_onednn
  svd:
    since: 2.6
    inputs: X
    outputs: U S VH
    attrs: full_matrices:bool=false
  svdvals:
    since: 3.0
    inputs: x
    outputs: s
  swiglu:
    since: 3.0
    inputs: x y?
    outputs: out
  swish:
    inputs: X
    outputs: Out
    extra: beta:float=1.0 use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  take_along_axis:
    since: 2.6
    inputs: Input Index
    outputs: Result
    attrs: Axis:int
  tan:
    since: 2.6
    inputs: X
    outputs: Out
    extra: use_cudnn:bool=false use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  tanh:
    inputs: X
    outputs: Out
    extra: use_cudnn:bool=false use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  tanh_p:
    since: 2.6
    inputs: X
    outputs: Y
  tanh_shrink:
    inputs: X
    outputs: Out
    extra: use_cudnn:bool=false use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  target_assign:
    removed: true
    inputs: X MatchIndices NegIndices?
    outputs: Out OutWeight
    attrs: mismatch_value:int=0
  tdm_child:
    inputs: X TreeInfo
    outputs: Child LeafMask
    attrs: child_nums:int dtype:int=2
    extra: use_mkldnn:bool=false use_onednn:bool=false
    added:
      2.6: child_nums
      3.0: use_mkldnn
      3.2: use_onednn
  tdm_sampler:
    inputs: X Travel Layer
    outputs: Out Labels? Mask
    attrs: output_positive:bool=true neg_samples_num_list:ints=[] layer_offset_lod:ints=[] seed:int=0 dtype:int=2
      layer_offset:ints=[]
    added:
      3.0: layer_offset
  teacher_student_sigmoid_loss:
    inputs: X Label
    outputs: Y
    attrs: soft_max_up_bound:float=15.0 soft_max_lower_bound:float=-15.0
  temporal_shift:
    inputs: X
    outputs: Out
    attrs: seg_num:int shift_ratio:float=0.25 data_format:string="NCHW"
    added:
      2.6: data_format
  tensor_array_to_tensor:
    inputs: X
    outputs: Out OutIndex
    attrs: axis:int=0 use_stack:bool=false
  tensor_unfold:
    since: 2.6
    inputs: input
    outputs: out
    attrs: axis:long size:long step:long
  thresholded_relu:
    inputs: X
    outputs: Out
    attrs: threshold:float=1.0 value:float=0.0
    added:
      3.0: value
  tile:
    since: 2.6
    inputs: X RepeatTimes? repeat_times_tensor[]?
    outputs: Out
    attrs: repeat_times:ints=[]
  top_k:
    inputs: X K?
    outputs: Out Indices
    attrs: k:int=1
  top_k_v2:
    since: 2.6
    inputs: X K?
    outputs: Out Indices
    attrs: k:int=1 axis:int=-1 largest:bool=true sorted:bool=true
  top_p_sampling:
    since: 2.6
    inputs: x ps threshold? topp_seed?
    outputs: out ids topk_scores? topk_ids?
    attrs: seed:int=-1 k:int=0 mode:string="truncate"
    added:
      3.0: topp_seed topk_scores topk_ids k mode
  trace:
    inputs: Input
    outputs: Out
    attrs: offset:int=0 axis1:int=0 axis2:int=1
    extra: dim1:int=-2 dim2:int=-1
    added:
      2.6: axis1 axis2
  transfer_dtype:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: out_dtype:int in_dtype:int use_mkldnn:bool=false
  transfer_layout:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: src_layout:int=-1 dst_layout:int
  transpose:
    inputs: X
    outputs: Out
    attrs: axis:ints use_mkldnn:bool=false data_format:string="AnyLayout" mkldnn_data_type:string="float32"
    extra: use_quantizer:bool=false
    added:
      2.6: mkldnn_data_type
  transpose2:
    inputs: X
    outputs: Out XShape
    attrs: axis:ints
    extra: data_format:string="AnyLayout" mkldnn_data_type:string="float32" use_mkldnn:bool=false
      use_quantizer:bool=false onednn_data_type:string="" use_onednn:bool=false
    added:
      2.6: mkldnn_data_type
      3.2: onednn_data_type use_onednn
  transpose_p:
    since: 2.6
    inputs: X
    outputs: Y
    attrs: axis:longs
  tree_conv:
    removed: true
    inputs: NodesVector EdgeSet Filter
    outputs: Out
    attrs: max_depth:int=2
  triangular_solve:
    since: 2.6
    inputs: X Y
    outputs: Out
    attrs: upper:bool=true transpose:bool=false unitriangular:bool=false
  tril_indices:
    since: 2.6
    outputs: out
    attrs: rows:int=0 cols:int=0 offset:int=0 dtype:int=3
  tril_triu:
    inputs: X
    outputs: Out
    attrs: diagonal:int=0 lower:bool=false
  trilinear_interp:
    inputs: X OutSize? SizeTensor[]? Scale?
    outputs: Out
    attrs: data_layout:string="NCHW" out_d:int=0 out_h:int=0 out_w:int=0 scale:float=0.0 interp_method:string="bilinear"
      align_corners:bool=true align_mode:int=1 use_mkldnn:bool=false
    added:
      2.6: use_mkldnn
  trilinear_interp_v2:
    since: 2.6
    inputs: X OutSize? SizeTensor[]? Scale?
    outputs: Out
    attrs: data_layout:string="NCHW" out_d:int=0 out_h:int=0 out_w:int=0 scale:floats=[] interp_method:string="bilinear"
      align_corners:bool=true align_mode:int=1
    extra: use_mkldnn:bool=false use_onednn:bool=false
    added:
      3.2: use_onednn
  triu_indices:
    since: 2.6
    outputs: out
    attrs: row:int=0 col:int=0 offset:int=0 dtype:int=3
  trunc:
    since: 2.6
    inputs: X
    outputs: Out
  trunc_divide:
    since: 3.3
    inputs: x y
    outputs: out
  truncated_gaussian_random:
    outputs: Out
    attrs: shape:ints mean:float=0.0 std:float=1.0 seed:int=0 dtype:int=5 a:float=-2.0 b:float=2.0
    added:
      3.0: a b
  unbind:
    inputs: X
    outputs: Out[]
    attrs: axis:int=0
  unfold:
    inputs: X
    outputs: Y
    attrs: kernel_sizes:ints strides:ints paddings:ints dilations:ints
  uniform_random:
    inputs: ShapeTensor? ShapeTensorList[]?
    outputs: Out
    attrs: shape:longs=[] dtype:int=5 min:float=-1.0 max:float=1.0 seed:int=0 diag_num:int=0 diag_step:int=0
      diag_val:float=1.0
  uniform_random_batch_size_like:
    inputs: Input
    outputs: Out
    attrs: shape:ints input_dim_idx:int=0 output_dim_idx:int=0 min:float=-1.0 max:float=1.0 seed:int=0 diag_num:int=0
      diag_step:int=0 diag_val:float=1.0 dtype:int=5
  uniform_random_inplace:
    since: 2.6
    inputs: X
    outputs: Out
    attrs: min:float=-1.0 max:float=1.0 seed:int=0 diag_num:int=0 diag_step:int=0 diag_val:float=1.0
  uniform_random_p:
    since: 2.6
    outputs: Out
    attrs: shape:longs=[] min:float max:float seed:int dtype:int
  unique:
    inputs: X
    outputs: Out Indices? Index Counts?
    attrs: return_index:bool=false return_inverse:bool=false return_counts:bool=false axis:ints=[] dtype:int=3
      is_sorted:bool=false
    added:
      2.6: Indices Counts return_index return_inverse return_counts axis is_sorted
  unique_consecutive:
    since: 2.6
    inputs: X
    outputs: Out Index? Counts?
    attrs: return_inverse:bool=false return_counts:bool=false axis:ints=[] dtype:int=5
  unique_with_counts:
    inputs: X
    outputs: Out Index Count
    attrs: dtype:int
  unpool:
    inputs: X Indices
    outputs: Out
    attrs: ksize:ints unpooling_type:string strides:ints=[1,1] paddings:ints=[0,0] output_size:ints=[0,0]
      data_format:string="NCHW"
    added:
      2.6: output_size data_format
  unpool3d:
    since: 2.6
    inputs: X Indices
    outputs: Out
    attrs: ksize:ints strides:ints=[1,1,1] paddings:ints=[0,0,0] output_size:ints=[0,0,0] data_format:string="NCDHW"
  unsqueeze:
    removed: true
    inputs: X AxesTensor? AxesTensorList[]?
    outputs: Out
    attrs: axes:ints=[]
  unsqueeze2:
    inputs: X AxesTensor? AxesTensorList[]?
    outputs: Out XShape
    attrs: axes:ints=[]
  unstack:
    inputs: X
    outputs: Y[]
    attrs: axis:int=0 num:int=0
  unzip:
    since: 2.6
    inputs: X lod
    outputs: Y
    attrs: len:int=1
  update_loss_scaling:
    since: 2.6
    inputs: X[] FoundInfinite PrevLossScaling InGoodSteps InBadSteps StopUpdate?
    outputs: Out[] LossScaling OutGoodSteps OutBadSteps
    attrs: incr_every_n_steps:int decr_every_n_nan_or_inf:int incr_ratio:float decr_ratio:float stop_update:bool=false
  var:
    since: 3.3
    inputs: x
    outputs: out
    attrs: axis:longs=[] keepdim:bool=false unbiased:bool=true correction:float64=1.0
  var_conv_2d:
    inputs: X ROW COLUMN W
    outputs: Out Col
    attrs: InputChannel:int=1 OutputChannel:int=1 StrideH:int=1 StrideW:int=1 KernelH:int=1 KernelW:int=1
  variable_length_memory_efficient_attention:
    since: 2.6
    inputs: query key value seq_lens kv_seq_lens mask?
    outputs: out
    attrs: scale:float causal:bool pre_cache_length:int
  variance:
    since: 3.0
    inputs: x
    outputs: out
    attrs: axis:longs=[] keepdim:bool=false
  view_dtype:
    since: 2.6
    inputs: input
    outputs: out
    attrs: dtype:int
  view_shape:
    since: 2.6
    inputs: input
    outputs: out
    attrs: dims:longs=[]
  view_slice:
    since: 3.0
    inputs: input
    outputs: out
    attrs: begin_idx:long end_idx:long
  viterbi_decode:
    since: 2.6
    inputs: Input Transition Length
    outputs: Scores Path
    attrs: include_bos_eos_tag:bool=true
  warpctc:
    inputs: Logits Label LogitsLength? LabelLength?
    outputs: Loss WarpCTCGrad
    attrs: blank:int=0 norm_by_times:bool=false
  warprnnt:
    since: 2.6
    inputs: input label input_lengths label_lengths
    outputs: loss warprnntgrad
    attrs: blank:int=0 fastemit_lambda:float=0.0
  weight_dequantize:
    since: 2.6
    inputs: x scale
    outputs: out
    attrs: algo:string="weight_only_int8" out_dtype:int=4 group_size:int=-1
    added:
      3.0: group_size
  weight_only_linear:
    since: 2.6
    inputs: x weight bias? weight_scale
    outputs: out
    attrs: weight_dtype:string arch:int=80 group_size:int=-1
    added:
      3.0: group_size
  weight_only_linear_xpu:
    since: 3.0
    inputs: x weight bias? weight_scale
    outputs: out
    attrs: weight_dtype:string arch:int=80 group_size:int=-1
  weight_quantize:
    since: 2.6
    inputs: x
    outputs: out scale
    attrs: algo:string="weight_only_int8" arch:int=80 group_size:int=-1
    added:
      3.0: group_size
  weighted_sample_neighbors:
    since: 2.6
    inputs: row colptr edge_weight input_nodes eids?
    outputs: out_neighbors out_count out_eids
    attrs: sample_size:int return_eids:bool
  where:
    inputs: Condition X Y
    outputs: Out
  where_index:
    inputs: Condition
    outputs: Out
  while:
    inputs: X[] Condition[]
    outputs: Out[] StepScopes
    attrs: sub_block:block is_test:bool=false
    extra: skip_eager_deletion_vars:strings=[]
  write_to_array:
    inputs: X I
    outputs: Out
  yolo_box:
    inputs: X ImgSize
    outputs: Boxes Scores
    attrs: anchors:ints=[] class_num:int=1 conf_thresh:float=0.01 downsample_ratio:int=32 clip_bbox:bool=true
      scale_x_y:float=1.0 iou_aware:bool=false iou_aware_factor:float=0.5
    added:
      2.6: iou_aware iou_aware_factor
  yolo_box_xpu:
    since: 2.6
    inputs: x x_max? grid stride anchor_grid
    outputs: out out_max
    attrs: offset:float
  yolov3_loss:
    inputs: X GTBox GTLabel GTScore?
    outputs: Loss ObjectnessMask GTMatchMask
    attrs: anchors:ints=[] anchor_mask:ints=[] class_num:int=1 ignore_thresh:float=0.7 downsample_ratio:int=32
      use_label_smooth:bool=true scale_x_y:float=1.0
