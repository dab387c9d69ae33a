// Matrix NMS, which lowers the score of each box by its overlaps with the better ones of its class.

#include <algorithm>

#include "translator/build/box_math.h"
#include "translator/build/masks.h"
#include "translator/decompositions/detection/selection.h"
#include "translator/decompositions/detection/suppression.h"

namespace pirbridge::decompositions {
namespace {

using namespace selection;

/// Intersection over union of every two boxes of a group, from [groups, count, 4].
Tensor overlapsWithin(Tensor corners, double extra) {
  const boxes::Boxes all = boxes::Boxes::of(corners);
  const auto across = [](Tensor column) { return transpose(column, {0, 2, 1}); };
  const auto sharedLength = [&](const boxes::Span& span) {
    const Tensor low = span.low;
    const Tensor high = span.high;
    const Tensor length = binary("minimum", high, across(high)) - binary("maximum", low, across(low));
    const Tensor reaches = maskOf("less_equal", low, across(high));
    return (length + extra) * cast(reaches * across(reaches), corners.dtype());
  };
  const Tensor width = sharedLength(all.x);
  const Tensor shared = width * sharedLength(all.y);
  const Tensor areas = boxes::areaOrZero(all, extra);
  const Tensor joint = areas + across(areas) - shared;
  return shared / (joint + masks::indicator("less_equal", unary("abs", joint), 0));
}

/// The factor for each score, for groups of boxes in the order of their scores.
Tensor decayOf(const Decomposing& op, Tensor corners) {
  const Tensor places = arange(op.builder(), extentOf(corners, 1), DType::F32);
  const Tensor isBetter = cast(maskOf("less_than", unsqueeze(places, {0}), unsqueeze(places, {1})), corners.dtype());
  const Tensor overlaps = overlapsWithin(corners, op.flag("normalized") ? 0 : 1) * isBetter;
  const Tensor largest = unsqueeze(reduce("max", overlaps, {2}), {1});
  if (op.flag("use_gaussian")) {
    const Tensor exponents = (largest * largest - overlaps * overlaps) * op.real("gaussian_sigma");
    return unary("exp", binary("minimum", reduce("min", exponents, {2}), 0));
  }
  return binary("minimum", reduce("min", (1 - overlaps) / binary("maximum", 1 - largest, 1e-30), {2}), 1);
}

}  // namespace

void matrix_nms_as_arithmetic(Decomposing& op) {
  const Tensor scores = op.ofRank("scores", 3);
  const Extents sizes = extentsOf(scores);
  refuseIf(op.integer("nms_top_k") == 0 || op.integer("keep_top_k") == 0, "it keeps no box");
  const Best best(flatten(withoutBackground(op, scores), 0, 1), op.integer("nms_top_k"));
  const Tensor passes = masks::indicator("greater_than", best.values, std::max(op.real("score_threshold"), kAnyScore));

  // The work is quadratic, so only as many columns take part as the fullest class needs.
  const Extent width(cast(binary("maximum", reduce("max", reduce("sum", passes, {1}), {}), 1), DType::I64));
  const auto narrowed = [&](Tensor matrix) { return slice(matrix, 1, 0, width); };
  const Tensor places = flatten(narrowed(best.places));
  const Tensor groups = quotient(places, sizes[2]);
  const Tensor images = quotient(groups, sizes[1]);
  const Tensor index = places - times(groups - images, sizes[2]);
  const Tensor corners = gather(reshape(rectanglesOf(op), Ints{-1, 4}), index);

  const Tensor decayed = narrowed(best.values) * decayOf(op, reshape(corners, intList({-1, width, 4})));
  const Tensor stays = narrowed(passes) * masks::indicator("greater_than", decayed, op.real("post_threshold"));
  const Best kept(reshape(onlyWhere(decayed, stays), intList({sizes[0], -1})), op.integer("keep_top_k"));
  const Tensor isFound = masks::indicator("greater_than", kept.values, kAnyScore);
  const Tensor chosen = gather(flatten(kept.places), positionsIn(isFound));

  const Tensor labels = unsqueeze(cast(groups - times(images, sizes[1]), scores.dtype()), {1});
  const Tensor rows = concat({labels, reshape(decayed, Ints{-1, 1}), corners}, 1);
  op.replace({gather(rows, chosen), gather(unsqueeze(cast(index, DType::I32), {1}), chosen), countsIn(isFound)});
}

}  // namespace pirbridge::decompositions
