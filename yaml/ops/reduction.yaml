# Reductions, norms, and cumulative sums and products.
version: 1
ops:
  - op: reduce_mean
    to: mean
    rewrite: reduce_op
    inputs: {AxisTensor: axis, AxisTensorList: axis}
    attrs: {dim: axis}
    infermeta: reduce
    reverse: reduce
    backward: [{op: reduce_mean_grad, rewrite: reduce_grad}]
  - op: reduce_sum
    like: reduce_mean
    to: sum
    attrs: {out_dtype: dtype}
    infermeta: reduce
    reverse: reduce
    backward: [{op: reduce_sum_grad, rewrite: reduce_grad}]
  - op: reduce_prod
    like: reduce_mean
    to: prod
    infermeta: reduce
    reverse: reduce
    backward: [{op: reduce_prod_grad, rewrite: reduce_grad}]
  - op: reduce_amax
    like: reduce_mean
    to: amax
    infermeta: reduce
    reverse: reduce
    backward: [{op: reduce_amax_grad, rewrite: reduce_grad}]
  - op: reduce_amin
    like: reduce_mean
    to: amin
    infermeta: reduce
    reverse: reduce
    backward: [{op: reduce_amin_grad, rewrite: reduce_grad}]
  - op: reduce_max
    like: reduce_mean
    to: max
    infermeta: reduce
    reverse: reduce
    backward: [{op: reduce_max_grad, rewrite: reduce_grad}]
  - op: reduce_min
    like: reduce_mean
    to: min
    infermeta: reduce
    reverse: reduce
    backward: [{op: reduce_min_grad, rewrite: reduce_grad}]
  - op: reduce_all
    like: reduce_mean
    to: all
    infermeta: reduce
    reverse: reduce
    limits: The axes must be constants.
  - {op: reduce_any, like: reduce_all, to: any, infermeta: reduce, reverse: reduce}
  - op: frobenius_norm
    like: reduce_all
    infermeta: frobenius_norm
    reverse: reduce
    backward: [{op: frobenius_norm_grad, rewrite: reduce_grad}]

  - {op: mean, to: mean_all, infermeta: reduce_to_scalar, backward: [mean_grad]}
  - {op: logsumexp, infermeta: reduce, reverse: reduce, backward: [logsumexp_grad]}
  - op: nanmedian
    outputs: {MedianIndex: medians}
    infermeta: nanmedian
    backward:
      - op: nanmedian_grad
        forward: {Out: out}
        limits: Paddle 3.2 and later share the gradient among all elements that equal the median.

  - {op: p_norm, infermeta: p_norm, backward: [p_norm_grad]}
  - {op: norm, set: {is_test: false}, infermeta: norm, backward: [norm_grad]}
  - {op: dist, infermeta: dist, backward: [dist_grad]}
  - {op: l1_norm, infermeta: reduce_to_scalar, backward: [l1_norm_grad]}
  - {op: squared_l2_norm, infermeta: squared_l2_norm, backward: [squared_l2_norm_grad]}
  - {op: renorm, backward: [renorm_grad]}
  - op: clip_by_norm
    infermeta: like(x)
    variants: [{when: {sparse: X}, to: clip_by_norm_sr, infermeta: like(x)}]

  - {op: cumsum, infermeta: cumsum, reverse: cumsum, backward: [cumsum_grad]}
  - {op: logcumsumexp, infermeta: cumsum, backward: [logcumsumexp_grad]}
  - {op: cumprod, infermeta: cumprod, backward: [cumprod_grad]}
  - {op: cummax, infermeta: cummax_cummin, backward: [cummax_grad]}
  - {op: cummin, infermeta: cummax_cummin, backward: [cummin_grad]}
