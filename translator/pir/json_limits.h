#pragma once

// The limits of a PIR file. The reader and the writer both keep to them, so what is written can be read again.

#include <cstddef>
#include <string_view>

namespace pirbridge::pir {

/// docs/limits.md states these.
struct JsonLimits {
  size_t bytes = size_t{2} << 30U;
  /// An op takes about 60, and each takes 16 bytes while the file is read.
  size_t values = 250'000'000;
  /// Of arrays and objects. A region costs six levels.
  int depth = 1000;
};

/// Of branches and loops. A legacy program may nest 150, and a rewrite adds its own.
inline constexpr int kMaxRegionDepth = 160;

/// Refuses text beyond the limits without parsing it. Gives a number that its count of values does not exceed.
size_t measureJson(std::string_view text, const JsonLimits& limits = {});

/// Refuses written text that measureJson() would refuse once it is sealed. Text of a usual size is not looked at.
void checkWrittenJson(std::string_view text, JsonLimits limits = {});

/// The program's own block has depth 0.
void checkRegionDepth(int depth);

}  // namespace pirbridge::pir
