#pragma once

#include <string_view>

namespace pirbridge::platform {

/// Numbered as their descriptors.
enum class Stream { Output = 1, Errors = 2 };

/// Writes UTF-8 at once, and says whether that worked. A pipe or a file gets the same bytes on every system.
bool print(Stream stream, std::string_view text);

/// Whether it is a terminal that obeys escape sequences.
bool isTerminal(Stream stream);

}  // namespace pirbridge::platform
