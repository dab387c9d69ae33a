# Arithmetic on two tensors or with a number, sums of tensors, and casts.
version: 1
ops:
  - op: elementwise_add
    to: add
    broadcast: true
    infermeta: arithmetic
    reverse: elementwise
    backward:
      - {op: elementwise_add_grad, broadcast: true, forward: {X: x}}
      - {op: elementwise_add_grad_grad, rewrite: elementwise_add_sub_grad_grad(add)}
      - op: elementwise_add_triple_grad
        broadcast: true
        inputs: {DDX: grad_grad_x, DDY: grad_grad_y, D_DDOut: grad_grad_out_grad}
        outputs: {D_DDX: grad_grad_x_grad, D_DDY: grad_grad_y_grad}
  - {op: grad_add, to: add, broadcast: true}

  - op: elementwise_sub
    to: subtract
    broadcast: true
    infermeta: arithmetic
    reverse: elementwise
    backward:
      - {op: elementwise_sub_grad, broadcast: true, forward: {X: x}}
      - {op: elementwise_sub_grad_grad, rewrite: elementwise_add_sub_grad_grad(subtract)}
  - {op: minus, to: subtract}

  - op: elementwise_mul
    to: multiply
    broadcast: true
    infermeta: arithmetic
    reverse: elementwise
    variants:
      - {when: {sparse: X}, to: multiply_sr, broadcast: false, ignore: [axis], infermeta: like(x)}
    backward:
      - {op: elementwise_mul_grad, broadcast: true}
      # Without x_grad, the kernel overwrites the operand from which it then computes y_grad.
      - {op: elementwise_mul_grad_grad, broadcast: true, keep: [x_grad]}
      - op: elementwise_mul_triple_grad
        broadcast: true
        inputs: {DOut: fwd_grad_out, DDX: fwd_grad_grad_x, DDY: fwd_grad_grad_y, D_DX: grad_x_grad, D_DY: grad_y_grad,
                 D_DDOut: grad_grad_out_grad}
        outputs: {D_X: x_grad, D_Y: y_grad, D_DOut: fwd_grad_out_grad, D_DDX: fwd_grad_grad_x_grad,
                  D_DDY: fwd_grad_grad_y_grad}

  - op: elementwise_div
    to: divide
    broadcast: true
    infermeta: arithmetic
    reverse: elementwise
    backward:
      - {op: elementwise_div_grad, broadcast: true, forward: {X: x}}
      - op: elementwise_div_grad_grad
        to: ~
        rewrite: elementwise_div_grad_grad
        limits: It is refused if X is broadcast.

  - op: elementwise_max
    to: maximum
    broadcast: true
    infermeta: arithmetic
    reverse: elementwise
    backward:
      - {op: elementwise_max_grad, broadcast: true}
  - op: elementwise_min
    to: minimum
    broadcast: true
    infermeta: arithmetic
    reverse: elementwise
    backward:
      - {op: elementwise_min_grad, broadcast: true}
  - op: elementwise_fmax
    to: fmax
    broadcast: true
    infermeta: broadcast_of(x, y)
    reverse: elementwise
    backward: [{op: elementwise_fmax_grad, broadcast: true}]
  - op: elementwise_fmin
    to: fmin
    broadcast: true
    infermeta: broadcast_of(x, y)
    reverse: elementwise
    backward: [{op: elementwise_fmin_grad, broadcast: true}]
  - op: elementwise_heaviside
    to: heaviside
    broadcast: true
    infermeta: broadcast_of(x, y)
    reverse: elementwise
    backward: [{op: elementwise_heaviside_grad, broadcast: true}]

  - op: elementwise_floordiv
    to: floor_divide
    rewrite: elementwise_floordiv
    infermeta: arithmetic
    reverse: elementwise
  - {op: elementwise_mod, to: remainder, rewrite: elementwise_mod, infermeta: arithmetic, reverse: elementwise}

  - op: elementwise_pow
    broadcast: true
    infermeta: arithmetic
    reverse: elementwise
    backward:
      - op: elementwise_pow_grad
        broadcast: true
        limits: Where the base is 0, Paddle 3.1 and later give 0 in place of NaN or an infinity.
  - op: pow
    rewrite: pow_op
    inputs: {FactorTensor: y}
    attrs: {factor: y}
    reverse: elementwise
    backward:
      - {op: pow_grad, rewrite: pow_grad}
      - {op: pow_double_grad, keep: [x_grad], limits: The factor must be a constant.}
      - {op: pow_triple_grad, keep: [x_grad], limits: The factor must be a constant.}

  - op: atan2
    inputs: {X1: x, X2: y}
    rewrite: promote_floats(x, y)
    infermeta: atan2
    reverse: mapped
    backward: [{op: atan2_grad, rewrite: "promote_floats(x, y)"}]
  - {op: nextafter, rewrite: "promote_floats(x, y)", infermeta: "broadcast_of(x, y)", reverse: mapped}
  - {op: lerp, infermeta: "broadcast_of(x, y, weight)", backward: [lerp_grad]}

  - op: scale
    inputs: {ScaleTensor: scale}
    infermeta: scale
    reverse: elementwise
    variants:
      - {when: {has: BiasTensor}, to: ~, rewrite: scale_with_bias_tensor}
      - {when: {sparse: X}, to: scale_sr, infermeta: like(x)}
  - {op: increment, attrs: {step: value}, infermeta: increment, reverse: elementwise}

  - op: clip
    infermeta: like(x)
    reverse: elementwise
    variants:
      - {when: {sparse: X}, refuse: PIR cannot clip a sparse gradient by value; build the embedding without is_sparse}
    backward:
      - clip_grad
      - clip_double_grad

  - op: sum
    to: add_n
    inputs: {X: inputs}
    infermeta: add_n
    variants:
      - {when: {array: X}, to: ~, rewrite: sum_arrays}

  - {op: cast, attrs: {out_dtype: dtype}, ignore: [in_dtype], infermeta: cast, reverse: cast}
  - {op: transfer_dtype, like: cast, to: cast}
