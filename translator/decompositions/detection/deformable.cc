// A deformable convolution, as a product of the filter with samples that are gathered from the input.

#include <array>

#include "translator/build/masks.h"
#include "translator/decompositions/detection/selection.h"
#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {
namespace {

/// One of the two pixels between which a sample lies, along one axis. Its weight is 0 if it is outside the input.
struct Neighbour {
  Tensor pixel;
  Tensor weight;
};

/// `offsets` is [images * groups, taps, rows, columns], and the axis is 0 for rows or 1 for columns.
std::array<Neighbour, 2> neighboursAlong(const Decomposing& op, int axis, Tensor offsets) {
  const auto along = [&](std::string_view name) {
    const Floats pair = op.floats(name);
    refuseIf(pair.size() != 2, "its {} have {} elements", name, pair.size());
    return pair[axis];
  };
  const Tensor filter = op["filter"];
  const Tensor steps = arange(op.builder(), filter.dim(2 + axis), offsets.dtype()) * along("dilations");
  const Tensor taps =
      axis == 0 ? tile(unsqueeze(steps, {1}), Ints{1, filter.dim(3)}) : tile(steps, Ints{filter.dim(2)});
  const Tensor windows = arange(op.builder(), extentOf(offsets, 2 + axis), offsets.dtype()) * along("strides");
  const Tensor regular = reshape(taps - along("paddings"), Ints{1, -1, 1, 1}) +
                         reshape(windows, axis == 0 ? Ints{1, 1, -1, 1} : Ints{1, 1, 1, -1});
  const Tensor position = offsets + regular;
  const Tensor last = masks::numberLike(offsets, extentOf(op["x"], 2 + axis) - 1);
  const auto neighbour = [&](Tensor pixel, Tensor weight) {
    const Tensor inside = binary("minimum", binary("maximum", pixel, 0), last);
    return Neighbour{cast(inside, DType::I32), weight * cast(binary("equal", inside, pixel), weight.dtype())};
  };
  const Tensor low = unary("floor", position);
  const Tensor share = position - low;
  return {neighbour(low, 1 - share), neighbour(low + 1, share)};
}

/// A matrix with a row for each element of the offsets of one axis, and a column for each channel of its group.
Tensor samplesOf(const Decomposing& op, int64_t taps, int64_t groupChannels) {
  const Tensor x = op["x"];
  const Extents shape = {-1, taps, extentOf(op["offset"], 2), extentOf(op["offset"], 3)};
  const Tensors offsets = splitEvenly(reshape(op["offset"], intList({-1, 2, shape[2], shape[3]})), 2, 1);
  const auto rows = neighboursAlong(op, 0, reshape(offsets[0], intList(shape)));
  const auto columns = neighboursAlong(op, 1, reshape(offsets[1], intList(shape)));
  const Extent area = extentOf(x, 2) * extentOf(x, 3);
  const Tensor planes = transpose(reshape(x, intList({-1, groupChannels, area})), {0, 2, 1});
  const Tensor starts = selection::times(arange(op.builder(), extentOf(planes, 0), DType::I32), area);
  const Tensor pixels = flatten(planes, 0, 1);

  Tensor sum;
  for (const Neighbour& row : rows) {
    const Tensor lines = selection::times(row.pixel, extentOf(x, 3)) + unsqueeze(starts, {1, 2, 3});
    const Tensor weights = op["mask"] ? row.weight * reshape(op["mask"], intList(shape)) : row.weight;
    for (const Neighbour& column : columns) {
      const Tensor part = gather(pixels, flatten(lines + column.pixel)) * reshape(weights * column.weight, Ints{-1, 1});
      sum = sum ? sum + part : part;
    }
  }
  return sum;
}

}  // namespace

void deformable_conv_by_gathering(Decomposing& op) {
  const Tensor filter = op.ofRank("filter", 4);
  const Tensor offset = op.ofRank("offset", 4);
  op.ofRank("x", 4);
  refuseIf(!allKnown(subDims(filter.dims(), 1, 4)), "the size of its filters is not known");
  const int64_t groups = op.integer("groups");
  const int64_t offsetGroups = op.integer("deformable_groups");
  refuseIf(groups <= 0 || offsetGroups <= 0, "a number of its groups is not positive");
  const int64_t taps = filter.dim(2) * filter.dim(3);
  const int64_t groupChannels = multiplyDims(filter.dim(1), groups) / offsetGroups;
  const Extent rows = extentOf(offset, 2);
  const Extent columns = extentOf(offset, 3);

  const Tensor samples =
      reshape(samplesOf(op, taps, groupChannels), intList({-1, rows * columns * taps, groupChannels}));
  const Tensor patches =
      reshape(transpose(samples, {0, 2, 1}), intList({-1, groups, filter.dim(1) * taps, rows * columns}));
  const Tensor products = matmul(reshape(filter, Ints{1, groups, -1, filter.dim(1) * taps}), patches);
  op.replace(reshape(products, intList({-1, extentOf(filter, 0), rows, columns})));
}

}  // namespace pirbridge::decompositions
