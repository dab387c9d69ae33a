# Ops that sort, rank, search and count.
version: 1
ops:
  - {op: arg_max, to: argmax, rewrite: arg_max_min, infermeta: argmax_argmin, reverse: mapped}
  - {op: arg_min, to: argmin, rewrite: arg_max_min, infermeta: argmax_argmin, reverse: mapped}
  - {op: argsort, infermeta: argsort, backward: [argsort_grad]}
  - op: top_k_v2
    to: topk
    inputs: {K: k}
    infermeta: topk
    reverse: mapped
    backward:
      - {op: top_k_v2_grad, rewrite: top_k_grad}
  - op: top_k
    to: topk
    inputs: {K: k}
    set: {axis: -1, largest: true, sorted: true}
    backward:
      - {op: top_k_grad, rewrite: top_k_grad}
  - {op: kthvalue, infermeta: kthvalue_or_mode, backward: [kthvalue_grad]}
  - {op: mode, infermeta: kthvalue_or_mode, backward: [mode_grad]}
  - {op: searchsorted, infermeta: searchsorted}

  - op: unique
    outputs: {Index: inverse}
    infermeta: unique(inverse)
    variants:
      - when: {attrs: {is_sorted: false}}
        to: ~
        ignore: [return_index, return_inverse, return_counts, axis]
        outputs: {Indices: ~, Counts: ~}
        rewrite: unique_unsorted
  - {op: unique_with_counts, to: ~, rewrite: unique_unsorted}
  - {op: unique_consecutive, infermeta: unique(index)}
  - {op: bincount, infermeta: bincount}
  - {op: histogram, inputs: {X: input}, infermeta: histogram}
