// NMS and proposals. Paddle 3 has their kernels, but counts each image's boxes where old ops set a LoD.

#include <cfloat>
#include <cmath>
#include <limits>

#include "translator/build/box_math.h"
#include "translator/build/masks.h"
#include "translator/forward/lowering.h"

namespace pirbridge::rewrites {
namespace {

using boxes::Boxes;

constexpr double kInfinity = std::numeric_limits<double>::infinity();

/// Later ops have an output for the counts, and since 2.4 no other way to tell the images apart.
bool tellsImagesByLod(const Lowering& op, std::string_view counts) {
  return !op.hasOutput(counts) && op.writtenBefore(2, 4);
}

void setLod(Results& results, std::initializer_list<std::string_view> names, Tensor counts) {
  for (const std::string_view name : names) {
    results.replace(name, withLodLengths(results[name], counts));
  }
}

/// Without an Index output, finding nothing gave [[-1]] as the one box of one image. Gives the counts to match.
Tensor markNoDetections(Results& results) {
  const Tensor found = results["out"];
  const Tensor counts = results["nms_rois_num"];
  Builder& builder = found.builder();
  const Extent rows = extentOf(found, 0);
  const Extent none(cast(binary("equal", rows.tensor(builder), 0), DType::I64));
  const auto oneIfNone = [&](const Extent& size) { return size - none * (size - 1); };

  const Extent columns = extentOf(found, 1);
  const Tensor marked = concat({found, full(builder, {1, columns}, -1, found.dtype())}, 0);
  results.replace("out", slice(slice(marked, 0, 0, rows + none), 1, 0, oneIfNone(columns)));
  return slice(counts + masks::numberLike(counts, none), 0, 0, oneIfNone(currentExtentOf(counts, 0)));
}

/// The first generate_proposals measured min_size in the image before it was scaled, which Paddle 3 cannot. So each box
/// that is too small there gets deltas that leave it no width: it still takes its place among the best, and then goes.
void discardSmallBoxes(Call& call, Tensor imageInfo, double minSize) {
  const Tensor byCell = transpose(call.tensor("bbox_deltas"), {0, 2, 3, 1});
  const Tensor deltas = reshape(byCell, Ints{0, -1, 4});
  const Tensor variances = reshape(call.tensor("variances"), Ints{-1, 4});
  const Boxes anchors = Boxes::of(reshape(call.tensor("anchors"), Ints{-1, 4}));
  const Tensors image = split(unsqueeze(imageInfo, {1}), {1, 1, 1}, 2);

  const Boxes found = clipTo(decode(anchors, deltas * variances, std::log(1000.0 / 16)), image[0], image[1]);
  const Tensor width = found.x.length(0);
  const Tensor side = binary("minimum", width, found.y.length(0));
  const Tensor large = binary("greater_equal", side / image[2] + 1, minSize);

  // Centred on the second pixel, where clipping cannot widen it.
  const Tensor shift = (1 - anchors.x.low) / anchors.x.length(1) - 0.5;
  const Tensor vanish = fullLike(shift, -100);
  const Tensor discarded = concat({shift, shift, vanish, vanish}, 1) / variances;
  call.set("bbox_deltas", transpose(reshapeLike(where(large, deltas, discarded), byCell), {0, 3, 1, 2}));
  call.set("min_size", 0.0);
}

/// One level's scores, with minus infinity for all but each image's `count` best above the threshold.
Tensor bestScores(Tensor scores, double threshold, int64_t count) {
  Tensor all = flatten(scores, 1, 2);
  if (count >= 0) {
    Builder& builder = all.builder();
    const Tensor most = binary("minimum", extentOf(all, 1).tensor(builder), static_cast<double>(count));
    const Results best =
        builder.op("topk", {{"x", all}, {"k", most}, {"axis", 1}, {"largest", true}, {"sorted", true}});
    all = builder.op("put_along_axis", {{"arr", fullLike(all, -kInfinity)},
                                        {"indices", best["indices"]},
                                        {"values", best["out"]},
                                        {"axis", 1},
                                        {"reduce", "assign"},
                                        {"include_self", true}});
  }
  return reshapeLike(masks::whereElse(binary("greater_than", all, threshold), all, -kInfinity), scores);
}

/// std::round, for numbers that are not negative.
Tensor rounded(Tensor x) { return unary("floor", x + 0.5); }

}  // namespace

void multiclass_nms(Lowering& op) {
  Results results = op.run(op.mapped());
  const bool indexed = op.hasOutput("Index");
  const Tensor counts = indexed ? results["nms_rois_num"] : markNoDetections(results);
  if (op.type() != "multiclass_nms3" || tellsImagesByLod(op, "NmsRoisNum")) {
    setLod(results, {"out", "index"}, counts);
  }
  results.replace("nms_rois_num", counts);
  op.bind(results);
}

void matrix_nms(Lowering& op) {
  Results results = op.run(op.mapped());
  if (tellsImagesByLod(op, "RoisNum")) {
    setLod(results, {"out", "index"}, results["roisnum"]);
  }
  op.bind(results);
}

void retinanet_detection_output(Lowering& op) {
  Tensors scores = op.inputs("Scores");
  for (size_t level = 0; level < scores.size(); ++level) {
    // The coarsest level has no threshold, so that something is always found.
    const double threshold = op.real("score_threshold");
    scores[level] = bestScores(scores[level], level + 1 < scores.size() ? threshold : 0, op.integer("nms_top_k"));
  }
  const Tensors image = split(unsqueeze(op.inputOfRank("ImInfo", 2), {1}), {1, 1, 1}, 2);
  const Boxes anchors = Boxes::of(concat(op.inputs("Anchors"), 0));
  const Tensor unscaled = decode(anchors, concat(op.inputs("BBoxes"), 1), kInfinity).corners() / image[2];
  const Tensor height = rounded(image[0] / image[2]);
  const Tensor width = rounded(image[1] / image[2]);
  const Results kept = op.emit("multiclass_nms3", {{"bboxes", clipTo(Boxes::of(unscaled), height, width).corners()},
                                                   {"scores", transpose(concat(scores, 1), {0, 2, 1})},
                                                   {"score_threshold", -double{FLT_MAX}},
                                                   {"nms_top_k", -1},
                                                   {"keep_top_k", op.integer("keep_top_k")},
                                                   {"nms_threshold", op.real("nms_threshold")},
                                                   {"normalized", false},
                                                   {"nms_eta", op.real("nms_eta")},
                                                   {"background_label", -1}});

  // The old op lists an image's boxes by score, not by class, and counts classes from 1. One more row, which sorts
  // last, spares the ops an empty tensor.
  const Tensor counts = kept["nms_rois_num"];
  const Extent rows = extentOf(kept["out"], 0);
  const Tensor found = concat({kept["out"], op.builder().full({1, 6}, 0, unscaled.dtype())}, 0);
  const Tensor byScore = masks::sortingOrder(element(found, 1, 1), true);
  const Tensor images = gather(masks::sequenceOfEachRow(counts, rows + 1), byScore);
  const Tensor sorted = gather(found, gather(byScore, masks::sortingOrder(images, false)));
  const Tensor out = slice(sorted + op.builder().constant({6}, Floats{1, 0, 0, 0, 0, 0}, found.dtype()), 0, 0, rows);
  op.output("Out", withLodLengths(out, counts));
}

void generate_proposals(Lowering& op) {
  Call call = op.mapped();
  const bool scaled = op.hasInput("ImInfo");
  if (scaled) {
    const Tensor imageInfo = op.inputOfRank("ImInfo", 2);
    call.set("im_shape", slice(imageInfo, 1, 0, 2));
    // Up to 1, the size only excludes boxes whose corners are swapped, at any scale.
    if (const double minSize = op.real("min_size"); minSize > 1) {
      discardSmallBoxes(call, imageInfo, minSize);
    }
  }
  Results results = op.run(std::move(call));
  const Tensor counts = results["rpn_rois_num"];
  if (scaled || tellsImagesByLod(op, "RpnRoisNum")) {
    setLod(results, {"rpn_rois", "rpn_roi_probs"}, counts);
  }
  op.bind(results);
  if (op.hasOutput("RpnRoisLod")) {
    op.output("RpnRoisLod", cumsum(cast(counts, DType::I64), 0));
  }
}

/// Paddle 1 divided both axes by the grid's height, which stretches the boxes of a grid that is not square.
void yolo_box(Lowering& op) {
  Call call = op.mapped();
  const Tensor x = op.inputOfRank("X", 4);
  if ((isKnown(x.dim(2)) && x.dim(2) == x.dim(3)) || !op.writtenBefore(2, 0)) {
    op.finish(std::move(call));
    return;
  }
  const bool clips = call.constant("clip_bbox").asBool();
  call.set("clip_bbox", false);
  Results results = op.run(std::move(call));
  const Tensors grid = split(cast(slice(shapeOf(x), 0, 2, 4), x.dtype()), {1, 1}, 0);
  const Tensor stretch = grid[1] / grid[0];
  Tensors corners = split(results["boxes"], {1, 1, 1, 1}, 2);
  corners[0] = corners[0] * stretch;
  corners[2] = corners[2] * stretch;
  if (clips) {
    const Tensors last = split(unsqueeze(cast(op.inputOfRank("ImgSize", 2), x.dtype()) - 1, {1}), {1, 1}, 2);
    corners = {binary("maximum", corners[0], 0), binary("maximum", corners[1], 0),
               binary("minimum", corners[2], last[1]), binary("minimum", corners[3], last[0])};
  }
  results.replace("boxes", concat(corners, 2));
  op.bind(results);
}

}  // namespace pirbridge::rewrites
