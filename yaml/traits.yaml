# Properties of PIR ops that their signatures do not tell. `op:name` is an operand, attribute or result of the op.
version: 1
traits:
  # An op with a signature is pure unless it overwrites an operand or its entry says `effect: ordered`. These take any
  # number of operands and are pure too, so they may be moved, or dropped if nothing reads their results.
  pure: [builtin.combine, builtin.split, builtin.slice, cf.stack_create]
  # It changes an operand, though its name does not end in `_`.
  has_effect: [array_pop]
  # It belongs to a backward pass. So does every op that Paddle names `..._grad` or `..._grad_sr`.
  gradient: [cf.has_elements, cf.tuple_pop]
  # It takes a gradient to update a parameter.
  optimizer: [adadelta_, adagrad_, adagrad_dense_param_sparse_grad_, adam_, adam_dense_param_sparse_grad_, adamax_,
    adamw_, asgd_, decayed_adagrad, dgc, dgc_momentum, distributed_fused_lamb_init, dpsgd, ftrl, ftrl_sr, lamb_,
    lamb_sr_, lars_momentum_, merged_adam_, merged_momentum_, momentum_, momentum_dense_param_sparse_grad_, nadam_,
    radam_, rmsprop_, rmsprop_dense_param_sparse_grad_, rprop_, sgd_, sgd_dense_param_sparse_grad_,
    sgd_sparse_param_sparse_grad_, sparse_momentum]
  # It finds its quantisation scale as in training, whatever its mode. With an operand: only if that one is computed.
  finds_scale: [fake_channel_wise_quantize_abs_max, fake_quantize_range_abs_max:in_scale]

  # The operand chooses or counts elements. It keeps its dtype when the op is computed in a wider one.
  selects: [accuracy:indices, argsort_grad:indices, cummax_grad:indices, cummin_grad:indices, dropout_grad:mask,
            fractional_max_pool2d_grad:mask, fractional_max_pool3d_grad:mask, gather:index, gather_grad:index,
            gather_nd:index, gather_nd_grad:index, index_add:index, index_add_grad:index, index_elementwise_get:index,
            index_elementwise_get_grad:index, index_elementwise_put:index, index_elementwise_put_grad:index,
            index_elementwise_put_with_tensor:index, index_elementwise_put_with_tensor_grad:index, index_put:indices,
            index_put_grad:indices, index_sample:index, index_sample_grad:index, index_select:index,
            index_select_grad:index, kthvalue_grad:indices, masked_fill:mask, masked_fill_grad:mask, masked_select:mask,
            masked_select_grad:mask, max_pool2d_with_index_grad:mask, max_pool3d_with_index_grad:mask,
            mode_grad:indices, multiplex:index, multiplex_grad:index, put_along_axis:indices,
            put_along_axis_grad:indices, scatter:index, scatter_grad:index, scatter_nd_add:index,
            scatter_nd_add_grad:index, sparse_momentum:index, take_along_axis:indices, take_along_axis_grad:indices,
            topk_grad:indices, unpool:indices, unpool_grad:indices, unpool3d:indices, unpool3d_grad:indices,
            where:condition, where_grad:condition, bicubic_interp:out_size, bicubic_interp:size_tensor,
            bilinear_interp:out_size, bilinear_interp:size_tensor, linear_interp:out_size, linear_interp:size_tensor,
            trilinear_interp:out_size, trilinear_interp:size_tensor]
  # It cannot be computed in another dtype: it is about the dtype or its bits, or it is an input of the model.
  fixed_dtype: [bicubic_interp, bilinear_interp, bitwise_left_shift, bitwise_not, bitwise_right_shift, cast, data, feed,
    fetch, hash, linear_interp, logcumsumexp, nextafter, trilinear_interp]
  # An element of its result depends only on the elements at the same place in its operands, which are broadcast.
  elementwise: [abs, acos, acosh, add, asin, asinh, assign, atan, atan2, atanh, bitwise_and, bitwise_not, bitwise_or,
    bitwise_xor, cast, ceil, celu, clip, cos, cosh, divide, elementwise_pow, elu, equal, erf, exp, expm1, floor,
    floor_divide, gelu, greater_equal, greater_than, hardshrink, hardsigmoid, hardswish, hardtanh, isfinite, isinf,
    isnan, leaky_relu, less_equal, less_than, log, log10, log1p, log2, logical_and, logical_not, logical_or,
    logical_xor, logsigmoid, maximum, minimum, mish, multiply, not_equal, pow, reciprocal, relu, relu6, remainder,
    round, rsqrt, scale, selu, sigmoid, sign, silu, sin, sinh, softplus, softshrink, softsign, sqrt, square, subtract,
    swish, tan, tanh, tanh_shrink, thresholded_relu, where]

  # The attribute only tells the kernel what it would find out, so a release that lacks it does without.
  hint: [repeat_interleave:output_size, repeat_interleave_grad:output_size,
         repeat_interleave_with_tensor_index:output_size, repeat_interleave_with_tensor_index_grad:output_size,
         repeat_interleave_with_tensor_index_double_grad:output_size]
  # The attribute may be rounded to float32, since a row in releases.yaml keeps what depends on its last digits.
  may_round: [nearest_interp:scale, linear_interp:scale, bilinear_interp:scale, bicubic_interp:scale,
              trilinear_interp:scale, nearest_interp_grad:scale, linear_interp_grad:scale, bilinear_interp_grad:scale,
              bicubic_interp_grad:scale, trilinear_interp_grad:scale]

  # The result holds positions or sizes.
  non_negative: [argmax, argmin, nms, nonzero, shape, shape64, topk:indices, argsort:indices, multiclass_nms3:index,
                 multiclass_nms3:nms_rois_num, matrix_nms:index, matrix_nms:roisnum]
  # The results have no negative element if the operands have none, or else the arguments that are named.
  keeps_sign: [builtin.combine, builtin.split, add, multiply, floor_divide, remainder, arange, full:value,
               full_like:value, full_int_array:value, assign_value:values, assign:x, cast:x, concat:x, expand:x,
               flatten:x, gather:x, gather_nd:x, reshape:x, scale:x, scale:scale, scale:bias, slice:input, squeeze:x,
               stack:x, strided_slice:x, tile:x, transpose:x, unsqueeze:x]

  # The elements of its operands decide how many elements its results have, and those may be none.
  may_find_nothing: [masked_select, matrix_nms, multiclass_nms3, nms, nonzero]
  # Paddle fails if its input is empty, so a model that runs it has made sure that there are elements.
  needs_elements: [batch_norm, conv2d, conv2d_transpose, conv3d, conv3d_transpose, depthwise_conv2d,
                   depthwise_conv2d_transpose, pool2d, pool3d, bilinear_interp, nearest_interp]
  # Paddle 2 failed if its input was empty.
  once_needed_elements: [argmax, argmin, einsum, logsumexp, matmul, matmul_with_flatten, max, mean, min, p_norm, prod,
                         sum, topk]
  # Its result has the dims of its first operand, however few elements the others have.
  sized_as_first: [index_add, index_put, put_along_axis, scatter, scatter_nd_add, set_value, set_value_with_tensor]

  # Its oneDNN kernel chooses the order in which the result's elements lie in memory.
  picks_order: [bilinear_interp, conv2d, conv2d_transpose, conv3d, depthwise_conv2d, nearest_interp, pool2d]
  # Its oneDNN kernel gives the result the order of an operand.
  keeps_order: [builtin.combine, builtin.split, abs, add, add_n, batch_norm, cast, clip, concat, divide, elu, exp, gelu,
                hardsigmoid, hardswish, layer_norm, leaky_relu, log_softmax, lrn, max, mean, min, mish, multiply, prelu,
                relu, relu6, round, scale, sigmoid, softmax, softplus, split, split_with_num, sqrt, subtract, sum,
                swish, tanh]

  # Its results may depend on the LoD of an operand.
  reads_lod: [add_position_encoding, add_position_encoding_grad, attention_lstm, beam_search, beam_search_decode,
              bipartite_match, box_clip, chunk_eval, collect_fpn_proposals, crf_decoding, ctc_align, cvm, cvm_grad,
              distribute_fpn_proposals, edit_distance, full_batch_size_like, fused_embedding_fc_lstm, fused_seqpool_cvm,
              fused_seqpool_cvm_grad, fusion_gru, fusion_lstm, fusion_seqconv_eltadd_relu, fusion_seqpool_concat,
              fusion_seqpool_cvm_concat, gru, gru_grad, im2sequence, im2sequence_grad, lstm, lstm_grad,
              match_matrix_tensor, match_matrix_tensor_grad, multiclass_nms3, psroi_pool, psroi_pool_grad, pyramid_hash,
              pyramid_hash_grad, roi_align, roi_align_grad, roi_pool, roi_pool_grad, row_conv, row_conv_grad,
              sequence_conv, sequence_conv_grad, sequence_expand, sequence_expand_grad, sequence_pool,
              sequence_pool_grad, sequence_softmax, sequence_softmax_grad, warpctc, warpctc_grad]

  # Paddle's predictor never folds, merges or removes it.
  always_runs: [adagrad_, adagrad_dense_param_sparse_grad_, adam_, adam_dense_param_sparse_grad_, adamax_, adamw_,
    asgd_, assert, assign_out_, class_center_sample, dropout, fetch, gaussian, lamb_, lamb_sr_, lars_momentum_,
    merged_adam_, merged_momentum_, momentum_, momentum_dense_param_sparse_grad_, nadam_, print, radam_, randint,
    randperm, rmsprop_, rmsprop_dense_param_sparse_grad_, rprop_, seed, sgd_, sgd_dense_param_sparse_grad_,
    sgd_sparse_param_sparse_grad_, shuffle_batch, truncated_gaussian_random, uniform, uniform_inplace,
    uniform_inplace_, uniform_random_batch_size_like]
  # It draws random numbers, and has no entry that could say `effect: ordered`.
  draws: [fused_dropout_add]
  # Its kernel always computes all of its results.
  fills_results: [anchor_generator, argsort, cummax, cummin, eig, eigh, fake_channel_wise_quantize_dequantize_abs_max,
    fake_quantize_abs_max, fake_quantize_dequantize_abs_max, group_norm, instance_norm, kthvalue,
    max_pool2d_with_index, max_pool3d_with_index, mode, prior_box, svd, topk]
  # The predictor merges two of them whose operands differ only in their order.
  commutes: [add, bitwise_and, bitwise_or, bitwise_xor, equal, logical_and, logical_or, logical_xor, maximum, minimum,
    multiply, not_equal]
  # It can overwrite its first operand, and an element of its result depends on other places in its other operands.
  moves_elements: [addmm, baddbmm, index_add, index_elementwise_put_with_tensor, index_put, put_along_axis, scatter,
    set_value_with_tensor]
  # Its kernel copies the first operand only into a result that has no memory yet.
  needs_blank_result: [index_elementwise_put, index_elementwise_put_with_tensor, index_put]
  # With oneDNN on, the predictor of every release runs it there if it reads float32.
  on_onednn: [abs, add, add_n, batch_norm, bilinear_interp, cast, clip, concat, conv2d, conv2d_transpose, conv3d,
    depthwise_conv2d, elu, exp, flatten, fusion_gru, gelu, hardswish, layer_norm, leaky_relu, log_softmax, lrn, matmul,
    matmul_with_flatten, max, mean, min, mish, multiply, nearest_interp, pad, pad3d, pool2d, prelu, prior_box, relu,
    relu6, reshape, round, scale, sigmoid, slice, softmax, softplus, split, split_with_num, sqrt, squeeze, stack,
    subtract, sum, swish, tanh, transpose]
  # Only some releases do so, or only as the last op of a fusion, or the op reads only dims.
  maybe_on_onednn: [divide, hardsigmoid, shape, shape64]
