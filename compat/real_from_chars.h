#pragma once

#include <charconv>

#ifdef PIRBRIDGE_FAST_FLOAT
#include <fast_float/fast_float.h>
#endif

namespace pirbridge {

/// std::from_chars for a double. Apple's C++ library lacks it, and CMake then brings the one that GCC's is made of.
inline std::from_chars_result realFromChars(const char* first, const char* last, double& number) {
#ifdef PIRBRIDGE_FAST_FLOAT
  const auto [end, error] = fast_float::from_chars(first, last, number);
  return {end, error};
#else
  return std::from_chars(first, last, number);
#endif
}

}  // namespace pirbridge
