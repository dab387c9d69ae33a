#include "translator/build/box_math.h"

#include <cmath>

namespace pirbridge::boxes {
namespace {

Span moved(const Span& anchor, Tensor shift, Tensor growth, double extra) {
  const Tensor length = anchor.length(extra);
  const Tensor centre = shift * length + (anchor.low + length * 0.5);
  const Tensor half = unary("exp", growth) * length * 0.5;
  return {centre - half, centre + half - extra};
}

Span inside(const Span& span, Tensor size, double extra) {
  const Tensor last = size - extra;
  const auto bounded = [&](Tensor end) { return binary("maximum", binary("minimum", end, last), 0); };
  return {bounded(span.low), bounded(span.high)};
}

Tensor sharedLength(const Span& a, const Span& b, double extra) {
  const Span shared = {binary("maximum", a.low, b.low), binary("minimum", a.high, b.high)};
  return binary("maximum", shared.length(extra), 0);
}

}  // namespace

Boxes Boxes::of(Tensor corners) {
  const Tensors parts = split(corners, {1, 1, 1, 1}, -1);
  return {{parts[0], parts[2]}, {parts[1], parts[3]}};
}

Boxes decode(const Boxes& anchors, Tensor deltas, double maxGrowth, double extra) {
  const Tensors parts = split(deltas, {1, 1, 1, 1}, -1);
  const auto bounded = [&](Tensor growth) {
    return std::isinf(maxGrowth) ? growth : binary("minimum", growth, maxGrowth);
  };
  return {moved(anchors.x, parts[0], bounded(parts[2]), extra), moved(anchors.y, parts[1], bounded(parts[3]), extra)};
}

Tensor encode(Tensor anchors, Tensor targets) {
  const Tensors from = split(anchors, {2, 2}, -1);
  const Tensors to = split(targets, {2, 2}, -1);
  const Tensor size = from[1] - from[0] + 1;
  const Tensor wanted = to[1] - to[0] + 1;
  const Tensor centre = from[0] + size * 0.5;
  return concat({(to[0] + wanted * 0.5 - centre) / size, unary("log", wanted / size)}, -1);
}

Boxes clipTo(const Boxes& boxes, Tensor height, Tensor width, double extra) {
  return {inside(boxes.x, width, extra), inside(boxes.y, height, extra)};
}

Tensor areaOrZero(const Boxes& boxes, double extra) {
  const Tensor side = binary("minimum", boxes.x.length(0), boxes.y.length(0));
  return boxes.area(extra) * cast(binary("greater_equal", side, 0), side.dtype());
}

Tensor overlaps(Tensor rows, Tensor columns, double extra) {
  const Boxes a = Boxes::of(unsqueeze(rows, {1}));
  const Boxes b = Boxes::of(columns);
  const Tensor width = sharedLength(a.x, b.x, extra);
  const Tensor shared = width * sharedLength(a.y, b.y, extra);
  const Tensor rowAreas = a.area(extra);
  // The small term lets two boxes without area overlap by 0.
  return squeeze(shared / (rowAreas + b.area(extra) - shared + 1e-10), {2});
}

}  // namespace pirbridge::boxes
