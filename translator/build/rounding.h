#pragma once

// Rounding and equality, from ops that mean the same in every release.

#include "translator/build/tensor_ops.h"

namespace pirbridge {

Tensor roundedHalfAway(Tensor x);
Tensor roundedHalfToEven(Tensor x);

/// Unlike the op `equal`, which takes floats within 1e-8 of each other for equal.
Tensor exactlyEqual(Tensor x, Tensor y);

}  // namespace pirbridge
