# Products of vectors and matrices, and linear algebra.
version: 1
expansions:
  - {ops: matmul, use: matmul_of_plain_matrices}
  - {ops: matmul, use: matmul_by_sum}
  - {ops: matmul_with_flatten, use: flattened_matmul}
  - {ops: [bmm, mv], use: product_as_matmul}
  - {ops: [addmm, baddbmm], use: baddbmm}
  - {ops: dot, use: dot_by_sum}
  - {ops: multi_dot, use: multi_dot_as_matmuls}
  - {ops: kron, use: kron_by_gather}
  - {ops: bilinear, use: bilinear_by_matmul}
  - {ops: cross, use: cross_by_rotation}
  - {ops: einsum, use: einsum_by_matmul}

  - {ops: inverse, use: inverse_by_elimination}
  - {ops: det, use: det_by_elimination}
  - {ops: slogdet, use: slogdet_by_elimination}
  - {ops: solve, use: solve_by_inverse}
  - {ops: triangular_solve, use: triangular_solve_by_inverse}
  - {ops: cholesky, use: cholesky_by_columns}
  - {ops: cholesky_solve, use: cholesky_solve_by_inverse}
  - {ops: matrix_power, use: matrix_power_by_squares}
