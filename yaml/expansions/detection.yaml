# Object detection, and the text recognisers of Paddle 1.
version: 1
expansions:
  - {ops: prior_box, use: prior_box}
  - {ops: anchor_generator, use: anchors_as_arithmetic}
  - {ops: yolo_box, use: yolo_box_as_arithmetic}
  - {ops: box_coder, use: box_decoding}
  - {ops: box_coder, use: box_encoding}
  - {ops: affine_channel, use: affine_channel}

  - {ops: multiclass_nms3, use: nms_of_one_image}
  - {ops: multiclass_nms3, use: nms_of_regions}
  - {ops: nms, use: nms_as_multiclass}
  - {ops: matrix_nms, use: matrix_nms_as_arithmetic}

  - {ops: generate_proposals, use: proposals_by_nms}
  - {ops: distribute_fpn_proposals, use: distribute_by_masks}
  - {ops: collect_fpn_proposals, use: collect_by_sorting}
  - {ops: roi_align, use: roi_align_of_one_image}
  - {ops: roi_align, use: roi_align_as_aligned}
  - {ops: roi_pool, use: roi_pool_by_gathering}
  - {ops: psroi_pool, use: psroi_pool_as_matmul}
  - {ops: deformable_conv, use: deformable_conv_by_gathering}

  - {ops: im2sequence, use: im2sequence_as_unfold}
  - {ops: ctc_align, use: ctc_align_by_masks}
