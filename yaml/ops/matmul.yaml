# Products of vectors, matrices and tensors.
version: 1
ops:
  - op: matmul_v2
    to: matmul
    attrs: {trans_x: transpose_x, trans_y: transpose_y}
    broadcast: true
    require: &unfused
      fused_reshape_X: []
      fused_reshape_Y: []
      fused_reshape_Out: []
      fused_transpose_X: []
      fused_transpose_Y: []
      fused_transpose_Out: []
    infermeta: matmul
    reverse: matmul
    backward:
      - {op: matmul_v2_grad, broadcast: true}
      - matmul_v2_grad_grad
      - op: matmul_v2_triple_grad
        keep: [grad_out_grad]
        inputs: {DOut: grad_out, DDX: grad_grad_x, DDY: grad_grad_y, D_DX: grad_x_grad, D_DY: grad_y_grad,
                 D_DDOut: grad_grad_out_grad}
        outputs: {D_X_out: x_grad, D_Y_out: y_grad, D_DOut_out: grad_out_grad, D_DDX_out: grad_grad_x_grad,
                  D_DDY_out: grad_grad_y_grad}

  - op: matmul
    to: ~
    rewrite: matmul_with_head_number(batched)
    require: *unfused
    variants: [{when: {attrs: {head_number: 1}}, rewrite: mul_or_matmul(batched)}]
    backward:
      - {op: matmul_grad, to: ~, rewrite: mul_or_matmul_grad(batched), require: {head_number: 1}}
      - {op: matmul_grad_grad, to: ~, rewrite: mul_or_matmul_grad_grad(batched), require: {head_number: 1}}

  - op: mul
    rewrite: mul_or_matmul(flattened)
    require: {scale_x: 1.0, scale_y: [1.0], scale_out: 1.0}
    backward:
      - {op: mul_grad, rewrite: mul_or_matmul_grad(flattened)}
      - {op: mul_grad_grad, rewrite: mul_or_matmul_grad_grad(flattened)}

  - {op: fc, to: ~, rewrite: fc, ignore: ["@ALL_KERNELS_MUST_COMPUTE_RUNTIME_SHAPE@"]}

  - {op: bmm, infermeta: bmm, backward: [bmm_grad]}
  - {op: mv, infermeta: mv, backward: [mv_grad]}
  - {op: dot, infermeta: dot, variants: [{when: {writer_before: 2.5}, rewrite: early_dot}], backward: [dot_grad]}
  - {op: addmm, infermeta: addmm, backward: [{op: addmm_grad, keep: [input_grad]}]}
  - {op: multi_dot, infermeta: multi_dot, backward: [multi_dot_grad]}
  - {op: kron, broadcast: true, infermeta: kron, backward: [{op: kron_grad, broadcast: true}]}
  - {op: cross, attrs: {dim: axis}, infermeta: cross, backward: [{op: cross_grad, keep: [x_grad, y_grad]}]}
  - op: bilinear_tensor_product
    to: bilinear
    infermeta: bilinear
    backward: [{op: bilinear_tensor_product_grad, infermeta: bilinear_grad}]

  - op: trace
    inputs: {Input: x}
    ignore: [dim1, dim2]
    infermeta: trace
    variants: [{when: {writer_before: 2.0}, attrs: {dim1: axis1, dim2: axis2}}]
    backward:
      - op: trace_grad
        variants: [{when: {writer_before: 2.0}, attrs: {dim1: axis1, dim2: axis2}}]

  - op: einsum
    inputs: {Operands: x}
    rewrite: einsum(x)
    infermeta: einsum
    reverse: mapped
    backward:
      - op: einsum_grad
        rewrite: einsum(x_shape)
        inputs: {x_shape: x_shape, Operands: x_shape}
        outputs: {Operands@GRAD: x_grad}
