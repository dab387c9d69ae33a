# Padding.
version: 1
ops:
  - op: pad
    infermeta: pad
    backward:
      - {op: pad_grad, forward: {X: x}}
  - op: pad3d
    inputs: {Paddings: paddings}
    attrs: {value: pad_value}
    infermeta: pad3d(x)
    reverse: mapped
    backward:
      - pad3d_grad
      - op: pad3d_double_grad
        inputs: {grad_x@GRAD: grad_x_grad}
        outputs: {grad_out@GRAD: grad_out_grad}
        infermeta: pad3d(grad_x_grad)
  - op: pad2d
    to: pad3d
    inputs: {Paddings: paddings}
    rewrite: pad2d(out, x)
    backward:
      - {op: pad2d_grad, rewrite: "pad2d(x_grad, x, out_grad)"}
  - op: pad_constant_like
    to: ~
    lod_of: {Out: X}
    rewrite: pad_constant_like
    backward:
      - {op: pad_constant_like_grad, to: ~, ignore: [pad_value, X], rewrite: pad_constant_like_grad}
