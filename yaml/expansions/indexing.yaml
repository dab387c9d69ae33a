# Ops that make, reshape, slice, index and sort tensors. Nearly all of them end in `gather`, `where` and `concat`.
version: 1
expansions:
  # Item assignment and slices.
  - {ops: [set_value, set_value_with_tensor], use: set_value_by_concat}
  - {ops: [set_value, set_value_with_tensor], use: set_value_by_mask}
  - {ops: index_put, use: index_put_by_mask}
  - {ops: index_put, use: index_put_by_rows}
  - {ops: strided_slice, use: strided_slice_as_slice}
  - {ops: [slice, strided_slice], use: slice_by_gather}
  - {ops: crop, use: crop_by_slices}
  - {ops: [partial_concat, partial_sum], use: partial_by_slices}

  # Shapes.
  - {ops: numel, use: numel_from_shape}
  - {ops: is_empty, use: is_empty_from_shape}
  - {ops: squeeze, use: squeeze_as_reshape}
  - {ops: unsqueeze, use: unsqueeze_as_reshape}
  - {ops: flatten, use: flatten_as_reshape}

  # Joining, separating, repeating and padding.
  - {ops: [unbind, unstack], use: unbind_by_slices}
  - {ops: [split, split_with_num], use: split_by_slices}
  - {ops: stack, use: stack_by_concat}
  - {ops: expand_as, use: expand_as_by_expand}
  - {ops: broadcast_tensors, use: broadcast_by_expand}
  - {ops: meshgrid, use: meshgrid_by_expand}
  - {ops: tile, use: tile_by_gather}
  - {ops: [flip, reverse], use: flip_by_gather}
  - {ops: roll, use: roll_by_slices}
  - {ops: pad, use: pad_by_concat}
  - {ops: pad3d, use: pad3d_by_axes}

  # Creation.
  - {ops: [full_like, fill], use: full_like_by_shape}
  - {ops: full_batch_size_like, use: full_with_batch_size}
  - {ops: empty, use: empty_as_zeros}
  - {ops: empty_like, use: empty_like}
  - {ops: increment, use: increment_by_add}
  - {ops: eye, use: eye_by_comparison}
  - {ops: arange, use: arange_as_constant}
  - {ops: arange, use: arange_from_zero}
  - {ops: linspace, use: linspace_by_arange}
  - {ops: logspace, use: logspace_by_power}
  - {ops: [tril_indices, triu_indices], use: triangle_indices_as_constant}
  - {ops: one_hot, use: one_hot_by_comparison}
  - {ops: sequence_mask, use: sequence_mask_by_comparison}
  - {ops: shard_index, use: shard_index_by_comparison}

  # Diagonals.
  - {ops: [tril, triu], use: triangle_by_mask}
  - {ops: [diagonal, trace], use: diagonal_by_gather}
  - {ops: diag, use: diag_by_mask}
  - {ops: diag_embed, use: diag_embed_by_mask}
  - {ops: fill_diagonal, use: fill_diagonal_by_mask}
  - {ops: fill_diagonal_tensor, use: fill_diagonal_tensor_by_mask}

  # Reading at indices.
  - {ops: gather, use: gather_by_vector}
  - {ops: gather, use: gather_along_first_axis}
  - {ops: index_select, use: index_select_as_gather}
  - {ops: gather_nd, use: gather_nd_by_rows}
  - {ops: take_along_axis, use: take_along_axis_by_gather}
  - {ops: index_sample, use: index_sample_by_gather}
  - {ops: embedding, use: embedding_by_gather}
  - {ops: multiplex, use: multiplex_by_gather}
  - {ops: repeat_interleave, use: repeat_interleave_by_gather}
  - {ops: repeat_interleave_with_tensor_index, use: repeat_interleave_by_counts}
  - {ops: frame, use: frame_by_gather}
  - {ops: masked_select, use: masked_select_by_gather}
  - {ops: gather_tree, use: gather_tree_by_doubling}

  # Writing at indices.
  - {ops: scatter, use: scatter_on_matrix}
  - {ops: scatter, use: scatter_by_pairs}
  - {ops: scatter, use: scatter_by_bits}
  - {ops: scatter_nd_add, use: scatter_nd_add_on_matrix}
  - {ops: index_add, use: index_add_by_rows}
  - {ops: put_along_axis, use: put_along_axis_by_rows}
  - {ops: segment_pool, use: segment_pool_by_rows}
  - {ops: [send_u_recv, send_ue_recv], use: send_and_receive_by_rows}
  - {ops: send_uv, use: send_uv_by_gather}
  - {ops: bincount, use: bincount_by_rows}
  - {ops: histogram, use: histogram_by_rows}
  - {ops: overlap_add, use: overlap_add_by_rows}

  # Sorting and searching.
  - {ops: argsort, use: argsort_by_topk}
  - {ops: topk, use: topk_of_last_axis}
  - {ops: topk, use: topk_by_argsort}
  - {ops: kthvalue, use: kthvalue_by_topk}
  - {ops: mode, use: mode_by_sorting}
  - {ops: searchsorted, use: searchsorted_by_bisection}
  - {ops: [cummax, cummin], use: running_extreme_by_doubling}
  - {ops: unique_consecutive, use: unique_consecutive_by_runs}
  - {ops: unique, use: unique_by_sorting}
  - {ops: nanmedian, use: nanmedian_by_sorting}
