version: 1
ops:
  - op: fused_elemwise_activation
    infermeta: fused_elemwise_activation
    backward:
      - op: fused_elemwise_activation_grad
        outputs: {IntermediateOut@GRAD: ~}
        # The PIR op needs these operands even where its kernel reads neither.
        fallback: {x: out_grad, intermediate_out: out_grad}
  - op: fused_elemwise_add_activation
    infermeta: fused_elemwise_activation
    backward:
      # The kernel of the PIR op with this name fails.
      - op: fused_elemwise_add_activation_grad
        to: fused_elemwise_activation_grad
        like: fused_elemwise_activation_grad

  - {op: fusion_repeated_fc_relu, to: ~, rewrite: fusion_repeated_fc_relu}
  - {op: fusion_squared_mat_sub, to: ~, rewrite: fusion_squared_mat_sub}

  # What the predictor's oneDNN passes leave in an optimised model. Their int8 forms are refused.
  - op: fused_elementwise_add
    to: ~
    require: {scale_x: 1.0, scale_y: 1.0, scale_out: 1.0}
    rewrite: fused_elementwise(add)
  - {op: fused_elementwise_sub, to: ~, like: fused_elementwise_add, rewrite: fused_elementwise(subtract)}
  - {op: fused_elementwise_mul, to: ~, like: fused_elementwise_add, rewrite: fused_elementwise(multiply)}
  - {op: fused_elementwise_div, to: ~, like: fused_elementwise_add, rewrite: fused_elementwise(divide)}
  - op: fused_matmul
    to: ~
    require: {Scale_in_eltwise: 0.0}
    # The pass copies these from the first matmul to matmul_alpha, trans_x and trans_y, which the kernel reads.
    ignore: [alpha, transpose_X, transpose_Y]
    rewrite: fused_matmul
  - {op: fused_softplus, to: softplus, rewrite: fused_softplus}
  - op: fused_transpose
    to: ~
    outputs: {XShape: ~}
    require: {scale: 1.0, shift: 0.0, output_data_type: ""}
    ignore: [data_format]
    rewrite: fused_transpose

  - {op: fusion_transpose_flatten_concat, to: ~, rewrite: fusion_transpose_flatten_concat}
  - op: fused_gemm_epilogue
    to: ~
    outputs: {ReserveSpace: ~}
    defaults: {trans_x: false, trans_y: false, activation: none}
    rewrite: fused_gemm_epilogue
    limits: Its gradient is refused.

  - {op: fused_batch_norm_act, refuse: &made_by_a_pass "a training pass fused it; save the program before that pass"}
  - {op: fused_bn_add_activation, refuse: *made_by_a_pass}
  - {op: fused_dconv_drelu_dbn, refuse: *made_by_a_pass}
  - {op: fused_linear_param_grad_add, refuse: *made_by_a_pass}
  - {op: fused_scale_bias_add_relu, refuse: *made_by_a_pass}
  - {op: fused_scale_bias_relu_conv_bn, refuse: *made_by_a_pass}
