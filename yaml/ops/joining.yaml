# Ops that join tensors, or take one apart.
version: 1
ops:
  - op: concat
    inputs: {AxisTensor: axis}
    # As the gradient of split, it carries that op's attributes.
    ignore: [num, sections]
    backward: [concat_grad]
  - op: split
    to: split_with_num
    inputs: {AxisTensor: axis}
    variants:
      - when: {attrs: {num: 0}}
        to: split
        inputs: {SectionsTensorList: sections}
    ignore: [sections]
  - op: stack
    outputs: {Y: out}
    backward:
      - {op: stack_grad, forward: {X: x}}
  - op: unstack
    outputs: {Y: out}
    backward:
      - {op: unstack_grad, ignore: [num]}
  - op: unbind
    inputs: {X: input}
    rewrite: take_apart

infermeta:
  unstacked: [unstack]
  unbound: [unbind]
  restacked: [unstack_grad]
