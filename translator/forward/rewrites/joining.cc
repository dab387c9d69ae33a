#include "translator/forward/lowering.h"

namespace pirbridge::rewrites {

/// Where the axis has an unknown size, only the output variables tell how many parts there are.
void unbind(Lowering& op) {
  Call call = op.mapped();
  const Tensor x = call.tensor("input");
  const int64_t axis = op.integer("axis");
  if (isKnown(x.dim(axis))) {
    op.finish(std::move(call));
    return;
  }
  Tensors parts(op.outputCount("Out"));
  for (size_t i = 0; i < parts.size(); ++i) {
    parts[i] = element(x, axis, static_cast<int64_t>(i));
  }
  op.outputs("Out", parts);
}

}  // namespace pirbridge::rewrites
