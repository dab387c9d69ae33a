# Ops on sequences of different lengths, which lie one after another along the first axis. docs/lod.md explains how
# those that Paddle 3 dropped are rebuilt.
version: 1
ops:
  - op: lod_reset
    rewrite: lod_reset
    infermeta: like(x)
    reverse: mapped
    backward: [lod_reset_grad]

  - {op: sequence_pool, infermeta: sequence_pool, backward: [sequence_pool_grad]}
  - {op: sequence_expand, infermeta: sequence_expand, backward: [sequence_expand_grad]}
  - {op: sequence_conv, infermeta: sequence_conv, backward: [sequence_conv_grad]}
  - {op: sequence_softmax, ignore: [data_format], infermeta: like(x), backward: [sequence_softmax_grad]}
  - {op: row_conv, infermeta: like(x), backward: [row_conv_grad]}
  - {op: im2sequence, infermeta: im2sequence, backward: [im2sequence_grad]}
  - {op: sequence_mask, inputs: {MaxLenTensor: max_len}, attrs: {maxlen: max_len}, infermeta: sequence_mask}

  - op: add_position_encoding
    infermeta: like(x)
    backward:
      - {op: add_position_encoding_grad, forward: {X: x}}

  - op: sequence_pad
    to: ~
    rewrite: sequence_pad
    limits: A sequence that is longer than padded_length is truncated. The legacy op raised an error.
    backward:
      - {op: sequence_pad_grad, to: ~, rewrite: sequence_pad_grad, ignore: [padded_length]}

  - op: sequence_unpad
    to: ~
    rewrite: sequence_unpad
    backward:
      - {op: sequence_unpad_grad, to: ~, rewrite: sequence_unpad_grad}

  # sequence_reverse is its own gradient.
  - {op: sequence_reverse, to: ~, rewrite: sequence_reverse}

  - op: sequence_concat
    to: ~
    rewrite: sequence_concat
    backward:
      - {op: sequence_concat_grad, to: ~, rewrite: sequence_concat_grad}

  - op: sequence_reshape
    to: ~
    rewrite: sequence_reshape
    backward:
      - {op: sequence_reshape_grad, to: ~, rewrite: sequence_reshape_grad, ignore: [new_dim]}

  - op: sequence_slice
    to: ~
    rewrite: sequence_slice
    backward:
      - {op: sequence_slice_grad, to: ~, rewrite: sequence_slice_grad}

  - op: sequence_expand_as
    to: ~
    rewrite: sequence_expand_as
    backward:
      - {op: sequence_expand_as_grad, to: ~, rewrite: sequence_expand_as_grad, ignore: [X], lod_of: {X@GRAD: X}}

  - op: sequence_scatter
    to: ~
    rewrite: sequence_scatter
    backward:
      - {op: sequence_scatter_grad, to: ~, rewrite: sequence_scatter_grad}

  - {op: sequence_erase, to: ~, rewrite: sequence_erase}

  - op: sequence_enumerate
    to: ~
    rewrite: sequence_enumerate
    ignore: ["@ALL_KERNELS_MUST_COMPUTE_RUNTIME_SHAPE@"]

  - {op: fusion_seqconv_eltadd_relu, outputs: {ColMat: ~}, infermeta: sequence_conv}
  - op: fusion_seqpool_concat
    infermeta: fusion_seqpool_concat
  - op: fusion_seqpool_cvm_concat
    infermeta: fusion_seqpool_concat
  - {op: fusion_seqexpand_concat_fc, to: ~, rewrite: fusion_seqexpand_concat_fc, outputs: {FCOut: ~}}
