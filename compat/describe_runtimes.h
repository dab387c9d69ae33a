#pragma once

#include <string>

#include "compat/table.h"

namespace pirbridge::compat {

/// A section of Markdown with a row for each PIR op, and a column for each runtime.
std::string runtimesSection(const Table& table);

}  // namespace pirbridge::compat
