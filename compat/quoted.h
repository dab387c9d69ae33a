#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>

namespace pirbridge {

/// Users' text between double quotes, with quotes, control characters and stray bytes escaped. It only views the text,
/// so that a message which is never shown costs nothing.
struct Quoted {
  std::string_view text;

  operator std::string() const;
  friend std::string operator+(const std::string& before, Quoted quoted) { return before + std::string(quoted); }
  friend std::string operator+(Quoted quoted, const std::string& after) { return std::string(quoted) + after; }
};

inline Quoted quoted(std::string_view text) { return {text}; }

}  // namespace pirbridge

template <>
struct fmt::formatter<pirbridge::Quoted> {
  static constexpr auto parse(format_parse_context& context) { return context.begin(); }
  static format_context::iterator format(pirbridge::Quoted quoted, format_context& context);
};
