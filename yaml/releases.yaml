# The releases of Paddle 3, and what each changed. docs/releases.md has the words, and the steps for a new release.
version: 1

# From the oldest to the newest. What a row leaves out is as in the row before it.
releases:
  - {name: 3.0, format: 1, needs_weights: true}
  - {name: 3.1, format: 2, needs_weights: false}
  - {name: 3.2, format: 3}
  - {name: 3.3, format: 4}

# A later release converts these ops' attributes when it loads a file of the oldest format.
patched: [pool2d, lp_pool2d, pool3d, expand_as, repeat_interleave, repeat_interleave_with_tensor_index, leaky_relu,
          softplus, pad3d, logit, group_norm, add_group_norm_silu, nearest_interp, linear_interp, bilinear_interp,
          bicubic_interp, trilinear_interp, top_p_sampling]

# A change lasts from the release `since` through all later ones. The decomposition `old` gives an op its earlier
# meaning on both sides of the change, and `new` its later one. An op goes through its rows in this order.
changes:
  # Floats within 1e-8 of each other were equal.
  - {since: 3.1, ops: [equal, not_equal], old: equal_within_tolerance, new: equal_exactly}
  - {since: 3.1, ops: equal_all, old: equal_all_within_tolerance, new: equal_all_exactly}
  # Halves went away from zero, and integers had no kernel.
  - {since: 3.1, ops: round, old: round_half_away, new: round_half_to_even}
  - since: 3.1
    ops: [matrix_rank, matrix_rank_tol, matrix_rank_atol_rtol]
    one_release: matrix_rank gives int32 in 3.0 and int64 later
    old: cast_result(i64, i32)
    new: cast_result(i32, i64)
  # Elements at the threshold became zero.
  - since: 3.1
    ops: hardshrink
    old: hardshrink_by_mask(x, greater_than)
    new: hardshrink_by_mask(x, greater_equal)
  - since: 3.1
    ops: hardshrink_grad
    old: hardshrink_by_mask(out_grad, greater_than)
    new: hardshrink_by_mask(out_grad, greater_equal)
  # No gradient passed at the bounds.
  - since: 3.1
    ops: clip_grad
    old: clip_grad_by_mask(out_grad, open)
    new: clip_grad_by_mask(out_grad, closed)
  - since: 3.1
    ops: clip_double_grad
    old: clip_grad_by_mask(grad_x_grad, open)
    new: clip_grad_by_mask(grad_x_grad, closed)
  # At a tie, y got the whole gradient.
  - since: 3.1
    ops: maximum_grad
    old: binary_extremum_grad(greater_than, less_equal, whole)
    new: binary_extremum_grad(greater_than, less_than, halved)
  - since: 3.1
    ops: minimum_grad
    old: binary_extremum_grad(less_than, greater_equal, whole)
    new: binary_extremum_grad(less_than, greater_than, halved)
  # Each element that reached the extremum got the whole gradient.
  - since: 3.1
    ops: max_grad
    old: reduced_extremum_grad(greater_equal, whole)
    new: reduced_extremum_grad(greater_equal, shared)
  - since: 3.1
    ops: min_grad
    old: reduced_extremum_grad(less_equal, whole)
    new: reduced_extremum_grad(less_equal, shared)
  # At 0 it gave NaN.
  - {since: 3.1, ops: digamma, old: digamma_undefined_at_zero, new: digamma_infinite_at_zero}
  # It crashed if all the tensors were empty.
  - {since: 3.1, ops: concat, new: concat_along_first_axis}
  # Complex numbers had no kernel.
  - {since: 3.1, ops: [where, cumsum], new: on_each_part}
  - {since: 3.1, ops: nonzero, new: truth_of_complex(condition)}
  # A branch or loop passed on a tensor without elements.
  - {since: 3.1, ops: cf.yield, old: give_memory_to_empty_results}
  - {since: 3.1, ops: masked_fill, new: masked_fill}

  # A point halfway between two pixels went away from zero.
  - since: 3.2
    ops: [grid_sample, grid_sample_grad]
    old: snap_grid_to_pixels(half_away)
    new: snap_grid_to_pixels(half_to_even)
  # Integers had no kernel.
  - {since: 3.2, ops: [floor, ceil], new: copy_integers}
  - {since: 3.2, ops: range_v2, new: range_v2}
  - {since: 3.2, ops: median, new: median}
  # It sorted only half of a row without NaN, and so found another one of equal elements.
  - {since: 3.2, ops: nanmedian, old: lower_nanmedian(half), new: lower_nanmedian(all)}
  - since: 3.2
    ops: [repeat_interleave, repeat_interleave_grad, repeat_interleave_with_tensor_index,
          repeat_interleave_with_tensor_index_grad, repeat_interleave_with_tensor_index_double_grad]
    added: {output_size: -1}

  # A dim was multiplied by its scale in float.
  - since: 3.3
    ops: [nearest_interp, linear_interp, bilinear_interp, bicubic_interp, trilinear_interp, nearest_interp_grad,
          linear_interp_grad, bilinear_interp_grad, bicubic_interp_grad, trilinear_interp_grad]
    old: resize_size_in(f32)
    new: resize_size_in(f64)
  # Where an axis shrinks to one element, that was the first one of the input.
  - since: 3.3
    ops: [linear_interp, trilinear_interp, trilinear_interp_grad]
    old: resize_to_first_element
    new: resize_to_middle_element
  # These attributes were float32.
  - {since: 3.3, ops: leaky_relu, new: leaky_relu_in_double}
  - {since: 3.3, ops: pad3d, new: pad3d_in_double}
  - {since: 3.3, ops: linear_v2, new: linear_v2}
  - {since: 3.3, ops: interp_antialias, new: interp_antialias}
  - {since: 3.3, ops: nansum, new: nansum}
  - {since: 3.3, ops: var, new: variance}
  - {since: 3.3, ops: std, new: standard_deviation}
  - {since: 3.3, ops: slogdet_v2, new: slogdet_v2}
  - {since: 3.3, ops: trunc_divide, new: trunc_divide}
  # The name was that of a fused op with other operands.
  - {since: 3.3, ops: rms_norm, new: rms_norm}
