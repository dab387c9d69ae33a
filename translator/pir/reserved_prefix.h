#pragma once

#include <string_view>

namespace pirbridge {

/// Every name that the translator invents begins with this.
inline constexpr std::string_view kReservedPrefix = "__pirbridge_";

}  // namespace pirbridge
