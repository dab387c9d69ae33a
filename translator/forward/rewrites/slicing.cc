#include <algorithm>

#include "translator/forward/rewrites/creation.h"

namespace pirbridge::rewrites {
namespace {

/// An end that is before any tensor's first element.
constexpr int64_t kBeforeStart = -kToEnd;

bool mayBe(const Extent& extent, int64_t value) { return !extent.isStatic() || extent.value() == value; }

/// `test` is a comparison op.
Extent choose(Builder& builder, std::string_view test, const Extent& a, int64_t b, const Extent& then,
              const Extent& otherwise) {
  const Tensor condition = binary(test, a.tensor(builder), static_cast<double>(b));
  return Extent(where(condition, then.tensor(builder), otherwise.tensor(builder)));
}

Extent ifEqual(Builder& builder, const Extent& a, int64_t b, const Extent& then, const Extent& otherwise) {
  if (a.isStatic()) {
    return a.value() == b ? then : otherwise;
  }
  return choose(builder, "equal", a, b, then, otherwise);
}

Extents boundsOf(const Call& call, std::string_view name, size_t count) {
  const Attribute folded = call.get(name).folded();
  Extents bounds = extentsIn(folded.isNone() ? call.get(name) : Argument(folded));
  refuseIf(bounds.size() != count, "it has {} axes but {} {}", count, bounds.size(), name);
  return bounds;
}

Ints normalisedAxes(Call& call, int rank) {
  Ints axes = normalAxes(call.constant("axes").asInts(), rank);
  call.set("axes", axes);
  return axes;
}

/// Paddle 2 took an end of -1 with a negative step as "through the first element"; Paddle 3 takes it as Python does.
void keepBackwardEnds(Lowering& op, Call& call, std::string_view stepsName, size_t count) {
  if (!op.writtenBefore(3, 0) || count == 0) {
    return;
  }
  const Extents steps = boundsOf(call, stepsName, count);
  Extents ends = boundsOf(call, "ends", count);
  bool changed = false;
  for (size_t i = 0; i < count; ++i) {
    if (!mayBe(ends[i], -1) || (steps[i].isStatic() && steps[i].value() > 0)) {
      continue;
    }
    const Extent backward = ifEqual(op.builder(), ends[i], -1, kBeforeStart, ends[i]);
    ends[i] = steps[i].isStatic() ? backward : choose(op.builder(), "less_than", steps[i], 0, backward, ends[i]);
    changed = true;
  }
  if (changed) {
    call.set("ends", intList(ends));
  }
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
      ends[i] = ifEqual(op.builder(), starts[i], -1, ifEqual(op.builder(), ends[i], 0, kToEnd, ends[i]), ends[i]);
    }
  }
  call.set("ends", intList(ends));
}

/// Before 2.2 a negative stride was counted off from the window's end, and so could miss its start.
void keepBackwardPhase(Lowering& op, Call& call, const Ints& axes) {
  const Extents strides = boundsOf(call, "strides", axes.size());
  const Extents ends = boundsOf(call, "ends", axes.size());
  Extents starts = boundsOf(call, "starts", axes.size());
  for (size_t i = 0; i < axes.size(); ++i) {
    if (!strides[i].isStatic() || strides[i].value() >= -1) {
      continue;
    }
    const int64_t size = call.tensor("x").dim(axes[i]);
    // A file that seems to be of 2.0 may be a later one without a stamp.
    if (!op.writtenBefore(2, 0) || !isKnown(size) || !starts[i].isStatic() || !ends[i].isStatic()) {
      op.warn("before 2.2 a stride below -1 could miss the start; the translation begins there, as later releases do");
      continue;
    }
    const auto position = [&](int64_t at) { return std::clamp<int64_t>(at < 0 ? at + size : at, -1, size - 1); };
    const int64_t start = position(starts[i].value());
    const int64_t lowest = position(ends[i].value()) + 1;
    if (start > lowest) {
      starts[i] = start - ((start - lowest) % strides[i].value());
      call.set("starts", intList(starts));
    }
  }
}

Call stridedCall(Lowering& op, Ints& decreased) {
  Call call = op.mapped();
  const int rank = call.tensor("x").rank();
  const Ints axes = normalisedAxes(call, rank);
  decreased = normalAxes(op.ints("decrease_axis"), rank);
  std::ranges::sort(decreased);
  keepLastElement(op, call, axes, decreased);
  keepBackwardEnds(op, call, "strides", axes.size());
  if (op.writtenBefore(2, 2)) {
    keepBackwardPhase(op, call, axes);
  }
  return call;
}

void prepareWindow(Lowering& op, Call& call, int rank) {
  const size_t count = normalisedAxes(call, rank).size();
  // Paddle 2.0 had no steps.
  if (const Argument& steps = call.get("steps"); steps.isConstant() && steps.constant().size() == 0) {
    call.set("steps", Ints(count, 1));
  }
  keepBackwardEnds(op, call, "steps", count);
}

}  // namespace

void slice_op(Lowering& op) {
  Call call = op.mapped();
  const int rank = call.tensor("input").rank();
  const Ints axes = normalisedAxes(call, rank);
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
  prepareWindow(op, call, x.rank());
  if (!op.hasInput("ValueTensor")) {
    call.set("values", listedValues(op, x.dtype()));
  }
  op.finish(std::move(call));
}

/// With constant values, the gradient is that of the result with zeros in the window.
void set_value_grad(Lowering& op) {
  Call call = op.mapped();
  prepareWindow(op, call, call.tensor("x").rank());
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
  prepareWindow(op, call, gradient.rank());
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
