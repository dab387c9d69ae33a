# Ops that make, fill or copy a tensor.
version: 1
ops:
  - op: fill_constant
    to: full
    set: {place: undefined}
    rewrite: fill_constant
    infermeta: full
    reverse: full
    limits: A SelectedRows output is refused.
  - op: fill_constant_batch_size_like
    to: full_batch_size_like
    set: {place: undefined}
    rewrite: fill_constant_batch_size_like
    infermeta: full_batch_size_like
    reverse: mapped
  - op: fill_any_like
    to: full_like
    set: {place: undefined}
    lod_of: {Out: X}
    fallback: {dtype: dtype_of(x)}
    infermeta: full_like
    reverse: full_like
    variants:
      - {when: {array: X}, to: ~, require: {value: 0.0}, ignore: [dtype], rewrite: zeros_like_array}
  - op: fill_zeros_like
    to: full_like
    set: {value: 0.0, place: undefined}
    defaults: {dtype: -1}
    lod_of: {Out: X}
    fallback: {dtype: dtype_of(x)}
  - op: fill_zeros_like2
    to: full_like
    set: {value: 0.0, place: undefined}
    lod_of: {Out: X}
  - op: fill_any
    to: fill
    rewrite: fill_any
    backward:
      - {op: fill_any_grad, to: ~, rewrite: constant_gradient, ignore: [value, value_float, value_int]}
  - {op: fill_diagonal, infermeta: like(x), backward: [{op: fill_diagonal_grad, infermeta: like(out_grad)}]}
  - op: fill_diagonal_tensor
    infermeta: like(x)
    backward: [{op: fill_diagonal_tensor_grad, infermeta: like(out_grad)}]
  - op: empty
    set: {place: undefined}
    inputs: {ShapeTensor: shape, ShapeTensorList: shape}
    infermeta: of_given_shape

  - {op: assign_value, set: {place: undefined}, rewrite: assign_value, infermeta: assign_value, reverse: assign_value}
  - {op: fill, to: ~, rewrite: fill_op}

  - op: range
    to: arange
    set: {place: undefined}
    defaults: {dtype: -1}
    rewrite: range_or_linspace(start, end, step)
    infermeta: arange
    reverse: arange
  - op: linspace
    set: {place: undefined}
    inputs: {Num: number}
    defaults: {dtype: -1}
    rewrite: range_or_linspace(start, stop)
    infermeta: linspace(number)
    reverse: mapped
  - op: logspace
    set: {place: undefined}
    rewrite: "range_or_linspace(start, stop, base)"
    infermeta: linspace(num)
    reverse: mapped
  - {op: eye, set: {place: undefined}, infermeta: eye}
  - {op: tril_indices, set: {place: undefined}, infermeta: "tril_triu_indices(rows, cols)"}
  - {op: triu_indices, set: {place: undefined}, infermeta: "tril_triu_indices(row, col)"}

  - {op: shape, infermeta: shape}
  - {op: size, to: numel, inputs: {Input: x}, outputs: {Out: size}, infermeta: numel}

  - op: assign
    infermeta: assign
    reverse: assign
    variants:
      - {when: {array: X}, to: ~, rewrite: assign_array}
      # PIR cannot copy a SelectedRows, and none of its ops changes a sparse gradient in place.
      - {when: {sparse: X}, to: ~, same_as: {Out: X}}
  # In PIR, the executor decides where memory is placed and how it is shared.
  - {op: share_data, to: assign, rewrite: share_data}
  - {op: share_buffer, to: ~, ignore: [share_dims_and_dtype, share_dims], rewrite: share_buffer}
  - {op: memcpy, to: assign, ignore: [dst_place_type]}
  - {op: memcpy_d2h, to: assign, ignore: [dst_place_type]}
  - {op: memcpy_h2d, to: assign, ignore: [dst_place_type]}
  - op: transfer_layout
    to: ~
    rewrite: transfer_layout
    limits: It converts only between NCHW and NHWC.

  # Paddle-Lite's moves between devices and their storage layouts, which keep every element in its logical place.
  - {op: io_copy, to: assign, inputs: {Input: x}, outputs: {Out: out}}
  - {op: io_copy_once, like: io_copy, to: assign}
  - {op: layout, like: io_copy, to: assign}
  - {op: layout_once, like: io_copy, to: assign}
