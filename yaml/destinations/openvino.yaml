# OpenVINO on a CPU, through its frontend for the legacy format. It computes float64 in float32, and int64 in 32 bits.
version: 1
destinations:
  openvino:
    title: OpenVINO
    version: "2026.5.1"
    legacy: true
    includes: [legacy]
    lod: false
    cures:
      - ops: [nearest_interp, linear_interp, bilinear_interp, bicubic_interp, trilinear_interp]
        use: resize_size_without_float64
      - {ops: [conv2d, depthwise_conv2d, conv2d_transpose, depthwise_conv2d_transpose], use: any_layout_as_nchw}
      - {ops: [conv2d, depthwise_conv2d], use: undilated_under_same_padding}
      - {ops: [conv2d, depthwise_conv2d], use: swap_axes_for_single_column}
      - {ops: pool2d, use: kernel_within_input}
      - ops: [nearest_interp, linear_interp, bilinear_interp, bicubic_interp, trilinear_interp]
        use: scale_before_stated_size
      - {ops: squeeze, use: name_removed_axes}
      - {ops: unsqueeze, use: name_axes_of_result}
      - {ops: cast, dtype: [i8, u8, i16], use: wrap_between_casts}
      - {ops: transpose, use: count_axes_from_start}
      - {ops: slice, use: element_of_nothing_as_zeros}
      - {ops: slice, use: end_last_element}
      - {ops: [slice, strided_slice], use: starts_of_known_length}
      - {ops: cumsum, use: sum_own_value}
      - {ops: [argmax, argmin], use: first_of_extremes}
      - {ops: sum, use: sum_in_result_dtype}
      - {ops: [sum, max, min, prod], dtype: [i32, i64], use: reduce_integers_as_floats}
      - {ops: [sum, mean, max, min, prod], dtype: [f32, f64], use: reduce_in_four_dims}
      - {ops: floor_divide, dtype: [i32, i64], use: divide_remainder_too}
      - {ops: expand, use: expand_to_nothing}
      - {ops: [floor, ceil, cast], dtype: [f32, f64], use: round_nearest_quotient}
      # Its softmax gives 0 where Paddle's gives a tiny number, and its equality has no tolerance.
      - {ops: log, dtype: f32, use: log_of_softmax}
      - {ops: [equal, not_equal], dtype: [f32, f64], use: equal_within_tolerance}
      - {ops: atan2, dtype: [f32, f64], use: angle_of_origin_as_zero}
      - {ops: [isinf, isfinite], dtype: f64, use: largest_float_as_infinite}
      - {ops: flatten, use: flatten_axes_from_start}
      - {ops: scatter_nd_add, use: scatter_into_own_copy}
      - {ops: argsort, use: keep_order_of_few_ties}
      - {ops: [argsort, topk], dtype: [f32, f64], use: sort_nan_as_largest}
      - {ops: multiclass_nms3, use: nms_with_exact_comparisons}
    runs:
      # Structure
      - {ops: [builtin.combine, builtin.split, cf.yield], dtype: any, rank: any, empty: true}
      - ops: [data, fetch, builtin.parameter]
        dtype: [bool, i8, u8, i16, i32, i64, f16, f32]
        rank: 0..8
        empty: true
      - ops: [data, fetch, builtin.parameter]
        dtype: f64
        rank: 0..8
        empty: true
        warn: OpenVINO computes float64 in float32; cast the model to float32 if that is precise enough
      - {ops: builtin.parameter, dtype: bf16, rank: 0..8}
      - {ops: if, dtype: [bool, i32, i64, f32, f64], rank: 0..6}
      - {ops: while, dtype: [bool, i32, i64, f32, f64], rank: 0..6, empty: true}

      # Constants and shapes
      - {ops: full_int_array, dtype: any, rank: any}
      - {ops: assign_value, dtype: [bool, i32, i64, f32, f64], rank: 0..8, check: integers_fit_32_bits}
      - ops: full
        dtype: [bool, i8, u8, i16, i32, i64, f16, f32, f64]
        rank: 0..8
        empty: true
        check: integers_fit_32_bits
      - {ops: full_like, dtype: {x: any, out: [bool, i32, i64, f32, f64]}, rank: 0..6, empty: true}
      - {ops: full_like, dtype: {x: any, out: [i32, i64, f32, f64]}, rank: 0..6, computed: value}
      - ops: full_with_tensor
        dtype: {out: [bool, i32, i64, f32, f64]}
        rank: {out: 0..6}
        computed: shape
        empty: true
      - {ops: arange, dtype: [i32, i64], rank: 1, computed: [start, end, step]}
      - {ops: [shape, shape64], dtype: [bool, i8, u8, i32, i64, f32, f64], rank: 1..8, empty: true}
      - {ops: one_hot, dtype: [i32, i64], rank: 1..4}

      # Moving elements
      - {ops: assign, dtype: [bool, i8, u8, i16, i32, i64, f16, f32, f64], rank: 0..8, empty: true}
      - ops: cast
        dtype: {x: [bool, i8, u8, i16, i32, i64, f16, f32, f64], out: [bool, i8, u8, i16, i32, i64, f16, f32, f64]}
        rank: 0..8
        empty: true
      - {ops: cast, dtype: {x: bf16, out: f32}, rank: 0..8}
      - {ops: reshape, dtype: [bool, u8, i32, i64, f32, f64], rank: 0..8, computed: shape, empty: true}
      - {ops: flatten, dtype: [u8, i32, i64, f32, f64], rank: 0..8, empty: true}
      - {ops: squeeze, dtype: [bool, u8, i32, i64, f32, f64], rank: 1..8, empty: true}
      - {ops: unsqueeze, dtype: [bool, u8, i32, i64, f32, f64], rank: 0..7, empty: true}
      - {ops: transpose, dtype: [bool, u8, i32, i64, f32, f64], rank: 1..8, empty: true}
      - {ops: expand, dtype: [bool, i32, i64, f32, f64], rank: 0..6, computed: shape, empty: true}
      - {ops: expand_as, dtype: [bool, i32, i64, f32, f64], rank: 0..6, with: y}
      - {ops: tile, dtype: [bool, i32, i64, f32, f64], rank: 1..6, computed: repeat_times, empty: true}
      - {ops: flip, dtype: [bool, i32, i64, f32, f64], rank: 1..6}
      - {ops: concat, dtype: [bool, i32, i64, f32, f64], rank: 1..8, empty: true}
      - {ops: stack, dtype: [bool, i32, i64, f32, f64], rank: 0..6}
      - {ops: split, dtype: [bool, i32, i64, f32, f64], rank: 1..6, attrs: {axis: 0..}}
      - {ops: split_with_num, dtype: [bool, i32, i64, f32, f64], rank: 1..6}
      - ops: slice
        dtype: [bool, i32, i64, f32, f64]
        rank: 1..6
        computed: [starts, ends]
        empty: true
        check: cuts_each_axis_once
      - ops: strided_slice
        dtype: [bool, i32, i64, f32, f64]
        rank: 1..6
        attrs: {strides: 1..}
        computed: [starts, ends]
        check: cuts_each_axis_once
      - ops: pad3d
        dtype: f32
        rank: 5
        attrs: {mode: [constant, reflect, replicate], data_format: [NCDHW, NDHWC], paddings: 0..}

      # Indexing and searching
      - ops: gather
        dtype: {x: [bool, i32, i64, f32, f64], index: [i32, i64]}
        rank: {x: 1..6, index: 0..1}
      - {ops: index_select, dtype: {x: [i32, i64, f32, f64], index: [i32, i64]}, rank: {x: 1..6, index: 1}}
      - ops: gather_nd
        dtype: {x: [bool, i32, i64, f32, f64], index: [i32, i64]}
        rank: {x: 1..6, index: 1..5}
        check: with_known_coordinates
      - ops: scatter_nd_add
        dtype: {x: [i32, i64, f32, f64], index: [i32, i64]}
        rank: {x: 1..6, index: 1..5}
        check: with_known_coordinates
      - ops: take_along_axis
        dtype: {arr: [i32, i64, f32, f64], indices: [i32, i64]}
        rank: 1..6
        attrs: {axis: 0..}
        check: other_axes_alike
      - {ops: embedding, dtype: {x: [i32, i64], weight: f32}, rank: {x: 1..4}, attrs: {padding_idx: -1..}}
      - {ops: where, dtype: [bool, i32, i64, f32, f64], rank: 0..6}
      - {ops: nonzero, dtype: [bool, i32, i64, f32, f64], rank: 1..6}
      - {ops: topk, dtype: [i32, f32, f64], rank: 1..6, attrs: {sorted: true}, computed: k, gives: indices}
      - {ops: topk, dtype: i64, rank: 1..6, attrs: {sorted: true}, computed: k, gives: indices, check: keys_fit_32_bits}

      # Arithmetic. Its division of integers rounds down, and Paddle's towards zero.
      - {ops: [add, subtract, multiply, maximum, minimum], dtype: [i32, i64, f32, f64], rank: 0..8, empty: true}
      - {ops: [divide, elementwise_pow, atan2], dtype: [f32, f64], rank: 0..6}
      - {ops: floor_divide, dtype: [i32, i64], rank: 0..6, check: with_single_divisor}
      - {ops: scale, dtype: [i32, i64, f32, f64], rank: 0..8, computed: scale, empty: true}
      - {ops: abs, dtype: [i32, i64, f32, f64], rank: 0..6}
      - {ops: clip, dtype: f32, rank: 0..6, check: with_ordered_bounds}
      - {ops: [exp, log, sqrt, rsqrt, sin, cos, floor, ceil, pow], dtype: [f32, f64], rank: 0..6}
      # With AVX-512, it finds NaN greater than any number, and any number greater than NaN.
      - {ops: [not_equal, greater_than, greater_equal], dtype: [i32, i64], rank: 0..6}
      - {ops: [equal, less_than, less_equal], dtype: [i32, i64, f32, f64], rank: 0..6}
      - {ops: [logical_and, logical_or, logical_xor, logical_not], dtype: bool, rank: 0..6}
      - {ops: matmul, dtype: [f32, f64], rank: {x: 1..6, y: 1..6}}
      - {ops: bmm, dtype: [f32, f64], rank: 3}

      # Reductions
      - {ops: mean, dtype: [f32, f64], rank: 1..8}
      - {ops: [sum, max, min, prod], dtype: [i32, i64, f32, f64], rank: 1..8}
      - {ops: [all, any], dtype: bool, rank: 1..6}
      - {ops: cumsum, dtype: [i32, i64, f32, f64], rank: 1..6, attrs: {exclusive: false}}

      # Activations
      - ops: [relu, relu6, elu, gelu, sigmoid, tanh, silu, hardsigmoid, hardswish, tanh_shrink]
        dtype: [f32, f64]
        rank: 0..6
      - {ops: [swish, leaky_relu], dtype: f32, rank: 0..6}
      - {ops: softplus, dtype: [f32, f64], rank: 0..6, attrs: {beta: 1, threshold: 20}}
      - {ops: softmax, dtype: [f32, f64], rank: 1..6}

      # Layers
      - ops: [conv2d, depthwise_conv2d]
        dtype: [f32, f64]
        rank: 4
        attrs: {data_format: NCHW, padding_algorithm: [EXPLICIT, SAME, VALID], paddings: 0..}
        static: filter
      - ops: [conv2d_transpose, depthwise_conv2d_transpose]
        dtype: [f32, f64]
        rank: 4
        attrs: {data_format: NCHW, padding_algorithm: [EXPLICIT, VALID], paddings: 0.., output_padding: 0}
        static: filter
        check: without_output_size
      - {ops: pool2d, dtype: [f32, f64], rank: 4, attrs: {data_format: NCHW}, check: pools_as_openvino}
      - {ops: pool3d, dtype: [f32, f64], rank: 5, attrs: {data_format: NCDHW}, check: pools_as_openvino}
      - {ops: max_pool2d_with_index, dtype: [f32, f64], rank: 4, check: pools_as_openvino}
      - ops: nearest_interp
        dtype: [f32, f64]
        rank: 4
        attrs: {data_format: NCHW, align_corners: false}
        with: [out_size, size_tensor]
        check: resizes_as_openvino
      - ops: [bilinear_interp, bicubic_interp]
        dtype: [f32, f64]
        rank: 4
        attrs: {data_format: NCHW, align_mode: 0..1}
        with: [out_size, size_tensor]
        check: resizes_as_openvino
      - ops: trilinear_interp
        dtype: [f32, f64]
        rank: 5
        attrs: {data_format: NCHW, align_mode: 0..1}
        with: [out_size, size_tensor]
        check: resizes_as_openvino
      - ops: grid_sample
        dtype: [f32, f64]
        rank: 4
        attrs: {mode: bilinear, padding_mode: [zeros, border, reflection]}
      - ops: batch_norm
        dtype: [f32, f64]
        rank: 2..5
        attrs: {data_format: NCHW, is_test: true, trainable_statistics: false}
        needs: [scale, bias]
      - ops: batch_norm
        dtype: [f32, f64]
        rank: 2..5
        attrs: {data_format: NCHW, use_global_stats: true}
        needs: [scale, bias]
      - {ops: layer_norm, dtype: [f32, f64], rank: 2..6, attrs: {begin_norm_axis: 1..}, with: [scale, bias]}
      - {ops: group_norm, dtype: f32, rank: 3..5, attrs: {data_format: NCHW}, with: [scale, bias]}
      - {ops: rnn, dtype: f32, rank: 3, attrs: {mode: LSTM, is_test: true}, gives: state, empty: true}

      # Detection
      - ops: multiclass_nms3
        dtype: f32
        rank: {bboxes: 3, scores: 3}
        attrs: {nms_top_k: [-1, 1..]}
        gives: [index, nms_rois_num]
        check: takes_rectangles
      - {ops: matrix_nms, dtype: f32, rank: 3, attrs: {nms_top_k: [-1, 1..]}, gives: [index, roisnum],
         check: takes_rectangles}
      - {ops: roi_align, dtype: f32, rank: 4, needs: boxes_num, check: pools_one_image}
      - {ops: deformable_conv, dtype: f32, rank: 4, with: mask}
