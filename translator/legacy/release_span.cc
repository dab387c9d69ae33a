#include "translator/legacy/release_span.h"

#include <fmt/core.h>

namespace pirbridge::legacy {

std::string showSeries(int64_t version) {
  return fmt::format("{}.{}", version / versionNumber(1, 0), version % versionNumber(1, 0) / versionNumber(0, 1));
}

std::string show(const ReleaseSpan& span) {
  const std::string earliest = showSeries(span.earliest);
  return span.isDecided() ? earliest : earliest + " to " + showSeries(span.latest);
}

}  // namespace pirbridge::legacy
