#pragma once

#include "translator/build/builder.h"
#include "translator/passes/targets.h"

namespace pirbridge {

/// Whether the operand holds data, and is not an attribute that may be computed.
inline bool isData(const compat::ValueSpec& spec) {
  return spec.kind != compat::ValueKind::IntArray && spec.kind != compat::ValueKind::Scalar;
}

/// For a list, that of its last tensor. Undefined for an absent operand.
inline DType dtypeOfOperand(const pir::Value* operand) {
  if (operand == nullptr) {
    return DType::Undefined;
  }
  return operand->type.elements.empty() ? operand->type.dtype : operand->type.elements.back().dtype;
}

/// The dtype by which Paddle picks the op's kernel; Undefined if no tensor decides it.
DType kernelDType(const pir::Op& op);

/// Whether each of the targets has a CPU kernel of the op for this dtype.
bool runsOnCpu(const Targets& targets, const compat::PirOp& op, DType dtype);

/// A dtype that holds every value of a small integer dtype and that the op has kernels for; Undefined if none.
DType widerKernel(const Targets& targets, const compat::PirOp& op, DType dtype);

/// Emits the op in a wider dtype, and gives its results in the dtypes that they had.
Tensors emitWidened(Builder& builder, const pir::Op& op, DType from, DType to);

}  // namespace pirbridge
