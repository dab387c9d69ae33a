// Ops that make or decode boxes, and that Paddle 3 dropped.

#include <cmath>

#include "translator/build/box_math.h"
#include "translator/build/masks.h"
#include "translator/build/prior_cells.h"
#include "translator/forward/lowering.h"

namespace pirbridge::rewrites {
namespace {

using boxes::Boxes;
using boxes::kMaxPriorsPerCell;
using boxes::Span;
using masks::vectorLike;

/// Along one direction, for each prior of a cell: which of `density` places it has, and half its size.
struct Priors {
  Floats place;
  Floats halfSize;
};

struct PriorGrid {
  Floats density;
  Priors x;
  Priors y;
};

PriorGrid priorGridOf(Lowering& op) {
  const Floats sizes = op.floats("fixed_sizes");
  const Floats ratios = op.floats("fixed_ratios");
  const Ints densities = op.ints("densities");
  refuseIf(sizes.size() != densities.size(), "there are {} densities for {} sizes", densities.size(), sizes.size());
  PriorGrid grid;
  for (size_t i = 0; i < sizes.size(); ++i) {
    const int64_t density = densities[i];
    refuseIf(density <= 0, "the density {} is not positive", density);
    const int64_t places = multiplyDims(density, density);
    for (const double ratio : ratios) {
      refuseIf(places > kMaxPriorsPerCell - static_cast<int64_t>(grid.density.size()), "a cell has more than {} boxes",
               kMaxPriorsPerCell);
      for (int64_t place = 0; place < places; ++place) {
        const int64_t row = place / density;
        grid.density.push_back(density);
        grid.x.place.push_back(place % density);
        grid.y.place.push_back(row);
        grid.x.halfSize.push_back(sizes[i] * std::sqrt(ratio) / 2);
        grid.y.halfSize.push_back(sizes[i] / std::sqrt(ratio) / 2);
      }
    }
  }
  refuseIf(grid.density.empty(), "it has no fixed size or no fixed ratio");
  return grid;
}

}  // namespace

void density_prior_box(Lowering& op) {
  const Tensor input = op.inputOfRank("Input", 4);
  const boxes::Cells cells(input, op.inputOfRank("Image", 4), op.real("offset"), op.real("step_h"), op.real("step_w"));
  const PriorGrid grid = priorGridOf(op);
  // The old kernel held both in integers.
  const Tensor pitch = unary("floor", (cells.step(3) + cells.step(2)) * 0.5);
  const Tensor shift = unary("floor", pitch / vectorLike(pitch, grid.density));
  const auto spanOf = [&](int axis, const Priors& priors) {
    const Tensor first = cells.centres(axis) - pitch * 0.5;
    const Tensor centres = first + (vectorLike(pitch, priors.place) + 0.5) * shift;
    const Tensor half = vectorLike(pitch, priors.halfSize);
    return Span{binary("maximum", cells.everywhere(axis, centres - half), 0),
                binary("minimum", cells.everywhere(axis, centres + half), 1)};
  };
  Tensor corners = Boxes{spanOf(3, grid.x), spanOf(2, grid.y)}.corners();
  if (op.flag("clip")) {
    corners = clip(corners, 0, 1);
  }
  if (op.flag("flatten_to_2d")) {
    corners = flatten(corners, 0, 2);
  }
  op.output("Boxes", corners);
  op.output("Variances", expandLike(vectorLike(corners, op.floats("variances")), corners));
}

void box_decoder_and_assign(Lowering& op) {
  const Tensor priors = op.inputOfRank("PriorBox", 2);
  const Tensor deltas = reshape(op.inputOfRank("TargetBox", 2), Ints{0, -1, 4});
  const Tensor scaled = deltas * slice(flatten(op.input("PriorBoxVar")), 0, 0, 4);
  const Tensor prior = unsqueeze(priors, {1});
  const Tensor decoded = decode(Boxes::of(prior), scaled, op.real("box_clip")).corners();
  op.output("DecodeBox", flatten(decoded, 1, 2));

  // The background's column stands for the prior itself, which stays unless a class scores above -1.
  const Tensor scores = op.inputOfRank("BoxScore", 2);
  const Tensor background = binary("equal", arange(op.builder(), extentOf(scores, 1)), 0);
  const Tensor best = masks::placeOfLargest(where(background, fullLike(scores, -1), scores));
  const Tensor choices = transpose(where(unsqueeze(background, {1}), prior, decoded), {0, 2, 1});
  const Tensor places = tile(unsqueeze(best, {1}), Ints{1, 4, 1});
  op.output("OutputAssignBox", squeeze(masks::takeAlongLastAxis(choices, places), {2}));
}

void polygon_box_transform(Lowering& op) {
  const Tensor offsets = op.inputOfRank("Input", 4);
  refuseIf(isKnown(offsets.dim(1)) && offsets.dim(1) % 2 != 0, "its {} channels are not pairs", offsets.dim(1));
  const auto positions = [&](int axis) { return arange(op.builder(), extentOf(offsets, axis), offsets.dtype()); };
  const Tensor vertical = unsqueeze(binary("remainder", positions(1), 2), {1, 2});
  const Tensor rows = vertical * unsqueeze(positions(2), {1});
  const Tensor columns = positions(3);
  // A cell of the map is four pixels wide.
  op.output("Output", (rows + (1 - vertical) * columns) * 4 - offsets);
}

}  // namespace pirbridge::rewrites
