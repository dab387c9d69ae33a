#pragma once

#include <string>

namespace pirbridge::api {

/// Whether the file is what nameMapJson() gives, of any version.
bool isNameMap(const std::string& path);

}  // namespace pirbridge::api
