# Sequence labelling: conditional random fields, CTC, transducers, and their metrics.
version: 1
ops:
  - op: crf_decoding
    infermeta: crf_decoding
  - op: viterbi_decode
    inputs: {Input: potentials, Transition: transition_params, Length: lengths}
    infermeta: typed(potentials lengths.0, i64 lengths.0 ?)

  - op: linear_chain_crf
    to: ~
    rewrite: linear_chain_crf
    limits: The op and its gradient each become a while loop.
    backward:
      - {op: linear_chain_crf_grad, to: ~, rewrite: linear_chain_crf_grad, ignore: [Transition]}

  - op: ctc_align
    infermeta: ctc_align

  - op: warpctc
    inputs: {LabelLength: labels_length}
    require: {norm_by_batchsize: false, norm_by_total_logits_len: false}
    infermeta: warpctc
    backward: [warpctc_grad]

  - {op: warprnnt, infermeta: "typed(input input.0, input input.0 input.1 input.2 input.3)", backward: [warprnnt_grad]}
  - op: edit_distance
    infermeta: edit_distance
  - {op: chunk_eval, outputs: {F1-Score: f1_score}, infermeta: "typed(f32 1, f32 1, f32 1, i64 1, i64 1, i64 1)"}
