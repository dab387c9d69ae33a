#include <algorithm>

#include "translator/forward/environment/environment.h"
#include "translator/forward/rewrites/creation.h"

namespace pirbridge::rewrites {
namespace {

/// An end that is before any tensor's first element.
constexpr int64_t kBeforeStart = -kToEnd;

bool mayBe(const Extent& extent, int64_t value) { return !extent.isStatic() || extent.value() == value; }

Extent ifNegative(Builder& builder, const Extent& number, const Extent& then, const Extent& otherwise) {
  if (number.isStatic()) {
    return number.value() < 0 ? then : otherwise;
  }
  const Tensor isNegative = binary("less_than", number.tensor(builder), 0);
  const Tensor chosen = then.tensor(builder);
  return Extent(where(isNegative, chosen, otherwise.tensor(builder)));
}

/// Whether a bound may lie before the first element of an axis of this size.
bool mayPrecede(const Extent& bound, int64_t size) {
  return !bound.isStatic() || bound.value() < (isKnown(size) ? -size : -1);
}

/// The bound, or the first element if it lies before that.
Extent notBeforeFirst(const Extent& bound, Tensor x, int64_t axis) {
  const Tensor first = (Extent(0) - currentExtentOf(x, axis)).tensor(x.builder());
  return Extent(binary("maximum", bound.tensor(x.builder()), first));
}

Extents boundsOf(const Call& call, std::string_view name, size_t count) {
  const Attribute folded = call.get(name).folded();
  Extents bounds = extentsIn(folded.isNone() ? call.get(name) : Argument(folded));
  refuseIf(bounds.size() != count, "it has {} axes but {} {}", count, bounds.size(), name);
  return bounds;
}

/// Paddle 3's kernels take no negative axis.
Ints normalisedAxes(Lowering& op, Call& call, int rank) {
  const Ints given = call.constant("axes").asInts();
  Ints axes = normalAxes(given, rank);
  refuseIf(axes != given && op.environment().openRanks().holds(op.source().input("Input")),
           "it counts an axis from the end after a squeeze of an unknown dim, which leaves the rank to the data");
  call.set("axes", axes);
  return axes;
}

/// An end of -1 meant "through the first element".
Extent backwardEnd(Lowering& op, const Extent& end, Tensor x, int64_t axis) {
  const bool isSlice = op.type().starts_with("strided_slice");
  // From 2.4, a slice whose end lay before the first element stopped short of that element.
  if (isSlice && mayPrecede(end, x.dim(axis)) && !op.writtenBefore(2, 4)) {
    return ifEqual(end, -1, kBeforeStart, notBeforeFirst(end, x, axis));
  }
  // Before 2.3, an assignment took every negative end for -1.
  if (!isSlice && mayPrecede(end, kUnknown) && op.writtenBefore(2, 3)) {
    return ifNegative(op.builder(), end, kBeforeStart, end);
  }
  return ifEqual(end, -1, kBeforeStart, end);
}

/// Paddle 3 takes the bounds of a negative step as Python does. Paddle 2 had other ends, and moved a start before the
/// first element onto it.
void keepBackwardBounds(Lowering& op, Call& call, Tensor x, const Ints& axes, std::string_view stepsName) {
  if (axes.empty()) {
    return;
  }
  const Extents steps = boundsOf(call, stepsName, axes.size());
  const auto isForward = [](const Extent& step) { return step.isStatic() && step.value() > 0; };
  if (std::ranges::all_of(steps, isForward) || !op.writtenBefore(3, 0)) {
    return;
  }
  Extents starts = boundsOf(call, "starts", axes.size());
  Extents ends = boundsOf(call, "ends", axes.size());
  for (size_t i = 0; i < axes.size(); ++i) {
    if (isForward(steps[i])) {
      continue;
    }
    // A computed step may be positive, and then such a start means the first element too.
    if (mayPrecede(starts[i], x.dim(axes[i]))) {
      starts[i] = notBeforeFirst(starts[i], x, axes[i]);
    }
    if (!ends[i].isStatic() || ends[i].value() < 0) {
      ends[i] = ifNegative(op.builder(), steps[i], backwardEnd(op, ends[i], x, axes[i]), ends[i]);
    }
  }
  call.set("starts", intList(starts));
  call.set("ends", intList(ends));
}

/// Python wrote x[i] as the window [i, i + 1), and kernels knew that [-1, 0) then means the last element. PIR's slice
/// still does, but its strided_slice has no decrease_axis.
void keepLastElement(Lowering& op, Call& call, const Ints& axes, const Ints& decreased) {
  const Ints flags = op.ints("infer_flags");
  if (decreased.empty()) {
    return;
  }
  const Extents starts = boundsOf(call, "starts", axes.size());
  Extents ends = boundsOf(call, "ends", axes.size());
  for (size_t i = 0; i < axes.size() && i < flags.size(); ++i) {
    if (flags[i] == -1 && std::ranges::count(decreased, axes[i]) > 0 && mayBe(starts[i], -1) && mayBe(ends[i], 0)) {
      ends[i] = ifEqual(starts[i], -1, ifEqual(ends[i], 0, kToEnd, ends[i]), ends[i]);
    }
  }
  call.set("ends", intList(ends));
}

/// Before 2.2 a negative stride was counted off from the window's end, and so could miss its start.
void keepBackwardPhase(Lowering& op, Call& call, const Ints& axes) {
  const Extents strides = boundsOf(call, "strides", axes.size());
  for (size_t i = 0; i < axes.size(); ++i) {
    if ((strides[i].isStatic() && strides[i].value() >= -1) || !op.writtenBefore(2, 2)) {
      continue;
    }
    // A file that seems to be of 2.0 may be a later one without a stamp.
    if (!strides[i].isStatic() || !op.writtenBefore(2, 0)) {
      op.warn("before 2.2 a stride below -1 could miss the start; the translation begins there, as later releases do");
      continue;
    }
    const Extents ends = boundsOf(call, "ends", axes.size());
    Extents starts = boundsOf(call, "starts", axes.size());
    const Extent size = extentOf(call.tensor("x"), axes[i]);
    const Extent start = positionOf(op.builder(), starts[i], size, -1);
    const Extent lowest = positionOf(op.builder(), ends[i], size, -1) + 1;
    const Extent stride = Extent(0) - strides[i];
    starts[i] = lowest + (((start - lowest) / stride) * stride);
    call.set("starts", intList(starts));
  }
}

Call stridedCall(Lowering& op, Ints& decreased) {
  Call call = op.mapped();
  const int rank = call.tensor("x").rank();
  const Ints axes = normalisedAxes(op, call, rank);
  decreased = normalAxes(op.ints("decrease_axis"), rank);
  std::ranges::sort(decreased);
  keepLastElement(op, call, axes, decreased);
  keepBackwardBounds(op, call, call.tensor("x"), axes, "strides");
  keepBackwardPhase(op, call, axes);
  return call;
}

void prepareWindow(Lowering& op, Call& call, Tensor x) {
  const Ints axes = normalisedAxes(op, call, x.rank());
  // Paddle 2.0 had no steps.
  if (const Argument& steps = call.get("steps"); steps.isConstant() && steps.constant().size() == 0) {
    call.set("steps", Ints(axes.size(), 1));
  }
  keepBackwardBounds(op, call, x, axes, "steps");
}

}  // namespace

void slice_op(Lowering& op) {
  Call call = op.mapped();
  const int rank = call.tensor("input").rank();
  const Ints axes = normalisedAxes(op, call, rank);
  // Old files have no flags, and the kernel reads one for each axis.
  Ints flags = op.ints("infer_flags");
  flags.resize(axes.size(), call.get("starts").isConstant() && call.get("ends").isConstant() ? 1 : -1);
  call.set("infer_flags", std::move(flags));

  Ints decreased = normalAxes(op.ints("decrease_axis"), rank);
  // A writer without 0-D tensors kept one axis. The kernel takes [-1, 0) as the last element only of an axis that goes.
  if (op.hasOutput("Out") && rank == 1 && decreased.size() == 1 && op.declaredType("Out").rank() == 1) {
    keepLastElement(op, call, axes, decreased);
    decreased.clear();
  }
  call.set("decrease_axis", std::move(decreased));
  op.finish(std::move(call));
}

void strided_slice(Lowering& op) {
  Ints decreased;
  const Tensor window = op.run(stridedCall(op, decreased));
  op.output("Out", decreased.empty() ? window : squeeze(window, decreased));
}

void strided_slice_grad(Lowering& op) {
  Ints decreased;
  Call call = stridedCall(op, decreased);
  if (!decreased.empty()) {
    const Tensor gradient = call.tensor("out_grad");
    const bool single = decreased.size() == call.tensor("x").dims().size();
    call.set("out_grad", single ? reshape(gradient, Ints(decreased.size(), 1)) : unsqueeze(gradient, decreased));
  }
  op.finish(std::move(call));
}

void set_value(Lowering& op) {
  Call call = op.mapped();
  const Tensor x = call.tensor("x");
  prepareWindow(op, call, x);
  if (!op.hasInput("ValueTensor")) {
    call.set("values", listedValues(op, x.dtype()));
  }
  op.finish(std::move(call));
}

/// With constant values, the gradient is that of the result with zeros in the window.
void set_value_grad(Lowering& op) {
  Call call = op.mapped();
  prepareWindow(op, call, call.tensor("x"));
  op.finish(std::move(call));
}

void set_value_with_tensor_grad(Lowering& op) {
  const Tensor gradient = op.input("Out@GRAD");
  Call call =
      op.builder().call("set_value_with_tensor_grad", {{"values", op.input("ValueTensor")},
                                                       {"out_grad", gradient},
                                                       {"starts", op.attrOrTensor("starts", {"StartsTensorList"})},
                                                       {"ends", op.attrOrTensor("ends", {"EndsTensorList"})},
                                                       {"steps", op.attrOrTensor("steps", {"StepsTensorList"})},
                                                       {"axes", op.ints("axes")},
                                                       {"decrease_axes", op.ints("decrease_axes")},
                                                       {"none_axes", op.ints("none_axes")}});
  prepareWindow(op, call, gradient);
  const Results results = op.run(std::move(call));
  op.output("Input@GRAD", results["x_grad"]);
  op.output("ValueTensor@GRAD", results["values_grad"]);
}

void crop(Lowering& op) {
  Call call = op.mapped();
  if (const Tensor reference = op.optionalInput("Y")) {
    call.set("shape", shapeOf(reference));
  }
  op.finish(std::move(call));
}

}  // namespace pirbridge::rewrites
