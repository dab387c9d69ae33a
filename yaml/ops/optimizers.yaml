# Optimizers, parameter averaging, loss scaling, and the SelectedRows helpers of sparse gradients.
version: 1
infermeta:
  optimizer_update: [sgd_, sgd_dense_param_sparse_grad_, sgd_sparse_param_sparse_grad_, momentum_,
            momentum_dense_param_sparse_grad_, merged_momentum_, lars_momentum_, adam_, adam_dense_param_sparse_grad_,
            adamw_, merged_adam_, fused_adam_, adamax_, adagrad_, adagrad_dense_param_sparse_grad_, adadelta_, rmsprop_,
            rmsprop_dense_param_sparse_grad_, lamb_, lamb_sr_, average_accumulates_, update_loss_scaling_]
  like(param, moment): [decayed_adagrad]
  like(param): [dpsgd]
  like(param, squared_accumulator, linear_accumulator): [ftrl]
  like(param, velocity, master_param): [sparse_momentum]
  check_finite_and_unscale: [check_finite_and_unscale_]
  get_tensor_from_selected_rows: [get_tensor_from_selected_rows]
ops:
  - op: sgd
    variants:
      - {when: {sparse: Param}, to: sgd_sparse_param_sparse_grad_}
      - {when: {sparse: Grad}, to: sgd_dense_param_sparse_grad_}

  - op: momentum
    variants:
      - {when: {sparse: Grad}, to: momentum_dense_param_sparse_grad_}

  - op: merged_momentum
    rewrite: merged_optimizer(momentum_)
    defaults: {regularization_method: ""}

  - op: lars_momentum
  - op: sparse_momentum

  - op: adam
    inputs: {Beta1Tensor: beta1, Beta2Tensor: beta2, EpsilonTensor: epsilon}
    set: {amsgrad: false}
    rewrite: adam
    variants:
      - {when: {sparse: Grad}, to: adam_dense_param_sparse_grad_}

  - op: adamw
    inputs: {Beta1Tensor: beta1, Beta2Tensor: beta2, EpsilonTensor: epsilon}
    set: {amsgrad: false}
    variants:
      - {when: {sparse: Grad}, to: adam_dense_param_sparse_grad_, rewrite: sparse_adamw}

  - op: merged_adam
    rewrite: merged_optimizer(adam_)
    set: {amsgrad: false}

  - op: fused_adam
    set: {amsgrad: false}

  - op: adamax

  - op: adagrad
    variants:
      - {when: {sparse: Grad}, to: adagrad_dense_param_sparse_grad_}

  - op: decayed_adagrad

  - op: adadelta
    outputs: {AvgSquaredGradOut: moment_out, AvgSquaredUpdateOut: inf_norm_out}
    variants:
      - {when: {lacks: LearningRate}, to: ~, rewrite: early_adadelta, require: {multi_precision: false}}

  - op: rmsprop
    outputs: {MasterParamOut: master_param_outs}
    variants:
      - {when: {sparse: Grad}, to: rmsprop_dense_param_sparse_grad_}

  - op: lamb
    outputs: {MasterParamOut: master_param_outs}
    rewrite: lamb
    variants:
      - {when: {sparse: Grad}, to: lamb_sr_}

  - op: ftrl
    variants:
      - when: {sparse: Grad}
        refuse: Paddle 3's kernel for a sparse gradient leaves the other rows of its results unset

  - op: dpsgd
    effect: ordered

  - {op: proximal_gd, rewrite: proximal_optimizer}
  - {op: proximal_adagrad, rewrite: proximal_optimizer}
  - {op: pow2_decay_with_linear_warmup, refuse: "Paddle 3 has no such schedule; set the rate from Python instead"}

  - op: average_accumulates

  - op: check_finite_and_unscale

  - op: update_loss_scaling
    inputs: {StopUpdate: stop_update}

  - op: merge_selected_rows
  - op: get_tensor_from_selected_rows

  - op: coalesce_tensor
    refuse: it makes variables share one buffer; save the program before the fusing passes run
