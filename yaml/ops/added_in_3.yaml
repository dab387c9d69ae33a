# The legacy ops that Paddle 3 added. It writes them only with PIR switched off, and none is a way back to 2.6.
version: 1
ops:
  - {op: bitwise_left_shift, infermeta: "broadcast_of(x, y)"}
  - {op: bitwise_right_shift, infermeta: "broadcast_of(x, y)"}
  - {op: copysign, infermeta: "broadcast_of(x, y)", backward: [copysign_grad]}
  - {op: gammaincc, infermeta: "broadcast_of(x, y)", backward: [gammaincc_grad]}
  - {op: trunc_divide, infermeta: "broadcast_of(x, y)"}
  - {op: gammaln, backward: [gammaln_grad]}
  - {op: rint, backward: [rint_grad]}
  - {op: masked_fill, infermeta: masked_fill, backward: [masked_fill_grad]}
  - {op: swiglu, infermeta: swiglu, backward: [{op: swiglu_grad, infermeta: "like(x, y)"}]}

  - {op: baddbmm, infermeta: baddbmm, backward: [baddbmm_grad]}
  - {op: linear_v2, infermeta: linear_v2, backward: [linear_v2_grad]}
  - {op: lu_solve, backward: [{op: lu_solve_grad, keep: [b_grad, lu_grad]}]}
  - {op: matrix_rank_atol_rtol, infermeta: matrix_rank}
  - {op: slogdet_v2, infermeta: slogdet_v2, backward: [slogdet_v2_grad]}
  - {op: svdvals, infermeta: svdvals, backward: [svdvals_grad]}

  - {op: median, infermeta: nanmedian, backward: [median_grad]}
  - op: nansum
    infermeta: reduce
    backward: [{op: nansum_grad, defaults: {reduce_all: false}}]
  - {op: reduce_as, infermeta: reduce_as, backward: [reduce_as_grad]}
  - {op: std, infermeta: variance, backward: [std_grad]}
  - {op: var, infermeta: variance, backward: [var_grad]}
  - {op: variance, infermeta: variance}

  - {op: fractional_max_pool2d, infermeta: fractional_max_pool, backward: [fractional_max_pool2d_grad]}
  - {op: fractional_max_pool3d, infermeta: fractional_max_pool, backward: [fractional_max_pool3d_grad]}
  - {op: lp_pool2d, infermeta: pool, backward: [lp_pool2d_grad]}
  - {op: interp_antialias, infermeta: interpolate, backward: [interp_antialias_grad]}
  - {op: embedding_with_scaled_gradient, infermeta: embedding, backward: [embedding_with_scaled_gradient_grad]}

  - {op: shape64, infermeta: shape}
  - op: range_v2
    set: {place: undefined}
    defaults: {dtype: -1}
    rewrite: range_or_linspace(start, end, step)
    infermeta: range_v2
  - {op: binomial, effect: ordered, infermeta: binomial}
  - {op: standard_gamma, effect: ordered}
  - {op: random, effect: ordered, infermeta: like(x)}

  - {op: asgd, infermeta: optimizer_update}
  - {op: nadam, infermeta: optimizer_update}
  - {op: radam, infermeta: optimizer_update}
  - {op: rprop, infermeta: optimizer_update}
