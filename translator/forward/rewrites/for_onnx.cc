// Ops that Paddle 3 has and paddle2onnx lacks, rebuilt from ones that it reads.

#include <algorithm>
#include <cmath>
#include <limits>

#include "translator/forward/rewrites/box_math.h"
#include "translator/forward/rewrites/masks.h"
#include "translator/forward/rewrites/prior_cells.h"
#include "translator/infermeta/image.h"

namespace pirbridge::rewrites {
namespace {

using boxes::Boxes;
using boxes::Span;
using masks::inputOfRank;

/// 1 first, then each new ratio and, with `flip`, its inverse.
Floats aspectRatiosOf(Lowering& op) {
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

HalfSizes halfSizesOfPriors(Lowering& op) {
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

void plain_prior_box(Lowering& op) {
  const boxes::Cells cells(op);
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
  op.output("Boxes", corners);
  op.output("Variances", expandLike(masks::vectorLike(corners, op.floats("variances")), corners));
}

void plain_box_decoding(Lowering& op) {
  const int64_t sharedAxis = op.integer("axis");
  refuseIf(sharedAxis != 0 && sharedAxis != 1, "its axis {} is not 0 or 1", sharedAxis);
  Tensor deltas = inputOfRank(op, "TargetBox", 3);
  const Floats variances = op.floats("variance");
  if (op.hasInput("PriorBoxVar")) {
    deltas = deltas * unsqueeze(inputOfRank(op, "PriorBoxVar", 2), {sharedAxis});
  } else if (!variances.empty()) {
    deltas = deltas * masks::vectorLike(deltas, variances);
  }
  const Boxes priors = Boxes::of(unsqueeze(inputOfRank(op, "PriorBox", 2), {sharedAxis}));
  const double extra = op.flag("box_normalized") ? 0 : 1;
  op.output("OutputBox", decode(priors, deltas, std::numeric_limits<double>::infinity(), extra).corners());
}

void plain_affine_channel(Lowering& op) {
  const Tensor x = op.input("X");
  refuseIf(x.rank() < 2, "its input has no channels");
  Ints shape(x.rank(), 1);
  shape[Image(x.dims(), !namesChannelsFirst(op.text("data_layout"))).channelAxis()] = -1;
  op.output("Out", x * reshape(op.input("Scale"), shape) + reshape(op.input("Bias"), shape));
}

}  // namespace pirbridge::rewrites
