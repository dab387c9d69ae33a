#pragma once

#include "tests/support/cursor.h"
#include "translator/legacy/program.h"

namespace pirbridge::test {

/// The variable of that name as a block sees it. One that nothing declares becomes a dense tensor of that block.
const legacy::Var* variableNamed(legacy::Program& program, int block, std::string_view name);

/// Appends the op that a line spells to a block.
void appendOp(legacy::Program& program, int block, const Line& line);

/// Paddle fills in a forward op's missing attributes when it runs, but not a gradient op's.
void addGradientDefaults(legacy::Program& program);

}  // namespace pirbridge::test
