# Paddle's predictor as it is by default on x86, where it gives many ops to oneDNN's kernels.
version: 1
destinations:
  onednn:
    includes: [predictor, onednn_forms]
    cures:
      # The predictor keeps one layout for the whole thread, and switches it at the first channels-last tensor.
      - ops: [conv2d, depthwise_conv2d, conv2d_transpose, depthwise_conv2d_transpose, conv3d_transpose, pool2d,
              lp_pool2d, batch_norm, group_norm, lrn, prelu, affine_channel, pixel_shuffle, pixel_unshuffle,
              channel_shuffle, nearest_interp, linear_interp, bilinear_interp, bicubic_interp, trilinear_interp]
        use: channels_first(NHWC, NCHW)
        fault: with oneDNN on, the predictor mixes up the axes after an op whose channels come last
      - ops: [conv3d, conv3d_transpose, pad3d]
        use: channels_first(NDHWC, NCDHW)
        fault: with oneDNN on, the predictor mixes up the axes after an op whose channels come last

      - ops: scale
        dtype: f32
        use: copy_in_place_of_scale
        fault: with oneDNN on, the predictor fails on an empty tensor, such as that of a detector that finds nothing
      - ops: [add_n, clip, concat, flatten, layer_norm, log_softmax, pad, pad3d, reshape, scale, slice, softmax,
              softplus, split, split_with_num, squeeze, stack, transpose]
        dtype: f32
        when: may_be_empty
        use: widen
        fault: with oneDNN on, the predictor fails on an empty tensor, such as that of a detector that finds nothing
      - ops: [abs, add, divide, elu, exp, gelu, hardswish, leaky_relu, max, mean, min, mish, multiply, prelu, relu,
              relu6, round, sigmoid, sqrt, subtract, sum, swish, tanh]
        before: 3.3
        dtype: f32
        when: may_be_empty
        use: widen
        fault: with oneDNN on, the predictor before 3.3 fails on an empty tensor
      - ops: [abs, add, add_n, clip, concat, divide, elu, exp, flatten, gelu, hardswish, layer_norm, leaky_relu,
              log_softmax, matmul, max, mean, min, mish, multiply, pad, prelu, relu, relu6, reshape, round, scale,
              sigmoid, slice, softmax, softplus, split, split_with_num, sqrt, squeeze, stack, subtract, sum, swish,
              tanh, transpose]
        dtype: f32
        when: over_six_dims
        use: widen
        fault: with oneDNN on, the predictor fails on a tensor with more than six dims
      - {ops: matmul, dtype: f32, when: may_be_empty, use: zero_empty_product}
      - ops: [while, cf.yield]
        use: copy_scalar_constants
        fault: with oneDNN on, the predictor fails on a 0-D constant that passes through a loop or a branch

      - ops: nearest_interp
        since: 3.3
        dtype: f32
        use: repeat_pixels
        fault: with oneDNN on, the predictor of 3.3 fails on a resize
      - ops: [nearest_interp, bilinear_interp]
        since: 3.3
        dtype: f32
        use: widen_resize
        fault: with oneDNN on, the predictor of 3.3 fails on a resize
      - ops: [nearest_interp, bilinear_interp]
        dtype: f32
        use: widen_resize_sampled_otherwise
        fault: with oneDNN on, the predictor takes a resize's pixels from other places
      - ops: nearest_interp
        dtype: [u8, f16, bf16]
        use: widen_resize
        fault: with oneDNN on, the predictor fails on a resize, or takes its pixels from other places
      - ops: bilinear_interp
        dtype: [f16, bf16]
        use: widen_resize
        fault: with oneDNN on, the predictor fails on a resize, or takes its pixels from other places
      - ops: [conv2d, depthwise_conv2d, conv3d, conv2d_transpose]
        dtype: f32
        use: widen_for_computed_filter
        fault: with oneDNN on, the predictor keeps the filter that it computed in its first run
      - ops: [conv2d, depthwise_conv2d, conv3d]
        dtype: f32
        use: widen_for_stride_over_image
        fault: with oneDNN on, the predictor crashes on a convolution that reads only padding
      - ops: [conv2d, depthwise_conv2d, conv3d]
        dtype: f32
        use: swap_axes_for_single_column
        fault: with oneDNN on and AVX-512, the predictor gives wrong numbers for a convolution that gives one column
      - ops: pool2d
        dtype: f32
        use: widen_irregular_pool
        fault: with oneDNN on, the predictor can pool over other windows than these attributes give

      - ops: layer_norm
        dtype: f32
        use: plain_layer_norm
        fault: with oneDNN on, the predictor normalises only the last axis, with both scale and bias or with neither
      - ops: batch_norm
        dtype: f32
        use: fill_batch_norm
        fault: with oneDNN on, the predictor crashes on a batch_norm without scale or bias
      - ops: batch_norm
        use: keep_batch_statistics
        fault: with oneDNN on, the predictor uses the stored statistics in place of those of the batch
      - ops: lrn
        use: warn_of_read_statistics
        fault: with oneDNN on, the predictor does not compute mid_out
      - {ops: log_softmax, dtype: f32, use: limit_distance_from_largest}
      - {ops: log, dtype: f32, use: log_of_softmax}

      - ops: divide
        before: 3.3
        dtype: f32
        use: broadcast_dividend
        fault: with oneDNN on, the predictor before 3.3 divides y by x if x has fewer elements
      - ops: [add, subtract, multiply]
        dtype: [i8, u8]
        use: widen
        fault: with oneDNN on, 8-bit arithmetic stops at the ends of its range, and does not wrap round
      - ops: round
        before: 3.1
        dtype: f32
        use: widen
        fault: with oneDNN on, the predictor of 3.0 rounds halves to the even neighbour
      - ops: softplus
        dtype: f32
        use: widen_for_low_threshold(threshold)
        fault: with oneDNN on, the predictor ignores the threshold
      - ops: mish
        dtype: f32
        use: widen_for_low_threshold(lambda)
        fault: with oneDNN on, the predictor ignores the threshold
      - {ops: sum, dtype: f32, use: cast_before_sum, fault: "with oneDNN on, the predictor ignores the dtype of a sum"}
      - {ops: add_n, dtype: f32, use: widen_scalars, fault: "with oneDNN on, the predictor fails on 0-D tensors here"}
      - ops: matmul
        dtype: f32
        use: clear_transposes_of_vectors
        fault: with oneDNN on, the predictor fails on a transposed vector
      - ops: matmul
        dtype: f32
        use: transpose_column_first
        fault: with oneDNN on and AVX-512, the predictor gives wrong numbers for a product with a transposed column
      - ops: matmul
        dtype: f32
        use: plain_operands
        fault: with oneDNN on, the predictor multiplies the result of a convolution or a pool in the wrong order

      - ops: slice
        dtype: f32
        use: widen_slice_out_of_bounds
        fault: with oneDNN on, the predictor fails on a slice that is empty, or that begins before the first element
      - {ops: slice, dtype: f32, use: end_last_element, fault: "with oneDNN on, the predictor fails on an index of -1"}
      - {ops: slice, dtype: f32, use: reshape_to_scalar, fault: "with oneDNN on, a 0-D slice gets one dim"}
      - ops: cast
        dtype: f32
        use: plain_idle_cast
        fault: with oneDNN on, a cast from float32 to float32 loses elements of a convolution's result
      - ops: [split, split_with_num]
        dtype: f32
        use: plain_operands
        fault: with oneDNN on, some processors fail to split the result of a convolution
      - ops: slice
        dtype: f32
        use: plain_before_cutting_channels
        fault: with oneDNN on, some processors fail to cut the channels of a convolution's result
      - ops: flatten
        dtype: f32
        use: reshape_scalar
        fault: with oneDNN on, the predictor fails on a 0-D tensor here
      - {ops: squeeze, dtype: f32, use: copy_scalar, fault: "with oneDNN on, the predictor fails on a 0-D tensor here"}
      - ops: transpose
        dtype: f32
        use: count_axes_from_start
        fault: with oneDNN on, the predictor crashes on a negative axis
      - ops: split
        dtype: f32
        use: widen_irregular_split
        fault: with oneDNN on, the predictor crashes on a negative axis, and misplaces the parts after a size of -1
      - {ops: pad, dtype: f32, use: pad_by_pad3d, fault: "with oneDNN on, the predictor hangs or crashes on a pad"}
      - ops: pad3d
        dtype: f32
        use: widen_negative_padding
        fault: with oneDNN on, the predictor fails on a negative padding
