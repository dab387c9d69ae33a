# A program's inputs and outputs.
version: 1
infermeta:
  declared_input: [data]
ops:
  - op: feed
    to: ~
    rewrite: fed_input
    ignore: [X, col]

  - op: data
    to: ~
    rewrite: fed_input
    # The variable's declaration says the same.
    ignore: [name, shape, dtype, place]

  - op: fetch
    to: ~
    rewrite: fetched_output
    defaults: {col: 0}
    ignore: [deepcopy, data_type]

  - {op: fetch_v2, like: fetch, to: ~}
