// Ops that reshape, slice or join tensors.

#include <algorithm>

#include "translator/infermeta/dims.h"
#include "translator/reverse/raising.h"

namespace pirbridge::reverse_rewrites {
namespace {

/// Walking backwards, the legacy kernels reach the first element only if the end is -1, which in PIR is the last one.
void keepBackwardEnds(Raising& op, std::string_view stepsName) {
  const Attribute given = op.constant(stepsName);
  refuseIf(given.isNone(), "its {} are computed, and the legacy op ends a backward step elsewhere", stepsName);
  const Ints steps = given.asInts();
  if (std::ranges::all_of(steps, [](int64_t step) { return step > 0; })) {
    return;
  }
  refuseIf(op.constant("ends").isNone(), "its ends are computed, and the legacy op ends a backward step elsewhere");
  const Ints axes = op.constant("axes").asInts();
  Ints ends = op.constant("ends").asInts();
  refuseIf(ends.size() < steps.size() || axes.size() < steps.size(), "it has {} axes and {} ends for {} steps",
           axes.size(), ends.size(), steps.size());
  for (size_t index = 0; index < steps.size(); ++index) {
    int64_t& end = ends.at(index);
    const int64_t dim = dimAt(op.type("x").dims, axes.at(index));
    if (steps[index] < 0 && end < 0) {
      refuseIf(end == -1 || (!isKnown(dim) && end > -INT32_MAX), "the legacy op cannot step back to the end {}", end);
      end = isKnown(dim) ? std::max<int64_t>(end + dim, -1) : -1;
    }
  }
  op.replace("ends", ends);
}

}  // namespace

/// Serves reshape, squeeze, unsqueeze and flatten. A 0-D operand or result is written as [1].
void reshape(Raising& op) {
  const Type& result = op.resultType();
  if (result.rank() > 0 && op.type("x").rank() > 0) {
    op.finish(op.mapped());
    return;
  }
  const Ints dims(std::max(result.rank(), 1), 1);
  op.result(op.builder().reshape(op.wide("x"), dims));
}

void stack(Raising& op) {
  if (op.resultType().rank() != 1) {
    op.finish(op.mapped());
    return;
  }
  Variables elements;
  for (Variable var : op.reversal().held(op.operand("x"))) {
    elements.push_back(op.reversal().widened(var));
  }
  op.result(op.builder().emit({"concat", {{"X", elements}}}, op.resultType()));
}

/// The legacy op takes no negative axis.
void split(Raising& op) {
  if (const Attribute axis = op.constant("axis"); !axis.isNone()) {
    const int rank = op.type("x").rank();
    if (op.source().signature->takes("sections")) {
      refuseFlatSplit(axis.asInt(), rank);
    }
    op.replace("axis", normalAxis(axis.asInt(), rank));
  }
  op.finish(op.mapped());
}

void slice(Raising& op) {
  op.clampBounds();
  const bool isStatic = !op.constant("starts").isNone() && !op.constant("ends").isNone();
  if (op.constant("infer_flags").size() == 0) {
    op.replace("infer_flags", Ints(op.constant("axes").size(), isStatic ? 1 : -1));
  }
  Ints dropped = op.constant("decrease_axis").asInts();
  // A computed index of -1 comes as the bounds -1 and 0, which the kernel understands only on an axis that it drops.
  // OpenVINO, too, knows that a slice of an unknown dim has one element only if the axis is dropped.
  const bool mustDrop = !isStatic || (op.reversal().isFor("openvino") && !allKnown(op.type("input").dims));
  if (op.resultType().rank() == 0 && !dropped.empty() && !mustDrop) {
    dropped.pop_back();
    op.replace("decrease_axis", dropped);
    op.widen();
  }
  op.finish(op.mapped());
}

void strided_slice(Raising& op) {
  keepBackwardEnds(op, "strides");
  op.clampBounds();
  LegacyCall call = op.mapped();
  const bool isStatic = call.inputs.size() == 1;
  call.set("infer_flags", Ints(op.constant("axes").size(), isStatic ? 1 : -1));
  op.finish(call);
}

/// Paddle's loaders and the other readers each look for the values in a different attribute.
void set_value(Raising& op) {
  keepBackwardEnds(op, "steps");
  op.clampBounds();
  LegacyCall call = op.mapped();
  const DType dtype = op.type("x").dtype;
  call.set("dtype", dtype);
  if (const Attribute* values = call.attr("values")) {
    setTypedValues(call, Attribute(*values), dtype);
  }
  op.finish(call);
}

/// The legacy op cannot expand [1] to a shape without dims.
void expand(Raising& op) {
  if (op.resultType().rank() == 0) {
    op.replace("shape", Ints{1});
  }
  op.widen();
  op.finish(op.mapped());
}

/// The legacy op takes its size from the attribute alone.
void expand_as(Raising& op) {
  LegacyCall call = {"expand_v2", {{"X", {op.wide("x")}}}};
  if (op.has("y") && op.resultType().rank() > 0) {
    const Type dims = Type::dense(DType::I32, {op.type("y").rank()});
    call.input("Shape", {op.builder().emit({"shape", {{"Input", {op.exact("y")}}}}, dims)});
  } else {
    call.set("shape", wideType(op.resultType()).dims);
  }
  op.result(op.builder().emit(call, wideType(op.resultType())));
}

/// Sets the attribute `num`, which counts the results.
void unstack(Raising& op) {
  op.replace("num", static_cast<int64_t>(op.resultType().elements.size()));
  op.finish(op.mapped());
}

}  // namespace pirbridge::reverse_rewrites
