#include "translator/decompositions/indexing/layout.h"

#include <algorithm>

#include "translator/build/masks.h"
#include "translator/decompositions/indexing/positions.h"
#include "translator/infermeta/dims.h"

namespace pirbridge::indexing {
namespace {

Ints dimsIn(const Extents& shape) {
  Ints dims;
  for (const Extent& extent : shape) {
    dims.push_back(extent.isStatic() ? extent.value() : kUnknown);
  }
  return dims;
}

}  // namespace

Tensor shaped(Tensor x, const Extents& shape) {
  const Ints dims = dimsIn(shape);
  // A reshape would take a 0 for x's own dim.
  refuseIf(std::ranges::count(dims, 0) > 0 && dims != x.dims(), "it needs a reshape of an empty tensor");
  if (std::ranges::count(dims, kUnknown) > 1) {
    return reshape(x, intList(shape));
  }
  return dims == x.dims() ? x : reshape(x, dims);
}

Tensor spread(Tensor x, const Extents& shape) {
  const Ints dims = dimsIn(shape);
  x = withRank(x, static_cast<int>(shape.size()));
  return allKnown(dims) && dims == x.dims() ? x : expand(x, intList(shape));
}

Tensor asVector(Tensor x) {
  return x.rank() == 1 ? x : reshape(x, Ints{product(x.dims()) > 0 ? product(x.dims()) : -1});
}

Tensor alongAxis(Tensor vector, int axis, int rank) {
  Ints shape(rank, 1);
  shape.at(axis) = vector.dim(0) > 0 ? vector.dim(0) : -1;
  return rank == 1 ? vector : reshape(vector, shape);
}

Tensor withRank(Tensor x, int rank) {
  if (x.rank() == rank) {
    return x;
  }
  const Extents shape = extentsOf(x, std::max(x.rank() - rank, 0), x.rank());
  return shaped(x, replaced(shape, 0, 0, Extents(std::max(rank - x.rank(), 0), 1)));
}

Tensor withAxisMoved(Tensor x, int from, int to) {
  Ints order = joined(axisRange(0, from), axisRange(from + 1, x.rank()));
  order.insert(order.begin() + to, from);
  return from == to ? x : transpose(x, order);
}

Tensor asRows(Tensor x, int rowAxes) {
  if (x.rank() == 2 && rowAxes == 1) {
    return x;
  }
  return shaped(x, {product(extentsOf(x, 0, rowAxes)), product(extentsOf(x, rowAxes, x.rank()))});
}

Extents replaced(const Extents& shape, int first, int last, const Extents& others) {
  expect(first >= 0 && first <= last && last <= std::ssize(shape), "rank {} has no axis {}", shape.size(), last - 1);
  Extents result(shape.begin(), shape.begin() + first);
  result.insert(result.end(), others.begin(), others.end());
  result.insert(result.end(), shape.begin() + last, shape.end());
  return result;
}

Extents commonShape(const Tensors& tensors) {
  Extents shape;
  for (const Tensor& tensor : tensors) {
    shape = replaced(shape, 0, 0, Extents(std::max<int64_t>(tensor.rank() - std::ssize(shape), 0), 1));
    size_t axis = shape.size() - tensor.rank();
    for (const Extent& own : extentsOf(tensor)) {
      Extent& common = shape[axis++];
      if (!isExactly(own, 1)) {
        common = own.isStatic() ? own : ifEqual(common, 1, own, common);
      }
    }
  }
  return shape;
}

Tensor overlay(Tensor condition, Tensor chosen, Tensor others) {
  const Tensor mask = expandLike(withRank(condition, others.rank()), others);
  return masks::whereAlike(mask, expandLike(withRank(chosen, others.rank()), others), others);
}

Tensor keptOr(Tensor condition, Tensor kept, Tensor filler) {
  const Tensor mask = expandLike(withRank(condition, kept.rank()), kept);
  return masks::whereAlike(mask, kept, expandLike(withRank(filler, kept.rank()), kept));
}

Tensor pick(Tensor x, Tensor positions, int axis) {
  const Tensor picked = gather(x, asVector(positions), axis);
  return positions.rank() == 1 ? picked : shaped(picked, replaced(extentsOf(x), axis, axis + 1, extentsOf(positions)));
}

Tensor offsetsAlongAxis(Tensor x, Tensor positions, int axis) {
  expect(positions.rank() == x.rank(), "the indices have {} dims, not {}", positions.rank(), x.rank());
  const Extents sizes = extentsOf(x);
  const Extents counts = extentsOf(positions);
  Tensor offsets = times(positions, product(replaced(sizes, 0, axis + 1, {})));
  for (int other = 0; other < x.rank(); ++other) {
    if (other != axis && !isExactly(counts[other], 1)) {
      const Tensor starts = times(arange(x.builder(), counts[other]), product(replaced(sizes, 0, other + 1, {})));
      offsets = offsets + alongAxis(starts, other, x.rank());
    }
  }
  return offsets;
}

Tensor pickAlongAxis(Tensor x, Tensor positions, int axis) {
  const Tensor offsets = offsetsAlongAxis(x, positions, axis);
  return pick(asVector(x), offsets);
}

Tensor withFiller(Tensor x, int axis, Tensor filler) {
  return concat({x, spread(filler, replaced(extentsOf(x), axis, axis + 1, {1}))}, axis);
}

Tensor withSpareSlice(Tensor x, int axis) { return x.dim(axis) > 0 ? x : withFiller(x, axis, scalarLike(x, 0)); }

Tensor truePositions(Tensor mask) { return asVector(mask.builder().op("nonzero", {{"condition", asVector(mask)}})); }

}  // namespace pirbridge::indexing
