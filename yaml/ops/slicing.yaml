# Ops that read or write a slice of a tensor.
version: 1
ops:
  - op: slice
    inputs: {StartsTensor: starts, StartsTensorList: starts, EndsTensor: ends, EndsTensorList: ends}
    rewrite: slice_op
    infermeta: slice
    reverse: slice
    variants:
      - {when: {array: Input}, to: ~, rewrite: slice_array}
    backward:
      - op: slice_grad
        rewrite: slice_op
        variants:
          - {when: {array: Input}, to: ~, rewrite: slice_array_grad}
  - op: strided_slice
    inputs: {Input: x, StartsTensor: starts, StartsTensorList: starts, EndsTensor: ends, EndsTensorList: ends,
             StridesTensor: strides, StridesTensorList: strides}
    rewrite: strided_slice
    infermeta: strided_slice
    reverse: strided_slice
    variants:
      - {when: {array: Input}, to: ~, rewrite: strided_slice_array}
    limits: >-
      Before Paddle 2.2, a stride below -1 could skip the start. The translation reproduces that for Paddle 1, and gives
      a warning for 2.0 and 2.1, and for a computed stride.
    backward:
      - {op: strided_slice_grad, rewrite: strided_slice_grad}
  - op: set_value
    inputs: {Input: x, StartsTensorList: starts, EndsTensorList: ends, StepsTensorList: steps}
    ignore: [dtype]
    rewrite: set_value
    infermeta: set_value
    reverse: set_value
    variants:
      - when: {has: ValueTensor}
        to: set_value_with_tensor
        inputs: {ValueTensor: values}
        ignore: [shape, values, bool_values, fp16_values, fp32_values, fp64_values, int32_values, int64_values]
        infermeta: set_value
        reverse: set_value
    backward:
      - op: set_value_grad
        to: set_value
        inputs: {Out@GRAD: x}
        outputs: {Input@GRAD: out}
        set: {shape: [1], values: [0]}
        ignore: [shape, values, bool_values, fp16_values, fp32_values, fp64_values, int32_values, int64_values]
        rewrite: set_value_grad
        variants:
          - when: {has: ValueTensor}
            to: ~
            rewrite: set_value_with_tensor_grad

  - op: crop_tensor
    to: crop
    inputs: {ShapeTensor: shape, Shape: shape, OffsetsTensor: offsets, Offsets: offsets}
    infermeta: crop
    reverse: mapped
    backward: [crop_tensor_grad]
  - op: crop
    inputs: {Offsets: offsets}
    rewrite: crop
    backward: [crop_grad]

infermeta:
  like(out_grad, values): [set_value_with_tensor_grad]
