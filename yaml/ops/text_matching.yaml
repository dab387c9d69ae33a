# Ops that compare two texts word by word, and the convolution of syntax trees.
version: 1
ops:
  - op: match_matrix_tensor
    infermeta: typed(x ? 1, x ? 1)
    backward:
      - {op: match_matrix_tensor_grad, keep: [x_grad, y_grad, w_grad]}

  - op: var_conv_2d
    to: ~
    rewrite: var_conv_2d
    backward:
      - {op: var_conv_2d_grad, to: ~, rewrite: var_conv_2d_grad, ignore: [Col, Out]}

  - op: sequence_topk_avg_pooling
    to: ~
    rewrite: sequence_topk_avg_pooling
    backward:
      - {op: sequence_topk_avg_pooling_grad, to: ~, rewrite: sequence_topk_avg_pooling_grad}

  - op: pyramid_hash
    # PIR needs both lists, though the kernel reads only a list whose length is given.
    fallback: {white_list: zeros(f32 1 1), black_list: zeros(f32 1 1)}
    effect: ordered
    infermeta: pyramid_hash
    limits: Its gradient is refused.
    backward:
      - {op: pyramid_hash_grad, refuse: "it overwrites its weights, which a PIR program cannot declare"}

  - op: tree_conv
    to: ~
    rewrite: tree_conv
    limits: The edges must form a tree. Memory grows with the square of the number of nodes.
    backward:
      - {op: tree_conv_grad, to: ~, rewrite: tree_conv_grad}
