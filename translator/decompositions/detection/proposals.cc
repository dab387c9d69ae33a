// The proposals of a two-stage detector, and their way through the levels of a feature pyramid.

#include <algorithm>
#include <cmath>

#include "translator/build/box_math.h"
#include "translator/build/masks.h"
#include "translator/build/sequences.h"
#include "translator/decompositions/detection/selection.h"
#include "translator/decompositions/detection/suppression.h"

namespace pirbridge::decompositions {
namespace {

using namespace selection;

constexpr int64_t kMaxPyramidLevels = 64;

/// The boxes [images, count, 4] of the anchors at these places, inside their images.
boxes::Boxes proposedAt(const Decomposing& op, Tensor places, const Extent& anchorCount, double extra) {
  const Tensor all = flatten(places);
  const Tensor anchors = all - times(quotient(all, anchorCount), anchorCount);
  const Argument shape = intList({extentOf(places, 0), extentOf(places, 1), 4});
  const auto rowsAt = [&](Tensor x, Tensor index) { return reshape(gather(reshape(x, Ints{-1, 4}), index), shape); };
  const Tensor deltas = rowsAt(transpose(op.ofRank("bbox_deltas", 4), {0, 2, 3, 1}), all);
  const boxes::Boxes moved = decode(boxes::Boxes::of(rowsAt(op["anchors"], anchors)),
                                    deltas * rowsAt(op["variances"], anchors), std::log(1000.0 / 16), extra);
  const Tensor sizes = unsqueeze(op.ofRank("im_shape", 2), {1});
  return clipTo(moved, slice(sizes, 2, 0, 1), slice(sizes, 2, 1, 2), extra);
}

}  // namespace

void proposals_by_nms(Decomposing& op) {
  refuseIf(op.real("nms_thresh") <= 0, "without NMS, the order of its proposals is not defined");
  const auto limitOf = [&](std::string_view name) { return op.integer(name) > 0 ? op.integer(name) : -1; };
  const double extra = op.flag("pixel_offset") ? 1 : 0;
  const Tensor scores = flatten(transpose(op.ofRank("scores", 4), {0, 2, 3, 1}), 1, 3);
  const Best best(scores, limitOf("pre_nms_top_n"));
  const boxes::Boxes proposed = proposedAt(op, best.places, extentOf(scores, 1), extra);
  const Tensor side = squeeze(binary("minimum", proposed.x.length(extra), proposed.y.length(extra)), {2});
  const Tensor isLarge = masks::indicator("greater_equal", side, std::max(op.real("min_size"), 1.0));
  const Tensor counts = isLarge * masks::indicator("greater_than", best.values, kAnyScore);

  // An image without a large box gets one proposal of zeros.
  const Tensor hasNone = 1 - reduce("max", counts, {1}, true);
  const Tensor zeros = hasNone * 0;
  const Tensor corners = concat({proposed.corners(), tile(unsqueeze(zeros, {2}), Ints{1, 1, 4})}, 1);
  Call call = nmsInOrder(corners, concat({counts, hasNone}, 1), op.real("nms_thresh"));
  call.set("keep_top_k", limitOf("post_nms_top_n"));
  call.set("normalized", !op.flag("pixel_offset"));
  call.set("nms_eta", op.real("eta"));
  const Extent images = extentOf(corners, 0);
  const Survivors kept(std::move(call), images * extentOf(corners, 1));
  const Tensor places = slice(kept.places, 0, 0, -1);
  const Tensor allScores = reshape(concat({best.values, zeros}, 1), Ints{-1, 1});
  op.replace({gather(flatten(corners, 0, 1), places), gather(allScores, places),
              countsIn(membership(quotient(places, extentOf(corners, 1)), images))});
}

void distribute_by_masks(Decomposing& op) {
  const int64_t first = op.integer("min_level");
  const int64_t last = op.integer("max_level");
  refuseIf(last < first || last - first >= kMaxPyramidLevels, "its levels go from {} to {}", first, last);
  refuseIf(!op["rois_num"], "it tells the images apart by a LoD");
  const Tensor regions = op.ofRank("fpn_rois", 2);
  const Extent count = extentOf(regions, 0);
  // A spare row, which belongs to no image, keeps the tensors from being empty.
  const Tensor padded = concat({regions, op.builder().full({1, 4}, 0, regions.dtype())}, 0);
  const Tensor inImage = membershipByCounts(op["rois_num"], count + 1);
  const Tensor areas = boxes::areaOrZero(boxes::Boxes::of(padded), op.flag("pixel_offset") ? 1 : 0);
  const Tensor ratios = unary("sqrt", reshape(areas, Ints{1, -1})) / op.real("refer_scale") + 1e-6;

  Tensors levelRegions;
  Tensors levelCounts;
  Tensor left = reduce("sum", inImage, {0}, true);
  // Each row's level, counted from the first. The spare row comes after all levels.
  Tensor levels = (1 - left) * kMaxPyramidLevels;
  for (int64_t level = first; level <= last; ++level) {
    const double bound = std::exp2(static_cast<double>(level + 1 - op.integer("refer_level")));
    const Tensor inLevel = level == last ? left : left * maskOf("less_than", ratios, scalarLike(ratios, bound));
    left = left - inLevel;
    levels = levels + left;
    levelRegions.push_back(gather(padded, positionsIn(inLevel)));
    levelCounts.push_back(countsIn(inImage * inLevel));
  }
  const Tensor newPlaces = orderOfDistinct(orderByGroup(cast(flatten(levels), DType::I64)));
  const Tensor restoring = slice(unsqueeze(cast(newPlaces, DType::I32), {1}), 0, 0, count);
  op.replace({op.builder().combine(levelRegions), op.builder().combine(levelCounts), restoring});
}

void collect_by_sorting(Decomposing& op) {
  refuseIf(!op["multi_level_rois_num"], "it tells the images apart by a LoD");
  Builder& builder = op.builder();
  const Tensors scores = builder.separate(op["multi_level_scores"]);
  const Tensors counts = builder.separate(op["multi_level_rois_num"]);
  refuseIf(scores.size() != counts.size(), "it has scores for {} levels and counts for {}", scores.size(),
           counts.size());
  Tensors inImage;
  for (size_t level = 0; level < scores.size(); ++level) {
    inImage.push_back(membershipByCounts(counts[level], extentOf(scores[level], 0)));
  }
  // Of two equal scores, the kernel puts the later one first.
  const Tensor rising = orderOf(flatten(concat(scores, 0)));
  const Tensor best = slice(flip(rising, {0}), 0, 0, op.integer("post_nms_topn"));
  const Tensor kept = gather(concat(inImage, 1), best, 1);
  const Tensor byImage = gather(best, orderByGroup(imagesIn(kept)));
  op.replace({gather(concat(builder.separate(op["multi_level_rois"]), 0), byImage), countsIn(kept)});
}

}  // namespace pirbridge::decompositions
