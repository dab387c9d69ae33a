# Paddle's predictor, as it is by default. Every inference model that is written as PIR is fitted to it.
version: 1
destinations:
  predictor:
    cures:
      # oneDNN's pass gives a merged reshape the type of the transpose before it, and a list that holds it is rejected.
      - {ops: [concat, stack], use: copy_merged_reshapes}
      # The predictor cannot pass a resize's attributes to oneDNN.
      - {ops: nearest_interp, since: 3.3, dtype: f32, use: repeat_pixels}
      - ops: [nearest_interp, bilinear_interp]
        since: 3.3
        dtype: f32
        warn: "Paddle 3.3's predictor runs this resize only with oneDNN off: call config.disable_mkldnn()"
