#pragma once

#include <cstdint>
#include <string>

#include "compat/loader/node.h"

namespace pirbridge::compat {

/// Reads a release such as `2.6`, and gives its number in legacy files.
int64_t readVersion(const std::string& text, const Where& where);

}  // namespace pirbridge::compat
