version: 1
ops:
  - op: dropout
    effect: ordered
    inputs: {Seed: seed_tensor}
    attrs: {dropout_prob: p, dropout_implementation: mode}
    rewrite: dropout_op
    infermeta: dropout
    reverse: mapped
    limits: Paddle 1.x drew a different mask from the same seed, so a seeded op of that release gets a warning.
    variants:
      # The kernel draws nothing if it has nowhere to put the mask.
      - {when: {lacks: Mask}, set: {is_test: true}}
    backward:
      - op: dropout_grad
        variants:
          # The forward op leaves the mask unset then, and a branch or loop could not keep it for its gradient.
          - {when: {attrs: {is_test: true}}, set: {is_test: true}, ignore: [Mask], fallback: {mask: zeros(u8 1)}}

  - op: dropout_nd
    to: dropout
    like: dropout
    rewrite: dropout_nd
    backward:
      - {op: dropout_nd_grad, rewrite: dropout_nd_grad, ignore: [axis]}
