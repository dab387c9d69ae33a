# Sparse tensors in coordinate form. Each is kept as its indices and its values, so the result has dense ops only.
version: 1
ops:
  - op: sparse_sparse_coo_tensor
    to: ~
    rewrite: sparse_coo_tensor
    limits: >-
      A sparse tensor cannot be an input or an output, or leave a branch or a loop. The gradients of sparse ops are
      refused.
  - {op: sparse_values, to: ~, rewrite: sparse_values}
  - {op: sparse_indices, to: ~, rewrite: sparse_indices}
  - {op: sparse_to_dense, to: ~, rewrite: sparse_to_dense}
  - {op: sparse_coalesce, to: ~, rewrite: sparse_coalesce}

  - {op: sparse_abs, to: ~, rewrite: sparse_unary(abs)}
  - {op: sparse_asin, to: ~, rewrite: sparse_unary(asin)}
  - {op: sparse_asinh, to: ~, rewrite: sparse_unary(asinh)}
  - {op: sparse_atan, to: ~, rewrite: sparse_unary(atan)}
  - {op: sparse_atanh, to: ~, rewrite: sparse_unary(atanh)}
  - {op: sparse_expm1, to: ~, rewrite: sparse_unary(expm1)}
  - {op: sparse_isnan, to: ~, rewrite: sparse_unary(isnan)}
  - {op: sparse_log1p, to: ~, rewrite: sparse_unary(log1p)}
  - {op: sparse_relu, to: ~, rewrite: sparse_unary(relu)}
  - {op: sparse_relu6, to: ~, rewrite: sparse_unary(relu6)}
  - {op: sparse_sin, to: ~, rewrite: sparse_unary(sin)}
  - {op: sparse_sinh, to: ~, rewrite: sparse_unary(sinh)}
  - {op: sparse_sqrt, to: ~, rewrite: sparse_unary(sqrt)}
  - {op: sparse_square, to: ~, rewrite: sparse_unary(square)}
  - {op: sparse_tan, to: ~, rewrite: sparse_unary(tan)}
  - {op: sparse_tanh, to: ~, rewrite: sparse_unary(tanh)}
  - {op: sparse_leaky_relu, to: ~, rewrite: sparse_leaky_relu}
  - {op: sparse_pow, to: ~, rewrite: sparse_pow}
  - {op: sparse_scale, to: ~, rewrite: sparse_scale}
  - {op: sparse_divide_scalar, to: ~, rewrite: sparse_divide_scalar}

  - op: sparse_add
    to: ~
    rewrite: sparse_add_or_subtract(add)
    limits: The entries of the result are sorted, unless both inputs have their indices from the same op.
  - {op: sparse_subtract, to: ~, rewrite: sparse_add_or_subtract(subtract)}
  - {op: sparse_softmax, to: ~, rewrite: sparse_softmax}
  - op: sparse_sum
    to: ~
    rewrite: sparse_sum
    limits: The values of a sum over all axes are a vector, not a scalar.
  - {op: sparse_reshape, to: ~, rewrite: sparse_reshape}
  - {op: sparse_slice, to: ~, rewrite: sparse_slice}

  - op: sparse_conv3d
    to: ~
    outputs: {rulebook: ~, counter: ~}
    require: {groups: 1}
    # It names a cache of the pairs of entries and taps.
    ignore: [key]
    rewrite: sparse_conv3d
    limits: The entries of the result are sorted, as the CPU's kernel had them.
  - op: sparse_batch_norm
    to: batch_norm
    outputs: {saved_mean: ~, saved_variance: ~, reserve_space: ~}
    # The values are a matrix, whose channels are its columns in either layout.
    set: {data_format: NCHW}
    ignore: [data_layout]
    rewrite: sparse_batch_norm
    limits: Training mode is refused.
  - {op: sparse_sync_batch_norm, to: batch_norm, like: sparse_batch_norm}

  - op: sparse_to_sparse_csr
    refuse: &compressed >-
      only sparse tensors in coordinate form are translated, not compressed rows; export the model again with Paddle 3
  - {op: sparse_masked_matmul, refuse: *compressed}
  - {op: sparse_fused_attention, refuse: *compressed}
  - op: sparse_to_sparse_coo
    refuse: &dynamic_only >-
      Paddle 2 offered it in dynamic graphs only, and it has no translation; export the model again with Paddle 3
  - {op: sparse_addmm, refuse: *dynamic_only}
  - {op: sparse_cast, refuse: *dynamic_only}
  - {op: sparse_divide, refuse: *dynamic_only}
  - {op: sparse_full_like, refuse: *dynamic_only}
  - {op: sparse_matmul, refuse: *dynamic_only}
  - {op: sparse_maxpool, refuse: *dynamic_only}
  - {op: sparse_multiply, refuse: *dynamic_only}
  - {op: sparse_mv, refuse: *dynamic_only}
  - {op: sparse_transpose, refuse: *dynamic_only}
  - {op: sparse_acos, refuse: &no_kernel "Paddle 2 declares it but has no kernel for it, so no program with it ran"}
  - {op: sparse_acosh, refuse: *no_kernel}
