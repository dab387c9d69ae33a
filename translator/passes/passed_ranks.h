#pragma once

#include "translator/passes/fit.h"

namespace pirbridge {

/// A legacy variable may have another rank on each path through a branch or loop, and is declared with the largest.
/// This gives the other values leading dims of 1, since only Paddle-Lite lets the rank of a value change.
void matchPassedRanks(Fitting& fitting);

}  // namespace pirbridge
