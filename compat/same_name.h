#pragma once

#include <string_view>

namespace pirbridge {

/// `==`, for searches among short names: most that differ do so in their length or at an end, which spares a call.
inline bool sameName(std::string_view one, std::string_view other) {
  return one.size() == other.size() && (one.empty() || (one.front() == other.front() && one.back() == other.back() &&
                                                        (one.size() <= 2 || one == other)));
}

}  // namespace pirbridge
