# Simulated quantisation. No runtime's own ops for it give Paddle's numbers in every form.
version: 1
expansions:
  - {ops: [fake_quantize_abs_max, fake_channel_wise_quantize_abs_max], use: quantize_by_largest(levels)}
  - ops: [fake_quantize_dequantize_abs_max, fake_channel_wise_quantize_dequantize_abs_max]
    use: quantize_by_largest(restored)
  - {ops: fake_quantize_moving_average_abs_max, use: quantize_by_moving_average(levels)}
  - {ops: fake_quantize_dequantize_moving_average_abs_max, use: quantize_by_moving_average(restored)}
  - {ops: fake_quantize_range_abs_max, use: quantize_by_window(levels)}
  - {ops: moving_average_abs_max_scale, use: observe_moving_average}
  - {ops: quantize_linear, use: quantize_linear_as_arithmetic}
  - {ops: dequantize_linear, use: dequantize_linear}
  - {ops: [fake_dequantize_max_abs, dequantize_abs_max], use: dequantize_by_range}
  - {ops: fake_channel_wise_dequantize_max_abs, use: dequantize_by_channel}
  - {ops: dequantize_log, use: dequantize_by_dictionary}
