#pragma once

// Each gives nothing if the result does not fit.

#include <cstdint>
#include <optional>

namespace pirbridge {

constexpr std::optional<int64_t> checkedSum(int64_t a, int64_t b) {
  const bool fits = b < 0 ? a >= INT64_MIN - b : a <= INT64_MAX - b;
  return fits ? std::optional(a + b) : std::nullopt;
}

constexpr std::optional<int64_t> checkedDifference(int64_t a, int64_t b) {
  const bool fits = b < 0 ? a <= INT64_MAX + b : a >= INT64_MIN + b;
  return fits ? std::optional(a - b) : std::nullopt;
}

constexpr std::optional<int64_t> checkedProduct(int64_t a, int64_t b) {
  const auto wrapped = static_cast<int64_t>(static_cast<uint64_t>(a) * static_cast<uint64_t>(b));
  // Small factors are spared the division.
  const bool areSmall = a == static_cast<int32_t>(a) && b == static_cast<int32_t>(b);
  const bool fits = areSmall || b == 0 || (b == -1 ? a != INT64_MIN : wrapped / b == a);
  return fits ? std::optional(wrapped) : std::nullopt;
}

}  // namespace pirbridge
