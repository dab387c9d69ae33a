#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace pirbridge {

/// The type of a legacy attribute, numbered as ProgramDesc numbers it.
enum class LegacyType : uint8_t {
  Int,
  Float,
  String,
  Ints,
  Floats,
  Strings,
  Bool,
  Bools,
  Block,
  Long,
  Blocks,
  Longs,
  Float64s,
  Var,
  Vars,
  Float64,
  Scalar,
  Scalars,
};

/// In lower case: "float64s".
std::string_view nameOf(LegacyType type);
std::optional<LegacyType> legacyTypeNamed(std::string_view name);

}  // namespace pirbridge
