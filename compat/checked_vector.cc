#include "compat/checked_vector.h"

#include <fmt/core.h>

#include <stdexcept>

namespace pirbridge {

void throwOutOfRange(size_t index, size_t size) {
  throw std::out_of_range(fmt::format("a list of {} has no element {}", size, static_cast<ptrdiff_t>(index)));
}

void throwTooLong(size_t size) {
  throw std::length_error(fmt::format("a list cannot have {} elements", static_cast<ptrdiff_t>(size)));
}

}  // namespace pirbridge
