#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "translator/legacy/program.h"

namespace pirbridge::legacy {

/// The variable of block 0 that a user names. Refuses an unknown name, and suggests the nearest ones.
const Var& outerVar(const Program& program, std::string_view name);

/// What the program's `read` ops give, in the order of the ops and of each batch.
std::vector<const Var*> batchVars(const Program& program);

/// Puts the inputs of a program without feed ops in their order: a reader's batch first, and the others by name.
void sortInputs(const Program& program, std::vector<const Var*>& inputs);

/// `; did you mean "a" or "b"?` for the candidates that are nearest to a mistyped name; empty if none is near.
std::string suggestions(std::string_view name, const std::vector<std::string_view>& candidates);

}  // namespace pirbridge::legacy
