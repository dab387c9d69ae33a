# The legacy ops that Paddle 3 added and that are not translated, each with what the user can do instead.
version: 1
ops:
  # Kernels for GPUs, which Paddle 3 calls from its PIR API.
  - op: apply_per_channel_scale
    refuse: &gpu it has a kernel for GPUs only; export the model again with PIR switched on
  - {op: batched_gemm, refuse: *gpu}
  - {op: blha_get_max_len, refuse: *gpu}
  - {op: build_src_rank_and_local_expert_id, refuse: *gpu}
  - {op: cal_aux_loss, refuse: *gpu}
  - {op: calc_reduced_attn_scores, refuse: *gpu}
  - {op: cross_entropy_with_softmax_bwd_w_downcast, refuse: *gpu}
  - {op: depthwise_conv2d_bias, refuse: *gpu}
  - {op: depthwise_conv3d_bias, refuse: *gpu}
  - {op: embedding_grad_add_to, refuse: *gpu}
  - {op: expand_modality_expert_id, refuse: *gpu}
  - {op: fast_ln, refuse: *gpu}
  - {op: fast_rms_norm, refuse: *gpu}
  - {op: flash_attn_qkvpacked, refuse: *gpu}
  - {op: flash_attn_v3, refuse: *gpu}
  - {op: flash_attn_v3_varlen, refuse: *gpu}
  - {op: flash_attn_varlen_qkvpacked, refuse: *gpu}
  - {op: flashmask_attention, refuse: *gpu}
  - {op: flashmask_attention_v2, refuse: *gpu}
  - {op: fp8_fp8_half_gemm_fused, refuse: *gpu}
  - {op: fp8_gemm_blockwise, refuse: *gpu}
  - {op: fp8_quant_blockwise, refuse: *gpu}
  - {op: fused_act_dequant, refuse: *gpu}
  - {op: fused_dot_product_attention, refuse: *gpu}
  - {op: fused_moe, refuse: *gpu}
  - {op: fused_partial_rope, refuse: *gpu}
  - {op: fused_rms_norm_ext, refuse: *gpu}
  - {op: fused_stack_quant, refuse: *gpu}
  - {op: fused_stack_transpose_quant, refuse: *gpu}
  - {op: fused_swiglu_weighted_bwd, refuse: *gpu}
  - {op: fused_transpose_split_quant, refuse: *gpu}
  - {op: fused_transpose_wlch_split_quant, refuse: *gpu}
  - {op: fused_weighted_swiglu_act_quant, refuse: *gpu}
  - {op: int_bincount, refuse: *gpu}
  - {op: max_with_index, refuse: *gpu}
  - {op: min_with_index, refuse: *gpu}
  - {op: moe_combine, refuse: *gpu}
  - {op: moe_combine_auto, refuse: *gpu}
  - {op: moe_combine_no_weight, refuse: *gpu}
  - {op: moe_dispatch, refuse: *gpu}
  - {op: moe_ffn, refuse: *gpu}
  - {op: moe_gate_dispatch, refuse: *gpu}
  - {op: moe_gate_dispatch_and_quant, refuse: *gpu}
  - {op: moe_gate_dispatch_auto, refuse: *gpu}
  - {op: moe_gate_dispatch_partial_nosoftmaxtopk, refuse: *gpu}
  - {op: moe_gate_dispatch_permute, refuse: *gpu}
  - {op: moe_permute, refuse: *gpu}
  - {op: moe_reduce, refuse: *gpu}
  - {op: moe_unpermute, refuse: *gpu}
  - {op: qkv_unpack_mha, refuse: *gpu}
  - {op: restrict_nonzero, refuse: *gpu}

  # What optimisers and compilers put in place of other ops.
  - op: accuracy_check
    refuse: &optimised only an optimiser or a compiler writes it; convert the model as it was exported
  - {op: add_group_norm_silu, refuse: *optimised}
  - {op: ap_facade, refuse: *optimised}
  - {op: ap_trivial_fusion_begin, refuse: *optimised}
  - {op: ap_trivial_fusion_end, refuse: *optimised}
  - {op: ap_variadic, refuse: *optimised}
  - {op: block_multihead_attention_xpu, refuse: *optimised}
  - {op: conv2d_transpose_bias, refuse: *optimised}
  - {op: cross_attention_xpu, refuse: *optimised}
  - {op: gemm_epilogue, refuse: *optimised}
  - {op: group_norm_silu_xpu, refuse: *optimised}
  - {op: layer_norm_relu_xpu, refuse: *optimised}
  - {op: mask_adaptive_xpu, refuse: *optimised}
  - {op: max_pool2d_v2, refuse: *optimised}
  - {op: openvino_engine, refuse: *optimised}
  - {op: pad2d_xpu, refuse: *optimised}
  - {op: qkv_attention_xpu, refuse: *optimised}
  - {op: roformer_relative_embedding_xpu, refuse: *optimised}
  - {op: sequence_unpad_xpu, refuse: *optimised}
  - {op: sine_pos_xpu, refuse: *optimised}
  - {op: spatial_transformer_resblock_xpu, refuse: *optimised}
  - {op: weight_only_linear_xpu, refuse: *optimised}

  # Views and strided indexing.
  - op: index_elementwise_get
    refuse: &strided it addresses a tensor's memory by strides, which no legacy program records
  - {op: index_elementwise_put, refuse: *strided}
  - {op: index_elementwise_put_with_tensor, refuse: *strided}
  - {op: set, refuse: *strided}
  - {op: view_slice, refuse: *strided}

  # Training on several devices.
  - op: c_softmax_with_multi_label_cross_entropy
    refuse: &devices it needs several devices; export the model from one
  - {op: comm_init_all, refuse: *devices}

  # Sparse tensors.
  - op: sparse_conv3d_implicit_gemm
    refuse: &sparse it takes sparse tensors; export the model again with PIR switched on
  - {op: sparse_mask_as, refuse: *sparse}
