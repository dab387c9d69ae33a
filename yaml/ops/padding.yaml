# Ops that add a border to a tensor.
version: 1
ops:
  - op: pad
    backward:
      - {op: pad_grad, forward: {X: x}}
  - op: pad3d
    inputs: {Paddings: paddings}
    attrs: {value: pad_value}
    backward:
      - pad3d_grad
      - {op: pad3d_double_grad, inputs: {grad_x@GRAD: grad_x_grad}, outputs: {grad_out@GRAD: grad_out_grad}}
  - op: pad2d
    to: pad3d
    inputs: {Paddings: paddings}
    rewrite: pad_image(out, x)
    backward:
      - {op: pad2d_grad, rewrite: "pad_image(x_grad, x, out_grad)"}
  - op: pad_constant_like
    to: ~
    lod_of: {Out: X}
    rewrite: pad_like
    backward:
      - {op: pad_constant_like_grad, to: ~, ignore: [pad_value, X], rewrite: pad_like_grad}

infermeta:
  padded_volume(x): [pad3d]
  padded_volume(grad_x_grad): [pad3d_double_grad]
