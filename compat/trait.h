#pragma once

#include <cstdint>

#include "compat/flat.h"

namespace pirbridge::compat {

/// A property of a PIR op, or of one of its operands, attributes or results. yaml/traits.yaml says what each means.
enum class Trait : uint8_t {
  Pure,
  HasEffect,
  ReadsLod,
  Selects,
  Hint,
  MayRound,
  NonNegative,
  KeepsSign,
};

/// A trait of the operand, attribute or result `name`.
struct PartTrait {
  Text name;
  Trait trait = Trait::Selects;
};

}  // namespace pirbridge::compat
