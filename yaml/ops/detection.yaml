# Anchors, box coding, NMS, proposals, and the matching of boxes with their targets.
version: 1
ops:
  - op: prior_box
    outputs: {Boxes: out, Variances: var}
    infermeta: prior_box

  - {op: density_prior_box, to: ~, rewrite: density_prior_box}

  - op: anchor_generator
    outputs: {Variances: variances_out}
    infermeta: anchor_generator

  - {op: box_coder, infermeta: box_coder}

  - {op: box_clip, infermeta: box_clip}

  - op: box_decoder_and_assign
    to: ~
    rewrite: box_decoder_and_assign
    lod_of: {DecodeBox: TargetBox, OutputAssignBox: PriorBox}

  - {op: polygon_box_transform, to: ~, rewrite: polygon_box_transform}

  - op: yolo_box
    rewrite: yolo_box
    reverse: mapped
    infermeta: yolo_box

  - op: yolov3_loss
    to: yolo_loss
    infermeta: yolo_loss
    backward: [{op: yolov3_loss_grad, infermeta: "like(x, _, _, _)"}]

  - op: nms
    inputs: {Boxes: x}
    outputs: {KeepBoxesIdxs: out}
    attrs: {iou_threshold: threshold}
    infermeta: nms

  - {op: multiclass_nms3, rewrite: multiclass_nms, infermeta: multiclass_nms, reverse: mapped}
  - {op: multiclass_nms2, to: multiclass_nms3, rewrite: multiclass_nms}
  - {op: multiclass_nms, to: multiclass_nms3, rewrite: multiclass_nms}
  - {op: matrix_nms, rewrite: matrix_nms, infermeta: multiclass_nms, reverse: mapped}
  - {op: retinanet_detection_output, to: ~, rewrite: retinanet_detection_output}

  - op: locality_aware_nms
    refuse: it merges neighbouring boxes one after another, which no op of Paddle 3 does

  - op: generate_proposals_v2
    to: generate_proposals
    rewrite: generate_proposals
    infermeta: generate_proposals
    reverse: mapped

  - op: generate_proposals
    inputs: {ImInfo: im_shape}
    set: {pixel_offset: true}
    rewrite: generate_proposals
    limits: If all of an image's boxes are too small, the image gets one proposal of zeros, as in Paddle 2.0 and later.

  - {op: distribute_fpn_proposals, infermeta: distribute_fpn_proposals}
  - {op: collect_fpn_proposals, infermeta: collect_fpn_proposals}

  - {op: iou_similarity, to: ~, rewrite: iou_similarity, lod_of: {Out: X}}
  - {op: bipartite_match, infermeta: bipartite_match}

  - op: target_assign
    to: ~
    rewrite: target_assign
    limits: >-
      With NegIndices and targets wider than 1, the legacy kernel set the wrong weights. The translation sets the
      intended ones, and gives a warning.

  - {op: mine_hard_examples, to: ~, rewrite: mine_hard_examples}

  - {op: retinanet_target_assign, to: ~, rewrite: retinanet_target_assign}

  - op: rpn_target_assign
    to: ~
    effect: ordered
    rewrite: rpn_target_assign
    limits: With use_random, the samples are listed in the anchors' order.

  - op: generate_proposal_labels
    to: ~
    effect: ordered
    rewrite: generate_proposal_labels
    limits: With use_random, every background box is equally likely. The legacy CPU kernel favoured the first boxes.

  - op: generate_mask_labels
    refuse: Paddle 3 has no op that rasterises polygons into masks; cut the program before it
  - op: yolo_box_head
    refuse: only TensorRT's optimiser writes it; convert the model as it was exported
  - op: yolo_box_post
    refuse: only TensorRT's optimiser writes it; convert the model as it was exported
