#include "translator/passes/decomposing.h"

#include <algorithm>
#include <utility>

#include "translator/build/conform.h"

namespace pirbridge {

std::string_view Decomposing::argument(size_t index) const {
  refuseIf(index >= function_.arguments.size(), "its decomposition needs {} words in its brackets", index + 1);
  return function_.arguments[index];
}

DType Decomposing::dtypeArgument(size_t index) const {
  const std::optional<DType> dtype = dtypeNamed(argument(index));
  refuseIf(!dtype, "its decomposition needs a dtype, not {}", quoted(argument(index)));
  return dtype.value_or(DType::Undefined);
}

Tensor Decomposing::operandOf(const pir::Op& op, std::string_view name) const {
  pir::Value* operand = op.operand(name);
  return {builder_, operand == nullptr || operand->type.isNone() ? nullptr : operand};
}

Tensor Decomposing::ofRank(std::string_view name, int rank) const {
  const Tensor x = (*this)[name];
  refuseIf(x.rank() != rank, "its {} is {}, and must have {} dims", name, showDims(x.dims()), rank);
  return x;
}

void Decomposing::set(std::string_view operand, Tensor tensor) {
  const int index = op_.signature->operands.indexOf(operand);
  refuseIf(index < 0, "the PIR op {} has no operand {}", op_.name(), operand);
  pir::Value* value = tensor ? &tensor.value() : nullptr;
  readers_.exchange(std::exchange(op_.operands.at(index), value), value);
  outcome_ = std::max(outcome_, Decomposed::Changed);
}

void Decomposing::setAttr(std::string_view name, Attribute value) {
  const int index = op_.signature->attrs.indexOf(name);
  refuseIf(index < 0, "the PIR op {} has no attribute {}", op_.name(), name);
  op_.attrs.at(index) = conform(std::move(value), op_.signature->attrs[index].kind);
  outcome_ = std::max(outcome_, Decomposed::Changed);
}

Results Decomposing::emitItself() {
  const Results results = builder_.emit(builder_.callLike(name(), op_));
  results.op().release = op_.release;
  return results;
}

void Decomposing::replace(Tensors results) {
  for (const compat::InPlace& pair : op_.signature->inPlace) {
    if (op_.signature->op->overwrites && pair.result < results.size() && results[pair.result]) {
      const Tensor overwritten(builder_, op_.operands.at(pair.operand));
      results[pair.result] = builder_.op("assign_out_", {{"x", results[pair.result]}, {"output", overwritten}});
    }
  }
  replacements_ = std::move(results);
  outcome_ = Decomposed::Replaced;
}

}  // namespace pirbridge
