#pragma once

#include <span>

#include "translator/pir/program.h"

namespace pirbridge::pir {

/// Keeps the given inputs and fetches, and what those need, inside branches and loops too. An ordered op of the forward
/// pass stays if it needs nothing more than constants. Refuses a fetch that needs a gradient.
void prune(Program& program, std::span<Op* const> interface);

}  // namespace pirbridge::pir
