# Paddle 2.6. A program for it is then fitted to the oldest release of Paddle 3, whose ops are nearest to its own.
version: 1
destinations:
  legacy:
    cures:
      # Most people write the legacy format for OpenVINO or Paddle-Lite. OpenVINO fails on a product with a vector once
      # it has fused a later scale into that vector. Both need both operands of a batch norm, and know no bitwise ops.
      - {ops: matmul, use: matmul_by_column}
      - {ops: batch_norm, use: batch_norm_with_scale_and_bias}
      - {ops: [bitwise_and, bitwise_or, bitwise_xor, bitwise_not], dtype: bool, use: bitwise_as_logical}
      # Paddle 2.6 cannot cast an empty tensor, and the runtimes lack many float64 kernels.
      - {ops: cast, dtype: f64, use: narrow}
      # Paddle 2.6 lacks these ops.
      - {ops: swiglu, use: swiglu}
      - {ops: copysign, use: copysign}
      - {ops: baddbmm, use: baddbmm}
      - {ops: gammaln, use: unary_op(lgamma)}
      - {ops: memcpy, use: unary_op(assign)}
      - {ops: empty_like, use: empty_like}
      - {ops: bitwise_left_shift, use: bitwise_left_shift}
      - {ops: bitwise_right_shift, use: bitwise_right_shift}
      - {ops: [fractional_max_pool2d, fractional_max_pool3d], use: fractional_max_pool}
      - {ops: gammaincc, use: gammaincc}
      - {ops: lp_pool2d, use: lp_pool2d}
      - {ops: lu_solve, use: lu_solve}
      - {ops: matrix_rank_atol_rtol, use: matrix_rank_atol_rtol}
      - {ops: reduce_as, use: reduce_as}
      - {ops: svdvals, use: svdvals}
      # It lacks these arguments, or uses them otherwise.
      - {ops: flatten, dtype: bool, use: move_bools_as_integers}
      - {ops: scale, dtype: f64, use: scale_in_double}
      - {ops: thresholded_relu, use: thresholded_relu_with_value}
      - {ops: sigmoid_cross_entropy_with_logits, use: sigmoid_cross_entropy_with_pos_weight}
      - {ops: kldiv_loss, use: kldiv_loss_with_log_target}
      - {ops: argsort, use: stable_argsort}
      - {ops: nanmedian, use: lower_nanmedian(half)}
      - {ops: bincount, use: bincount_with_computed_length}
      - {ops: histogram, use: weighted_histogram}
      - {ops: eye, use: eye_of_computed_size}
      - {ops: [max_pool2d_with_index, max_pool3d_with_index], use: max_pool_in_ceil_mode}
      - {ops: linspace, use: linspace_with_int32_count}
      - {ops: p_norm, use: norm_of_scalar}
      # It has no kernel for complex numbers.
      - {ops: assign_value_, dtype: [c64, c128], use: complex_constant}
      - {ops: [isnan, isinf], dtype: [c64, c128], use: test_each_part(logical_or)}
      - {ops: isfinite, dtype: [c64, c128], use: test_each_part(logical_and)}
      - {ops: [all, any], dtype: [c64, c128], use: truth_of_complex(x)}
      # It fails if all the tensors are empty.
      - {ops: stack, use: stack_along_first_axis}
      - {ops: concat, use: concat_along_first_axis}
      # It copies a dim for a 0 even if the tensor is empty, and moves a bound before the first element onto it.
      - {ops: reshape, when: may_be_empty, use: reshape_from_vector}
      - {ops: strided_slice, use: step_forward(strides)}
      - {ops: [set_value, set_value_with_tensor], use: step_forward(steps)}
      # It fails on a negative index, or reads outside the tensor.
      - {ops: [gather, index_add, index_select, scatter], use: "indices_from_start(x, index)"}
      - {ops: [put_along_axis, take_along_axis], use: "indices_from_start(arr, indices)"}
      - {ops: [gather_nd, scatter_nd_add], use: coordinates_from_start}
