# RoI pooling.
version: 1
ops:
  - op: roi_align
    inputs: {ROIs: boxes, RoisNum: boxes_num}
    infermeta: roi_pool
    variants:
      - {when: {has: RoisLod}, rewrite: roi_pool_with_rois_lod}
    backward:
      - op: roi_align_grad
        variants:
          - {when: {has: RoisLod}, rewrite: roi_pool_with_rois_lod}

  - op: roi_pool
    inputs: {ROIs: boxes, RoisNum: boxes_num}
    infermeta: roi_pool
    variants:
      - {when: {has: RoisLod}, rewrite: roi_pool_with_rois_lod}
    backward:
      - op: roi_pool_grad
        variants:
          - {when: {has: RoisLod}, rewrite: roi_pool_with_rois_lod}

  - op: psroi_pool
    inputs: {ROIs: boxes, RoisNum: boxes_num}
    infermeta: roi_pool
    backward: [psroi_pool_grad]

  - op: prroi_pool
    to: ~
    rewrite: prroi_pool
    backward:
      - {op: prroi_pool_grad, to: ~, rewrite: prroi_pool_grad}

  - op: deformable_psroi_pooling
    refuse: Paddle 3 has no deformable RoI pooling
    backward:
      - {op: deformable_psroi_pooling_grad, refuse: Paddle 3 has no deformable RoI pooling}

  - op: roi_perspective_transform
    refuse: Paddle 3 has no perspective transform of RoIs
    backward:
      - {op: roi_perspective_transform_grad, refuse: Paddle 3 has no perspective transform of RoIs}
