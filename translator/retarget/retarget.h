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

}  // namespace pirbridge
