#pragma once

#include <string>
#include <string_view>

namespace pirbridge::files {

/// What a file is that people take for a Paddle model or its weights, and what to do about it. Empty if its first
/// bytes do not tell.
std::string_view explainForeign(std::string_view head);

/// Refuses a file that explainForeign() knows.
void refuseIfForeign(const std::string& path);

}  // namespace pirbridge::files
