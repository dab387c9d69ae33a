# A program's inputs and outputs.
version: 1
infermeta:
  data: [data]
ops:
  - op: feed
    to: ~
    rewrite: feed
    ignore: [X, col]

  - op: data
    to: ~
    rewrite: feed
    # These repeat the variable's declaration.
    ignore: [name, shape, dtype, place]

  - op: fetch
    to: ~
    rewrite: fetch
    defaults: {col: 0}
    ignore: [deepcopy, data_type]

  - {op: fetch_v2, like: fetch, to: ~}
