# Properties of legacy ops that control flow and the cut for inference ask about. They do not depend on how an op is
# translated. `op:Slot` is one input or output of an op, and `any:Slot` is the slot of that name in every op.
version: 1
legacy_traits:
  # It moves the program's inputs or outputs, and computes nothing.
  interface: [feed, fetch, fetch_barrier, fetch_v2, read]
  # It runs its block many times.
  loops: [recurrent, recurrent_grad, while, while_grad]
  # In an op that holds a block, the slot only repeats what the ops of that block read or write.
  repeats_block: [any:Out, conditional_block:Input, conditional_block_infer:Input, while:X]
  # Its output is one of its inputs, unchanged.
  copies: [assign, select_input]
  # It may keep all or part of what its outputs held before, so it also reads them.
  updates_outputs: [select_output, write_to_array]
  # It takes an array, but reads none of the array's elements.
  ignores_elements: [lod_array_length, write_to_array]
  # It is cheap and has no effect, so it may move from between the two halves of a branch to before them.
  movable: [assign, assign_value, cast, fill_constant, logical_not]
  # The output is a running statistic or scale, which an op with `is_test` leaves unchanged in test mode.
  statistic: [any:MeanOut, any:OutScale]
  # Dims that follow from an input meet fixed ones here, so the input's declaration is to blame if they do not fit.
  pins_dims: [batch_norm, bmm, concat, conv2d, depthwise_conv2d, elementwise_add, elementwise_div, elementwise_mul,
    elementwise_sub, fc, layer_norm, matmul, matmul_v2, mul, prelu, reshape, reshape2, split, stack]

  # The rest says which ops may read a variable whose rank depends on the path taken through the program, or
  # on whether a squeeze meets a dim of 1.

  # The input holds only numbers that say where or how much, such as a slice's bounds, so its rank does not matter.
  numbers: [any:AxesTensor, any:AxesTensorList, any:AxisTensor, any:AxisTensorList, any:Beta1Tensor, any:Beta2Tensor,
    any:EndsTensor, any:EndsTensorList, any:EpsilonTensor, any:FactorTensor, any:I, any:IndexTensor, any:MaxLenTensor,
    any:MaxSeqlenKTensor, any:MaxSeqlenQTensor, any:MomentumTensor, any:OffsetsTensor, any:OutputSizeTensor,
    any:OutputSizeTensorList, any:PTensor, any:RepeatsTensor, any:ScaleTensor, any:SectionsTensorList, any:ShapeTensor,
    any:ShapeTensorList, any:ShiftsTensor, any:SizeTensor, any:StartsTensor, any:StartsTensorList, any:StepsTensorList,
    any:StridesTensor, any:StridesTensorList, any:TolTensor]
  # Its result has one element, whatever the rank of its input.
  reduces_all: [mean]
  # It reduces the axes in `dim`, or all axes if `dim` is empty or `reduce_all` is set.
  reduces: [reduce_all, reduce_amax, reduce_amax_grad, reduce_amin, reduce_amin_grad, reduce_any, reduce_max,
    reduce_max_grad, reduce_mean, reduce_mean_grad, reduce_min, reduce_min_grad, reduce_prod, reduce_prod_grad,
    reduce_sum, reduce_sum_grad]
  # Unless it has an `axis` other than -1, it broadcasts its inputs as NumPy does.
  broadcasts: [elementwise_add, elementwise_div, elementwise_floordiv, elementwise_fmax, elementwise_fmin,
    elementwise_heaviside, elementwise_max, elementwise_min, elementwise_mod, elementwise_mul, elementwise_pow,
    elementwise_sub, equal, equal_all, equal_reduce, greater_equal, greater_than, less_equal, less_than, logical_and,
    logical_not, logical_or, logical_xor, not_equal]
  # After a squeeze of an unknown dim, its translation also serves the higher rank that may occur.
  follows_rank: [arg_max, arg_min, concat, elu, exp, fill_zeros_like, flip, hard_swish, layer_norm, leaky_relu, log,
    matmul, matmul_v2, one_hot_v2, pow, relu6, roll, set_value, slice, squeeze, squeeze2, stack, strided_slice, swish]
  # The rank of its result does not depend on that of its inputs, or it fails on another rank.
  sets_rank: [bilinear_interp, bilinear_interp_v2, bmm, conv2d, conv2d_transpose, depthwise_conv2d, gru, lstm, mean,
    nearest_interp, nearest_interp_v2, pool2d, reshape, reshape2, rnn, roi_align, shape, size, transpose, transpose2,
    where_index]
  # Its translation is the same for inputs of every rank.
  rank_free: [abs, abs_double_grad, abs_grad, abs_grad_grad, accuracy, acos, acos_grad, acosh, acosh_grad, adagrad,
    adamax, add_position_encoding, add_position_encoding_grad, addmm, addmm_grad, affine_channel_grad, affine_grid,
    affine_grid_grad, all_gather, all_reduce, anchor_generator, angle, angle_grad, argsort, argsort_grad, as_complex,
    as_real, asin, asin_grad, asinh, asinh_grad, assign, atan, atan2, atan2_grad, atan_grad, atanh, atanh_grad,
    attention_lstm, average_accumulates, barrier, batch_fc, batch_fc_grad, batch_norm_grad, batch_norm_grad_grad,
    bce_loss, bce_loss_grad, beam_search, bernoulli, bilinear_tensor_product, bilinear_tensor_product_grad, bincount,
    binomial, bipartite_match, bitwise_and, bitwise_left_shift, bitwise_not, bitwise_or, bitwise_right_shift,
    bitwise_xor, bmm, bmm_grad, box_clip, brelu, brelu_grad, broadcast, broadcast_tensors, broadcast_tensors_grad,
    c_allgather, c_allreduce_max, c_allreduce_min, c_allreduce_prod, c_allreduce_sum, c_broadcast, c_embedding,
    c_embedding_grad, c_identity, c_reduce_max, c_reduce_min, c_reduce_prod, c_reduce_sum, c_reducescatter,
    c_sync_calc_stream, c_sync_comm_stream, cast, ceil, ceil_grad, celu, celu_grad, celu_grad_grad, channel_shuffle,
    channel_shuffle_grad, check_finite_and_unscale, cholesky, cholesky_grad, cholesky_solve, cholesky_solve_grad,
    chunk_eval, class_center_sample, clip, clip_by_norm, collect_fpn_proposals, complex, complex_grad, concat_grad,
    conj, conv2d_grad, conv2d_grad_grad, conv2d_transpose_grad, conv2d_transpose_grad_grad, conv3d_grad,
    conv3d_grad_grad, conv3d_transpose_grad, copysign, copysign_grad, cos, cos_double_grad, cos_grad, cos_triple_grad,
    cosh, cosh_grad, crf_decoding, crop_grad, crop_tensor, crop_tensor_grad, cross, cross_grad, ctc_align, cudnn_lstm,
    cudnn_lstm_grad, cummax, cummax_grad, cummin, cummin_grad, cumprod, cumprod_grad, cumsum, cumsum_grad, cvm,
    cvm_grad, decayed_adagrad, deformable_conv, deformable_conv_v1, depthwise_conv2d_grad, depthwise_conv2d_grad_grad,
    depthwise_conv2d_transpose_grad, dequantize_abs_max, dequantize_log, determinant, determinant_grad, diag,
    diag_embed, diag_v2, diag_v2_grad, diagonal, diagonal_grad, digamma, digamma_grad, dirichlet, dist, dist_grad,
    distribute_fpn_proposals, dot_grad, dpsgd, dropout, dropout_grad, edit_distance, eig, eigh, eigh_grad, eigvals,
    eigvalsh, eigvalsh_grad, elu_grad_grad, empty, equal_all, erf, erf_grad, erfinv, erfinv_grad, exp_grad, expand,
    expand_grad, expand_v2, expand_v2_grad, expm1_grad, exponential, eye, fake_channel_wise_dequantize_max_abs,
    fake_channel_wise_quantize_dequantize_abs_max, fake_dequantize_max_abs, fake_quantize_abs_max,
    fake_quantize_dequantize_abs_max, fake_quantize_dequantize_grad, fetch, fft_c2c, fft_c2c_grad, fft_c2r,
    fft_c2r_grad, fft_r2c, fft_r2c_grad, fill_any_like, fill_diagonal, fill_diagonal_grad, fill_diagonal_tensor,
    fill_diagonal_tensor_grad, fill_zeros_like2, flash_attn, flash_attn_grad, flatten2_grad, flatten_contiguous_range,
    flatten_contiguous_range_grad, flatten_grad, floor, floor_grad, fold, fold_grad, frame, frame_grad, ftrl,
    fused_adam, fused_elemwise_activation, fused_elemwise_add_activation, fused_embedding_fc_lstm,
    fused_rotary_position_embedding, fused_rotary_position_embedding_grad, fused_seqpool_cvm, fused_seqpool_cvm_grad,
    fused_softmax_mask, fused_softmax_mask_grad, fused_softmax_mask_upper_triangle,
    fused_softmax_mask_upper_triangle_grad, fusion_gru, fusion_lstm, fusion_seqconv_eltadd_relu, fusion_seqpool_concat,
    fusion_seqpool_cvm_concat, gammaincc, gammaincc_grad, gammaln, gammaln_grad, gather, gather_nd, gather_nd_grad,
    gather_tree, gaussian_inplace, gaussian_inplace_grad, gelu, gelu_grad, get_tensor_from_selected_rows,
    graph_khop_sampler, graph_reindex, graph_sample_neighbors, graph_send_ue_recv, graph_send_ue_recv_grad,
    graph_send_uv, graph_send_uv_grad, group_norm, gru, gru_grad, gru_unit, gru_unit_grad, gumbel_softmax,
    gumbel_softmax_grad, hard_sigmoid, hard_sigmoid_grad, hash, hierarchical_sigmoid_grad, hinge_loss, hinge_loss_grad,
    histogram, huber_loss, huber_loss_grad, i0, i0_grad, i0e, i0e_grad, i1, i1_grad, i1e, i1e_grad, identity_loss,
    identity_loss_grad, im2sequence, im2sequence_grad, imag, imag_grad, increment, index_add, index_add_grad, index_put,
    index_put_grad, index_sample, index_sample_grad, index_select, index_select_grad, instance_norm,
    instance_norm_double_grad, instance_norm_grad_grad, inverse, inverse_grad, io_copy, io_copy_once, isfinite_v2,
    isinf_v2, isnan_v2, kldiv_loss, kldiv_loss_grad, kthvalue, kthvalue_grad, l1_norm, l1_norm_grad, label_smooth,
    label_smooth_grad, lars_momentum, layer_norm_grad, layout, layout_once, leaky_relu_grad_grad, lerp, lerp_grad,
    lgamma, lgamma_grad, lod_array_length, lod_reset_grad, log10_grad, log1p_grad, log2_grad, log_grad, log_grad_grad,
    log_loss, log_loss_grad, log_softmax, log_softmax_grad, logcumsumexp, logcumsumexp_grad, logical_not, logit,
    logit_grad, logsigmoid, logsigmoid_grad, logsumexp, logsumexp_grad, lookup_table_dequant, lookup_table_grad,
    lookup_table_v2, lookup_table_v2_grad, lrn, lrn_grad, lstm, lstm_grad, lstsq, lu, lu_grad, lu_unpack,
    lu_unpack_grad, margin_cross_entropy, margin_cross_entropy_grad, masked_fill, masked_fill_grad, masked_select,
    masked_select_grad, match_matrix_tensor, match_matrix_tensor_grad, matmul_v2_grad_grad, matmul_v2_triple_grad,
    matrix_power, matrix_power_grad, max_pool2d_with_index, max_pool2d_with_index_grad, max_pool3d_with_index,
    max_pool3d_with_index_grad, maxout, maxout_grad, mean, mean_grad, memcpy, memcpy_d2h, memcpy_h2d,
    merge_selected_rows, meshgrid, meshgrid_grad, minus, mish, mish_grad, mode, mode_grad, momentum, mp_allreduce_sum,
    multi_dot, multi_dot_grad, multinomial, multiplex, multiplex_grad, mv, mv_grad, nanmedian, nanmedian_grad, nce,
    nextafter, nll_loss, nms, norm, norm_grad, overlap_add, overlap_add_grad, p_norm, p_norm_grad, pad, pad3d,
    pad3d_double_grad, pad3d_grad, pad_grad, partial_concat, partial_concat_grad, partial_sum, partial_sum_grad,
    pixel_shuffle, pixel_shuffle_grad, pixel_unshuffle, pixel_unshuffle_grad, poisson, polygamma, polygamma_grad,
    pool2d_double_grad, pool2d_grad_grad, pow_double_grad, pow_triple_grad, prelu_grad, print, psroi_pool,
    psroi_pool_grad, put_along_axis, put_along_axis_grad, qr, qr_grad, randperm, rank_attention, rank_attention_grad,
    read_from_array, real, real_grad, reciprocal, reciprocal_grad, reduce, reduce_scatter, relu, relu_grad,
    relu_grad_grad, renorm, renorm_grad, repeat_interleave, repeat_interleave_grad, reshape2_grad, reshape2_grad_grad,
    reshape_grad, rint, rint_grad, rmsprop, round_grad, row_conv, row_conv_grad, rrelu, rrelu_grad, rsqrt, rsqrt_grad,
    rsqrt_grad_grad, scale, scatter, scatter_nd_add, scatter_nd_add_grad, searchsorted, seed, segment_pool,
    segment_pool_grad, select_input, selu, selu_grad, sequence_conv, sequence_conv_grad, sequence_expand,
    sequence_expand_grad, sequence_mask, sequence_pool, sequence_pool_grad, sequence_softmax, sequence_softmax_grad,
    sgd, shape, shape64, shard_index, share_data, shuffle_batch_grad, shuffle_channel, shuffle_channel_grad, sigmoid,
    sigmoid_grad, sigmoid_grad_grad, sigmoid_triple_grad, sign, silu, sin, sin_double_grad, sin_grad, sin_triple_grad,
    sinh, sinh_grad, size, slogdeterminant_grad, soft_relu, soft_relu_grad, softmax, softmax_grad,
    softmax_with_cross_entropy, softplus, softplus_double_grad, softplus_grad, softshrink, softshrink_grad, softsign,
    softsign_grad, solve, solve_grad, sparse_momentum, spectral_norm, spectral_norm_grad, split, sqrt, sqrt_grad,
    sqrt_grad_grad, square, square_grad, square_grad_grad, squared_l2_norm, squared_l2_norm_grad, squeeze2_grad,
    squeeze_grad, stack_grad, standard_gamma, stanh, stanh_grad, stft, stft_grad, straight_through_estimator_grad,
    stright_throuth_estimator_grad, sum, svd, svd_grad, swiglu, swiglu_grad, sync_batch_norm_grad, take_along_axis,
    take_along_axis_grad, tan, tan_grad, tanh, tanh_grad, tanh_grad_grad, tanh_shrink, tanh_shrink_grad,
    tanh_triple_grad, tdm_child, tdm_sampler, temporal_shift, temporal_shift_grad, thresholded_relu,
    thresholded_relu_grad, tile, tile_grad, top_k, top_k_v2, top_p_sampling, trace, trace_grad, transfer_dtype,
    transpose, transpose2, transpose2_grad, transpose_grad, triangular_solve, triangular_solve_grad, tril_indices,
    tril_triu, tril_triu_grad, triu_indices, trunc, trunc_divide, trunc_grad, unfold, unfold_grad,
    uniform_random_inplace, unique_consecutive, unpool3d, unpool3d_grad, unpool_grad, unsqueeze, unsqueeze2,
    unsqueeze2_grad, unsqueeze_grad, unstack, unstack_grad, update_loss_scaling, viterbi_decode, warpctc, warpctc_grad,
    warprnnt, warprnnt_grad, weighted_sample_neighbors, where, where_grad, where_index, write_to_array, yolo_box,
    yolov3_loss, yolov3_loss_grad]
