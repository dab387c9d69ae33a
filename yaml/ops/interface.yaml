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

  - op: read
    to: ~
    rewrite: read_op
    limits: What it gives becomes inputs. It is refused inside a branch or loop.
  - {op: create_py_reader, to: ~, rewrite: create_reader}
  - {op: create_double_buffer_reader, to: ~, rewrite: create_reader}
  - {op: create_batch_reader, to: ~, rewrite: create_reader}
  - {op: create_ctr_reader, to: ~, rewrite: create_reader}
  - {op: create_multi_pass_reader, to: ~, rewrite: create_reader}
  - {op: create_random_data_generator, to: ~, rewrite: create_reader}
  - {op: create_recordio_file_reader, to: ~, rewrite: create_reader}
  - {op: create_shuffle_reader, to: ~, rewrite: create_reader}
  - {op: open_files, to: ~, rewrite: create_reader}
  - op: create_custom_reader
    to: ~
    rewrite: create_reader
    limits: Its preprocessing is left out, with a warning.
