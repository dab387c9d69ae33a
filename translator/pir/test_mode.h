#pragma once

#include "translator/pir/program.h"
#include "translator/pir/report.h"

namespace pirbridge::compat {
class Table;
}

namespace pirbridge::pir {

/// Turns `is_test` on, and has every op read the saved state where it read what training had made of that state.
/// The updates themselves are left for prune() to drop.
void enterTestMode(Program& program, const compat::Table& table);

/// Reports the ops whose form for training cannot be turned into the one for tests.
void checkTestMode(const Program& program, Report& report);

}  // namespace pirbridge::pir
