# Random ops. With the same seed they give the same numbers as in Paddle 2.
version: 1
ops:
  - op: uniform_random
    to: uniform
    set: {place: undefined}
    inputs: {ShapeTensorList: shape, ShapeTensor: shape}
    effect: ordered
    rewrite: uniform_random
    infermeta: of_given_shape
    reverse: mapped
    limits: Paddle 1.x drew different numbers from the same seed, so a seeded op of that release gets a warning.
  - op: uniform_random_batch_size_like
    to: uniform
    set: {place: undefined}
    effect: ordered
    rewrite: uniform_random
  - op: gaussian_random
    to: gaussian
    set: {place: undefined}
    inputs: {ShapeTensorList: shape, ShapeTensor: shape}
    effect: ordered
    rewrite: gaussian_random
    infermeta: of_given_shape
    reverse: mapped
    limits: Paddle 1.x drew different numbers from the same seed, so a seeded op of that release gets a warning.
  - op: gaussian_random_batch_size_like
    to: gaussian
    set: {place: undefined}
    effect: ordered
    rewrite: gaussian_random
  - op: truncated_gaussian_random
    set: {place: undefined}
    effect: ordered
    rewrite: truncated_gaussian_random
    infermeta: of_given_shape
  - op: randint
    set: {place: undefined}
    inputs: {ShapeTensorList: shape, ShapeTensor: shape}
    effect: ordered
    rewrite: randint
    infermeta: of_given_shape
    reverse: mapped
  - op: randperm
    set: {place: undefined}
    require: {seed: 0}
    effect: ordered
    infermeta: randperm
    limits: A nonzero seed is refused, because Paddle 3's op takes no seed.

  - op: uniform_random_inplace
    to: uniform_inplace
    effect: ordered
    infermeta: like(x)
    backward:
      - op: uniform_random_inplace_grad
        to: ~
        ignore: [min, max, seed, diag_num, diag_step, diag_val]
        rewrite: constant_gradient
  - op: gaussian_inplace
    effect: ordered
    backward: [gaussian_inplace_grad]
  - op: exponential
    attrs: {lambda: lam}
    effect: ordered
    backward:
      - {op: exponential_grad, to: ~, ignore: [lambda], rewrite: constant_gradient}
  - op: poisson
    effect: ordered
    backward:
      - {op: poisson_grad, to: ~, rewrite: constant_gradient}
  - {op: bernoulli, effect: ordered}
  - {op: dirichlet, effect: ordered, infermeta: like(alpha)}
  - {op: multinomial, effect: ordered, infermeta: multinomial}
  - {op: seed, effect: ordered, infermeta: typed(i32 1)}
  - {op: sampling_id, to: ~, effect: ordered, rewrite: sampling_id}
  - {op: top_p_sampling, defaults: {mode: truncated}, effect: ordered, infermeta: top_p_sampling}
  - op: random_crop
    refuse: it keeps the state of a generator in its Seed variable, and Paddle 3 no longer has that generator
