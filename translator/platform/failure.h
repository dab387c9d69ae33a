#pragma once

#include <string>
#include <string_view>
#include <system_error>

namespace pirbridge::platform {

/// Why this thread's last call of the system failed.
std::error_code lastFailure();

/// The system's words for it, in UTF-8.
std::string wordsFor(std::error_code failure);

/// Refuses with `cannot ACTION "PATH": ` and those words.
[[noreturn]] void refuseTo(std::string_view action, const std::string& path, std::error_code failure = lastFailure());

}  // namespace pirbridge::platform
