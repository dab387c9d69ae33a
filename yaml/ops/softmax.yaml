version: 1
ops:
  - {op: softmax, ignore: [data_format], infermeta: softmax, backward: [softmax_grad]}
  - {op: log_softmax, infermeta: softmax, backward: [log_softmax_grad]}
  - op: gumbel_softmax
    effect: ordered
    infermeta: softmax
    backward: [{op: gumbel_softmax_grad, infermeta: like(out)}]

  - op: fused_softmax_mask
    infermeta: fused_softmax_mask
    backward:
      - op: fused_softmax_mask_grad
        inputs: {Softmax: out}

  - op: fused_softmax_mask_upper_triangle
    limits: It runs on GPUs only, as the legacy op did.
    backward: [fused_softmax_mask_upper_triangle_grad]
