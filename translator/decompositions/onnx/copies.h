#pragma once

#include "translator/build/tensor_ops.h"

namespace pirbridge::decompositions::onnx {

/// A value with a name of its own in the ONNX graph. It is a cast, since paddle2onnx exports `assign` as arithmetic.
inline Tensor renamed(Tensor x) { return x.builder().op("cast", {{"x", x}, {"dtype", x.dtype()}}); }

}  // namespace pirbridge::decompositions::onnx
