# Paddle-Lite, which reads the legacy format. A row holds only what both its x86 and its ARM kernels take.
# translator/reverse/lite/ then spells the ops for it, and keeps its optimiser from wrong fusions.
version: 1
destinations:
  lite:
    title: Paddle-Lite
    version: "2.13rc0"
    legacy: true
    includes: [legacy]
    lod: false
    checks_dims: false
    # The comment on each decomposition says what Lite's kernel lacks.
    cures:
      - ops: [nearest_interp, linear_interp, bilinear_interp, bicubic_interp, trilinear_interp]
        use: resize_size_without_float64
      - {ops: [sum, mean, max, min, prod], use: reduce_few_axes}
      - {ops: [equal, not_equal], dtype: f32, use: equal_with_infinities}
      - {ops: [equal, not_equal, less_than, less_equal, greater_than, greater_equal], use: compare_in_one_rank}
      - {ops: logical_and, use: broadcast_logic_as(multiply)}
      - {ops: logical_or, use: broadcast_logic_as(add)}
      - {ops: logical_xor, use: broadcast_logic_as(subtract)}
      - {ops: [floor_divide, remainder], dtype: [i32, i64], use: round_quotient_down}
      - {ops: maximum, dtype: [i32, i64], use: pick_integers_by(greater_than)}
      - {ops: minimum, dtype: [i32, i64], use: pick_integers_by(less_than)}
      - {ops: elementwise_pow, dtype: f32, use: broadcast_base}
      - {ops: scatter_nd_add, use: scatter_into_column}
      - {ops: matmul, use: broadcast_batches}
      - {ops: softmax, use: shift_before_inner_softmax}
      - {ops: arange, use: arange_from_count}
      # Its softmax gives 0 where Paddle's gives a tiny number.
      - {ops: log, dtype: f32, use: log_of_softmax}
      - ops: [add, subtract, multiply, divide, maximum, minimum, elementwise_pow, floor_divide, remainder, equal,
              not_equal, less_than, less_equal, greater_than, greater_equal, reshape, slice, sum, mean, max, min, prod,
              cumsum, softmax, matmul, expand, expand_as, tile, split, split_with_num, strided_slice, scatter_nd_add,
              argmax, topk, layer_norm]
        when: may_be_empty
        use: keep_empty
        fault: Paddle-Lite fails or gives wrong results if this tensor is empty, as it is where nothing was found
        switch: the model only on data where something is found, or end it before this op
      - {ops: argsort, use: keep_order_of_few_ties}
      - {ops: [argsort, topk], dtype: [f32, f64], use: sort_nan_as_largest}
    runs:
      # The program's structure
      - {ops: [builtin.split, cf.yield, if], dtype: any, rank: any}
      - {ops: [builtin.combine, while], dtype: any, rank: any, empty: true}
      - {ops: data, dtype: [bool, u8, i32, i64, f32], rank: 0..7}
      - {ops: fetch, dtype: [u8, i32, i64, f32, f64], rank: 0..7}
      - {ops: fetch, dtype: bool, rank: 0..1, check: has_one_element}
      - ops: fetch
        dtype: bool
        rank: 1..6
        warn: in Python, Paddle-Lite repeats the first element of a bool output; read it in C++, or cast it to int32
      - {ops: builtin.parameter, dtype: [bool, i8, u8, i16, i32, i64, f16, bf16, f32], rank: 0..6}
      - {ops: builtin.parameter, dtype: u8, rank: 1, empty: true}
      - ops: builtin.parameter
        dtype: f64
        rank: 0..6
        warn: Paddle-Lite has no float64, so the model computes in float32; cast it to float32 if that is precise enough
      - {ops: [create_array, array_write_, array_read, array_length, assign_array], dtype: any, rank: any, computed: i}
      - {ops: array_pop, dtype: any, rank: any, gives: out}
      - {ops: [slice_array, slice_array_dense], dtype: any, rank: any, computed: [starts, ends]}
      - {ops: array_to_tensor, dtype: [i32, i64, f32], rank: any}

      # New tensors
      - {ops: full_int_array, dtype: any, rank: any}
      - {ops: full, dtype: [bool, u8, i32, i64, f32, f64], rank: 0..6, empty: true}
      - {ops: assign_value, dtype: [bool, i32, i64, f32, f64], rank: 0..6}
      - {ops: full_like, dtype: {out: [bool, i32, i64, f32]}, rank: 0..6}
      - {ops: full_with_tensor, dtype: {out: [bool, i32, i64, f32]}, rank: {out: 0..6}, computed: shape}
      # A decoder's cache starts empty.
      - {ops: full_with_tensor, dtype: {out: f32}, rank: {out: 2..4}, computed: shape, empty: true,
         check: fills_constant}
      - ops: [uniform, gaussian]
        dtype: f32
        rank: 1..4
        computed: shape
        warn: Paddle-Lite draws other random numbers than Paddle, from the same distribution; feed them as an input if
          they must be the same
      - {ops: arange, dtype: [i32, i64, f32], rank: 1, computed: [start, end, step]}
      - {ops: [shape, shape64], dtype: [bool, i32, i64, f32], rank: 1..6, empty: true}
      - {ops: assign, dtype: [bool, i32, i64, f32], rank: 0..6}
      - {ops: cast, dtype: {x: [bool, u8, i32, i64, f32, f64], out: [bool, i32, i64, f32]}, rank: 0..6}
      - {ops: cast, dtype: {x: f32, out: u8}, rank: 0..6}
      - {ops: cast, dtype: {x: [i8, i16, f16, bf16], out: [i32, f32]}, rank: 0..6, check: casts_parameter}
      - ops: cast
        dtype: {x: [bool, i32, i64, f32], out: f64}
        rank: 0..6
        warn: Paddle-Lite has no float64, so the model computes in float32; cast it to float32 if that is precise enough

      # Arithmetic
      - ops: [abs, cos, elu, erf, exp, floor, hardsigmoid, hardswish, log, reciprocal, relu, relu6, rsqrt,
              sigmoid, silu, sin, softplus, sqrt, square, swish, tanh, thresholded_relu]
        dtype: f32
        rank: 0..6
      - {ops: leaky_relu, dtype: f32, rank: 0..6, attrs: {negative_slope: ..1}}
      - {ops: mish, dtype: f32, rank: 0..6, attrs: {lambda: 20}}
      - {ops: gelu, dtype: f32, rank: 0..6, attrs: {approximate: false}}
      - {ops: prelu, dtype: f32, rank: 2..5, attrs: {mode: [all, channel], data_format: NCHW}}
      - {ops: clip, dtype: f32, rank: 0..6}
      - {ops: scale, dtype: [i32, i64, f32], rank: 0..6, check: scales_exactly}
      - {ops: [add, subtract, multiply], dtype: [i32, i64, f32], rank: 0..6}
      - {ops: [divide, maximum, minimum, elementwise_pow], dtype: f32, rank: 0..6}
      - {ops: [floor_divide, remainder], dtype: [i32, i64], rank: 0..6}
      - {ops: [equal, not_equal, less_than, less_equal, greater_than, greater_equal], dtype: [i32, i64, f32],
         rank: 0..6}
      - {ops: [logical_and, logical_or, logical_xor, logical_not], dtype: bool, rank: 0..6}
      - {ops: where, dtype: [bool, i32, i64, f32], rank: 1..6}
      - {ops: [sum, max, prod], dtype: [i32, i64, f32], rank: 1..4}
      - {ops: min, dtype: [i64, f32], rank: 1..4}
      - {ops: mean, dtype: f32, rank: 1..4}
      - {ops: cumsum, dtype: [i32, i64, f32], rank: 1..6, attrs: {exclusive: false}}
      - {ops: softmax, dtype: f32, rank: 1..6}
      - {ops: matmul, dtype: f32, rank: {x: 2..6, y: 2..6}}

      # Shapes
      - {ops: reshape, dtype: [bool, i32, i64, f32], rank: 0..7, computed: shape}
      - {ops: flatten, dtype: [i32, i64, f32], rank: 0..6}
      - {ops: squeeze, dtype: [bool, i32, i64, f32], rank: 0..6, check: squeezes_known_dims}
      - {ops: unsqueeze, dtype: [bool, i32, i64, f32], rank: {out: 1..6}}
      - {ops: transpose, dtype: [i32, i64, f32], rank: 1..6}
      - {ops: expand, dtype: [bool, i32, i64, f32], rank: {out: 1..6}, computed: shape}
      - {ops: expand_as, dtype: [bool, i32, i64, f32], rank: {out: 1..6}, needs: y}
      - {ops: tile, dtype: [bool, i32, i64, f32], rank: {x: 1..6, out: 1..6}}
      - {ops: concat, dtype: [i32, i64, f32], rank: 1..6, empty: true}
      - {ops: stack, dtype: [i32, i64, f32], rank: 0..5}
      - {ops: split, dtype: [i32, i64, f32], rank: 1..6, attrs: {sections: 1.., axis: 0..}}
      - {ops: split_with_num, dtype: [i32, i64, f32], rank: 1..6}
      - {ops: slice, dtype: [i32, i64, f32], rank: 1..6, computed: [starts, ends], check: cuts_each_axis_once}
      - {ops: strided_slice, dtype: [i32, i64, f32], rank: 1..6, attrs: {starts: 0.., strides: 1..},
         check: cuts_each_axis_once}
      - {ops: flip, dtype: [i64, f32], rank: 1..6}
      # It fills the bytes of the border with the value.
      - {ops: pad3d, dtype: f32, rank: 5, attrs: {paddings: 0.., pad_value: 0}}

      # Indices
      - ops: gather
        dtype: {x: [i32, i64, f32], index: [i32, i64]}
        rank: {x: 1..6, index: 1}
        check: gathers_without_overflow
      - {ops: gather_nd, dtype: {x: [i32, i64, f32], index: [i32, i64]}, rank: {x: 1..6, index: 1..6}}
      - {ops: scatter_nd_add, dtype: {x: [i32, i64, f32], index: [i32, i64]}, rank: {x: 2..6, index: 2..6}}
      - {ops: embedding, dtype: {x: [i32, i64], weight: f32}, rank: {x: 1..5}, attrs: {padding_idx: -1..}}
      - {ops: nonzero, dtype: [bool, i32, i64, f32], rank: 1..6}
      - {ops: argmax, dtype: [i32, i64, f32], rank: 1..6, attrs: {flatten: false}}
      - {ops: argsort, dtype: [i32, i64, f32], rank: 1..6, gives: indices}
      - {ops: topk, dtype: f32, rank: 1..6, attrs: {largest: true}, computed: k, gives: indices}

      # Layers
      - {ops: [conv2d, depthwise_conv2d], dtype: f32, rank: 4, attrs: {data_format: [NCHW, AnyLayout]},
         constant: filter}
      - {ops: conv2d_transpose, dtype: f32, rank: 4, attrs: {data_format: [NCHW, AnyLayout]}, constant: filter}
      - {ops: pool2d, dtype: f32, rank: 4, attrs: {data_format: [NCHW, AnyLayout]}, check: pools_as_lite_does}
      - ops: batch_norm
        dtype: f32
        rank: 2..5
        attrs: {data_format: NCHW, is_test: true, trainable_statistics: false}
        needs: [scale, bias]
        constant: [mean, variance, scale, bias]
      - ops: batch_norm
        dtype: f32
        rank: 2..5
        attrs: {data_format: NCHW, use_global_stats: true}
        needs: [scale, bias]
        constant: [mean, variance, scale, bias]
      - {ops: layer_norm, dtype: f32, rank: 2..6, attrs: {begin_norm_axis: 1..}, needs: [scale, bias]}
      - {ops: group_norm, dtype: f32, rank: 4, attrs: {data_format: NCHW}, with: [scale, bias]}
      - {ops: instance_norm, dtype: f32, rank: 4, with: [scale, bias]}
      - ops: nearest_interp
        dtype: f32
        rank: 4
        attrs: {data_format: NCHW, interp_method: nearest}
        with: [out_size, size_tensor]
        check: resizes_by_size
      - ops: bilinear_interp
        dtype: f32
        rank: 4
        attrs: {data_format: NCHW, interp_method: bilinear}
        with: [out_size, size_tensor]
        check: resizes_by_size
      - {ops: grid_sample, dtype: f32, rank: 4, attrs: {mode: bilinear, padding_mode: [zeros, border]}}
      - {ops: pixel_shuffle, dtype: f32, rank: 4, attrs: {data_format: NCHW}}
      - {ops: rnn, dtype: f32, rank: 3, attrs: {mode: [LSTM, GRU], is_test: true}, empty: true}

      # Detection
      - ops: multiclass_nms3
        dtype: f32
        rank: {bboxes: 3, scores: 3}
        gives: [index, nms_rois_num]
        check: takes_rectangles
      - {ops: matrix_nms, dtype: f32, rank: 3, gives: [index, roisnum], check: takes_rectangles}
      - {ops: yolo_box, dtype: f32, rank: 4, attrs: {iou_aware: false}, gives: scores, check: has_square_grid}
      - {ops: roi_align, dtype: f32, rank: 4, needs: boxes_num}
      - {ops: deformable_conv, dtype: f32, rank: 4, attrs: {groups: 1, deformable_groups: 1}, needs: mask}
