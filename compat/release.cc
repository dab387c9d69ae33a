#include "compat/release.h"

namespace pirbridge {

std::string_view nameOf(Release release) {
  constexpr std::array<std::string_view, kReleases.size()> kNames = {"3.0", "3.1", "3.2", "3.3"};
  return kNames[static_cast<size_t>(release)];
}

std::optional<Release> releaseNamed(std::string_view name) {
  for (Release release : kReleases) {
    if (nameOf(release) == name) {
      return release;
    }
  }
  return std::nullopt;
}

}  // namespace pirbridge
