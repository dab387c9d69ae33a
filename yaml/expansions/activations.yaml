# Activations and softmax.
version: 1
expansions:
  - {ops: leaky_relu, use: leaky_relu_by_parts}
  - {ops: prelu, use: prelu_by_parts}
  - {ops: rrelu, use: rrelu_in_test}
  - {ops: thresholded_relu, use: thresholded_relu_by_selection}
  - {ops: celu, use: celu_by_exp}
  - {ops: selu, use: selu_by_exp}
  - {ops: gelu, use: gelu_by_formula}
  - {ops: mish, use: mish_by_softplus}
  - {ops: softplus, use: softplus_by_exp}
  - {ops: soft_relu, use: soft_relu_by_exp}
  - {ops: logsigmoid, use: logsigmoid_by_exp}
  - {ops: softsign, use: softsign_by_formula}
  - {ops: stanh, use: stanh_by_tanh}
  - {ops: hardtanh, use: hardtanh_as_clip}
  - {ops: hardshrink, use: hardshrink_by_selection}
  - {ops: softshrink, use: softshrink_by_clip}
  - {ops: tanh_shrink, use: tanh_shrink_by_tanh}
  - {ops: logit, use: logit_by_log}
  - {ops: swiglu, use: swiglu}

  - {ops: softmax, use: softmax_by_exp}
  - {ops: log_softmax, use: log_softmax_by_exp}
