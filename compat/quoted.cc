#include "compat/quoted.h"

#include <fmt/ranges.h>

pirbridge::Quoted::operator std::string() const { return fmt::format("{:?}", text); }

fmt::format_context::iterator fmt::formatter<pirbridge::Quoted>::format(pirbridge::Quoted quoted,
                                                                        format_context& context) {
  return fmt::format_to(context.out(), "{:?}", quoted.text);
}
