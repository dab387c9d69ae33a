#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace pirbridge::compat {

/// As legacy files number a release: 2.6.2 is 2006002.
constexpr int64_t versionNumber(int64_t major, int64_t minor) { return (major * 1'000'000) + (minor * 1'000); }

/// Reads "2.6" or "2.6.2", and gives the series. Nothing if the text has another form.
std::optional<int64_t> seriesNamed(std::string_view text);

}  // namespace pirbridge::compat
