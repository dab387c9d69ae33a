version: 1
ops:
  - op: fused_elemwise_activation
    backward:
      - op: fused_elemwise_activation_grad
        outputs: {IntermediateOut@GRAD: ~}
        rewrite: activate_elementwise_grad
  - op: fused_elemwise_add_activation
    backward:
      - {op: fused_elemwise_add_activation_grad, like: fused_elemwise_activation_grad}

  - {op: fusion_repeated_fc_relu, to: ~, rewrite: repeated_fc_relu}
  - {op: fusion_squared_mat_sub, to: ~, rewrite: squared_product_difference}

infermeta:
  activated_elementwise: [fused_elemwise_activation, fused_elemwise_add_activation]
