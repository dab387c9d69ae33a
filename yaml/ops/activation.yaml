# Activation functions.
version: 1
ops:
  - {op: gelu, backward: [gelu_grad]}
  - {op: selu, backward: [selu_grad]}
  - {op: logsigmoid, backward: [logsigmoid_grad]}
  - {op: softsign, backward: [softsign_grad]}
  - {op: stanh, backward: [stanh_grad]}
  - {op: tanh_shrink, backward: [tanh_shrink_grad]}
  - {op: maxout, infermeta: maxout, backward: [maxout_grad]}
  - {op: relu, reverse: elementwise, backward: [relu_grad, relu_grad_grad]}
  - {op: celu, backward: [celu_grad, celu_grad_grad]}
  - {op: softplus, reverse: mapped, backward: [softplus_grad, softplus_double_grad]}
  - {op: brelu, to: hardtanh, backward: [brelu_grad]}
  - {op: hard_sigmoid, to: hardsigmoid, backward: [hard_sigmoid_grad]}
  - {op: mish, attrs: {threshold: lambda}, backward: [mish_grad]}
  - {op: softshrink, attrs: {lambda: threshold}, backward: [softshrink_grad]}
  - {op: thresholded_relu, backward: [thresholded_relu_grad]}
  # In earlier releases the gradients of silu and elu did not name Out.
  - {op: silu, backward: [{op: silu_grad, fallback: {out: result_of(silu)}}]}
  - {op: soft_relu, backward: [{op: soft_relu_grad, forward: {X: x}}]}
  - {op: rrelu, effect: ordered, infermeta: "like(x, x)", backward: [rrelu_grad]}
  - op: prelu
    rewrite: prelu
    infermeta: prelu
    reverse: mapped
    backward:
      - {op: prelu_grad, keep: [x_grad]}

  - op: sigmoid
    reverse: elementwise
    backward:
      - sigmoid_grad
      - op: sigmoid_grad_grad
        inputs: {fwd_grad_out: grad_out}
        outputs: {DOutNew: out_grad, fwd_grad_out@GRAD: grad_out_grad}
      - op: sigmoid_triple_grad
        inputs: {DOut: fwd_grad_out, DDX: grad_grad_x, D_DOut_New: grad_out_grad, D_DDOut: grad_grad_out_grad}
        outputs: {D_OutNew: out_grad, D_DOut: fwd_grad_out_grad, D_DDx: grad_grad_x_grad}
  - op: tanh
    reverse: elementwise
    backward:
      - tanh_grad
      - {op: tanh_grad_grad, outputs: {DOutNew: out_grad}}
      - op: tanh_triple_grad
        inputs: {DOut: grad_out_forward, DDX: grad_x_grad_forward, D_DOut_New: grad_out_new_grad,
                 D_DDOut: grad_out_grad_grad}
        outputs: {D_OutNew: out_grad, D_DOut: grad_out_forward_grad, D_DDx: grad_x_grad_forward_grad}

  # Later releases replaced these three ops' attributes by constants.
  - {op: relu6, rewrite: relu6, reverse: elementwise, backward: [{op: relu6_grad, rewrite: relu6}]}
  - {op: swish, rewrite: swish, reverse: elementwise, backward: [{op: swish_grad, rewrite: swish}]}
  - op: hard_swish
    to: hardswish
    rewrite: hard_swish
    reverse: elementwise
    backward: [{op: hard_swish_grad, rewrite: hard_swish_grad}]

  - op: leaky_relu
    attrs: {alpha: negative_slope}
    variants: [{when: {writer_before: 2.0}, rewrite: early_leaky_relu}]
    backward:
      - op: leaky_relu_grad
        variants: [{when: {lacks: X}, to: ~, rewrite: early_leaky_relu_grad}]
      - op: leaky_relu_grad_grad
        variants: [{when: {lacks: X}, inputs: {Out: x}}]
  - op: elu
    variants: [{when: {writer_before: 2.0}, rewrite: early_elu}]
    backward: [{op: elu_grad, fallback: {out: result_of(elu)}}, elu_grad_grad]
  - op: hard_shrink
    to: hardshrink
    rewrite: hard_shrink(X, Out)
    reverse: mapped
    limits: A negative threshold is refused in programs of Paddle 1.
    backward: [{op: hard_shrink_grad, rewrite: "hard_shrink(Out@GRAD, X@GRAD)"}]
