# Ops that concatenate, stack or split tensors.
version: 1
ops:
  - op: concat
    inputs: {AxisTensor: axis}
    # Where concat is the gradient of split, it carries split's attributes.
    ignore: [num, sections]
    infermeta: concat
    backward: [concat_grad]
  - op: split
    to: split_with_num
    inputs: {AxisTensor: axis}
    infermeta: split_with_num
    reverse: split
    variants:
      - when: {attrs: {num: 0}}
        to: split
        inputs: {SectionsTensorList: sections}
        infermeta: split
        reverse: split
    ignore: [sections]
  - op: stack
    outputs: {Y: out}
    infermeta: stack
    reverse: stack
    backward:
      - {op: stack_grad, forward: {X: x}}
  - op: unstack
    outputs: {Y: out}
    infermeta: unstack
    reverse: unstack
    backward:
      - {op: unstack_grad, ignore: [num], infermeta: unstack_grad}
  - op: unbind
    inputs: {X: input}
    rewrite: unbind
    infermeta: unbind
    reverse: mapped
