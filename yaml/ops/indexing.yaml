# Ops that pick or place elements by index, by mask or by their position in a matrix.
version: 1
ops:
  - op: gather
    inputs: {Axis: axis}
    ignore: [overwrite]
    backward:
      - {op: gather_grad, rewrite: gather_grad}
  - {op: gather_nd, backward: [gather_nd_grad]}
  - op: scatter
    inputs: {Ids: index}
    limits: >-
      The gradient of X is zero in the rows that were written. Paddle 2.0 wrongly gave those rows a gradient, and the
      translation does not.
    backward:
      - op: scatter_grad
        variants:
          - {when: {writer_before: 2.0}, rewrite: early_scatter_grad}
  - {op: scatter_nd_add, backward: [scatter_nd_add_grad]}
  - {op: index_select, attrs: {dim: axis}, backward: [index_select_grad]}
  - {op: index_sample, backward: [index_sample_grad]}
  - {op: index_add, backward: [index_add_grad]}
  - {op: index_put, backward: [index_put_grad]}
  - op: take_along_axis
    inputs: {Input: arr, Index: indices}
    outputs: {Result: out}
    backward: [take_along_axis_grad]
  - op: put_along_axis
    inputs: {Input: arr, Index: indices, Value: values}
    outputs: {Result: out}
    backward:
      - {op: put_along_axis_grad, forward: {Value: values, Result: out}}
  - op: multiplex
    inputs: {X: inputs, Ids: index}
    backward:
      - {op: multiplex_grad, forward: {X: inputs}}

  - {op: masked_select, outputs: {Y: out}, backward: [masked_select_grad]}
  - {op: where, backward: [where_grad]}
  - {op: where_index, to: nonzero}

  - op: one_hot_v2
    to: one_hot
    inputs: {depth_tensor: num_classes}
    attrs: {depth: num_classes}
    lod_of: {Out: X}
    rewrite: one_hot
  - {op: one_hot, like: one_hot_v2, rewrite: one_hot(column)}
  - {op: shard_index, inputs: {X: input}}

  - op: tril_triu
    to: triu
    require: {lower: false}
    variants:
      - {when: {attrs: {lower: true}}, to: tril, require: {lower: true}}
    backward:
      - op: tril_triu_grad
        to: triu_grad
        variants:
          - {when: {attrs: {lower: true}}, to: tril_grad, require: {lower: true}}
  - {op: diag_v2, to: diag, backward: [diag_v2_grad]}
  - {op: diag, inputs: {Diagonal: x}, set: {offset: 0, padding_value: 0.0}}
  - {op: diag_embed}
  - {op: diagonal, inputs: {Input: x}, backward: [diagonal_grad]}

infermeta:
  gather_nd: [gather_nd]
  scatter: [scatter, scatter_nd_add, index_add]
  like(out_grad, updates): [scatter_grad, scatter_nd_add_grad]
  like(out_grad, add_value): [index_add_grad]
  like(x): [index_put]
  index_select: [index_select]
  take_along_axis(x, index): [index_sample]
  take_along_axis(arr, indices): [take_along_axis]
  put_along_axis_grad: [put_along_axis_grad]
  multiplex: [multiplex]
  typed(x ?): [masked_select]
  nonzero: [nonzero]
  one_hot: [one_hot]
  like(input): [shard_index]
  tril_triu: [tril, triu]
  diag: [diag]
  diag_embed: [diag_embed]
  diagonal: [diagonal]
