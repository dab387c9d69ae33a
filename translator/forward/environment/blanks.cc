#include "translator/forward/environment/blanks.h"

namespace pirbridge {

const pir::Value& originalOf(const pir::Value& value) {
  constexpr int kMostCopies = 16;
  const pir::Value* at = &value;
  for (int i = 0; i < kMostCopies && at->op != nullptr && at->op->name() == "assign"; ++i) {
    at = at->op->operands[0];
  }
  return *at;
}

std::optional<double> realConstant(const pir::Value& value) {
  const pir::Op* op = originalOf(value).op;
  if (op == nullptr || !isFloating(value.type.dtype) || value.type.rank() != 1 || value.type.dims[0] != 1) {
    return std::nullopt;
  }
  if (op->name() == "full") {
    return op->attr("value").asFloat();
  }
  return op->name() == "assign_value" ? std::optional(op->attr("values").asFloats().at(0)) : std::nullopt;
}

bool isPlaceholder(const pir::Value& value) {
  // Earlier releases used this number, which only float64 can hold.
  constexpr double kPlaceholderOfFloat64 = 1.77113e279;
  const std::optional<double> constant = realConstant(value);
  return constant &&
         (*constant == kPlaceholderOfFloat64 || static_cast<float>(*constant) == static_cast<float>(kPlaceholder));
}

Tensor emptyArray(Builder& builder, const Type& type) {
  const Tensor array = builder.op("create_array", {{"dtype", type.dtype}});
  array.value().type = type;
  return array;
}

}  // namespace pirbridge
