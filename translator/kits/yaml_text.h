#pragma once

// Values spelled so that PyYAML, which the kits read with, gives them back with their types.

#include <string>
#include <string_view>

#include "compat/attribute.h"

namespace pirbridge::kits {

bool isUtf8(std::string_view text);

/// A block list of strings, one a line, each after a line break. The items must be UTF-8.
std::string yamlList(const Strings& items, int indent);
/// `[0.5, 1.0]`.
std::string yamlFloats(const Floats& values);
std::string yamlFloat(double value);

}  // namespace pirbridge::kits
