#pragma once

#include "translator/build/tensor_ops.h"

namespace pirbridge::boxes {

/// Boxes along one direction. Both tensors have the same shape, with a last axis of 1.
struct Span {
  Tensor low;
  Tensor high;

  /// `extra` is 1 where `high` is the last pixel inside the box.
  Tensor length(double extra) const { return high - low + extra; }
};

struct Boxes {
  Span x;
  Span y;

  /// From a tensor whose last axis holds x and y of the top left corner, then of the bottom right one.
  static Boxes of(Tensor corners);
  Tensor corners() const { return concat({x.low, y.low, x.high, y.high}, -1); }
  Tensor area(double extra) const { return x.length(extra) * y.length(extra); }
};

/// Moves anchors by deltas of the centre and of the size's logarithm. The latter count up to `maxGrowth`.
Boxes decode(const Boxes& anchors, Tensor deltas, double maxGrowth, double extra = 1);
/// The deltas that decode() turns into `targets`.
Tensor encode(Tensor anchors, Tensor targets);
/// Keeps boxes, in pixels, inside an image.
Boxes clipTo(const Boxes& boxes, Tensor height, Tensor width, double extra = 1);
/// 0 for a box whose corners are swapped.
Tensor areaOrZero(const Boxes& boxes, double extra);
/// Intersection over union of each box in the matrix `rows` with each in `columns`.
Tensor overlaps(Tensor rows, Tensor columns, double extra);

}  // namespace pirbridge::boxes
