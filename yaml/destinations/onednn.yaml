# Paddle's predictor as it is by default on x86, where it gives many ops to oneDNN's kernels.
version: 1
destinations:
  onednn:
    includes: [predictor, onednn_forms]
    cures:
      # The predictor cannot pass a resize's attributes to oneDNN.
      - {ops: nearest_interp, since: 3.3, dtype: f32, use: repeat_pixels}
      - ops: [nearest_interp, bilinear_interp]
        since: 3.3
        dtype: f32
        warn: "Paddle 3.3's predictor runs this resize only with oneDNN off: call config.disable_mkldnn()"
