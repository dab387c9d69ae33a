#pragma once

#include <optional>

#include "translator/pir/program.h"
#include "translator/pir/report.h"

namespace pirbridge {

namespace compat {
class Table;
}

/// Rewrites a program for another release, keeping its results. What cannot be kept is reported.
/// Without a target it writes for every release, or throws NotPortable and leaves the program unusable.
void retarget(pir::Program& program, const compat::Table& table, std::optional<Release> target, pir::Report& report);

/// The same for Paddle 3.0, whose ops have the meaning of the legacy ones, in forms that Paddle 2.6 has too.
void retargetForLegacy(pir::Program& program, const compat::Table& table, pir::Report& report);

}  // namespace pirbridge
