# What `--for-onnx` writes: forms that paddle2onnx 2.1 exports, with no promise about the other ops.
version: 1
destinations:
  onnx_forms:
    lod: false
    cures:
      # paddle2onnx lacks these ops, or these forms of them.
      - {ops: prior_box, use: prior_box}
      - {ops: box_coder, use: box_decoding}
      - {ops: affine_channel, use: affine_channel}
      # ONNX Runtime lacks many float64 kernels.
      - {ops: cast, dtype: f64, use: narrow}
      # It ignores background_label.
      - {ops: multiclass_nms3, use: nms_without_background}
