// The ops that only Paddle's own translation of a legacy program has, as those that its exports have.

#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {

void feed_as_data(Decomposing& op) {
  const Type& type = op.resultType();
  op.replace(op.builder().op(
      "data", {{"name", op.attr("name")}, {"shape", type.dims}, {"dtype", type.dtype}, {"place", Place::Undefined}}));
}

/// For `builtin.slice`.
void list_element_by_split(Decomposing& op) {
  refuseIf(op.source().operands.size() != 1, "it has {} operands", op.source().operands.size());
  const Tensors elements = op.builder().separate(op.operandAt(0));
  const int64_t index = op.integer("index");
  refuseIf(index < 0 || index >= std::ssize(elements), "a list of {} has no element {}", elements.size(), index);
  op.replace(elements[index]);
}

}  // namespace pirbridge::decompositions
