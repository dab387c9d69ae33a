# Arithmetic on two tensors or with a number, sums of tensors, and casts.
version: 1
ops:
  - op: elementwise_add
    to: add
    rewrite: broadcasting
    backward:
      - {op: elementwise_add_grad, rewrite: broadcasting_gradient, forward: {X: x}}
      - {op: elementwise_add_grad_grad, rewrite: elementwise_add_sub_grad_grad(add)}
      - op: elementwise_add_triple_grad
        rewrite: broadcasting_gradient
        inputs: {DDX: grad_grad_x, DDY: grad_grad_y, D_DDOut: grad_grad_out_grad}
        outputs: {D_DDX: grad_grad_x_grad, D_DDY: grad_grad_y_grad}
  - {op: grad_add, to: add, rewrite: broadcasting}

  - op: elementwise_sub
    to: subtract
    rewrite: broadcasting
    backward:
      - {op: elementwise_sub_grad, rewrite: broadcasting_gradient, forward: {X: x}}
      - {op: elementwise_sub_grad_grad, rewrite: elementwise_add_sub_grad_grad(subtract)}
  - {op: minus, to: subtract}

  - op: elementwise_mul
    to: multiply
    rewrite: broadcasting
    variants:
      - {when: {sparse: X}, to: multiply_sr, rewrite: ~, ignore: [axis]}
    backward:
      - {op: elementwise_mul_grad, rewrite: broadcasting_gradient}
      - {op: elementwise_mul_grad_grad, rewrite: broadcasting_gradient}
      - op: elementwise_mul_triple_grad
        rewrite: broadcasting_gradient
        inputs: {DOut: fwd_grad_out, DDX: fwd_grad_grad_x, DDY: fwd_grad_grad_y, D_DX: grad_x_grad, D_DY: grad_y_grad,
                 D_DDOut: grad_grad_out_grad}
        outputs: {D_X: x_grad, D_Y: y_grad, D_DOut: fwd_grad_out_grad, D_DDX: fwd_grad_grad_x_grad,
                  D_DDY: fwd_grad_grad_y_grad}

  - op: elementwise_div
    to: divide
    rewrite: broadcasting
    backward:
      - {op: elementwise_div_grad, rewrite: broadcasting_gradient, forward: {X: x}}
      - op: elementwise_div_grad_grad
        to: ~
        rewrite: elementwise_div_grad_grad
        limits: It is refused if X is broadcast.

  - op: elementwise_max
    to: maximum
    rewrite: broadcasting
    backward:
      - {op: elementwise_max_grad, rewrite: "elementwise_max_min_grad(greater_than, less_equal)"}
  - op: elementwise_min
    to: minimum
    rewrite: broadcasting
    backward:
      - {op: elementwise_min_grad, rewrite: "elementwise_max_min_grad(less_than, greater_equal)"}
  - op: elementwise_fmax
    to: fmax
    rewrite: broadcasting
    backward: [{op: elementwise_fmax_grad, rewrite: broadcasting_gradient}]
  - op: elementwise_fmin
    to: fmin
    rewrite: broadcasting
    backward: [{op: elementwise_fmin_grad, rewrite: broadcasting_gradient}]
  - op: elementwise_heaviside
    to: heaviside
    rewrite: broadcasting
    backward: [{op: elementwise_heaviside_grad, rewrite: broadcasting_gradient}]

  - {op: elementwise_floordiv, to: floor_divide, rewrite: elementwise_floordiv}
  - {op: elementwise_mod, to: remainder, rewrite: elementwise_mod}

  - op: elementwise_pow
    rewrite: broadcasting
    backward:
      - op: elementwise_pow_grad
        rewrite: broadcasting_gradient
        limits: Where the base is 0, Paddle 3.1 and later give 0 in place of NaN or an infinity.
  - op: pow
    rewrite: pow_op
    inputs: {FactorTensor: y}
    attrs: {factor: y}
    backward:
      - {op: pow_grad, rewrite: pow_grad}
      - {op: pow_double_grad, limits: The factor must be a constant.}
      - {op: pow_triple_grad, limits: The factor must be a constant.}

  - {op: atan2, inputs: {X1: x, X2: y}, backward: [atan2_grad]}
  - {op: nextafter}
  - {op: lerp, backward: [lerp_grad]}

  - op: scale
    inputs: {ScaleTensor: scale}
    variants:
      - {when: {sparse: X}, to: scale_sr}
  - {op: increment, attrs: {step: value}}

  - op: clip
    variants:
      - {when: {sparse: X}, refuse: PIR cannot clip a sparse gradient by value; build the embedding without is_sparse}
    backward:
      - {op: clip_grad, rewrite: "clip_grad(out_grad, X@GRAD)"}
      - {op: clip_double_grad, rewrite: "clip_grad(grad_x_grad, grad_out@GRAD)"}

  - op: sum
    to: add_n
    inputs: {X: inputs}
    variants:
      - {when: {array: X}, to: ~, rewrite: sum_arrays}

  - {op: cast, attrs: {out_dtype: dtype}, ignore: [in_dtype]}
  - {op: transfer_dtype, like: cast, to: cast}

infermeta:
  broadcast_of(x, y): [fmax, fmin, heaviside, nextafter]
  broadcast_of(x, y, weight): [lerp]
  atan2: [atan2]
  increment: [increment]
  like(x): [multiply_sr, scale_sr]
