# Optimizers, parameter averaging, loss scaling, and the SelectedRows helpers of sparse gradients.
version: 1
ops:
  - op: sgd
    infermeta: optimizer_update
    variants:
      - {when: {sparse: Param}, to: sgd_sparse_param_sparse_grad_, infermeta: optimizer_update}
      - {when: {sparse: Grad}, to: sgd_dense_param_sparse_grad_, infermeta: optimizer_update}

  - op: momentum
    infermeta: optimizer_update
    variants:
      - {when: {sparse: Grad}, to: momentum_dense_param_sparse_grad_, infermeta: optimizer_update}

  - op: merged_momentum
    rewrite: merged_optimizer(momentum_)
    defaults: {regularization_method: ""}
    infermeta: optimizer_update

  - op: lars_momentum
    infermeta: optimizer_update
  - op: sparse_momentum
    infermeta: like(param, velocity, master_param)

  - op: adam
    inputs: {Beta1Tensor: beta1, Beta2Tensor: beta2, EpsilonTensor: epsilon}
    rewrite: adam
    infermeta: optimizer_update
    variants:
      - {when: {sparse: Grad}, to: adam_dense_param_sparse_grad_, infermeta: optimizer_update}

  - op: adamw
    inputs: {Beta1Tensor: beta1, Beta2Tensor: beta2, EpsilonTensor: epsilon}
    infermeta: optimizer_update
    variants:
      - {when: {sparse: Grad}, to: adam_dense_param_sparse_grad_, rewrite: sparse_adamw}

  - op: merged_adam
    rewrite: merged_optimizer(adam_)
    infermeta: optimizer_update

  - op: fused_adam
    infermeta: optimizer_update

  - op: adamax
    infermeta: optimizer_update

  - op: adagrad
    infermeta: optimizer_update
    variants:
      - {when: {sparse: Grad}, to: adagrad_dense_param_sparse_grad_, infermeta: optimizer_update}

  - op: decayed_adagrad
    infermeta: like(param, moment)

  - op: adadelta
    outputs: {AvgSquaredGradOut: moment_out, AvgSquaredUpdateOut: inf_norm_out}
    infermeta: optimizer_update
    variants:
      - {when: {lacks: LearningRate}, to: ~, rewrite: early_adadelta, require: {multi_precision: false}}

  - op: rmsprop
    outputs: {MasterParamOut: master_param_outs}
    infermeta: optimizer_update
    variants:
      - {when: {sparse: Grad}, to: rmsprop_dense_param_sparse_grad_, infermeta: optimizer_update}

  - op: lamb
    outputs: {MasterParamOut: master_param_outs}
    rewrite: lamb
    infermeta: optimizer_update
    variants:
      - {when: {sparse: Grad}, to: lamb_sr_, infermeta: optimizer_update}

  - op: ftrl
    infermeta: like(param, squared_accumulator, linear_accumulator)
    variants:
      - when: {sparse: Grad}
        refuse: Paddle 3's kernel for a sparse gradient leaves the other rows of its results unset

  - op: dpsgd
    effect: ordered
    infermeta: like(param)

  - {op: proximal_gd, rewrite: proximal_optimizer}
  - {op: proximal_adagrad, rewrite: proximal_optimizer}
  - {op: pow2_decay_with_linear_warmup, refuse: "Paddle 3 has no such schedule; set the rate from Python instead"}

  - op: average_accumulates
    infermeta: optimizer_update

  - op: check_finite_and_unscale
    infermeta: check_finite_and_unscale

  - op: update_loss_scaling
    inputs: {StopUpdate: stop_update}
    infermeta: optimizer_update

  - op: merge_selected_rows
  - op: get_tensor_from_selected_rows
    infermeta: get_tensor_from_selected_rows

  - op: coalesce_tensor
    refuse: it makes variables share one buffer; save the program before the fusing passes run
