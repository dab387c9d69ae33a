# Paddle's predictor on any device, with oneDNN on or off.
version: 1
destinations:
  predictor:
    includes: [exported_forms]
