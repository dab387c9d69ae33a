#pragma once

#include <string_view>

#include "translator/legacy/program.h"
#include "translator/pir/program.h"
#include "translator/pir/report.h"

namespace pirbridge {

class FitObserver;

namespace compat {
class Table;
}

/// Translates a PIR inference program to one that Paddle 2.6 runs. It rewrites `source` on the way. What it refuses is
/// reported, and the result is then meaningless. The result points into `table`.
legacy::Program translateReverse(pir::Program& source, const compat::Table& table, pir::Report& report,
                                 std::string_view destination = "legacy", FitObserver* observer = nullptr);

}  // namespace pirbridge
