# Ops that read or write a window of a tensor.
version: 1
ops:
  - op: slice
    inputs: {StartsTensor: starts, StartsTensorList: starts, EndsTensor: ends, EndsTensorList: ends}
    rewrite: slice_op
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
    variants:
      - {when: {array: Input}, to: ~, rewrite: strided_slice_array}
    limits: >-
      Walking backwards, it keeps to Python's rules for a bound that lies before the first element, which Paddle 2 moved
      to that element. Before 2.2 a stride below -1 could miss the start; where that is not kept, it warns.
    backward:
      - {op: strided_slice_grad, rewrite: strided_slice_grad}
  - op: set_value
    inputs: {Input: x, StartsTensorList: starts, EndsTensorList: ends, StepsTensorList: steps}
    ignore: [dtype]
    rewrite: set_value
    variants:
      - when: {has: ValueTensor}
        to: set_value_with_tensor
        inputs: {ValueTensor: values}
        ignore: [shape, values, bool_values, fp16_values, fp32_values, fp64_values, int32_values, int64_values]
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
    backward: [crop_tensor_grad]
  - op: crop
    inputs: {Offsets: offsets}
    rewrite: crop
    backward: [crop_grad]

infermeta:
  strided_slice: [strided_slice]
  set_value: [set_value, set_value_with_tensor]
  like(out_grad, values): [set_value_with_tensor_grad]
  crop: [crop]
