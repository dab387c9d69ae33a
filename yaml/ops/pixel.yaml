version: 1
ops:
  - {op: pixel_shuffle, infermeta: pixel_shuffle, backward: [{op: pixel_shuffle_grad, infermeta: pixel_unshuffle}]}
  - {op: pixel_unshuffle, infermeta: pixel_unshuffle, backward: [{op: pixel_unshuffle_grad, infermeta: pixel_shuffle}]}
  - {op: channel_shuffle, infermeta: like(x), backward: [{op: channel_shuffle_grad, infermeta: like(out_grad)}]}
  - {op: shuffle_channel, infermeta: like(x), backward: [shuffle_channel_grad]}
  - {op: temporal_shift, infermeta: like(x), backward: [temporal_shift_grad]}
  - {op: fold, outputs: {Y: out}, infermeta: fold, backward: [fold_grad]}
  - {op: unfold, outputs: {Y: out}, infermeta: unfold, backward: [unfold_grad]}

  - op: space_to_depth
    to: ~
    rewrite: space_to_depth
    backward:
      - {op: space_to_depth_grad, to: ~, rewrite: space_to_depth_grad}
