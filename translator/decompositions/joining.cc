#include <algorithm>

#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {
namespace {

/// The predictor's oneDNN pass merges a reshape to a constant shape without 0 into the transpose before it.
bool isMergedByOneDnn(const pir::Value* value) {
  const pir::Op* reshape = makerNamed(value, "reshape");
  if (reshape == nullptr || makerNamed(reshape->operand("x"), "transpose") == nullptr) {
    return false;
  }
  const pir::Op* shape = makerNamed(reshape->operand("shape"), "full_int_array");
  return shape != nullptr && std::ranges::count(shape->attr("value").asInts(), 0) == 0;
}

}  // namespace

/// For `concat` and `stack`.
void copy_merged_reshapes(Decomposing& op) {
  const pir::Op* list = makerNamed(&op["x"].value(), "builtin.combine");
  if (list == nullptr || std::ranges::none_of(list->operands, isMergedByOneDnn)) {
    return;
  }
  Tensors parts = op.builder().separate(op["x"]);
  for (Tensor& part : parts) {
    part = isMergedByOneDnn(&part.value()) ? copy(part) : part;
  }
  op.set("x", op.builder().combine(parts));
}

}  // namespace pirbridge::decompositions
