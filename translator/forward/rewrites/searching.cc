#include "translator/forward/lowering.h"

namespace pirbridge::rewrites {
namespace {

/// The positions that would sort a vector.
Tensor sortingOrder(Lowering& op, Tensor x) {
  return op.emit("argsort", {{"x", x}, {"axis", 0}, {"descending", false}, {"stable", false}})["indices"];
}

}  // namespace

/// Paddle 1.8 wrote -1 for int64 and allowed any dtype; PIR has the two of indices only.
void arg_max_min(Lowering& op) {
  Call call = op.mapped();
  const DType stated = op.dtype("dtype");
  const DType dtype = stated == DType::Undefined ? DType::I64 : stated;
  call.set("dtype", dtype == DType::I32 ? DType::I32 : DType::I64);
  Tensor index = op.run(std::move(call));
  // Before 2.5, flatten gave one element whatever keepdims said.
  if (op.flag("flatten") && index.rank() > 1 && op.declaredType("Out").rank() == 1) {
    index = flatten(index);
  }
  op.output("Out", cast(index, dtype));
}

/// The legacy gradient is not told a computed k, and in its first form none at all.
void top_k_grad(Lowering& op) {
  Call call = op.mapped();
  const Tensor indices = call.tensor("indices");
  const Extent k = indices.rank() == 0 ? Extent(1) : extentOf(indices, call.constant("axis").asInt());
  call.set("k", k.isStatic() ? Argument(k.value()) : Argument(k.tensor(op.builder())));
  op.finish(std::move(call));
}

/// The distinct elements in the order in which they first occur. PIR's unique always sorts them.
void unique_unsorted(Lowering& op) {
  const DType dtype = op.dtype("dtype");
  const Results sorted = uniqueOf(op.input("X"));
  const Tensor order = sortingOrder(op, sorted["indices"]);
  op.output("Out", gather(sorted["out"], order));
  op.output("Index", cast(gather(sortingOrder(op, order), sorted["inverse"]), dtype));
  op.output("Count", cast(gather(sorted["counts"], order), dtype));
}

}  // namespace pirbridge::rewrites
