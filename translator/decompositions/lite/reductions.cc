// Paddle-Lite reduces tensors of at most four dims. On ARM it takes one axis, or two neighbours of four.

#include <algorithm>

#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {
namespace {

constexpr int kMostReducedDims = 4;

bool hasKernel(std::string_view name, int rank, const Ints& axes) {
  if (rank == kMostReducedDims) {
    return axes.size() == 1 || (axes.size() == 2 && axes[1] == axes[0] + 1);
  }
  return rank == 1 || (rank < kMostReducedDims && axes.size() == 1 && name != "prod");
}

/// Reduces the axes [first, last), which stay with size 1.
Tensor reduceNeighbours(std::string_view name, Tensor x, int first, int last) {
  if (const Ints axes = axisRange(first, last); hasKernel(name, x.rank(), axes)) {
    return reduce(name, x, axes, true);
  }
  if (last - first == x.rank()) {
    return reshape(reduce(name, flatten(x), {0}, true), Ints(x.rank(), 1));
  }
  Extents shape = extentsOf(x);
  const auto sizeOf = [&](int from, int to) { return product(Extents(shape.begin() + from, shape.begin() + to)); };
  const Tensor blocks = reshape(x, intList({sizeOf(0, first), sizeOf(first, last), sizeOf(last, x.rank()), 1}));
  std::fill(shape.begin() + first, shape.begin() + last, 1);
  return reshape(reduce(name, blocks, {1}, true), intList(shape));
}

/// In ascending order.
Ints axesReducedBy(Decomposing& op) {
  const int rank = op["x"].rank();
  const Ints given = op.intsIn("axis");
  refuseIf(given.empty() && op["axis"].dims() != Ints{0}, "its axes are computed");
  Ints axes =
      given.empty() || (op.takes("reduce_all") && op.flag("reduce_all")) ? axisRange(0, rank) : normalAxes(given, rank);
  std::ranges::sort(axes);
  axes.erase(std::ranges::unique(axes).begin(), axes.end());
  return axes;
}

}  // namespace

/// For a reduction that also ignores the dtype that it is asked for.
void reduce_few_axes(Decomposing& op) {
  if (op["x"].rank() == 0) {
    return;
  }
  const Ints axes = axesReducedBy(op);
  const bool keepsDims = op.flag("keepdim");
  const DType dtype = op.resultType().dtype;
  Tensor x = cast(op["x"], dtype);
  if (hasKernel(op.name(), x.rank(), axes)) {
    op.replace(cast(reduce(op.name(), x, axes, keepsDims), dtype));
    return;
  }
  for (size_t first = 0, last = 1; first < axes.size(); first = last++) {
    while (last < axes.size() && axes[last] == axes[last - 1] + 1) {
      ++last;
    }
    x = reduceNeighbours(op.name(), x, static_cast<int>(axes[first]), static_cast<int>(axes[last - 1]) + 1);
  }
  op.replace(cast(keepsDims ? x : squeeze(x, axes), dtype));
}

/// For a `softmax` that subtracts one maximum from all the axes from its own on, so that whole sums may underflow.
void shift_before_inner_softmax(Decomposing& op) {
  const Tensor x = op["x"];
  const int axis = normalAxis(op.integer("axis"), x.rank());
  if (x.rank() > 0 && product(x.dims(), axis + 1, x.rank()) != 1) {
    op.set("x", x - reduce("max", x, {axis}, true));
  }
}

}  // namespace pirbridge::decompositions
