# Ops that pick or place elements by index, by mask or by their position in a matrix.
version: 1
ops:
  - op: gather
    inputs: {Axis: axis}
    ignore: [overwrite]
    infermeta: gather
    backward:
      - {op: gather_grad, rewrite: gather_grad}
  - {op: gather_nd, infermeta: gather_nd, backward: [gather_nd_grad]}
  - op: scatter
    inputs: {Ids: index}
    infermeta: scatter
    limits: >-
      The gradient of X is zero in the rows that were written. Paddle 2.0 wrongly gave those rows a gradient, and the
      translation warns of that.
    backward:
      - op: scatter_grad
        rewrite: scatter_grad
        infermeta: like(out_grad, updates)
        variants:
          - {when: {writer_before: 2.0}, rewrite: early_scatter_grad}
  - op: scatter_nd_add
    infermeta: scatter
    backward: [{op: scatter_nd_add_grad, infermeta: "like(out_grad, updates)"}]
  - {op: index_select, attrs: {dim: axis}, infermeta: index_select, backward: [index_select_grad]}
  - {op: index_sample, infermeta: "take_along_axis(x, index)", backward: [index_sample_grad]}
  - {op: index_add, infermeta: scatter, backward: [{op: index_add_grad, infermeta: "like(out_grad, add_value)"}]}
  - {op: index_put, infermeta: like(x), backward: [index_put_grad]}
  - op: take_along_axis
    inputs: {Input: arr, Index: indices}
    outputs: {Result: out}
    infermeta: take_along_axis(arr, indices)
    backward: [take_along_axis_grad]
  - op: put_along_axis
    inputs: {Input: arr, Index: indices, Value: values}
    outputs: {Result: out}
    backward:
      - {op: put_along_axis_grad, forward: {Value: values, Result: out}, infermeta: put_along_axis_grad}
  - op: multiplex
    inputs: {X: inputs, Ids: index}
    infermeta: multiplex
    backward:
      - {op: multiplex_grad, forward: {X: inputs}}

  - {op: masked_select, outputs: {Y: out}, infermeta: "typed(x ?)", backward: [masked_select_grad]}
  - op: where
    rewrite: promote_floats(x, y)
    infermeta: where
    reverse: elementwise
    backward: [{op: where_grad, rewrite: "promote_floats(x, y)"}]
  - {op: where_index, to: nonzero, infermeta: nonzero}

  - op: one_hot_v2
    to: one_hot
    inputs: {depth_tensor: num_classes}
    attrs: {depth: num_classes}
    lod_of: {Out: X}
    rewrite: one_hot
    infermeta: one_hot
    reverse: mapped
  - {op: one_hot, like: one_hot_v2, rewrite: one_hot(column)}
  - {op: shard_index, inputs: {X: input}, infermeta: like(input)}

  - op: tril_triu
    to: triu
    require: {lower: false}
    infermeta: tril_triu
    variants:
      - {when: {attrs: {lower: true}}, to: tril, require: {lower: true}, infermeta: tril_triu}
    backward:
      - op: tril_triu_grad
        to: triu_grad
        variants:
          - {when: {attrs: {lower: true}}, to: tril_grad, require: {lower: true}}
  - {op: diag_v2, to: diag, infermeta: diag, backward: [diag_v2_grad]}
  - {op: diag, inputs: {Diagonal: x}, set: {offset: 0, padding_value: 0.0}}
  - {op: diag_embed, infermeta: diag_embed}
  - {op: diagonal, inputs: {Input: x}, infermeta: diagonal, backward: [diagonal_grad]}
