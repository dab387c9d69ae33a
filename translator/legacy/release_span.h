#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace pirbridge::legacy {

/// As legacy files number a release: 2.6.2 is 2006002.
constexpr int64_t versionNumber(int64_t major, int64_t minor) { return (major * 1'000'000) + (minor * 1'000); }

/// 2.6 for 2.6.2.
constexpr int64_t seriesOf(int64_t version) { return version - (version % versionNumber(0, 1)); }

/// "2.6" for 2.6.2.
std::string showSeries(int64_t version);

/// Reads "2.6" or "2.6.2", and gives the series. Nothing if the text has another form.
std::optional<int64_t> seriesNamed(std::string_view text);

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
