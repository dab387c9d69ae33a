#include <algorithm>

#include "translator/forward/lowering.h"

namespace pirbridge::rewrites {

namespace {

/// Paddle 3 rejects an axis that is named twice, such as in [0, -1] of a vector.
void dropRepeatedAxes(Call& call, const Ints& given) {
  const int rank = call.tensor("x").rank();
  Ints axes;
  for (const int64_t axis : given) {
    if (const int position = normalAxis(axis, rank); std::ranges::count(axes, position) == 0) {
      axes.push_back(position);
    }
  }
  if (axes.size() < given.size()) {
    call.set("axis", std::move(axes));
  }
}

/// In PIR, no axes means all of them.
Call mappedReduction(Lowering& op) {
  Call call = op.mapped();
  op.ignore("in_dtype");
  if (op.flag("reduce_all")) {
    call.set("axis", Ints{});
  } else if (const Attribute given = call.get("axis").folded(); given.size() > 1) {
    dropRepeatedAxes(call, given.asInts());
  }
  return call;
}

/// Releases before 2.3 gave the result X's LoD if its rows stayed, and declared so.
Tensor withDeclaredLod(Lowering& op, Tensor result, const Attribute& axes) {
  const Tensor x = op.input("X");
  if (op.declaredLodLevel("Out") == 0 || op.declaredLodLevel("X") == 0 || axes.size() == 0 ||
      std::ranges::count(normalAxes(axes.asInts(), x.rank()), 0) > 0) {
    return result;
  }
  return withLodOf(result, x);
}

}  // namespace

void reduce_op(Lowering& op) {
  Call call = mappedReduction(op);
  const Attribute axes = call.get("axis").folded();
  Tensor x = call.tensor("x");
  const DType asked = op.dtype("out_dtype");
  // From 2.3 only a sum heeds out_dtype, and widens bool and int32 without being asked.
  if (asked != DType::Undefined && asked != x.dtype() && op.writtenBefore(2, 3)) {
    x = cast(x, asked);
    call.set("x", x);
  }
  Tensor result = op.run(std::move(call));
  const bool isWidened = op.type() == "reduce_sum" && result.dtype() != x.dtype();
  if (isWidened && op.declaredType("Out").dtype != DType::I64 && op.writtenBefore(2, 3)) {
    result = cast(result, x.dtype());
  }
  op.output("Out", withDeclaredLod(op, result, axes));
}

void reduce_grad(Lowering& op) {
  Call call = mappedReduction(op);
  op.ignore("out_dtype");
  for (const std::string_view name : {"out", "out_grad"}) {
    if (call.takes(name)) {
      call.set(name, cast(call.tensor(name), call.tensor("x").dtype()));
    }
  }
  const Tensor gradient = op.run(std::move(call));
  const DType asked = op.dtype("in_dtype");
  const bool isCast = asked != DType::Undefined && asked != gradient.dtype() && op.writtenBefore(2, 3);
  op.output("X@GRAD", isCast ? cast(gradient, asked) : gradient);
}

}  // namespace pirbridge::rewrites
