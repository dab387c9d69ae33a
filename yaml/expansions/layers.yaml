# Convolutions, pools, resizes, norms and recurrent layers. An op's rows go from the cheapest to the most general.
version: 1
expansions:
  - {ops: depthwise_conv2d, use: convolution_named(conv2d)}
  - {ops: depthwise_conv2d_transpose, use: convolution_named(conv2d_transpose)}
  - {ops: [conv2d, conv3d, conv2d_transpose, conv3d_transpose], use: convolution_with_listed_paddings}
  - {ops: [conv2d, conv3d], use: convolution_of_padded_input}
  - {ops: conv2d, use: convolution_as_product}
  - {ops: conv3d, use: volume_convolution_by_planes}
  - {ops: [conv2d_transpose, conv3d_transpose], use: transposed_convolution_cropped}
  - {ops: [conv2d_transpose, conv3d_transpose], use: transposed_convolution_of_spread_input}

  - {ops: lp_pool2d, use: lp_pool2d}
  - {ops: [fractional_max_pool2d, fractional_max_pool3d], use: fractional_max_pool}
  - {ops: [max_pool2d_with_index, max_pool3d_with_index], use: pool_without_indices}
  - {ops: &pools [pool2d, pool3d, max_pool2d_with_index, max_pool3d_with_index], use: pool_as_reduction}
  - {ops: *pools, use: adaptive_pool_as_sliding}
  - {ops: [pool2d, pool3d], use: pool_with_listed_paddings}
  - {ops: pool3d, use: volume_pool_by_planes}
  - {ops: pool2d, use: pool_of_padded_input}
  - {ops: *pools, use: pool_axis_by_axis}
  - {ops: [unpool, unpool3d], use: unpool_by_scatter}

  - ops: &resizes [nearest_interp, linear_interp, bilinear_interp, bicubic_interp, trilinear_interp]
    use: resize_to_stated_size
  - {ops: *resizes, use: resize_to_size_operand}
  - {ops: *resizes, use: resize_axis_by_axis}
  - {ops: grid_sample, use: grid_sample_by_gather}
  - {ops: affine_grid, use: affine_grid_as_product}

  - {ops: batch_norm, use: batch_norm_as_arithmetic}
  - {ops: [group_norm, instance_norm], use: group_norm_as_layer_norm}
  - {ops: layer_norm, use: layer_norm_with_scale_and_bias}
  - {ops: layer_norm, use: layer_norm_as_arithmetic}
  - {ops: lrn, use: local_response_as_arithmetic}
  - {ops: spectral_norm, use: spectral_norm_as_products}
  - {ops: dropout, use: dropout_in_test_mode}

  - {ops: pixel_shuffle, use: pixel_shuffle_by_transpose}
  - {ops: pixel_unshuffle, use: pixel_unshuffle_by_transpose}
  - {ops: [channel_shuffle, shuffle_channel], use: channel_shuffle_by_transpose}
  - {ops: maxout, use: maxout_as_reduction}
  - {ops: temporal_shift, use: temporal_shift_by_slices}
  - {ops: unfold, use: unfold_by_gather}
  - {ops: fold, use: fold_by_gather}

  - {ops: gru_unit, use: gru_unit_as_products}
  - {ops: rnn, use: rnn_in_test_mode}
  - {ops: rnn, use: rnn_cut_afterwards}
  - {ops: rnn, use: rnn_unrolled}
  - {ops: rnn, use: rnn_as_loop}
  - {ops: rnn, use: rnn_by_directions}
  - {ops: rnn, use: rnn_by_layers}

  # Most rows above expect the channels first. These come last, because a refusal quotes the last row that failed.
  - ops: [conv2d, depthwise_conv2d, conv2d_transpose, depthwise_conv2d_transpose, pool2d, batch_norm, group_norm,
          nearest_interp, bilinear_interp, pixel_shuffle, pixel_unshuffle, channel_shuffle, temporal_shift]
    use: channels_first(NHWC, NCHW)
  - {ops: [conv3d, pool3d], use: "channels_first(NDHWC, NCDHW)"}
  - {ops: conv3d_transpose, use: "channels_first(NHWC, NCHW)"}
