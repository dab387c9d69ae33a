# OpenVINO, which reads the legacy format.
version: 1
destinations:
  openvino:
    cures:
      # It fails on a product with a vector once it has fused a later scale into that vector.
      - {ops: matmul, use: matmul_by_column}
      # It needs both operands.
      - {ops: batch_norm, use: batch_norm_with_scale_and_bias}
      # It knows the logical ops, and not the bitwise ones.
      - {ops: [bitwise_and, bitwise_or, bitwise_xor, bitwise_not], dtype: bool, use: bitwise_as_logical}
