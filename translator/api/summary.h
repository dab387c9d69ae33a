#pragma once

#include <string_view>

#include "compat/table.h"
#include "pirbridge/outcomes.h"

namespace pirbridge::api {

/// What the bytes of a program of either format say about it. The caller fills in the paths.
Inspection summarize(std::string_view bytes, const compat::Table& table, bool withIr);

}  // namespace pirbridge::api
