#include "translator/forward/lowering.h"

namespace pirbridge::rewrites {

/// Drops from ones that have the mask's shape, which draws the same numbers, and spreads the outcome over x.
void dropout_nd(Lowering& op) {
  Call call = op.mapped();
  const Tensor x = call.tensor("x");
  Extents shape(x.dims().size(), 1);
  for (const int64_t axis : op.ints("axis")) {
    expect(x.rank() > 0, "its input is 0-D, and so has no axis {}", axis);
    shape.at(normalAxis(axis, x.rank())) = currentExtentOf(x, axis);
  }
  call.set("x", full(op.builder(), shape, 1.0, x.dtype()));
  Results results = op.run(std::move(call));
  results.replace("out", x * results["out"]);
  op.bind(results);
}

void dropout_nd_grad(Lowering& op) {
  Call call = op.mapped();
  if (!op.flag("is_test")) {
    call.set("mask", expandLike(call.tensor("mask"), call.tensor("out_grad")));
  }
  op.finish(std::move(call));
}

}  // namespace pirbridge::rewrites
