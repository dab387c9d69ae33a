# Factorisations, inverses and linear systems.
version: 1
ops:
  - op: inverse
    inputs: {Input: x}
    outputs: {Output: out}
    infermeta: square_matrix_function
    backward: [{op: inverse_grad, infermeta: like(out)}]
  - {op: matrix_power, infermeta: square_matrix_function, backward: [matrix_power_grad]}
  - {op: determinant, to: det, inputs: {Input: x}, infermeta: det, backward: [determinant_grad]}
  - op: slogdeterminant
    to: slogdet
    inputs: {Input: x}
    infermeta: slogdet
    variants: [{when: {writer_before: 2.5}, rewrite: early_slogdeterminant}]
    backward: [slogdeterminant_grad]
  - op: matrix_rank
    infermeta: matrix_rank
    variants:
      - when: {has: TolTensor}
        to: matrix_rank_tol
        inputs: {TolTensor: atol_tensor}
        ignore: [tol]
        infermeta: matrix_rank

  - {op: solve, infermeta: "solve(x, y)", backward: [{op: solve_grad, keep: [x_grad, y_grad]}]}
  - {op: triangular_solve, infermeta: "solve(x, y)", backward: [{op: triangular_solve_grad, keep: [y_grad]}]}
  - {op: cholesky_solve, infermeta: "solve(y, x)", backward: [{op: cholesky_solve_grad, keep: [x_grad]}]}
  - {op: lstsq, infermeta: lstsq}

  - {op: cholesky, infermeta: square_matrix_function, backward: [cholesky_grad]}
  - {op: qr, infermeta: qr, backward: [qr_grad]}
  - {op: svd, infermeta: svd, backward: [svd_grad]}
  - {op: lu, attrs: {pivots: pivot}, infermeta: lu, backward: [lu_grad]}
  - {op: lu_unpack, inputs: {Pivots: y}, infermeta: lu_unpack, backward: [lu_unpack_grad]}

  - op: eig
    outputs: {Eigenvalues: out_w, Eigenvectors: out_v}
    infermeta: eig(general)
    backward: [{op: eig_grad, rewrite: eig_grad, infermeta: like(out_v)}]
  - {op: eigh, like: eig, infermeta: eig(hermitian), backward: [eigh_grad]}
  - {op: eigvals, infermeta: eig(general)}
  - {op: eigvalsh, infermeta: eig(hermitian), backward: [{op: eigvalsh_grad, infermeta: like(eigenvectors)}]}

