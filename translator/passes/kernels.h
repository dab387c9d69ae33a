#pragma once

#include "translator/build/builder.h"
#include "translator/passes/targets.h"

namespace pirbridge {

/// The dtype by which Paddle picks the op's kernel; Undefined if no tensor decides it.
DType kernelDType(const pir::Op& op);

/// Whether each of the targets has a CPU kernel of the op for this dtype.
bool runsOnCpu(const Targets& targets, const compat::PirOp& op, DType dtype);

/// A dtype that holds every value of a small integer dtype and that the op has kernels for; Undefined if none.
DType widerKernel(const Targets& targets, const compat::PirOp& op, DType dtype);

/// Emits the op in a wider dtype, and gives its results in the dtypes that they had.
Tensors emitWidened(Builder& builder, const pir::Op& op, DType from, DType to);

}  // namespace pirbridge
