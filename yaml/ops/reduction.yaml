# Reductions, norms, and running sums and products.
version: 1
ops:
  - op: reduce_mean
    to: mean
    rewrite: reduction
    inputs: {AxisTensor: axis, AxisTensorList: axis}
    attrs: {dim: axis}
    backward: [{op: reduce_mean_grad, rewrite: reduction_gradient}]
  - op: reduce_sum
    like: reduce_mean
    to: sum
    attrs: {out_dtype: dtype}
    backward: [{op: reduce_sum_grad, rewrite: reduction_gradient}]
  - {op: reduce_prod, like: reduce_mean, to: prod, backward: [{op: reduce_prod_grad, rewrite: reduction_gradient}]}
  - {op: reduce_amax, like: reduce_mean, to: amax, backward: [{op: reduce_amax_grad, rewrite: reduction_gradient}]}
  - {op: reduce_amin, like: reduce_mean, to: amin, backward: [{op: reduce_amin_grad, rewrite: reduction_gradient}]}
  - op: reduce_max
    like: reduce_mean
    to: max
    backward: [{op: reduce_max_grad, rewrite: reduction_gradient}]
  - op: reduce_min
    like: reduce_mean
    to: min
    backward: [{op: reduce_min_grad, rewrite: reduction_gradient}]
  - {op: reduce_all, like: reduce_mean, to: all, limits: The axes must be constants.}
  - {op: reduce_any, like: reduce_all, to: any}
  - {op: frobenius_norm, like: reduce_all, backward: [{op: frobenius_norm_grad, rewrite: reduction_gradient}]}

  - {op: mean, to: mean_all, backward: [mean_grad]}
  - {op: logsumexp, backward: [logsumexp_grad]}
  - op: nanmedian
    set: {mode: avg}
    outputs: {MedianIndex: medians}
    backward:
      - op: nanmedian_grad
        forward: {Out: out}
        limits: Paddle 3.2 and later share the gradient among all elements that equal the median.

  - {op: p_norm, backward: [p_norm_grad]}
  - {op: norm, set: {is_test: false}, backward: [norm_grad]}
  - {op: dist, backward: [dist_grad]}
  - {op: l1_norm, backward: [l1_norm_grad]}
  - {op: squared_l2_norm, backward: [squared_l2_norm_grad]}
  - {op: renorm, backward: [renorm_grad]}
  - op: clip_by_norm
    variants: [{when: {sparse: X}, to: clip_by_norm_sr}]

  - {op: cumsum, backward: [cumsum_grad]}
  - {op: logcumsumexp, backward: [logcumsumexp_grad]}
  - {op: cumprod, set: {exclusive: false, reverse: false}, backward: [cumprod_grad]}
  - {op: cummax, backward: [cummax_grad]}
  - {op: cummin, backward: [cummin_grad]}

infermeta:
  reduced: [logsumexp]
  accumulated: [logcumsumexp]
  one_number: [mean_all, l1_norm]
  one_element: [squared_l2_norm]
  distance: [dist]
  matrix_norm: [frobenius_norm]
  vector_norm: [p_norm]
  unit_vectors: [norm]
  median: [nanmedian]
  running_product: [cumprod]
  running_extremum: [cummax, cummin]
  like(x): [clip_by_norm, clip_by_norm_sr]
