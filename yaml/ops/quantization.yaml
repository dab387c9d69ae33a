version: 1
ops:
  - {op: fake_quantize_abs_max, infermeta: fake_quantize}
  - {op: fake_quantize_dequantize_abs_max, infermeta: fake_quantize}
  - {op: fake_channel_wise_quantize_dequantize_abs_max, infermeta: fake_quantize}
  - op: fake_channel_wise_quantize_abs_max
    infermeta: fake_quantize
    variants:
      - {when: {attrs: {is_test: true}}, to: ~, rewrite: fake_channel_wise_quantize_abs_max}

  - op: fake_quantize_moving_average_abs_max
    rewrite: fake_quantize_moving_average_abs_max
    infermeta: fake_quantize
    reverse: mapped
  - op: fake_quantize_dequantize_moving_average_abs_max
    rewrite: fake_quantize_moving_average_abs_max
    infermeta: fake_quantize
    reverse: mapped
  - {op: fake_quantize_range_abs_max, rewrite: fake_quantize_range_abs_max, infermeta: fake_quantize, reverse: mapped}
  - {op: moving_average_abs_max_scale, rewrite: moving_average_abs_max_scale, infermeta: moving_average_abs_max_scale}

  - op: quantize_linear
    rewrite: quantize_linear
    infermeta: quantize_linear
    reverse: quantize_linear
    limits: Training needs a moving_rate of 0.9, because that rate is fixed in Paddle 3.
  - op: dequantize_linear
    rewrite: dequantize_linear
    ignore: [moving_rate]
    infermeta: quantize_linear
    reverse: quantize_linear
    limits: >-
      It becomes a multiplication and a division, because Paddle 3's dequantize_linear runs the quantisation kernel.

  - {op: fake_dequantize_max_abs, infermeta: like(x)}
  - {op: fake_channel_wise_dequantize_max_abs, infermeta: like(x)}
  - {op: dequantize_abs_max, infermeta: dequantize}
  - op: dequantize_log
    infermeta: dequantize
    limits: The dictionary must hold values as in Paddle 1.8.5. Earlier releases stored exponents.

  - {op: quant_linear, to: ~, require: {padding_weights: false}, rewrite: quant_linear}

  # The gradient of every op that quantises and dequantises at once, under its three names.
  - op: stright_throuth_estimator_grad
    to: assign
    inputs: {Out@GRAD: x}
    outputs: {X@GRAD: out}
    ignore: [bit_length, round_type, quant_axis, moving_rate]
  - {op: straight_through_estimator_grad, to: assign, like: stright_throuth_estimator_grad}
  - {op: fake_quantize_dequantize_grad, to: assign, like: stright_throuth_estimator_grad}

  - op: quantize
    refuse: &onednn_only >-
      it belongs to oneDNN's int8 or bfloat16 kernels, which a PIR file cannot name; convert the model from before
      oneDNN's passes
  - {op: dequantize, refuse: *onednn_only}
  - {op: requantize, refuse: *onednn_only}
