// Ops that place boxes on a feature map, or code boxes against such anchors.

#include <cmath>

#include "translator/build/box_math.h"
#include "translator/build/masks.h"
#include "translator/build/prior_cells.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {
namespace {

/// The column and the row of each cell of a feature map: [rows, columns, 2].
Tensor cellsOf(Tensor map) {
  const auto along = [&](int axis, const Ints& newAxes, const Floats& unit) {
    const Tensor places = arange(map.builder(), extentOf(map, axis), map.dtype());
    return unsqueeze(places, newAxes) * masks::vectorLike(map, unit);
  };
  const Tensor columns = along(3, {0, 2}, {1, 0});
  return columns + along(2, {1, 2}, {0, 1});
}

/// The corners of each anchor of a cell, from the cell's centre.
Floats anchorCornersOf(const Decomposing& op, const Floats& stride) {
  const Floats ratios = op.floats("aspect_ratios");
  const Floats sizes = op.floats("anchor_sizes");
  refuseIf(std::ssize(ratios) * std::ssize(sizes) > boxes::kMaxPriorsPerCell, "a cell has more than {} anchors",
           boxes::kMaxPriorsPerCell);
  Floats corners;
  for (const double ratio : ratios) {
    // In float32, as in the kernel, since a product may lie next to a half.
    const float width = std::round(std::sqrt(static_cast<float>(stride[0] * stride[1] / ratio)));
    const float height = std::round(width * static_cast<float>(ratio));
    for (const double size : sizes) {
      const double x = (size / stride[0] * width - 1) / 2;
      const double y = (size / stride[1] * height - 1) / 2;
      corners.insert(corners.end(), {-x, -y, x, y});
    }
  }
  return corners;
}

/// The channels of yolo_box's input as [images, boxes, entries], where each anchor has `entries` of them.
Tensor byBox(Tensor channels, int64_t anchorCount, int64_t entries) {
  const Extent cells = extentOf(channels, 2) * extentOf(channels, 3);
  const Tensor grouped = reshape(channels, intList({-1, anchorCount, entries, cells}));
  return flatten(transpose(grouped, {0, 1, 3, 2}), 1, 2);
}

/// `entries` holds the four numbers of each box. Every pair below is a width and a height.
Tensor yoloCorners(const Decomposing& op, Tensor entries, const Floats& anchors) {
  const Tensor x = op["x"];
  const int64_t anchorCount = std::ssize(anchors) / 2;
  const Tensor cells = flatten(cellsOf(x), 0, 1);
  const Tensor grid = reduce("max", cells, {0}) + 1;
  const Tensor pairs = op.builder().constant({anchorCount, 1, 2}, anchors, x.dtype());
  const Tensor sizes = flatten(tile(pairs, intList({1, extentOf(cells, 0), 1})), 0, 1);
  const Tensor given = unsqueeze(cast(op.ofRank("img_size", 2), x.dtype()), {1});
  const Tensor image = concat({slice(given, 2, 1, 2), slice(given, 2, 0, 1)}, 2);

  const double stretch = op.real("scale_x_y");
  const Tensor shift = scale(unary("sigmoid", slice(entries, 2, 0, 2)), stretch, (1 - stretch) / 2);
  const Tensor centre = (shift + tile(cells, Ints{anchorCount, 1})) * (image / grid);
  const Tensor half =
      unary("exp", slice(entries, 2, 2, 4)) * sizes * (image / (grid * (2 * op.real("downsample_ratio"))));
  if (!op.flag("clip_bbox")) {
    return concat({centre - half, centre + half}, 2);
  }
  return concat({binary("maximum", centre - half, 0), binary("minimum", centre + half, image - 1)}, 2);
}

}  // namespace

void anchors_as_arithmetic(Decomposing& op) {
  const Tensor input = op.ofRank("input", 4);
  const Floats stride = op.floats("stride");
  refuseIf(stride.size() != 2, "its stride has {} elements", stride.size());
  const Floats corners = anchorCornersOf(op, stride);
  const Tensor steps = masks::vectorLike(input, stride);
  const Tensor centres = cellsOf(input) * steps + (steps - 1) * op.real("offset");
  const Tensor anchors = unsqueeze(concat({centres, centres}, 2), {2}) +
                         op.builder().constant({std::ssize(corners) / 4, 4}, corners, input.dtype());
  op.replace({anchors, expandLike(masks::vectorLike(anchors, op.floats("variances")), anchors)});
}

void yolo_box_as_arithmetic(Decomposing& op) {
  const Tensor x = op.ofRank("x", 4);
  const Floats anchors = op.floats("anchors");
  const int64_t anchorCount = std::ssize(anchors) / 2;
  const int64_t width = 5 + op.integer("class_num");
  refuseIf(anchors.empty() || anchors.size() % 2 != 0, "its anchors have {} elements", anchors.size());
  const bool knowsOverlap = op.flag("iou_aware");
  const Tensor entries = byBox(knowsOverlap ? slice(x, 1, anchorCount, kToEnd) : x, anchorCount, width);
  Tensor confidence = unary("sigmoid", slice(entries, 2, 4, 5));
  if (knowsOverlap) {
    const auto power = [&](Tensor base, double y) -> Tensor { return op.builder().op("pow", {{"x", base}, {"y", y}}); };
    const double share = op.real("iou_aware_factor");
    const Tensor overlap = unary("sigmoid", byBox(slice(x, 1, 0, anchorCount), anchorCount, 1));
    confidence = power(confidence, 1 - share) * power(overlap, share);
  }
  const Tensor isSure = masks::indicator("greater_equal", confidence, op.real("conf_thresh"));
  // The first mask keeps a box that goes from being infinite.
  const Tensor corners = yoloCorners(op, slice(entries, 2, 0, 4) * isSure, anchors) * isSure;
  op.replace({corners, unary("sigmoid", slice(entries, 2, 5, width)) * (confidence * isSure)});
}

/// Paddle-Lite's yolo_box scales both axes by the grid's height.
void has_square_grid(Decomposing& op) {
  const Tensor x = op.ofRank("x", 4);
  refuseIf(x.dim(2) < 0 || x.dim(2) != x.dim(3), "its grid is not known to be square");
}

/// For a `box_coder` that encodes. Only the priors' centres count the extra pixel.
void box_encoding(Decomposing& op) {
  if (op.text("code_type") != "encode_center_size") {
    return;
  }
  const double extra = op.flag("box_normalized") ? 0 : 1;
  const Tensors priors = split(unsqueeze(op.ofRank("prior_box", 2), {0}), {2, 2}, 2);
  const Tensors targets = split(unsqueeze(op.ofRank("target_box", 2), {1}), {2, 2}, 2);
  const Tensor size = priors[1] - priors[0] + extra;
  const Tensor shift = ((targets[0] + targets[1]) * 0.5 - (priors[0] + size * 0.5)) / size;
  const Tensor deltas = concat({shift, unary("log", unary("abs", (targets[1] - targets[0] + extra) / size))}, 2);
  const Floats variances = op.floats("variance");
  if (op["prior_box_var"]) {
    op.replace(deltas / op.ofRank("prior_box_var", 2));
  } else {
    op.replace(variances.empty() ? deltas : deltas / masks::vectorLike(deltas, variances));
  }
}

}  // namespace pirbridge::decompositions
