# The ops whose numbers no test compares with real Paddle, because they occur only in golden cases that are marked
# `norun`. The test COVERAGE.NUMBERS holds this list to the golden files, and docs/ops.md shows it.
version: 1
legacy_traits:
  unverified: [
    abs_grad_grad, all_gather, all_reduce, all_to_all, alltoall, assign_pos, barrier, batch_fc, batch_fc_grad,
    broadcast, c_allgather, c_allreduce_max, c_allreduce_min, c_allreduce_prod, c_allreduce_sum, c_broadcast, c_concat,
    c_identity, c_reduce_max, c_reduce_min, c_reduce_prod, c_reduce_sum, c_reducescatter, c_scatter,
    c_softmax_with_cross_entropy, c_softmax_with_cross_entropy_grad, c_split, c_sync_calc_stream, c_sync_comm_stream,
    c_wait_comm, c_wait_compute, conv2d_fusion, conv2d_transpose_grad_grad, correlation, correlation_grad,
    create_batch_reader, create_ctr_reader, create_custom_reader, create_double_buffer_reader, create_multi_pass_reader,
    create_py_reader, create_random_data_generator, create_recordio_file_reader, create_shuffle_reader, cudnn_lstm,
    cudnn_lstm_grad, data, decode_jpeg, depthwise_conv2d_grad_grad, exponential_grad, fake_quantize_dequantize_grad,
    fetch_v2, flash_attn, flash_attn_grad, flash_attn_unpadded, flash_attn_unpadded_grad, fused_attention,
    fused_bias_act, fused_bias_dropout_residual_layer_norm, fused_bias_residual_layernorm, fused_conv2d_add_act,
    fused_dropout_add, fused_embedding_eltwise_layernorm, fused_fc_elementwise_layernorm, fused_feedforward,
    fused_gemm_epilogue, fused_rms_norm_quant, fused_rotary_position_embedding, fused_rotary_position_embedding_grad,
    fused_seqpool_cvm, fused_seqpool_cvm_grad, fused_softmax_mask_upper_triangle,
    fused_softmax_mask_upper_triangle_grad, fused_token_prune, fusion_transpose_flatten_concat, global_gather,
    global_scatter, io_copy, io_copy_once, layout, layout_once, limit_by_capacity, margin_cross_entropy,
    margin_cross_entropy_grad, memcpy_h2d, memory_efficient_attention, mp_allreduce_sum, multihead_matmul, npu_identity,
    number_count, open_files, partial_allgather, partial_recv, partial_send, pool2d_grad_grad, prune_gate_by_capacity,
    quant_linear, random_routing, rank_attention, rank_attention_grad, read, read_file, recv_v2, reduce, reduce_scatter,
    rms_norm, self_dp_attention, send_v2, shadow_output, skip_layernorm, sparse_sync_batch_norm,
    straight_through_estimator_grad, sync_batch_norm, sync_batch_norm_grad, top_p_sampling,
    variable_length_memory_efficient_attention]
