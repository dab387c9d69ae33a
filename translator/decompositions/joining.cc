#include <algorithm>

#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {
namespace {

/// The predictor's oneDNN pass merges a reshape to a constant shape without 0 into the transpose before it.
bool isMergedByOneDnn(const pir::Value* value) {
  const pir::Op* maker = value == nullptr ? nullptr : value->op;
  if (maker == nullptr || maker->name() != "reshape") {
    return false;
  }
  const pir::Op* source = maker->operand("x")->op;
  const pir::Op* shape = maker->operand("shape")->op;
  return source != nullptr && source->name() == "transpose" && shape != nullptr && shape->name() == "full_int_array" &&
         std::ranges::count(shape->attr("value").asInts(), 0) == 0;
}

}  // namespace

/// For `concat` and `stack`.
void copy_merged_reshapes(Decomposing& op) {
  const pir::Op* list = op["x"].value().op;
  if (list == nullptr || list->name() != "builtin.combine" || std::ranges::none_of(list->operands, isMergedByOneDnn)) {
    return;
  }
  Tensors parts = op.builder().separate(op["x"]);
  for (Tensor& part : parts) {
    part = isMergedByOneDnn(&part.value()) ? copy(part) : part;
  }
  op.set("x", op.builder().combine(parts));
}

}  // namespace pirbridge::decompositions
