# Ops that sort, rank, search and count.
version: 1
ops:
  - {op: arg_max, to: argmax, rewrite: arg_max_min}
  - {op: arg_min, to: argmin, rewrite: arg_max_min}
  - {op: argsort, defaults: {stable: false}, backward: [argsort_grad]}
  - op: top_k_v2
    to: topk
    inputs: {K: k}
    backward:
      - {op: top_k_v2_grad, rewrite: top_k_grad}
  - op: top_k
    to: topk
    inputs: {K: k}
    set: {axis: -1, largest: true, sorted: true}
    backward:
      - {op: top_k_grad, rewrite: top_k_grad}
  - {op: kthvalue, backward: [kthvalue_grad]}
  - {op: mode, backward: [mode_grad]}
  - {op: searchsorted}

  - op: unique
    outputs: {Index: inverse}
    variants:
      - when: {attrs: {is_sorted: false}}
        to: ~
        ignore: [return_index, return_inverse, return_counts, axis]
        outputs: {Indices: ~, Counts: ~}
        rewrite: unique_unsorted
  - {op: unique_with_counts, to: ~, rewrite: unique_unsorted}
  - {op: unique_consecutive}
  - {op: bincount}
  - {op: histogram, inputs: {X: input}, set: {density: false}}

infermeta:
  argmax_argmin: [argmax, argmin]
  argsort: [argsort]
  topk: [topk]
  kthvalue_or_mode: [kthvalue, mode]
  searchsorted: [searchsorted]
  unique(inverse): [unique]
  unique(index): [unique_consecutive]
  bincount: [bincount]
  histogram: [histogram]
