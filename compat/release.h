#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace pirbridge {

/// A release of Paddle 3. Each writes its own version of the PIR format.
enum class Release : uint8_t { V3_0, V3_1, V3_2, V3_3 };

inline constexpr std::array kReleases = {Release::V3_0, Release::V3_1, Release::V3_2, Release::V3_3};
inline constexpr Release kOldestRelease = kReleases.front();
inline constexpr Release kNewestRelease = kReleases.back();

/// "3.0" to "3.3".
std::string_view nameOf(Release release);
std::optional<Release> releaseNamed(std::string_view name);

constexpr int formatVersionOf(Release release) { return static_cast<int>(release) + 1; }

}  // namespace pirbridge
