#pragma once

#include <cstddef>
#include <cstring>
#include <string_view>

namespace pirbridge {

/// Compares the first and the last `kCount` letters of two names of one length. A fixed count needs no call.
template <size_t kCount>
bool sameEnds(std::string_view one, std::string_view other) {
  const size_t last = one.size() - kCount;
  return std::memcmp(one.data(), other.data(), kCount) == 0 && std::memcmp(&one[last], &other[last], kCount) == 0;
}

/// `==`, for searches among short names. It calls no function, so the loop around it stays small.
[[gnu::always_inline]] inline bool sameName(std::string_view one, std::string_view other) {
  const size_t size = one.size();
  if (size != other.size()) {
    return false;
  }
  if (size >= 8) {
    for (size_t at = 8; at + 8 < size; at += 8) {
      if (std::memcmp(&one[at], &other[at], 8) != 0) {
        return false;
      }
    }
    return sameEnds<8>(one, other);
  }
  if (size >= 4) {
    return sameEnds<4>(one, other);
  }
  return size >= 2 ? sameEnds<2>(one, other) : size == 0 || one.front() == other.front();
}

}  // namespace pirbridge
