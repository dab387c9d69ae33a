#include <fmt/ranges.h>

#include "compat/attribute.h"

namespace pirbridge {

std::string quoted(std::string_view text) { return fmt::format("{:?}", text); }

}  // namespace pirbridge
