// Paddle 2.6 reads the shape of an empty tensor's reshape, and the bounds of a backward slice, in its own way.

#include <algorithm>

#include "translator/decompositions/indexing/positions.h"
#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {
namespace {

using indexing::extentsInOperand;

/// Whether a backward slice with these bounds has some legacy bounds that do not depend on the data.
bool hasLegacyBounds(const Extent& start, const Extent& end, int64_t dim) {
  if (!start.isStatic() || !end.isStatic() || start.value() < (isKnown(dim) ? -dim : -1)) {
    return false;
  }
  if (!isKnown(dim)) {
    return end.value() <= -kToEnd || (end.value() == 0 && start.value() != 0);
  }
  const auto position = [&](int64_t bound) { return std::min(bound < 0 ? bound + dim : bound, dim - 1); };
  return position(start.value()) > position(end.value());
}

}  // namespace

/// For `reshape`. On an empty tensor a 0 is a size, which Paddle 2.6 takes it for only beyond the operand's rank.
void reshape_from_vector(Decomposing& op) {
  const Tensor x = op["x"];
  // A widened reshape comes here again when it has been narrowed.
  const bool isWidened = x.dtype() == DType::F64 && Decomposing::makerOf(x, "cast") != nullptr;
  if (isWidened || x.rank() < 2 || op.resultType().rank() == 0 || x.value().hasLod || !allKnown(op["shape"].dims())) {
    return;
  }
  Extents shape = extentsInOperand(op, "shape");
  const auto isOpen = [](const Extent& size) { return !size.isStatic() || size.value() <= 0; };
  const auto isLeft = [](const Extent& size) { return size.isStatic() && size.value() == -1; };
  if (std::ranges::count_if(shape, isOpen) == std::ranges::count_if(shape, isLeft)) {
    return;
  }
  const Tensor elements = flatten(x);
  const Extent hasElements(cast(binary("greater_than", unary("numel", elements), 0), DType::I64));
  for (size_t axis = 0; axis < shape.size() && axis < x.dims().size(); ++axis) {
    if (shape[axis].isStatic() && shape[axis].value() == 0) {
      shape[axis] = currentExtentOf(x, static_cast<int64_t>(axis)) * hasElements;
    }
  }
  // Paddle 2.6 cannot work out a -1 beside a 0.
  const bool isKnownEmpty = product(x.dims()) == 0 && allKnown(op.resultType().dims);
  op.replace(reshape(elements, isKnownEmpty ? Argument(op.resultType().dims) : intList(shape)));
}

/// For `strided_slice` and `set_value`; the word is the operand with the steps. Steps forward through flipped axes.
void step_forward(Decomposing& op) {
  const std::string_view stepsName = op.argument(0);
  Ints steps = op.intsIn(stepsName);
  if (std::ranges::all_of(steps, [](int64_t step) { return step >= 0; })) {
    return;
  }
  const Tensor x = op["x"];
  const Ints axes = normalAxes(op.attr("axes").asInts(), x.rank());
  Extents starts = extentsInOperand(op, "starts");
  Extents ends = extentsInOperand(op, "ends");
  refuseIf(starts.size() != axes.size() || ends.size() != axes.size() || steps.size() != axes.size(),
           "its bounds and steps do not match its {} axes", axes.size());
  Builder& builder = op.builder();
  Ints flipped;
  for (size_t index = 0; index < axes.size(); ++index) {
    if (steps[index] < 0 && !hasLegacyBounds(starts[index], ends[index], x.dim(axes[index]))) {
      // Element i of an axis is element -1 - i of the flipped one.
      const Extent size = currentExtentOf(x, axes[index]);
      starts[index] = positionOf(builder, Extent(-1) - starts[index], size, 0);
      const Extent end = positionOf(builder, Extent(-1) - ends[index], size, 0);
      ends[index] = Extent(binary("maximum", starts[index].tensor(builder), end.tensor(builder)));
      steps[index] = (Extent(0) - steps[index]).value();
      flipped.push_back(axes[index]);
    }
  }
  if (flipped.empty()) {
    return;
  }
  Call call = builder.callLike(op.name(), op.source());
  call.set("x", flip(x, flipped));
  call.set("starts", intList(starts));
  call.set("ends", intList(ends));
  call.set(stepsName, steps);
  const Tensor result = builder.emit(std::move(call));
  op.replace(op.name() == "strided_slice" ? result : flip(result, flipped));
}

}  // namespace pirbridge::decompositions
