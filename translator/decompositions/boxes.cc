// Ops of object detection, rebuilt from plain ones.

#include <algorithm>
#include <cmath>
#include <limits>

#include "translator/build/box_math.h"
#include "translator/build/masks.h"
#include "translator/build/prior_cells.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {
namespace {

using boxes::Boxes;
using boxes::Span;

/// 1 first, then each new ratio and, with `flip`, its inverse.
Floats aspectRatiosOf(const Decomposing& op) {
  constexpr double kSameRatio = 1e-6;
  const bool flips = op.flag("flip");
  Floats ratios = {1};
  for (const double ratio : op.floats("aspect_ratios")) {
    refuseIf(std::ssize(ratios) > boxes::kMaxPriorsPerCell, "it has too many aspect ratios");
    if (std::ranges::none_of(ratios, [&](double known) { return std::abs(known - ratio) < kSameRatio; })) {
      ratios.push_back(ratio);
      if (flips) {
        ratios.push_back(1 / ratio);
      }
    }
  }
  return ratios;
}

struct HalfSizes {
  Floats widths;
  Floats heights;
};

HalfSizes halfSizesOfPriors(const Decomposing& op) {
  const Floats smallest = op.floats("min_sizes");
  const Floats largest = op.floats("max_sizes");
  const Floats ratios = aspectRatiosOf(op);
  refuseIf(smallest.empty() || (!largest.empty() && largest.size() != smallest.size()),
           "there are {} max_sizes for {} min_sizes", largest.size(), smallest.size());
  refuseIf(std::ssize(smallest) * std::ssize(ratios) > boxes::kMaxPriorsPerCell, "a cell has more than {} boxes",
           boxes::kMaxPriorsPerCell);
  // Which of the ratios the large square follows.
  const size_t beforeLarge = op.flag("min_max_aspect_ratios_order") ? 0 : ratios.size() - 1;
  HalfSizes halves;
  const auto add = [&](double size, double ratio) {
    halves.widths.push_back(size * std::sqrt(ratio) / 2);
    halves.heights.push_back(size / std::sqrt(ratio) / 2);
  };
  for (size_t size = 0; size < smallest.size(); ++size) {
    for (size_t ratio = 0; ratio < ratios.size(); ++ratio) {
      add(smallest[size], ratios[ratio]);
      if (ratio == beforeLarge && !largest.empty()) {
        add(std::sqrt(smallest[size] * largest[size]), 1);
      }
    }
  }
  return halves;
}

}  // namespace

void prior_box(Decomposing& op) {
  const boxes::Cells cells(op.ofRank("input", 4), op.ofRank("image", 4), op.real("offset"), op.real("step_h"),
                           op.real("step_w"));
  const HalfSizes halves = halfSizesOfPriors(op);
  const auto spanOf = [&](int axis, const Floats& halfSizes) {
    const Tensor centres = cells.centres(axis);
    const Tensor half = masks::vectorLike(centres, halfSizes);
    return Span{cells.everywhere(axis, centres - half), cells.everywhere(axis, centres + half)};
  };
  Tensor corners = Boxes{spanOf(3, halves.widths), spanOf(2, halves.heights)}.corners();
  if (op.flag("clip")) {
    corners = clip(corners, 0, 1);
  }
  op.replace({corners, expandLike(masks::vectorLike(corners, op.floats("variances")), corners)});
}

/// For a `box_coder` that decodes.
void box_decoding(Decomposing& op) {
  if (op.text("code_type") != "decode_center_size") {
    return;
  }
  const int64_t sharedAxis = op.integer("axis");
  refuseIf(sharedAxis != 0 && sharedAxis != 1, "its axis {} is not 0 or 1", sharedAxis);
  Tensor deltas = op.ofRank("target_box", 3);
  const Floats variances = op.floats("variance");
  if (op["prior_box_var"]) {
    deltas = deltas * unsqueeze(op.ofRank("prior_box_var", 2), {sharedAxis});
  } else if (!variances.empty()) {
    deltas = deltas * masks::vectorLike(deltas, variances);
  }
  const Boxes priors = Boxes::of(unsqueeze(op.ofRank("prior_box", 2), {sharedAxis}));
  const double extra = op.flag("box_normalized") ? 0 : 1;
  op.replace(decode(priors, deltas, std::numeric_limits<double>::infinity(), extra).corners());
}

/// Gives the background class scores that no threshold lets through, in place of naming it.
void nms_without_background(Decomposing& op) {
  const Tensor scores = op["scores"];
  if (scores.rank() != 3) {
    return;
  }
  refuseIf(scores.dims()[1] != 1 && scores.dims()[2] < 0,
           "paddle2onnx gives wrong scores unless the number of boxes is known; export the model for one image size");
  const int64_t background = op.integer("background_label");
  if (background >= 0) {
    const Tensor classes = unsqueeze(arange(op.builder(), extentOf(scores, 1)), {0, 2});
    const Tensor wanted = binary("not_equal", classes, static_cast<double>(background));
    op.set("scores", masks::whereElse(wanted, scores, -std::numeric_limits<double>::infinity()));
    op.setAttr("background_label", -1);
  }
}

}  // namespace pirbridge::decompositions
