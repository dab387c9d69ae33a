# ONNX Runtime, through paddle2onnx at opset 17. The version is that of paddle2onnx. No row may need a later opset,
# since paddle2onnx would then export every op of the model in another way.
version: 1
destinations:
  onnx:
    title: ONNX
    version: "2.1.0"
    lod: false
    cures:
      # It lacks many float64 kernels.
      - {ops: cast, dtype: f64, use: narrow}
      # Values that share a name in the graph are confused.
      - {ops: fetch, use: fetch_own_value}
      - {ops: cf.yield, use: yield_own_values}
      - {ops: [if, while], use: drop_without_results}
      - {ops: if, use: branch_on_own_value}
      - {ops: while, use: loop_on_own_values}
      - {ops: [assign, memcpy], use: skip_copy}
      # Paddle takes an end of 0 after a start of -1 for the true end.
      - {ops: slice, use: end_last_element}
      # paddle2onnx misreads some forms of these operands.
      - ops: [argmax, argmin, concat, conv2d_transpose, cumsum, depthwise_conv2d_transpose, expand, full_with_tensor,
              gather, gaussian, max, mean, min, multinomial, one_hot, pad, pad3d, pool2d, prod, reshape, slice, split,
              split_with_num, squeeze, strided_slice, sum, tile, uniform, unsqueeze]
        use: plain_attribute_operands
      - {ops: expand, use: cut_before_expanding}
      - {ops: full_with_tensor, use: value_as_scalar}
      # Its threads race where an index occurs twice.
      - {ops: scatter, dtype: [f32, f64, i32, i64], use: scatter_in_order}
      - {ops: scatter_nd_add, dtype: [f32, f64, i32, i64], use: scatter_nd_add_in_order}
      # paddle2onnx would compute these in float32.
      - {ops: scale, dtype: f64, use: scale_as_arithmetic}
      - {ops: clip, dtype: f64, use: clip_by_extremes}
      # It takes a point halfway between two pixels for the even one.
      - {ops: grid_sample, use: snap_grid_to_pixels(half_away)}
      # It takes the middle of an axis that shrinks to one element.
      - {ops: [linear_interp, bilinear_interp, trilinear_interp], use: resize_to_first_element}
      - ops: [nearest_interp, linear_interp, bilinear_interp, bicubic_interp, trilinear_interp]
        use: show_number_of_sizes
      # Its softmax has no lower bound.
      - {ops: log, use: log_of_softmax}
      - {ops: log_softmax, use: limit_distance_from_largest}
      - {ops: multinomial, use: draw_by_logarithms}
      # Its equality has no tolerance.
      - {ops: [equal, not_equal], dtype: [f32, f64], use: equal_within_tolerance}
      - {ops: [argsort, topk], dtype: [f32, f64], use: sort_nan_as_largest}
    runs:
      # Structure.
      - ops: [data, fetch, builtin.parameter]
        dtype: &stored [f16, f32, f64, i8, u8, i32, i64, bool]
        rank: 0..8
        empty: true
      - {ops: cast, dtype: {x: *stored, out: *stored}, rank: 0..8, empty: true}
      - {ops: builtin.parameter, dtype: bf16, rank: 1..4}
      - {ops: cast, dtype: {x: bf16, out: f32}, rank: 1..4}
      - {ops: [builtin.combine, builtin.split, cf.yield], dtype: any, rank: any, empty: true}
      - {ops: [if, while], dtype: any, rank: any, empty: true, check: passes_like_values}

      # Constants and shapes. A scalar operand of one element would give a dim to a result that has none.
      - {ops: full, dtype: [f32, f64, i8, u8, i32, i64, bool], rank: 0..8, empty: true}
      - {ops: full_int_array, dtype: any, rank: any}
      - {ops: assign_value, dtype: &numbers [f32, f64, i32, i64], rank: 0..6, check: holds_exact_doubles}
      - {ops: full_like, dtype: {x: &common [f32, f64, i32, i64, bool], out: *common}, rank: 1..6, computed: value,
         empty: true}
      - ops: full_with_tensor
        dtype: {value: *common, out: *common}
        rank: {value: 0..1, out: 1..6}
        computed: shape
        empty: true
      - {ops: arange, dtype: [i32, i64], rank: 1, computed: [start, end, step], check: counts_in_result_dtype}
      - {ops: [shape, shape64], dtype: *common, rank: 1..6, empty: true}
      - {ops: numel, dtype: *common, rank: 0..6}

      # Arithmetic. paddle2onnx computes `scale` and `clip` in float32, and loses the exponent of `pow`.
      - {ops: [add, subtract, multiply, divide, maximum, minimum], dtype: *numbers, rank: 0..6, empty: true}
      - {ops: [remainder, elementwise_pow, abs, sign, square], dtype: *numbers, rank: 0..6}
      - {ops: scale, dtype: f32, rank: 1..6, computed: scale}
      - {ops: clip, dtype: f32, rank: 0..6, computed: [min, max]}
      - {ops: add_n, dtype: f32, rank: 0..6}
      - {ops: [less_than, less_equal, greater_than, greater_equal], dtype: *numbers, rank: 0..6}
      - {ops: equal, dtype: *common, rank: 0..6}
      - {ops: not_equal, dtype: [i32, i64, bool], rank: 0..6}
      - {ops: [logical_and, logical_or, logical_xor, logical_not], dtype: bool, rank: 0..6}
      - {ops: where, dtype: *numbers, rank: 0..6}
      - ops: [exp, log, log2, log10, sqrt, rsqrt, reciprocal, floor, ceil, sin, cos, tanh, sigmoid, silu, swish, relu,
              isnan, isinf, isfinite]
        dtype: &floats [f32, f64]
        rank: 0..6
      - ops: [tan, asin, acos, atan, sinh, cosh, erf, relu6, leaky_relu, elu, selu, softsign, softshrink, hardswish,
              hardsigmoid]
        dtype: f32
        rank: 0..6
      - {ops: gelu, dtype: f32, rank: 0..6, attrs: {approximate: false}}
      - {ops: softplus, dtype: f32, rank: 0..6, attrs: {beta: 1, threshold: 20}}
      - {ops: mish, dtype: f32, rank: 0..6, attrs: {lambda: 20}}
      - {ops: prelu, dtype: f32, rank: {x: 2..5, alpha: 1}, attrs: {data_format: NCHW, mode: [all, channel]}}
      - {ops: [softmax, log_softmax], dtype: *floats, rank: 1..6}
      - {ops: matmul, dtype: f32, rank: {x: 2..6, y: 2..6}}
      - ops: matmul
        dtype: *numbers
        rank: {x: 1..6, y: 1..6}
        attrs: {transpose_x: false, transpose_y: false}

      # Reductions. One to a 0-D tensor would keep a dim, and `argmax` narrows wider dtypes.
      - {ops: [sum, max, min], dtype: *numbers, rank: &reduced {x: 1..6, out: 1..6}, check: reduces_named_axes}
      - {ops: mean, dtype: f32, rank: *reduced, check: reduces_named_axes}
      - {ops: prod, dtype: [f32, i32, i64], rank: *reduced, attrs: {reduce_all: false}, check: reduces_named_axes}
      - {ops: [argmax, argmin], dtype: [f32, i32], rank: 1..6, attrs: {flatten: false}}
      - {ops: cumsum, dtype: *numbers, rank: 1..6, attrs: {flatten: false, exclusive: false, reverse: false}}
      - {ops: topk, dtype: *numbers, rank: 1..6, attrs: {sorted: true}, computed: k, gives: indices}
      - {ops: argsort, dtype: *numbers, rank: 1..6, gives: indices}
      - {ops: unique, dtype: [f32, f64, i64], rank: 1, attrs: {is_sorted: true}, gives: [indices, inverse, counts]}

      # Moving elements. `stack` takes vectors of one element for scalars.
      - {ops: reshape, dtype: *common, rank: 0..8, computed: shape, empty: true, check: copies_dims_for_zeros}
      - {ops: transpose, dtype: *common, rank: 1..8, empty: true}
      - {ops: flatten, dtype: *common, rank: 0..6, check: flattens_to_clear_dim}
      - {ops: squeeze, dtype: *common, rank: 1..6, check: squeezes_each_axis}
      - {ops: unsqueeze, dtype: *common, rank: 0..5, empty: true, check: unsqueezes_in_order}
      - {ops: concat, dtype: *common, rank: 1..6, empty: true, check: joins_like_tensors}
      - {ops: stack, dtype: *common, rank: [0, 2..5]}
      - {ops: split, dtype: *common, rank: 1..6, attrs: {axis: 0..}, check: splits_into_known_sizes}
      - {ops: split_with_num, dtype: *common, rank: 1..6, check: splits_into_known_sizes}
      - {ops: slice, dtype: *common, rank: 1..6, computed: [starts, ends], empty: true, check: slices_each_axis_once}
      - {ops: strided_slice, dtype: *common, rank: 1..6, attrs: {strides: 1..}, computed: [starts, ends],
         check: slices_each_axis_once}
      - {ops: expand, dtype: *common, rank: {x: 0..6, out: 1..6}, computed: shape}
      - {ops: tile, dtype: *common, rank: 1..6, computed: repeat_times, empty: true, check: tiles_own_axes}
      - {ops: [tril, triu], dtype: *common, rank: 2..6}
      - {ops: pad, dtype: f32, rank: 1..6, attrs: {paddings: 0..}}
      - ops: pad3d
        dtype: f32
        rank: 5
        attrs: {data_format: NCDHW, mode: [constant, reflect, replicate]}
        computed: paddings
      - {ops: pixel_shuffle, dtype: f32, rank: 4, attrs: {data_format: NCHW}}

      # Indices.
      - {ops: gather, dtype: {x: *common, index: &indices [i32, i64]}, rank: {x: 1..6, index: 0..1},
         empty: true}
      - {ops: gather_nd, dtype: {x: *common, index: *indices}, rank: {x: 1..6, index: 1..4}, check: has_coordinates}
      - {ops: take_along_axis, dtype: {arr: *numbers, indices: *indices}, rank: 1..6}
      - {ops: index_sample, dtype: {x: *numbers, index: *indices}, rank: 2}
      - {ops: embedding, dtype: {x: *indices, weight: *floats}, rank: {x: 1..4}, attrs: {padding_idx: -1}}
      - {ops: one_hot, dtype: *indices, rank: 1..4}
      - {ops: nonzero, dtype: [f32, i32, i64, bool], rank: 1..6}
      - ops: put_along_axis
        dtype: {arr: *numbers, indices: *indices}
        rank: 1..6
        attrs: {reduce: [assign, add], include_self: true}
        check: puts_one_value_per_index

      # Convolutions and pools.
      - ops: [conv2d, depthwise_conv2d]
        dtype: f32
        rank: 4
        attrs: {data_format: NCHW, padding_algorithm: [EXPLICIT, VALID], paddings: 0..}
        static: filter
      - ops: [conv2d, depthwise_conv2d]
        dtype: f32
        rank: 4
        attrs: {data_format: NCHW, padding_algorithm: SAME, dilations: 1}
        static: filter
      - ops: conv3d
        dtype: f32
        rank: 5
        attrs: {data_format: NCDHW, padding_algorithm: [EXPLICIT, VALID], paddings: 0..}
        static: filter
      - ops: [conv2d_transpose, depthwise_conv2d_transpose]
        dtype: f32
        rank: 4
        attrs: {data_format: NCHW, padding_algorithm: EXPLICIT, paddings: 0..}
        static: filter
        check: leaves_size_to_paddings
      - ops: conv3d_transpose
        dtype: f32
        rank: 5
        attrs: {data_format: NCHW, padding_algorithm: EXPLICIT, paddings: 0..}
        static: filter
        check: leaves_size_to_paddings
      - {ops: pool2d, dtype: f32, rank: 4, attrs: {data_format: NCHW, global_pooling: true}}
      - {ops: pool2d, dtype: f32, rank: 4, attrs: {data_format: NCHW, adaptive: true, pooling_type: avg},
         check: pools_equal_parts}
      - ops: pool2d
        dtype: f32
        rank: 4
        attrs: {data_format: NCHW, adaptive: false, padding_algorithm: [EXPLICIT, VALID]}
        check: slides_within_input
      - {ops: pool3d, dtype: f32, rank: 5, attrs: {data_format: NCDHW, adaptive: true, pooling_type: avg},
         check: pools_equal_parts}
      - ops: pool3d
        dtype: f32
        rank: 5
        attrs: {data_format: NCDHW, adaptive: false, padding_algorithm: [EXPLICIT, VALID]}
        check: slides_within_input

      # Resizes.
      - ops: nearest_interp
        dtype: f32
        rank: 4
        attrs: {data_format: NCHW, align_corners: false}
        with: &sizes [out_size, size_tensor]
        check: takes_same_neighbours
      - {ops: linear_interp, dtype: f32, rank: 3, attrs: {data_format: NCHW}, with: *sizes,
         check: interpolates_by_one_size}
      - {ops: bilinear_interp, dtype: f32, rank: 4, attrs: {data_format: NCHW}, with: *sizes,
         check: interpolates_by_one_size}
      - {ops: trilinear_interp, dtype: f32, rank: 5, attrs: {data_format: NCHW}, with: *sizes,
         check: interpolates_by_one_size}
      - {ops: bicubic_interp, dtype: f32, rank: 4, attrs: {data_format: NCHW}, with: *sizes,
         check: keeps_several_elements}
      - ops: grid_sample
        dtype: f32
        rank: 4
        attrs: {mode: bilinear, padding_mode: [zeros, border, reflection]}

      # Norms and recurrent layers. `group_norm` drops a scale without a bias, and `rnn` the states of its lower layers.
      - ops: batch_norm
        dtype: f32
        rank: 2..5
        attrs: {data_format: NCHW, is_test: true, trainable_statistics: false}
        with: &affine [scale, bias]
      - {ops: layer_norm, dtype: f32, rank: 2..6, with: *affine, check: normalizes_last_axis}
      - {ops: instance_norm, dtype: f32, rank: 3..5, with: *affine, check: has_known_channels}
      - {ops: group_norm, dtype: f32, rank: 4, attrs: {data_format: NCHW}, needs: *affine}
      - {ops: group_norm, dtype: f32, rank: 4, attrs: {data_format: NCHW}}
      - {ops: rnn, dtype: f32, rank: 3, attrs: {mode: [LSTM, GRU], num_layers: 1}, gives: state, empty: true}

      # Random numbers.
      - {ops: [uniform, gaussian], dtype: f32, rank: 1..4, warn: &random "ONNX Runtime draws other random numbers than
          Paddle, from the same distribution; feed them as an input if they must be the same"}
      - {ops: multinomial, dtype: f32, rank: 2, attrs: {num_samples: 1}, warn: *random}

      # Detection. Its nms_top_k limits the boxes that stay, not those that compete.
      - ops: multiclass_nms3
        dtype: f32
        rank: 3
        attrs: {nms_top_k: 2147483647, keep_top_k: -1, background_label: -1, nms_eta: 1, nms_threshold: 0..1}
        gives: index
        check: has_one_image_of_known_size
      - {ops: roi_align, dtype: f32, rank: 4, attrs: {aligned: true}, needs: boxes_num, check: pools_one_image}
