#include "translator/decompositions/widening.h"

#include "translator/passes/kernels.h"

namespace pirbridge::decompositions {
namespace {

/// The float32 value of which this one is a cast; null if it is none.
pir::Value* beforeWidening(const pir::Value* value) {
  const pir::Op* widening = pir::makerNamed(value, "cast");
  pir::Value* source = widening == nullptr ? nullptr : widening->operand("x");
  return source != nullptr && source->type.dtype == DType::F32 ? source : nullptr;
}

/// For a float64 operand: the tensor or the tensors of which it is a cast. Absent if it is something else.
Argument narrowOperand(Builder& builder, const pir::Value& operand) {
  const pir::Op* list = pir::makerNamed(&operand, "builtin.combine");
  if (list == nullptr) {
    return Tensor(builder, beforeWidening(&operand));
  }
  Tensors elements;
  for (const pir::Value* element : list->operands) {
    if (beforeWidening(element) == nullptr) {
      return {};
    }
    elements.emplace_back(builder, beforeWidening(element));
  }
  return elements;
}

}  // namespace

void widen(Decomposing& op) {
  const DType dtype = kernelDType(op.source());
  const DType wider = isInteger(dtype) ? DType::I32 : DType::F64;
  if (!op.runsOnCpu(wider)) {
    op.warn();
    return;
  }
  // The float32 kernel rounds these, and older releases can store them only so.
  for (const compat::AttrSpec& spec : op.source().signature->attrs) {
    if (spec.kind == compat::AttrKind::F64) {
      op.setAttr(spec.name, static_cast<float>(op.real(spec.name)));
    }
  }
  op.replace(emitWidened(op.builder(), op.source(), dtype, wider));
}

/// For `cast`. Undoes widen(), for a file that was converted for the predictor before.
void narrow(Decomposing& op) {
  const pir::Value& wide = op["x"].value();
  const pir::Op* parts = pir::makerNamed(&wide, "builtin.split");
  const pir::Value* result = parts == nullptr || parts->operands.size() != 1 ? &wide : parts->operands.front();
  if (op.resultType().dtype != DType::F32 || result == nullptr || result->op == nullptr ||
      !result->op->signature->op->has(compat::Trait::OnOneDnn) || result->op->name() == "cast" ||
      result->op->signature->op->overwrites || kernelDType(*result->op) != DType::F64) {
    return;
  }
  const pir::Op& maker = *result->op;
  Builder& builder = op.builder();
  Call call = builder.callLike(maker.name(), maker);
  for (size_t index = 0; index < maker.operands.size(); ++index) {
    const compat::ValueSpec& spec = maker.signature->operands[index];
    if (isData(spec) && dtypeOfOperand(maker.operands[index]) == DType::F64) {
      Argument operand = narrowOperand(builder, *maker.operands[index]);
      if (!operand) {
        return;
      }
      call.set(spec.name, std::move(operand));
    }
  }
  const Results results = builder.emit(std::move(call));
  results.op().release = maker.release;
  const Tensor same = results.at(result->index);
  const Tensors narrowed = parts == nullptr ? Tensors{same} : builder.separate(same);
  const size_t index = parts == nullptr ? 0 : wide.index;
  refuseIf(index >= narrowed.size(), "it reads part {} of a list of {}", index, narrowed.size());
  op.replace(cast(narrowed[index], DType::F32));
}

}  // namespace pirbridge::decompositions
