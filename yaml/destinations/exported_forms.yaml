# The forms that the predictor's fusion passes match, which are those that Paddle 3 itself exports.
version: 1
destinations:
  # These cost nothing where no pass fuses them.
  exported_forms:
    cures: []
  # These pay only with oneDNN on.
  onednn_forms:
    cures: []
