#pragma once

#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {

/// Whether a resize takes its result's size from an operand, and not from a scale.
inline bool isGivenSize(const Decomposing& op) { return op["size_tensor"] || op["out_size"]; }

}  // namespace pirbridge::decompositions
