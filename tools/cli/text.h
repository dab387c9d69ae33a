#pragma once

// Users' names and paths, made safe for a terminal and for JSON.

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "pirbridge/diagnostic.h"

namespace pirbridge::cli {

using Json = nlohmann::ordered_json;

/// Between double quotes, with quotes, control characters and stray bytes escaped, as the library's messages have it.
std::string inQuotes(std::string_view text);

/// The name as it is, unless something in it must be escaped. Then as inQuotes() gives it.
std::string plain(const std::string& name);

/// One line. A string that is not UTF-8 is written as inQuotes() gives it.
std::string jsonLine(Json value);

Json jsonOf(const std::vector<Diagnostic>& diagnostics);

}  // namespace pirbridge::cli
