version: 1
ops:
  - {op: softmax, ignore: [data_format], backward: [softmax_grad]}
  - {op: log_softmax, backward: [log_softmax_grad]}
  - {op: gumbel_softmax, effect: ordered, backward: [gumbel_softmax_grad]}

  - op: fused_softmax_mask
    backward:
      - op: fused_softmax_mask_grad
        inputs: {Softmax: out}

  - op: fused_softmax_mask_upper_triangle
    limits: It runs on GPUs only, as the legacy op did.
    backward: [fused_softmax_mask_upper_triangle_grad]

infermeta:
  softmax: [softmax, log_softmax, gumbel_softmax]
  fused_softmax_mask: [fused_softmax_mask]
  like(out): [gumbel_softmax_grad]
