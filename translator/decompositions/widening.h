#pragma once

#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {

/// Computes an op of float32 in float64, and one of 8-bit integers in int32. oneDNN has kernels for neither, so this
/// keeps any op from it. It warns if Paddle has no such kernel either.
void widen(Decomposing& op);

}  // namespace pirbridge::decompositions
