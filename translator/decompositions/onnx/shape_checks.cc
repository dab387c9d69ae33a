// The forms in which paddle2onnx exports the ops that make, move and reduce elements.

#include <algorithm>
#include <cmath>
#include <functional>

#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"
#include "translator/passes/legality.h"

namespace pirbridge::decompositions {

/// For `assign_value`. A file writes larger integers in another way, and paddle2onnx reads all like the first.
void holds_exact_doubles(Decomposing& op) {
  const auto isLarge = [](double value) { return std::abs(value) >= 0x1p53; };
  refuseIf(isInteger(op.resultType().dtype) && std::ranges::any_of(op.floats("values"), isLarge),
           "it has an integer beyond 2^53");
}

void counts_in_result_dtype(Decomposing& op) {
  for (const char* name : {"start", "end", "step"}) {
    refuseIf(op[name].dtype() != op.resultType().dtype, "its {} has another dtype than its result", name);
  }
}

void reduces_named_axes(Decomposing& op) {
  refuseIf(constantUnder(op.source(), "axis").size() == 0, "it names no axes");
  refuseIf(op["x"].dtype() != op.resultType().dtype, "its result has another dtype than its input");
}

void joins_like_tensors(Decomposing& op) {
  const int axis = normalAxis(constantUnder(op.source(), "axis").asInt(), op.resultType().rank());
  Ints joined = op.resultType().dims;
  refuseIf(joined.empty(), "its result has no dims");
  joined[axis] = kUnknown;
  for (const Type& part : op["x"].type().elements) {
    refuseIf(!mayEqual(part.dims, joined), "it joins {} into {}", shown(part), shown(op.resultType()));
  }
}

void splits_into_known_sizes(Decomposing& op) {
  const bool isStated = op.takes("sections") && std::ranges::count(op.intsIn("sections"), -1) == 0;
  refuseIf(!isStated && !isKnown(op["x"].dim(constantUnder(op.source(), "axis").asInt())),
           "the size of its axis is not known");
}

void slices_each_axis_once(Decomposing& op) {
  Ints axes = normalAxes(op.attr("axes").asInts(), op.operandAt(0).rank());
  std::ranges::sort(axes);
  refuseIf(axes.empty() || std::ranges::adjacent_find(axes) != axes.end(), "it names an axis twice, or none");
}

/// For `reshape`. On an empty tensor Paddle takes a 0 for a size.
void copies_dims_for_zeros(Decomposing& op) {
  const Ints shape = op.intsIn("shape");
  const Ints& from = op["x"].dims();
  const bool isEmpty = std::ranges::count(from, 0) > 0;
  for (size_t axis = 0; axis < shape.size(); ++axis) {
    refuseIf(shape[axis] == 0 && (axis >= from.size() || (isEmpty && from[axis] != 0)), "a 0 in its shape is a size");
  }
}

/// Paddle leaves an axis of another size than 1 as it is.
void squeezes_each_axis(Decomposing& op) {
  const int64_t count = std::ssize(op.intsIn("axis"));
  refuseIf(count == 0 || op.resultType().rank() + count != op["x"].rank(), "not all of its axes go");
}

/// Paddle inserts the axes one after the other, and ONNX takes them for places in the result.
void unsqueezes_in_order(Decomposing& op) {
  const Ints axes = op.intsIn("axis");
  const bool ascends = std::ranges::adjacent_find(axes, std::greater_equal()) == axes.end();
  refuseIf(axes.empty() || !ascends || (axes.size() > 1 && axes.front() < 0), "its axes do not ascend");
}

void tiles_own_axes(Decomposing& op) { refuseIf(op.resultType().rank() != op["x"].rank(), "it adds axes"); }

/// The graph leaves the merged dim to be worked out, which fails if another dim is 0.
void flattens_to_clear_dim(Decomposing& op) {
  Ints others = op.resultType().dims;
  const int merged = normalAxis(op.integer("start_axis"), op["x"].rank());
  refuseIf(merged >= std::ssize(others), "its result has too few dims");
  const bool isStated = isKnown(others[merged]);
  others.erase(others.begin() + merged);
  refuseIf(isStated && !allKnown(others), "a dim that it keeps may be 0");
}

void puts_one_value_per_index(Decomposing& op) {
  refuseIf(!mayEqual(op["indices"].dims(), op["values"].dims()), "its values have other dims than its indices");
}

/// For `gather_nd`.
void has_coordinates(Decomposing& op) { refuseIf(op["index"].dim(-1) <= 0, "its indices may have no coordinates"); }

}  // namespace pirbridge::decompositions
