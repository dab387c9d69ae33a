#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string>

namespace pirbridge {

/// Input that cannot be translated with the same meaning. The public API turns it into a diagnostic.
class Refusal : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

[[noreturn]] void throwRefusal(fmt::string_view format, fmt::format_args arguments);

template <typename... Args>
[[noreturn]] void refuse(fmt::string_view format, const Args&... arguments) {
  throwRefusal(format, fmt::make_format_args(arguments...));
}

template <typename... Args>
void refuseIf(bool condition, fmt::string_view format, const Args&... arguments) {
  if (condition) {
    refuse(format, arguments...);
  }
}

}  // namespace pirbridge
