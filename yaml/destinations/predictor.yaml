# Paddle's predictor on any device, with oneDNN on or off.
version: 1
destinations:
  predictor:
    includes: [exported_forms]
    cures:
      - ops: dequantize_linear
        use: dequantize_linear
        fault: Paddle 3 runs the kernel of quantize_linear for it, and the predictor may delete it
