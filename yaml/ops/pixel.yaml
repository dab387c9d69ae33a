version: 1
ops:
  - {op: pixel_shuffle, backward: [pixel_shuffle_grad]}
  - {op: pixel_unshuffle, backward: [pixel_unshuffle_grad]}
  - {op: channel_shuffle, backward: [channel_shuffle_grad]}
  - {op: shuffle_channel, backward: [shuffle_channel_grad]}
  - {op: temporal_shift, backward: [temporal_shift_grad]}
  - {op: fold, outputs: {Y: out}, backward: [fold_grad]}
  - {op: unfold, outputs: {Y: out}, backward: [unfold_grad]}

  - op: space_to_depth
    to: ~
    rewrite: space_to_depth
    backward:
      - {op: space_to_depth_grad, to: ~, rewrite: space_to_depth_grad}

infermeta:
  pixel_shuffle: [pixel_shuffle, pixel_unshuffle_grad]
  pixel_unshuffle: [pixel_unshuffle, pixel_shuffle_grad]
  unfold: [unfold]
  fold: [fold]
  like(x): [channel_shuffle, shuffle_channel, temporal_shift]
  like(out_grad): [channel_shuffle_grad]
