#pragma once

#include <string_view>

#include "translator/pir/program.h"

namespace pirbridge::compat {
class Table;
}

namespace pirbridge::pir {

/// Reads PIR of formats 1 to 4, and refuses a damaged file or one beyond the JsonLimits with the cause and its place.
/// Each op has its signature's operands, attributes and results, and each operand is in scope; types are as the file
/// declares them. The program points into `table`. `fileIds` gets each value's id in the text, by Value::id.
Program readJson(std::string_view text, const compat::Table& table, std::vector<int64_t>* fileIds = nullptr);

}  // namespace pirbridge::pir
