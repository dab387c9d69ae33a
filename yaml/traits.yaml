# Properties of PIR ops that their signatures do not tell. `op:name` is an operand, attribute or result of the op.
version: 1
traits:
  # An op with a signature is pure unless it overwrites an operand or its entry says `effect: ordered`. These take any
  # number of operands and are pure too, so they may be moved, or dropped if nothing reads their results.
  pure: [builtin.combine, builtin.split, builtin.slice, cf.stack_create]
  # It changes an operand, though its name does not end in `_`.
  has_effect: [array_pop]

  # The operand chooses elements. It keeps its dtype when the op is computed in a wider one.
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
            where:condition, where_grad:condition]
