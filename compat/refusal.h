#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string>
#include <string_view>

namespace pirbridge {

/// Input that cannot be translated with the same meaning. The public API turns it into a diagnostic.
class Refusal : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// How the message for a bug in pirbridge begins.
inline constexpr std::string_view kInternalError = "internal error";

/// What to tell the user. A std::logic_error, such as std::out_of_range, is a bug here and never the model's fault.
std::string messageFor(const std::exception& failure);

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
