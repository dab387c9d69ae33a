#include "compat/version_number.h"

#include <array>
#include <charconv>

namespace pirbridge::compat {

std::optional<int64_t> seriesNamed(std::string_view text) {
  std::array<uint8_t, 3> parts = {};
  const char* const end = text.data() + text.size();
  const char* next = text.data();
  for (uint8_t& part : parts) {
    const std::from_chars_result read = std::from_chars(next, end, part);
    if (read.ec != std::errc() || (read.ptr != end && *read.ptr != '.')) {
      break;
    }
    if (read.ptr == end) {
      return &part == parts.data() ? std::nullopt : std::optional(versionNumber(parts[0], parts[1]));
    }
    next = read.ptr + 1;
  }
  return {};
}

}  // namespace pirbridge::compat
