# The releases of Paddle 3, and what each changed. docs/releases.md has the words, and the steps for a new release.
version: 1

# From the oldest to the newest. What a row leaves out is as in the row before it.
releases:
  - {name: 3.0, format: 1, needs_weights: true}
  - {name: 3.1, format: 2, needs_weights: false}
  - {name: 3.2, format: 3}
  - {name: 3.3, format: 4}

# A later release converts these ops' attributes when it loads a file of the oldest format.
patched: [pool2d, lp_pool2d, pool3d, expand_as, repeat_interleave, repeat_interleave_with_tensor_index, leaky_relu,
          softplus, pad3d, logit, group_norm, add_group_norm_silu, nearest_interp, linear_interp, bilinear_interp,
          bicubic_interp, trilinear_interp, top_p_sampling]
