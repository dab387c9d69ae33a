#include "translator/passes/kernels.h"

#include <algorithm>

#include "translator/build/tensor_ops.h"

namespace pirbridge {
namespace {

/// Casts a tensor, or each tensor of a list, to the dtype that `wanted` gives for its position and its own dtype.
template <typename Wanted>
Tensor castEach(Tensor value, const Wanted& wanted) {
  if (value.type().kind != Type::Kind::List) {
    return cast(value, wanted(0, value.dtype()));
  }
  Tensors tensors = value.builder().separate(value);
  for (size_t index = 0; index < tensors.size(); ++index) {
    tensors[index] = cast(tensors[index], wanted(index, tensors[index].dtype()));
  }
  return value.builder().combine(tensors);
}

}  // namespace

DType kernelDType(const pir::Op& op) {
  const compat::Signature& signature = *op.signature;
  if (!signature.key.empty()) {
    if (const int operand = signature.operands.indexOf(signature.key); operand >= 0) {
      return dtypeOfOperand(op.operands[operand]);
    }
    const int attr = signature.attrs.indexOf(signature.key);
    const bool isDType = attr >= 0 && signature.attrs[attr].kind == compat::AttrKind::DType;
    return isDType ? op.attrs[attr].asDType() : DType::Undefined;
  }
  // The last tensor decides, unless an earlier one is complex.
  DType dtype = DType::Undefined;
  for (size_t index = 0; index < signature.operands.size() && !isComplex(dtype); ++index) {
    const DType own = isData(signature.operands[index]) ? dtypeOfOperand(op.operands[index]) : DType::Undefined;
    dtype = own == DType::Undefined ? dtype : own;
  }
  return dtype;
}

bool runsOnCpu(const Targets& targets, const compat::PirOp& op, DType dtype) {
  for (int position = targets.first.position(); position <= targets.last.position(); ++position) {
    const compat::Signature* signature = op.at(position);
    // No kernel at all means an op that the executor runs itself, or one for other devices.
    if (signature != nullptr && signature->cpuDTypes != 0 && !signature->runsOnCpu(dtype)) {
      return false;
    }
  }
  return true;
}

DType widerKernel(const Targets& targets, const compat::PirOp& op, DType dtype) {
  if (dtype != DType::Bool && !isInteger(dtype)) {
    return DType::Undefined;
  }
  for (const DType wider : {DType::I32, DType::I64, DType::F32, DType::F64}) {
    if (byteSizeOf(wider) > byteSizeOf(dtype) && runsOnCpu(targets, op, wider)) {
      return wider;
    }
  }
  return DType::Undefined;
}

Tensors emitWidened(Builder& builder, const pir::Op& op, DType from, DType to) {
  Call call = builder.callLike(op.signature->op->pureName(), op);
  const compat::Signature& signature = call.signature();
  for (const compat::ValueSpec& spec : signature.operands) {
    const Tensor operand = call.tensor(spec.name);
    if (operand && isData(spec) && !signature.op->has(compat::Trait::Selects, spec.name)) {
      call.set(spec.name, castEach(operand, [&](size_t, DType own) { return own == from ? to : own; }));
    }
  }
  if (signature.attrs.find(signature.key) != nullptr) {
    call.set(signature.key, to);
  }
  const Results wide = builder.emit(std::move(call));
  wide.op().release = op.release;
  Tensors results;
  for (const pir::Value* old : op.results) {
    const Type& type = old->type;
    const auto dtypeBefore = [&](size_t index, DType) {
      return index < type.elements.size() ? type.elements[index].dtype : type.dtype;
    };
    results.push_back(wide.at(old->index) ? castEach(wide.at(old->index), dtypeBefore) : Tensor());
  }
  return results;
}

}  // namespace pirbridge
