#pragma once

#include <cstdint>

#include "translator/pir/program.h"

namespace pirbridge {

/// Why a tensor may have had no elements when the legacy program ran.
enum class Emptiness : uint8_t {
  /// It has elements, or an op before it would have failed.
  Never,
  /// An input or a variable of a loop may be empty, as a cache is at first.
  IfGiven,
  /// It has a dim of 0, or a search or a slice may leave nothing.
  IfComputed,
};

/// Looks back over a limited number of ops, and takes what lies beyond them for given.
Emptiness emptinessOf(const pir::Value& value);

}  // namespace pirbridge
