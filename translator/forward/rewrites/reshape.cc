#include <algorithm>

#include "translator/forward/lowering.h"
#include "translator/legacy/program.h"

namespace pirbridge::rewrites {
namespace {

bool holds(const Ints& values, int64_t value) { return std::ranges::find(values, value) != values.end(); }

}  // namespace

/// On a tensor with no elements, Paddle 3 takes a 0 in the shape as a size, where it used to copy the input's dim.
/// Loops are where such tensors arise unannounced, as caches that start empty.
void reshape_op(Lowering& op) {
  Call call = op.mapped();
  const Tensor x = call.tensor("x");
  const bool mayBeEmpty = holds(x.dims(), 0) || (op.source().block != 0 && !allKnown(x.dims()));
  if (mayBeEmpty && !call.get("shape").isTensor()) {
    Extents shape = extentsIn(call.get("shape"));
    bool copiesDims = false;
    for (size_t i = 0; i < shape.size() && i < x.dims().size(); ++i) {
      if (shape[i].isStatic() && shape[i].value() == 0) {
        shape[i] = extentOf(x, static_cast<int64_t>(i));
        copiesDims = true;
      }
    }
    if (copiesDims) {
      call.set("shape", intList(shape));
    }
  }
  op.finish(std::move(call));
}

/// Without axes the rank depends on the data, and a PIR type must state one.
void squeeze_op(Lowering& op) {
  Call call = op.mapped();
  const Attribute axes = call.get("axis").folded();
  if (!axes.isNone() && axes.size() == 0 && !allKnown(call.tensor("x").dims())) {
    op.warn("it removes every dim of 1, and is translated for inputs whose unknown dims are larger");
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
