# Paddle-Lite, which reads the legacy format.
version: 1
destinations:
  lite:
    cures:
      # It needs both operands.
      - {ops: batch_norm, use: batch_norm_with_scale_and_bias}
      # It knows the logical ops, and not the bitwise ones.
      - {ops: [bitwise_and, bitwise_or, bitwise_xor, bitwise_not], dtype: bool, use: bitwise_as_logical}
