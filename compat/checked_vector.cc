#include "compat/checked_vector.h"

#include <fmt/core.h>

#include <stdexcept>

namespace pirbridge {

void throwOutOfRange(size_t index, size_t size) {
  throw std::out_of_range(fmt::format("a list of {} has no element {}", size, static_cast<ptrdiff_t>(index)));
}

}  // namespace pirbridge
