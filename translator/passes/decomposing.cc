#include "translator/passes/decomposing.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "translator/build/conform.h"
#include "translator/infermeta/dims.h"
#include "translator/passes/kernels.h"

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

Ints Decomposing::intsIn(std::string_view operand) const {
  const Tensor tensor = (*this)[operand];
  // Nothing has been inferred about the values of a file that Paddle 3 wrote.
  if (const pir::Op* list = makerOf(tensor, "full_int_array")) {
    return list->attr("value").asInts();
  }
  if (const pir::Op* number = makerOf(tensor, "full"); number != nullptr && product(tensor.dims()) == 1) {
    const double value = number->attr("value").asFloat();
    return std::abs(value) <= kMaxDim ? Ints{static_cast<int64_t>(value)} : Ints();
  }
  const Attribute known = Argument(tensor).folded();
  return known.isNone() ? Ints() : known.asInts();
}

bool Decomposing::runsOnCpu(DType dtype) const { return pirbridge::runsOnCpu(targets_, *op_.signature->op, dtype); }

Tensor Decomposing::ofRank(std::string_view name, int rank) const {
  const Tensor x = (*this)[name];
  refuseIf(x.rank() != rank, "its {} is {}, and must have {} dims", name, showDims(x.dims()), rank);
  return x;
}

void Decomposing::set(std::string_view operand, Tensor tensor) {
  const int index = op_.signature->operands.indexOf(operand);
  refuseIf(index < 0, "the PIR op {} has no operand {}", op_.name(), operand);
  setAt(index, tensor);
}

void Decomposing::setAt(size_t index, Tensor tensor) {
  pir::Value* value = tensor ? &tensor.value() : nullptr;
  facts_.readers.exchange(std::exchange(op_.operands.at(index), value), value);
  outcome_.hasChanged = true;
}

void Decomposing::setAttr(std::string_view name, Attribute value) {
  const int index = op_.signature->attrs.indexOf(name);
  refuseIf(index < 0, "the PIR op {} has no attribute {}", op_.name(), name);
  op_.attrs.at(index) = conform(std::move(value), op_.signature->attrs[index].kind);
  outcome_.hasChanged = true;
}

Results Decomposing::emitItself() {
  // An op that overwrites only state, as batch_norm_ does, stays what it is.
  const auto isMain = [](const compat::InPlace& pair) { return pair.result == 0; };
  const bool overwritesMain = std::ranges::any_of(op_.signature->inPlace, isMain);
  const Results results = builder_.emit(builder_.callLike(overwritesMain ? name() : op_.name(), op_));
  results.op().release = op_.release;
  return results;
}

void Decomposing::replace(Tensors results) {
  for (const compat::InPlace& pair : op_.signature->inPlace) {
    const Tensor result = pair.result < results.size() ? results[pair.result] : Tensor();
    if (op_.signature->op->overwrites && result && makerOf(result, op_.name()) == nullptr) {
      const Tensor overwritten(builder_, op_.operands.at(pair.operand));
      results[pair.result] = builder_.op("assign_out_", {{"x", result}, {"output", overwritten}});
    }
  }
  replacements_ = std::move(results);
  outcome_.stays = false;
  outcome_.hasChanged = true;
}

}  // namespace pirbridge
