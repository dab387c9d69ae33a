# Reductions, norms, running sums and losses.
version: 1
expansions:
  - {ops: sum, use: reduce_plainly(sum)}
  - {ops: [max, amax], use: reduce_plainly(max)}
  - {ops: [min, amin], use: reduce_plainly(min)}
  - {ops: prod, use: reduce_plainly(prod)}
  - {ops: mean, use: reduce_plainly(mean)}
  - {ops: [sum, max, min, prod, mean], use: reduce_middle_axes}
  - {ops: mean_all, use: mean_of_all}
  - {ops: [all], use: truth_by_extreme(min)}
  - {ops: any, use: truth_by_extreme(max)}
  - {ops: logsumexp, use: logsumexp_by_exp}
  - {ops: reduce_as, use: reduce_as}
  - {ops: [argmax, argmin], use: search_plainly}
  - {ops: argmin, use: argmin_by_argmax}
  - {ops: argmax, use: argmax_by_comparison}

  - {ops: p_norm, use: p_norm_by_sum}
  - {ops: frobenius_norm, use: frobenius_norm_by_sum}
  - {ops: dist, use: dist_by_sum}
  - {ops: l1_norm, use: l1_norm_by_sum}
  - {ops: squared_l2_norm, use: squared_l2_norm_by_sum}
  - {ops: norm, use: normalize_by_sum}
  - {ops: clip_by_norm, use: clip_by_norm_by_sum}
  - {ops: renorm, use: renorm_by_sum}

  - {ops: cumsum, use: cumsum_plainly}
  - {ops: cumprod, use: cumprod_by_doubling}
  - {ops: logcumsumexp, use: logcumsumexp_by_doubling}

  - {ops: bce_loss, use: bce_loss_by_formula}
  - {ops: log_loss, use: log_loss_by_formula}
  - {ops: huber_loss, use: huber_loss_by_formula}
  - {ops: hinge_loss, use: hinge_loss_by_formula}
  - {ops: kldiv_loss, use: kldiv_loss_by_formula}
  - {ops: sigmoid_cross_entropy_with_logits, use: sigmoid_cross_entropy_by_formula}
  - {ops: cross_entropy_with_softmax, use: cross_entropy_by_formula}
  - {ops: nll_loss, use: nll_loss_by_formula}
  - {ops: label_smooth, use: label_smooth_by_formula}
  - {ops: identity_loss, use: identity_loss_by_reduction}
