#include "translator/forward/lowering.h"

namespace pirbridge::rewrites {

/// The words are the PIR operand and the output slot. Where the axis has an unknown size, only the number of output
/// variables tells how many parts there are, and only unstack can be told.
void take_apart(Lowering& op) {
  Call call = op.mapped();
  const Tensor x = call.tensor(op.argument(0));
  const int64_t axis = op.integer("axis");
  if (!call.takes("num") && isKnown(x.dim(axis))) {
    op.finish(std::move(call));
    return;
  }
  const auto parts = static_cast<int64_t>(op.outputCount(op.argument(1)));
  op.outputs(op.argument(1), op.emit("unstack", {{"x", x}, {"axis", axis}, {"num", parts}}).list("out"));
}

}  // namespace pirbridge::rewrites
