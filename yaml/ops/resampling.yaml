version: 1
ops:
  - op: bilinear_interp_v2
    to: bilinear_interp
    inputs: {Scale: scale_tensor}
    outputs: {Out: output}
    attrs: {data_layout: data_format}
    rewrite: interpolate(by_scale)
    infermeta: interpolate
    reverse: interpolate
    backward:
      - {op: bilinear_interp_v2_grad, rewrite: interpolate(by_scale)}
  - op: nearest_interp_v2
    to: nearest_interp
    like: bilinear_interp_v2
    infermeta: interpolate
    reverse: interpolate
    backward:
      - {op: nearest_interp_v2_grad, rewrite: interpolate(by_scale)}
  - op: linear_interp_v2
    to: linear_interp
    like: bilinear_interp_v2
    infermeta: interpolate
    reverse: interpolate
    backward:
      - {op: linear_interp_v2_grad, rewrite: interpolate(by_scale)}
  - op: bicubic_interp_v2
    to: bicubic_interp
    like: bilinear_interp_v2
    infermeta: interpolate
    reverse: interpolate
    backward:
      - {op: bicubic_interp_v2_grad, rewrite: interpolate(by_scale)}
  - op: trilinear_interp_v2
    to: trilinear_interp
    like: bilinear_interp_v2
    infermeta: interpolate
    reverse: interpolate
    backward:
      - {op: trilinear_interp_v2_grad, rewrite: interpolate(by_scale)}

  # The v1 ops use the scale only to compute the output size, and then sample by the ratio of the sizes.
  - op: bilinear_interp
    like: bilinear_interp_v2
    rewrite: interpolate(by_size)
    backward:
      - {op: bilinear_interp_grad, rewrite: interpolate(by_size)}
  - op: nearest_interp
    like: bilinear_interp
    backward:
      - {op: nearest_interp_grad, rewrite: interpolate(by_size)}
  - op: linear_interp
    like: bilinear_interp
    backward:
      - {op: linear_interp_grad, rewrite: interpolate(by_size)}
  - op: bicubic_interp
    like: bilinear_interp
    backward:
      - {op: bicubic_interp_grad, rewrite: interpolate(by_size)}
  - op: trilinear_interp
    like: bilinear_interp
    backward:
      - {op: trilinear_interp_grad, rewrite: interpolate(by_size)}

  - op: affine_grid
    inputs: {Theta: input, OutputShape: output_shape}
    infermeta: affine_grid
    backward:
      - {op: affine_grid_grad, forward: {Theta: input}}

  - op: grid_sampler
    to: grid_sample
    outputs: {Output: out}
    infermeta: grid_sample
    backward:
      - {op: grid_sampler_grad, keep: [x_grad]}
