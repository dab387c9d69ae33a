# Ops that give the same elements another shape or order, or repeat them.
version: 1
ops:
  - op: reshape2
    to: reshape
    inputs: {ShapeTensor: shape, Shape: shape}
    shape_of: {XShape: X}
    rewrite: reshape_op
    infermeta: reshape
    reverse: reshape
    backward:
      - {op: reshape2_grad, inputs: {XShape: x}}
      - {op: reshape2_grad_grad, inputs: {DOut: grad_out, DDX: grad_x_grad}, ignore: [X]}
  - op: reshape
    inputs: {ShapeTensor: shape, Shape: shape}
    rewrite: reshape_op
    backward:
      - {op: reshape_grad, ignore: [Out]}

  - op: flatten_contiguous_range
    to: flatten
    shape_of: {XShape: X}
    infermeta: flatten
    reverse: reshape
    backward:
      - {op: flatten_contiguous_range_grad, inputs: {XShape: x}}
  - op: flatten2
    to: ~
    shape_of: {XShape: X}
    rewrite: flatten_op
    backward:
      - {op: flatten2_grad, to: reshape_grad, inputs: {XShape: x}, ignore: [axis]}
  - op: flatten
    to: ~
    rewrite: flatten_op
    backward:
      - {op: flatten_grad, to: reshape_grad, ignore: [axis]}

  - op: squeeze2
    to: squeeze
    attrs: {axes: axis}
    shape_of: {XShape: X}
    rewrite: squeeze_op
    infermeta: squeeze
    reverse: reshape
    limits: >-
      An unknown dim is taken to be 1 if the axes name it, and to be larger if there are no axes. A warning says where
      the translation relies on that.
    backward:
      - {op: squeeze2_grad, inputs: {XShape: x}}
  - op: squeeze
    attrs: {axes: axis}
    rewrite: squeeze_op
    backward: [squeeze_grad]
  - op: unsqueeze2
    to: unsqueeze
    inputs: {AxesTensorList: axis, AxesTensor: axis}
    attrs: {axes: axis}
    shape_of: {XShape: X}
    infermeta: unsqueeze
    reverse: reshape
    backward:
      - {op: unsqueeze2_grad, inputs: {XShape: x}}
  - op: unsqueeze
    inputs: {AxesTensorList: axis, AxesTensor: axis}
    attrs: {axes: axis}
    backward: [unsqueeze_grad]

  - op: transpose2
    to: transpose
    attrs: {axis: perm}
    ignore: [data_format]
    shape_of: {XShape: X}
    infermeta: transpose
    reverse: mapped
    backward:
      - {op: transpose2_grad, ignore: [XShape], infermeta: transpose_grad}
  - op: transpose
    attrs: {axis: perm}
    ignore: [data_format]
    backward:
      - {op: transpose_grad, ignore: [X, Out]}

  - op: expand_v2
    to: expand
    inputs: {Shape: shape, expand_shapes_tensor: shape}
    infermeta: expand
    reverse: expand
    backward: [expand_v2_grad]
  - op: expand_as_v2
    to: expand_as
    inputs: {Y: y, target_tensor: y}
    rewrite: expand_as_v2
    infermeta: expand_as
    reverse: expand_as
    backward:
      - {op: expand_as_v2_grad, to: ~, ignore: [target_shape, Y, target_tensor], rewrite: expand_as_v2_grad}
  - op: tile
    inputs: {RepeatTimes: repeat_times, repeat_times_tensor: repeat_times}
    infermeta: tile
    reverse: mapped
    backward: [tile_grad]
  - op: expand
    to: tile
    inputs: {ExpandTimes: repeat_times, expand_times_tensor: repeat_times}
    attrs: {expand_times: repeat_times}
    backward: [expand_grad]
  - op: expand_as
    to: tile
    set: {repeat_times: []}
    rewrite: expand_as
    backward:
      - {op: expand_as_grad, rewrite: expand_as}
  - op: broadcast_tensors
    inputs: {X: input}
    infermeta: broadcast_tensors
    backward: [broadcast_tensors_grad]
  - op: meshgrid
    inputs: {X: inputs}
    infermeta: meshgrid
    backward:
      - {op: meshgrid_grad, inputs: {Out@GRAD: out_grad, outputs@GRAD: out_grad}}
  - op: repeat_interleave
    attrs: {Repeats: repeats, dim: axis}
    set: {output_size: -1}
    ignore: [output_size]
    infermeta: repeat_interleave
    variants:
      - when: {has: RepeatsTensor}
        to: repeat_interleave_with_tensor_index
        inputs: {RepeatsTensor: repeats}
        infermeta: repeat_interleave_with_tensor_index
    backward:
      - op: repeat_interleave_grad
        variants:
          - when: {has: RepeatsTensor}
            to: repeat_interleave_with_tensor_index_grad
            inputs: {RepeatsTensor: repeats}

  - {op: flip, defaults: {axis: []}, attr_aliases: {dims: axis}, infermeta: like(x)}
  - op: reverse
    rewrite: reverse_op
    infermeta: like(x)
    reverse: mapped
    variants:
      - {when: {array: X}, to: ~, rewrite: reverse_array}
  - op: roll
    inputs: {ShiftsTensor: shifts}
    attr_aliases: {dims: axis}
    infermeta: like(x)
    backward: [roll_grad]

  - {op: as_strided, refuse: "it is a view of another tensor's memory, which only eager mode supports"}
  - {op: view_shape, refuse: "it is a view of another tensor's memory, which only eager mode supports"}
  - {op: view_dtype, refuse: "it is a view of another tensor's memory, which only eager mode supports"}
  - {op: tensor_unfold, refuse: "it is a view of another tensor's memory, which only eager mode supports"}
  - {op: index_select_strided, refuse: "it is a view of another tensor's memory, which only eager mode supports"}
