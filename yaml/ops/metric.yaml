# Metrics.
version: 1
ops:
  - op: accuracy
    inputs: {Out: x}
    infermeta: accuracy

  - op: auc
    inputs: {Predict: x}
    rewrite: auc
    infermeta: auc

  - {op: mean_iou, to: ~, rewrite: mean_iou}
  - {op: precision_recall, to: ~, rewrite: precision_recall, ignore: [MaxProbs]}
  - {op: positive_negative_pair, to: ~, rewrite: positive_negative_pair}

  - op: detection_map
    to: ~
    rewrite: detection_map
    # These inputs take effect only if all of them are given.
    ignore: [HasState, PosCount, TruePos, FalsePos]
    limits: The state must hold tensors with a LoD even while HasState is 0. The batch must have at least one detection.
