# Measures of a model's predictions.
version: 1
ops:
  - op: accuracy
    inputs: {Out: x}

  - op: auc
    inputs: {Predict: x}
    rewrite: auc

  - {op: mean_iou, to: ~, rewrite: mean_iou}
  - {op: precision_recall, to: ~, rewrite: precision_recall, ignore: [MaxProbs]}
  - {op: positive_negative_pair, to: ~, rewrite: positive_negative_pair}

  - op: detection_map
    to: ~
    rewrite: detection_map
    # They count only together with HasState and each other.
    ignore: [HasState, PosCount, TruePos, FalsePos]
    limits: The state must hold tensors with a LoD even while HasState is 0, and the batch at least one detection.

infermeta:
  hit_rate: [accuracy]
  area_under_curve: [auc]
