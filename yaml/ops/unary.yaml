# Mathematical functions of one tensor.
version: 1
ops:
  - {op: acos, backward: [acos_grad]}
  - {op: acosh, backward: [acosh_grad]}
  - {op: asin, backward: [asin_grad]}
  - {op: asinh, backward: [asinh_grad]}
  - {op: atan, backward: [atan_grad]}
  - {op: atanh, backward: [atanh_grad]}
  - {op: cosh, backward: [cosh_grad]}
  - {op: sinh, backward: [sinh_grad]}
  - {op: tan, backward: [tan_grad]}
  - {op: digamma, backward: [digamma_grad]}
  - {op: lgamma, backward: [lgamma_grad]}
  - {op: erf, backward: [erf_grad]}
  - {op: erfinv, backward: [erfinv_grad]}
  - {op: i0, backward: [i0_grad]}
  - {op: i0e, backward: [i0e_grad]}
  - {op: i1, backward: [i1_grad]}
  - {op: i1e, backward: [i1e_grad]}
  - {op: polygamma, backward: [polygamma_grad]}
  - {op: logit, backward: [logit_grad]}
  - {op: reciprocal, backward: [reciprocal_grad]}
  - {op: ceil, reverse: elementwise, backward: [ceil_grad]}
  - {op: floor, reverse: elementwise, backward: [floor_grad]}
  - {op: trunc, inputs: {X: input}, backward: [trunc_grad]}
  - {op: round, rewrite: round_op, reverse: elementwise, backward: [round_grad]}
  - {op: sign}
  - op: abs
    infermeta: complex_to_real
    reverse: elementwise
    backward: [abs_grad, abs_grad_grad, {op: abs_double_grad, inputs: {x: x, X: x}}]

  - {op: sin, backward: [sin_grad, sin_double_grad, sin_triple_grad]}
  - {op: cos, backward: [cos_grad, cos_double_grad, cos_triple_grad]}

  - {op: exp, rewrite: exp_or_log, infermeta: exp_or_log, reverse: exp_or_log, backward: [exp_grad]}
  - {op: expm1, rewrite: exp_or_log, infermeta: exp_or_log, reverse: exp_or_log, backward: [expm1_grad]}
  - {op: log, rewrite: exp_or_log, infermeta: exp_or_log, reverse: exp_or_log, backward: [log_grad, log_grad_grad]}
  - {op: log2, rewrite: exp_or_log, infermeta: exp_or_log, reverse: exp_or_log, backward: [log2_grad]}
  - {op: log10, rewrite: exp_or_log, infermeta: exp_or_log, reverse: exp_or_log, backward: [log10_grad]}
  - {op: log1p, rewrite: exp_or_log, infermeta: exp_or_log, reverse: exp_or_log, backward: [log1p_grad]}

  - op: square
    reverse: elementwise
    variants: [{when: {sparse: X}, to: square_sr, infermeta: like(x)}]
    backward: [square_grad, square_grad_grad]
  - op: sqrt
    reverse: elementwise
    variants: [{when: {sparse: X}, to: sqrt_sr, infermeta: like(x)}]
    backward: [sqrt_grad, sqrt_grad_grad]
  - {op: rsqrt, reverse: elementwise, backward: [rsqrt_grad, rsqrt_grad_grad]}
