# Factorisations, inverses and linear systems.
version: 1
ops:
  - {op: inverse, inputs: {Input: x}, outputs: {Output: out}, backward: [inverse_grad]}
  - {op: matrix_power, backward: [matrix_power_grad]}
  - {op: determinant, to: det, inputs: {Input: x}, backward: [determinant_grad]}
  - op: slogdeterminant
    to: slogdet
    inputs: {Input: x}
    variants: [{when: {writer_before: 2.5}, rewrite: early_log_determinant}]
    backward: [slogdeterminant_grad]
  - op: matrix_rank
    variants: [{when: {has: TolTensor}, to: matrix_rank_tol, inputs: {TolTensor: atol_tensor}, ignore: [tol]}]

  - {op: solve, backward: [solve_grad]}
  - {op: triangular_solve, backward: [triangular_solve_grad]}
  - {op: cholesky_solve, backward: [cholesky_solve_grad]}
  - {op: lstsq}

  - {op: cholesky, backward: [cholesky_grad]}
  - {op: qr, backward: [qr_grad]}
  - {op: svd, backward: [svd_grad]}
  - {op: lu, attrs: {pivots: pivot}, backward: [lu_grad]}
  - {op: lu_unpack, inputs: {Pivots: y}, backward: [lu_unpack_grad]}

  - op: eig
    outputs: {Eigenvalues: out_w, Eigenvectors: out_v}
    backward: [{op: eig_grad, rewrite: eigensystem_gradient}]
  - {op: eigh, like: eig, backward: [eigh_grad]}
  - {op: eigvals}
  - {op: eigvalsh, backward: [eigvalsh_grad]}

infermeta:
  square_matrices: [inverse, matrix_power, cholesky]
  determinants: [det]
  log_determinants: [slogdet]
  ranks: [matrix_rank, matrix_rank_tol, matrix_rank_atol_rtol]
  solution(x, y): [solve, triangular_solve]
  solution(y, x): [cholesky_solve]
  least_squares: [lstsq]
  qr_factors: [qr]
  singular_factors: [svd]
  packed_lu: [lu]
  lu_factors: [lu_unpack]
  eigensystem(general): [eig, eigvals]
  eigensystem(hermitian): [eigh, eigvalsh]
  like(out): [inverse_grad]
  like(out_v): [eig_grad]
  like(eigenvectors): [eigvalsh_grad]
