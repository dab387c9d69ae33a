#include <algorithm>

#include "translator/forward/lowering.h"

namespace pirbridge::rewrites {
namespace {

/// The predictor's oneDNN pass merges a reshape to a constant shape without 0 into the transpose before it.
bool isMergedByOneDnn(Tensor tensor) {
  const pir::Op* maker = tensor.value().op;
  if (maker == nullptr || maker->name() != "reshape") {
    return false;
  }
  const pir::Op* source = maker->operand("x")->op;
  const pir::Op* shape = maker->operand("shape")->op;
  return source != nullptr && source->name() == "transpose" && shape != nullptr && shape->name() == "full_int_array" &&
         std::ranges::count(shape->attr("value").asInts(), 0) == 0;
}

}  // namespace

/// A merged reshape gets the transpose's type, and the predictor then rejects a list that holds it.
void join_reshaped(Lowering& op) {
  Call call = op.mapped();
  if (op.servesPredictor() && std::ranges::any_of(call.get("x").tensors(), isMergedByOneDnn)) {
    Tensors parts = call.get("x").tensors();
    for (Tensor& part : parts) {
      part = isMergedByOneDnn(part) ? copy(part) : part;
    }
    call.set("x", std::move(parts));
  }
  op.finish(std::move(call));
}

/// Where the axis has an unknown size, only the output variables tell how many parts there are.
void take_apart(Lowering& op) {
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
