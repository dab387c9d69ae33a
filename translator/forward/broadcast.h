#pragma once

// How legacy ops of two operands lined up their shapes and dtypes.

#include "translator/forward/lowering.h"

namespace pirbridge {

/// The dtype that an op computed in when its operands had these two.
DType promoted(DType a, DType b);

/// `operand`, shaped so that NumPy's rule puts its first axis at `axis` of `widest`. -1 lines up the last axes.
Tensor alignedAt(Tensor operand, Tensor widest, int64_t axis);

struct OperandPair {
  Tensor x;
  Tensor y;
};

/// The op's X and Y in one dtype, lined up by its `axis` if it has one.
OperandPair alignedOperands(Lowering& op);

/// Emits the call with all its operands in one dtype, lined up by the op's `axis`, and binds the outputs. A result
/// `NAME_grad` gets back the shape and dtype of the operand `NAME`.
void finishBroadcasting(Lowering& op, Call call);

/// A gradient in the shape and dtype of the tensor that it belongs to. An absent one stays absent.
Tensor fittedTo(Tensor gradient, Tensor primal);

/// The sum of those that are present; zeros like `like` if neither is.
Tensor sumOfPresent(Tensor a, Tensor b, Tensor like);

}  // namespace pirbridge
