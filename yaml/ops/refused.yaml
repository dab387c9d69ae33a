# Ops that belong to no translated family, each with what the user can do instead.
version: 1
ops:
  # The primitives of paddle.incubate.autograd.
  - op: abs_p
    refuse: &primitive >-
      it is a primitive for differentiation, and has no kernel; call paddle.incubate.autograd.prim2orig() before you
      save the program
  - {op: add_p, refuse: *primitive}
  - {op: bernoulli_p, refuse: *primitive}
  - {op: broadcast_p, refuse: *primitive}
  - {op: cast_p, refuse: *primitive}
  - {op: concat_p, refuse: *primitive}
  - {op: cos_p, refuse: *primitive}
  - {op: div_p, refuse: *primitive}
  - {op: eq_p, refuse: *primitive}
  - {op: erf_p, refuse: *primitive}
  - {op: exp_p, refuse: *primitive}
  - {op: fill_constant_p, refuse: *primitive}
  - {op: gather_p, refuse: *primitive}
  - {op: ge_p, refuse: *primitive}
  - {op: gt_p, refuse: *primitive}
  - {op: log_p, refuse: *primitive}
  - {op: matmul_p, refuse: *primitive}
  - {op: max_p, refuse: *primitive}
  - {op: mul_p, refuse: *primitive}
  - {op: ne_p, refuse: *primitive}
  - {op: pow_p, refuse: *primitive}
  - {op: reduce_sum_p, refuse: *primitive}
  - {op: reshape_p, refuse: *primitive}
  - {op: rsqrt_p, refuse: *primitive}
  - {op: scatter_add_p, refuse: *primitive}
  - {op: select_p, refuse: *primitive}
  - {op: sin_p, refuse: *primitive}
  - {op: slice_assign_p, refuse: *primitive}
  - {op: slice_select_p, refuse: *primitive}
  - {op: split_p, refuse: *primitive}
  - {op: sqrt_p, refuse: *primitive}
  - {op: sub_p, refuse: *primitive}
  - {op: tanh_p, refuse: *primitive}
  - {op: transpose_p, refuse: *primitive}
  - {op: uniform_random_p, refuse: *primitive}

  # What the predictor's passes for Kunlun's XPU leave.
  - op: add_act_xpu
    refuse: &xpu >-
      the predictor made it for an XPU when it optimised the model; convert the model from before that step
  - {op: add_layernorm_xpu, refuse: *xpu}
  - {op: addcmul_xpu, refuse: *xpu}
  - {op: bn_act_xpu, refuse: *xpu}
  - {op: conv1d_xpu, refuse: *xpu}
  - {op: conv2d_xpu, refuse: *xpu}
  - {op: conv2d_transpose_xpu, refuse: *xpu}
  - {op: dequantize_xpu, refuse: *xpu}
  - {op: embedding_with_eltwise_add_xpu, refuse: *xpu}
  - {op: fast_layernorm_xpu, refuse: *xpu}
  - {op: fast_where_xpu, refuse: *xpu}
  - {op: fc_xpu, refuse: *xpu}
  - {op: fused_multi_transformer_xpu, refuse: *xpu}
  - {op: fused_multi_transformer_int8_xpu, refuse: *xpu}
  - {op: generate_sequence_xpu, refuse: *xpu}
  - {op: layer_norm_act_xpu, refuse: *xpu}
  - {op: multi_encoder_xpu, refuse: *xpu}
  - {op: quantize_xpu, refuse: *xpu}
  - {op: yolo_box_xpu, refuse: *xpu}
  - {op: squeeze_excitation_block, refuse: *xpu}

  # Parts of a program that were handed to another engine.
  - op: tensorrt_engine
    refuse: &engine >-
      it holds a part of the model that was compiled for another engine; convert the model from before that step
  - {op: lite_engine, refuse: *engine}
  - {op: dlnne_engine, refuse: *engine}
  - {op: cinn_launch, refuse: *engine}
  - {op: cinn_instruction_run, refuse: *engine}
  - {op: ipu_runtime, refuse: *engine}
  - {op: fusion_group, refuse: *engine}

  # Fused layers that only builds for a GPU or an XPU register.
  - op: resnet_unit
    refuse: &fused_layer >-
      it is a fused kernel of one device, and has no translation; build the model from plain layers, and export again
  - {op: resnet_basic_block, refuse: *fused_layer}
  - {op: conv2d_inception_fusion, refuse: *fused_layer}
  - {op: fused_gate_attention, refuse: *fused_layer}
  - {op: sparse_attention, refuse: *fused_layer}

  # Loss scaling on Ascend's NPU.
  - op: alloc_float_status
    refuse: &npu >-
      it uses the overflow flag of an Ascend NPU; add --inference, or save the program without mixed-precision training
  - {op: clear_float_status, refuse: *npu}
  - {op: get_float_status, refuse: *npu}

  # Optimisers for many machines.
  - op: dgc_momentum
    refuse: &optimizer >-
      it belongs to a distributed optimiser of Fleet; add --inference, or save the program with a plain optimiser
  - {op: dgc, refuse: *optimizer}
  - {op: dgc_clip_by_norm, refuse: *optimizer}
  - {op: distributed_fused_lamb, refuse: *optimizer}
  - {op: distributed_fused_lamb_init, refuse: *optimizer}

  # Queues and scopes of pipeline training.
  - op: queue_generator
    refuse: &pipeline >-
      it passes tensors between the stages of the old pipeline trainer; save the program before Fleet splits it
  - {op: enqueue, refuse: *pipeline}
  - {op: dequeue, refuse: *pipeline}
  - {op: copy_cross_scope, refuse: *pipeline}

  - op: get_places
    refuse: >-
      it lists devices for an executor that Paddle no longer has; remove it and export again

  - op: check_memory_continue
    refuse: >-
      it checks that variables share one buffer; save the program before the fusing passes run

  - op: faster_tokenizer
    refuse: >-
      a PIR file cannot hold its strings and its vocabulary; export the model without it, and tokenise in Python

  - op: bilateral_slice
    refuse: >-
      Paddle 3 has no such op; write it with grid_sample on a 5-D grid, and export again

  - op: unzip
    refuse: >-
      Paddle 3 has no such op; it served the graph engine of the parameter server

  - op: moe
    refuse: >-
      Paddle 3 has no such GPU kernel; write the experts with plain layers, and export again
