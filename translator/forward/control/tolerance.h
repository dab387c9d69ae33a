#pragma once

// Which differences between paths the ops that read a variable can bear.

#include <optional>

#include "translator/forward/control/flow.h"

namespace pirbridge::control {

/// Paddle 3 runs an op on whatever rank arrives, but many ops are translated for one rank. This refuses unless the
/// ops in `span` that read the variable, or a value computed from it, are translated alike for all ranks.
void checkRankFree(Flow& flow, const legacy::Op& op, const legacy::Var* var, int rank, Usage::Span span);

/// For a variable that has one of two dtypes after `op`: a single dtype that changes no result. Nothing if a result may
/// show which of the two it had.
std::optional<DType> harmlessDType(const Flow& flow, const legacy::Op& op, const legacy::Var& var, DType a, DType b);

}  // namespace pirbridge::control
