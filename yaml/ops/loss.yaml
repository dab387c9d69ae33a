# Loss functions and similarity measures.
version: 1
ops:
  - op: softmax_with_cross_entropy
    to: cross_entropy_with_softmax
    inputs: {Logits: input}
    infermeta: cross_entropy_with_softmax
    reverse: mapped
    backward:
      - op: softmax_with_cross_entropy_grad
        # Early releases listed every output and its gradient.
        ignore: [Loss, Softmax@GRAD]
        infermeta: like(softmax)
        variants:
          - {when: {writer_before: 2.0}, rewrite: early_softmax_with_cross_entropy_grad}
        limits: >-
          In a program of Paddle 1.x, an ignore_index that is one of the classes is refused, because the CPU and GPU
          kernels disagreed.

  - op: cross_entropy
    to: cross_entropy_with_softmax
    inputs: {X: input}
    outputs: {Y: loss}
    set: {use_softmax: false, numeric_stable_mode: true, axis: -1}
    rewrite: cross_entropy
    backward:
      - op: cross_entropy_grad
        inputs: {X: softmax, Y@GRAD: loss_grad}
        outputs: {X@GRAD: input_grad}
        ignore: [Y]
        rewrite: cross_entropy_grad

  - op: cross_entropy2
    to: cross_entropy_with_softmax
    inputs: {X: input}
    outputs: {Y: loss}
    set: {soft_label: false, use_softmax: false, numeric_stable_mode: true, axis: -1}
    shape_of: {XShape: X}
    rewrite: cross_entropy
    backward:
      - op: cross_entropy_grad2
        to: cross_entropy_with_softmax_grad
        inputs: {XShape: softmax, Y@GRAD: loss_grad}
        outputs: {X@GRAD: input_grad}
        ignore: [MatchX]
        rewrite: cross_entropy_grad

  - op: sigmoid_cross_entropy_with_logits
    infermeta: elementwise_loss(x, label)
    variants:
      - {when: {has: pos_weight, writer_before: 3.0}, to: ~, rewrite: sigmoid_cross_entropy_with_pos_weight}
    backward:
      - op: sigmoid_cross_entropy_with_logits_grad
        variants:
          - {when: {has: pos_weight, writer_before: 3.0}, to: ~, rewrite: sigmoid_cross_entropy_with_pos_weight_grad}

  - op: bce_loss
    inputs: {X: input}
    infermeta: elementwise_loss(input, label)
    backward: [bce_loss_grad]

  - op: nll_loss
    inputs: {X: input}
    infermeta: nll_loss
    backward:
      - {op: nll_loss_grad, rewrite: nll_loss_grad}

  - op: kldiv_loss
    inputs: {Target: label}
    outputs: {Loss: out}
    infermeta: kldiv_loss
    backward: [kldiv_loss_grad]

  - op: log_loss
    inputs: {Predicted: input, Labels: label}
    outputs: {Loss: out}
    infermeta: elementwise_loss(input, label)
    backward: [log_loss_grad]

  - op: huber_loss
    inputs: {X: input, Y: label}
    rewrite: promote_floats(input, label)
    infermeta: elementwise_loss(input, label)
    reverse: mapped
    backward: [huber_loss_grad]

  - {op: hinge_loss, infermeta: "elementwise_loss(logits, labels)", backward: [hinge_loss_grad]}
  - {op: identity_loss, infermeta: identity_loss, backward: [identity_loss_grad]}

  - op: label_smooth
    inputs: {X: label}
    backward: [label_smooth_grad]

  - op: margin_cross_entropy
    infermeta: margin_cross_entropy
    limits: It runs on GPUs only, as the legacy op did.
    backward: [{op: margin_cross_entropy_grad, infermeta: like(softmax)}]

  - {op: class_center_sample, effect: ordered, infermeta: class_center_sample}

  - op: nce
    effect: ordered
    # In inference the kernel differs only in that it does not output the samples.
    set: {is_test: false}
    require: {remote_prefetch: false}
    ignore: [epmap, height_sections, table_names, trainer_id]
    infermeta: nce
    backward:
      - op: nce_grad
        rewrite: nce_grad
        variants:
          - when: {attrs: {is_sparse: true}}
            refuse: Paddle 3 has no sparse gradient for it; build the program with is_sparse=False

  - op: hierarchical_sigmoid
    to: hsigmoid_loss
    inputs: {PathTable: path, PathCode: code}
    require: {remote_prefetch: false}
    ignore: [epmap, height_sections, table_names, trainer_id]
    # Programs name the weights themselves here, for a parameter server to fill. No kernel writes them.
    same_as: {W_Out: W}
    infermeta: hsigmoid_loss
    backward:
      - op: hierarchical_sigmoid_grad
        keep: [x_grad, w_grad]
        variants:
          - when: {attrs: {is_sparse: true}}
            refuse: Paddle 3 has no sparse gradient for it; build the program with is_sparse=False

  - op: sample_logits
    refuse: Paddle 3 has no op that draws distinct classes from a log-uniform distribution

  - op: modified_huber_loss
    to: ~
    rewrite: modified_huber_loss
    backward:
      - {op: modified_huber_loss_grad, to: ~, rewrite: modified_huber_loss_grad}

  - op: smooth_l1_loss
    to: ~
    rewrite: smooth_l1_loss
    backward:
      - {op: smooth_l1_loss_grad, to: ~, rewrite: smooth_l1_loss_grad}

  - op: rank_loss
    to: ~
    rewrite: rank_loss
    backward:
      - {op: rank_loss_grad, to: ~, rewrite: rank_loss_grad}

  - op: margin_rank_loss
    to: ~
    rewrite: margin_rank_loss
    backward:
      - {op: margin_rank_loss_grad, to: ~, rewrite: margin_rank_loss_grad, ignore: [margin]}

  - op: bpr_loss
    to: ~
    rewrite: bpr_loss
    lod_of: {Y: X}
    backward:
      - {op: bpr_loss_grad, to: ~, rewrite: bpr_loss_grad}

  - op: center_loss
    to: ~
    rewrite: center_loss
    lod_of: {Loss: X}
    ignore: [cluster_num]
    backward:
      - {op: center_loss_grad, to: ~, rewrite: center_loss_grad, ignore: [cluster_num, need_update, X]}

  - op: teacher_student_sigmoid_loss
    to: ~
    rewrite: teacher_student_sigmoid_loss
    lod_of: {Y: X}
    ignore: [soft_max_up_bound, soft_max_lower_bound]
    backward:
      - {op: teacher_student_sigmoid_loss_grad, to: ~, rewrite: teacher_student_sigmoid_loss_grad}

  - op: sigmoid_focal_loss
    to: ~
    rewrite: sigmoid_focal_loss
    lod_of: {Out: X}
    backward:
      - {op: sigmoid_focal_loss_grad, to: ~, rewrite: sigmoid_focal_loss_grad}

  - op: squared_l2_distance
    to: ~
    rewrite: squared_l2_distance
    lod_of: {Out: X}
    backward:
      - {op: squared_l2_distance_grad, to: ~, rewrite: squared_l2_distance_grad}

  - op: cos_sim
    to: ~
    rewrite: cos_sim
    lod_of: {Out: X}
    ignore: ['@ALL_KERNELS_MUST_COMPUTE_RUNTIME_SHAPE@']
    backward:
      - {op: cos_sim_grad, to: ~, rewrite: cos_sim_grad}

  - op: fsp
    to: ~
    rewrite: fsp
    lod_of: {Out: X}
    backward:
      - {op: fsp_grad, to: ~, rewrite: fsp_grad}

  - op: conv_shift
    to: ~
    rewrite: conv_shift
    lod_of: {Out: X}
    backward:
      - {op: conv_shift_grad, to: ~, rewrite: conv_shift_grad}

  - op: similarity_focus
    to: ~
    rewrite: similarity_focus
    lod_of: {Out: X}
    limits: The two axes that are searched must have known sizes, and the smaller size must be at most 256.
