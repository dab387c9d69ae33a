#pragma once

// Makes a call fit what its op's signature and the target's CPU kernels accept.

#include "compat/signature.h"
#include "translator/build/builder.h"

namespace pirbridge {

/// The value as that kind of attribute holds it. Refuses one that does not fit.
Attribute conform(Attribute value, compat::AttrKind kind);

/// The dtype by which Paddle picks the call's kernel; Undefined if no tensor decides it.
DType kernelDType(const Call& call);

/// Whether each release that the builder targets has a CPU kernel of the op for this dtype.
bool runsOnCpu(const Builder& builder, const compat::PirOp& op, DType dtype);

/// A dtype that holds every value of a small integer dtype and that the op has kernels for; Undefined if none.
DType widerKernel(const Builder& builder, const compat::PirOp& op, DType dtype);

}  // namespace pirbridge
