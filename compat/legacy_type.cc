#include "compat/legacy_type.h"

#include <array>

namespace pirbridge {
namespace {

constexpr std::array<std::string_view, 18> kNames = {
    "int",  "float",  "string", "ints",     "floats", "strings", "bool",    "bools",  "block",
    "long", "blocks", "longs",  "float64s", "var",    "vars",    "float64", "scalar", "scalars",
};

}  // namespace

std::string_view nameOf(LegacyType type) { return kNames.at(static_cast<size_t>(type)); }

std::optional<LegacyType> legacyTypeNamed(std::string_view name) {
  for (size_t i = 0; i < kNames.size(); ++i) {
    if (kNames[i] == name) {
      return static_cast<LegacyType>(i);
    }
  }
  return std::nullopt;
}

}  // namespace pirbridge
