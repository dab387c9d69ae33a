#pragma once

#include "translator/passes/decomposing.h"

namespace pirbridge::selection {

/// A call of multiclass_nms3 without limits or background, on boxes [images, count, 4] and scores
/// [images, classes, count].
Call plainNms(Tensor boxes, Tensor scores, double scoreThreshold, double overlapThreshold);
/// plainNms for boxes that are in the order of their scores. It considers those that the mask [images, count] has.
Call nmsInOrder(Tensor boxes, Tensor mask, double overlapThreshold);

/// What a call of multiclass_nms3 finds, and a spare last row that belongs to no image, so that no tensor is empty.
struct Survivors {
  Survivors(Call call, const Extent& boxCount);

  /// The class, the score and the box.
  Tensor rows;
  /// Among the boxes of all images.
  Tensor places;
};

/// The scores of an NMS op, [images, classes, count], without those of its background class.
Tensor withoutBackground(const Decomposing& op, Tensor scores);
/// An NMS op's boxes, which must not be polygons.
Tensor rectanglesOf(const Decomposing& op);

}  // namespace pirbridge::selection
