#include <algorithm>

#include "translator/forward/environment/environment.h"
#include "translator/forward/lowering.h"
#include "translator/forward/rewrites/emptiness.h"
#include "translator/infermeta/content.h"

namespace pirbridge::rewrites {
namespace {

bool holds(const Ints& values, int64_t value) { return std::ranges::find(values, value) != values.end(); }

/// The sizes of a shape as far as they are known. It emits nothing, and is empty if even their number is unknown.
PartialInts sizesIn(const Argument& shape) {
  if (const Attribute constant = shape.folded(); !constant.isNone()) {
    const Ints sizes = constant.asInts();
    return {sizes.begin(), sizes.end()};
  }
  const bool isVector = shape.isTensor() && shape.tensor().rank() == 1;
  PartialInts sizes = isVector ? intsIn(shape.tensor().value()).value_or(PartialInts()) : PartialInts();
  for (const Tensor& size : shape.tensors()) {
    const std::optional<PartialInts> known = intsIn(size.value());
    sizes.push_back(known && known->size() == 1 ? known->front() : std::nullopt);
  }
  return sizes;
}

/// Whether the legacy op could give an empty tensor another shape than Paddle 3 does.
bool mayCopyDimOfEmpty(Tensor x, const PartialInts& sizes) {
  // A single size that is not positive must be the 0 of the result.
  if (std::ranges::count_if(sizes, [](const auto& size) { return size.value_or(0) <= 0; }) < 2) {
    return false;
  }
  const auto isCopied = [&](size_t axis) { return axis < sizes.size() && sizes[axis] == 0; };
  bool copiesDim = false;
  bool copiesEveryZero = true;
  for (size_t axis = 0; axis < x.dims().size(); ++axis) {
    copiesDim = copiesDim || isCopied(axis);
    copiesEveryZero = copiesEveryZero && (x.dims()[axis] > 0 || isCopied(axis));
  }
  // The legacy op failed on a -1 beside a copied 0.
  if (copiesEveryZero && std::ranges::count(sizes, std::optional<int64_t>(-1)) > 0) {
    return false;
  }
  return emptinessOf(x.value()) >= (copiesDim ? Emptiness::IfGiven : Emptiness::IfComputed);
}

}  // namespace

/// On a tensor with no elements, Paddle 3 takes a 0 in the shape as a size, where Paddle 2 copied the input's dim.
/// A computed shape keeps the predictor from fusing the op, so it is written only where the two can differ.
void reshape_op(Lowering& op) {
  Call call = op.mapped();
  const Tensor x = call.tensor("x");
  const PartialInts sizes = sizesIn(call.get("shape"));
  if (mayCopyDimOfEmpty(x, sizes) && op.writtenBefore(3, 0)) {
    Extents shape = extentsIn(call.get("shape"));
    const Tensor dims = shapeOf(x);
    // Beside a constant 0, the computed sizes are meant as sizes.
    const bool hasConstantZero = std::ranges::count(sizes, std::optional<int64_t>(0)) > 0;
    for (size_t axis = 0; axis < shape.size() && axis < sizes.size() && axis < x.dims().size(); ++axis) {
      if (sizes[axis] == 0 || (!sizes[axis] && !hasConstantZero)) {
        const Extent own(element(dims, 0, static_cast<int64_t>(axis)));
        shape[axis] = sizes[axis] ? own : ifEqual(shape[axis], 0, own, shape[axis]);
      }
    }
    call.set("shape", intList(shape));
  }
  op.finish(std::move(call));
}

/// The rank depends on the data where a dim that may go is unknown, and a PIR type must state one.
void squeeze_op(Lowering& op) {
  Call call = op.mapped();
  const Tensor x = call.tensor("x");
  const Attribute axes = allKnown(x.dims()) ? Attribute() : call.get("axis").folded();
  const auto isUnknown = [&](int64_t axis) { return !isKnown(x.dim(axis)); };
  if (!axes.isNone() && axes.size() == 0) {
    op.warn("it removes every dim of 1, and is translated for inputs whose unknown dims are larger");
  } else if (!axes.isNone() && std::ranges::any_of(axes.asInts(), isUnknown)) {
    op.environment().openRanks().openAt(op.source());
  }
  op.finish(std::move(call));
}

void flatten_op(Lowering& op) {
  const Tensor x = op.input("X");
  const int64_t axis = op.integer("axis");
  refuseIf(axis < 0 || axis > x.rank(), "axis {} is outside [0, {}]", axis, x.rank());
  op.output("Out", x.rank() == 0 ? flatten(x) : asMatrix(x, static_cast<int>(axis)));
}

/// The kernel looks at Y only if target_shape has an unknown dim; the first 2.0 files have no target_shape.
void expand_as_v2(Lowering& op) {
  Call call = op.mapped();
  const Ints target = op.ints("target_shape");
  const Tensor y = call.tensor("y");
  if (y && (target.empty() || !allKnown(target))) {
    op.output("Out", expand(call.tensor("x"), shapeOf(y)));
    return;
  }
  call.set("y", Argument());
  op.finish(std::move(call));
}

/// expand_as_grad differs between releases, and takes a shape that may have unknown dims.
void expand_as_v2_grad(Lowering& op) {
  const Tensor gradient = op.input("Out@GRAD");
  op.output("X@GRAD",
            op.emit("expand_grad", {{"x", op.input("X")}, {"out_grad", gradient}, {"shape", shapeOf(gradient)}}));
}

/// The first expand_as repeated X until it had the target's shape.
void expand_as(Lowering& op) {
  Call call = op.mapped();
  const Tensor x = call.tensor("x");
  const Tensor target = op.input("target_tensor");
  refuseIf(x.rank() != target.rank(), "{} and its target {} differ in rank", show(x.type()), show(target.type()));
  refuseIf(holds(x.dims(), 0), "{} has no elements to repeat", show(x.type()));
  Extents repeats;
  repeats.reserve(x.dims().size());
  for (int axis = 0; axis < x.rank(); ++axis) {
    repeats.push_back(extentOf(target, axis) / extentOf(x, axis));
  }
  call.set("repeat_times", intList(repeats));
  op.finish(std::move(call));
}

/// More readers know flip, which cannot take computed axes.
void reverse_op(Lowering& op) {
  Call call = op.mapped();
  const Attribute axes = call.get("axis").folded();
  if (axes.isNone()) {
    op.finish(std::move(call));
    return;
  }
  op.output("Out", flip(call.tensor("x"), axes.asInts()));
}

}  // namespace pirbridge::rewrites
