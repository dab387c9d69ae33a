#pragma once

#include <span>

#include "translator/pir/program.h"

namespace pirbridge::pir {

/// Whether all that the op does is to compute its results, so that it may be moved, or dropped if they are unused.
bool isPure(const Op& op);

/// Removes the pure ops whose results nothing reads and no legacy variable names.
void removeUnused(Program& program);

/// Puts each pure op right before the first that needs it, operands from left to right. Nothing passes an impure op.
void orderByUse(std::span<Op*> ops);

}  // namespace pirbridge::pir
