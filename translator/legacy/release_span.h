#pragma once

#include <cstdint>
#include <string>

#include "compat/version_number.h"

namespace pirbridge::legacy {

using compat::versionNumber;

/// 2.6 for 2.6.2.
constexpr int64_t seriesOf(int64_t version) { return version - (version % versionNumber(0, 1)); }

/// "2.6" for 2.6.2.
std::string showSeries(int64_t version);

/// The releases that may have written a program, each as its series.
struct ReleaseSpan {
  int64_t earliest = 0;
  /// The one whose meanings a translation keeps.
  int64_t likely = 0;
  int64_t latest = 0;

  static constexpr ReleaseSpan only(int64_t series) { return {series, series, series}; }

  bool operator==(const ReleaseSpan& other) const = default;
  bool isDecided() const { return earliest == latest; }
  /// Whether some of them are older than this release, and some are not.
  bool lieAround(int64_t series) const { return earliest < series && series <= latest; }
};

/// "2.6", or "2.5 to 2.6".
std::string show(const ReleaseSpan& span);

}  // namespace pirbridge::legacy
