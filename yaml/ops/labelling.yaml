# Sequence labelling: conditional random fields, CTC, transducers, and their metrics.
version: 1
ops:
  - op: crf_decoding
  - {op: viterbi_decode, inputs: {Input: potentials, Transition: transition_params, Length: lengths}}

  - op: linear_chain_crf
    to: ~
    rewrite: linear_chain_crf
    limits: The op and its gradient each become a while loop.
    backward:
      - {op: linear_chain_crf_grad, to: ~, rewrite: linear_chain_crf_grad, ignore: [Transition]}

  - op: ctc_align

  - op: warpctc
    inputs: {LabelLength: labels_length}
    require: {norm_by_batchsize: false, norm_by_total_logits_len: false}
    backward: [warpctc_grad]

  - {op: warprnnt, backward: [warprnnt_grad]}
  - op: edit_distance
  - {op: chunk_eval, outputs: {F1-Score: f1_score}}

infermeta:
  crf_decoding: [crf_decoding]
  typed(potentials lengths.0, i64 lengths.0 ?): [viterbi_decode]
  ctc_align: [ctc_align]
  warpctc: [warpctc]
  typed(input input.0, input input.0 input.1 input.2 input.3): [warprnnt]
  edit_distance: [edit_distance]
  typed(f32 1, f32 1, f32 1, i64 1, i64 1, i64 1): [chunk_eval]
