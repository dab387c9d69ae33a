// Types of the ops that make, code, suppress and pool boxes.

#include <algorithm>
#include <cmath>
#include <vector>

#include "translator/infermeta/inference.h"

namespace pirbridge::infermeta {
namespace {

constexpr int64_t kCorners = 4;
constexpr int64_t kMaxPyramidLevels = 64;

const Ints& boxDims(const Inference& op, std::string_view name, int rank) {
  const Ints& dims = op.dims(name, rank);
  expect(mayEqual(dims.back(), kCorners), "{} has {} numbers for each box, not 4", name, dims.back());
  return dims;
}

int64_t positive(const Inference& op, std::string_view name) {
  const int64_t value = op.integer(name);
  expect(value > 0, "{} is {}, and must be positive", name, value);
  return value;
}

/// Boxes and their variances, `count` of them for each cell of the feature map.
void boxesPerCell(Inference& op, size_t count) {
  const Ints& input = op.dims("input", 4);
  const Type boxes = op.type("input").withDims({input[2], input[3], static_cast<int64_t>(count), kCorners});
  op.result(boxes);
  op.result(1, boxes);
}

/// The ratio 1, then each that is new, with its inverse if `flip` is set.
size_t distinctRatioCount(const Floats& ratios, bool flip) {
  std::vector<float> seen = {1};
  for (const double given : ratios) {
    const auto ratio = static_cast<float>(given);
    if (std::ranges::none_of(seen, [&](float other) { return std::fabs(ratio - other) < 1e-6; })) {
      seen.push_back(ratio);
      if (flip) {
        seen.push_back(1 / ratio);
      }
    }
  }
  return seen.size();
}

void expectYoloChannels(const Ints& x, int64_t anchors, int64_t perAnchor) {
  expect(mayEqual(x[1], multiplyDims(anchors, perAnchor)), "x has {} channels, not {} for each of {} anchors", x[1],
         perAnchor, anchors);
}

}  // namespace

void prior_box(Inference& op) {
  op.dims("image", 4);
  const size_t minSizes = op.attr("min_sizes").size();
  const size_t maxSizes = op.attr("max_sizes").size();
  expect(maxSizes == 0 || maxSizes == minSizes, "there are {} max_sizes for {} min_sizes", maxSizes, minSizes);
  boxesPerCell(op, (distinctRatioCount(op.floats("aspect_ratios"), op.flag("flip")) * minSizes) + maxSizes);
}

void anchor_generator(Inference& op) {
  expect(op.attr("stride").size() == 2, "stride has {} elements, not 2", op.attr("stride").size());
  boxesPerCell(op, op.attr("aspect_ratios").size() * op.attr("anchor_sizes").size());
}

void box_coder(Inference& op) {
  const int64_t priors = boxDims(op, "prior_box", 2)[0];
  const std::string& code = op.text("code_type");
  if (code == "encode_center_size") {
    op.result(op.type("target_box").withDims({boxDims(op, "target_box", 2)[0], priors, kCorners}));
    return;
  }
  expect(code == "decode_center_size", "the code_type {} is unknown", quoted(code));
  const Ints& target = boxDims(op, "target_box", 3);
  op.result(op.type("target_box").withDims({target[0], target[1], kCorners}));
}

void box_clip(Inference& op) {
  const int64_t width = op.dims("im_info", 2)[1];
  expect(mayEqual(width, 3), "im_info has {} columns, not height, width and scale", width);
  op.result(op.type("input"));
}

void yolo_box(Inference& op) {
  const Ints& x = op.dims("x", 4);
  op.dims("img_size", 2);
  const auto anchors = static_cast<int64_t>(op.attr("anchors").size() / 2);
  const int64_t classes = positive(op, "class_num");
  expectYoloChannels(x, anchors, addDims(classes, op.flag("iou_aware") ? 6 : 5));
  const int64_t count = product({x[2], x[3], anchors});
  op.result("boxes", op.type("x").withDims({x[0], count, kCorners}));
  op.result("scores", op.type("x").withDims({x[0], count, classes}));
}

void yolo_loss(Inference& op) {
  const Ints& x = op.dims("x", 4);
  const Ints& truth = boxDims(op, "gt_box", 3);
  const auto anchors = static_cast<int64_t>(op.attr("anchor_mask").size());
  expectYoloChannels(x, anchors, addDims(positive(op, "class_num"), 5));
  op.result("loss", op.type("x").withDims({x[0]}));
  op.result("objectness_mask", op.type("x").withDims({x[0], anchors, x[2], x[3]}));
  op.result("gt_match_mask", Type::dense(DType::I32, {truth[0], truth[1]}));
}

void nms(Inference& op) {
  boxDims(op, "x", 2);
  op.result(Type::dense(DType::I64, {kUnknown}));
}

void multiclass_nms(Inference& op) {
  const Ints& boxes = op.dims("bboxes", 3);
  const Ints& scores = op.dims("scores");
  const bool batched = scores.size() == 3;
  expect(batched || (scores.size() == 2 && op.name() != "matrix_nms"), "scores cannot have {} dims", scores.size());
  expect(mayEqual(boxes[1], scores.back()), "the boxes {} do not fit the scores {}", showDims(boxes), showDims(scores));
  // A row is a label, a score and a box.
  op.result(op.type("bboxes").withDims({kUnknown, addDims(boxes[2], 2)}));
  op.result(1, Type::dense(DType::I32, {kUnknown, 1}));
  op.result(2, Type::dense(DType::I32, {batched ? scores[0] : kUnknown}));
}

void generate_proposals(Inference& op) {
  const Ints& scores = op.dims("scores", 4);
  const Ints& deltas = op.dims("bbox_deltas", 4);
  expect(mayEqual(deltas[1], multiplyDims(scores[1], kCorners)), "there are {} deltas for {} anchors in a cell",
         deltas[1], scores[1]);
  op.result("rpn_rois", Type::dense(op.dtype("anchors"), {kUnknown, kCorners}));
  op.result("rpn_roi_probs", Type::dense(op.dtype("anchors"), {kUnknown, 1}));
  op.result("rpn_rois_num", Type::dense(DType::I32, {scores[0]}));
}

void distribute_fpn_proposals(Inference& op) {
  const int64_t count = boxDims(op, "fpn_rois", 2)[0];
  const int64_t lowest = op.integer("min_level");
  const int64_t highest = op.integer("max_level");
  expect(0 <= lowest && lowest <= highest && highest < kMaxPyramidLevels, "the levels cannot run from {} to {}", lowest,
         highest);
  const auto perLevel = [&](const Type& type) { return Type::list(std::vector<Type>(highest - lowest + 1, type)); };
  op.result("multi_fpn_rois", perLevel(op.type("fpn_rois").withDims({kUnknown, kCorners})));
  op.result("multi_level_rois_num", perLevel(Type::dense(DType::I32, {kUnknown})));
  op.result("restore_index", Type::dense(DType::I32, {count, 1}));
}

void collect_fpn_proposals(Inference& op) {
  const std::vector<Type>& levels = op.list("multi_level_rois");
  const size_t scored = op.list("multi_level_scores").size();
  expect(levels.size() == scored, "there are scores for {} of {} levels", scored, levels.size());
  int64_t total = 0;
  for (const Type& level : levels) {
    total = addDims(total, dimAt(level.dims, 0));
  }
  // Fewer come out if fewer go in, so the limit alone does not give the count.
  const int64_t limit = positive(op, "post_nms_topn");
  op.result("fpn_rois", levels.front().withDims({isKnown(total) ? std::min(total, limit) : kUnknown, kCorners}));
  op.result("rois_num", Type::dense(DType::I32, {kUnknown}));
}

void bipartite_match(Inference& op) {
  // One row for each sequence in the LoD.
  const Ints dims = {kUnknown, op.dims("dist_mat", 2)[1]};
  op.result(Type::dense(DType::I32, dims));
  op.result(1, op.type("dist_mat").withDims(dims));
}

void roi_pool(Inference& op) {
  const int64_t height = positive(op, "pooled_height");
  const int64_t width = positive(op, "pooled_width");
  int64_t channels = op.dims("x", 4)[1];
  if (op.has("output_channels")) {
    const int64_t perBin = positive(op, "output_channels");
    expect(mayEqual(channels, product({perBin, height, width})), "x has {} channels, not {} for each of {} by {} bins",
           channels, perBin, height, width);
    channels = perBin;
  }
  const Ints dims = {boxDims(op, "boxes", 2)[0], channels, height, width};
  op.result(op.type("x").withDims(dims));
  if (op.resultCount() > 1) {
    op.result("arg_max", Type::dense(DType::I64, dims));
  }
}

}  // namespace pirbridge::infermeta
