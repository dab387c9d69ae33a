#pragma once

#include <cstdint>
#include <string_view>

#include "compat/flat.h"

namespace pirbridge::compat {

/// A property of a PIR op, or of one of its operands, attributes or results. yaml/traits.yaml says what each means.
enum class Trait : uint8_t {
  Pure,
  HasEffect,
  Gradient,
  Optimizer,
  FindsScale,
  ReadsLod,
  Selects,
  FixedDType,
  Elementwise,
  Hint,
  MayRound,
  NonNegative,
  KeepsSign,
  AlwaysRuns,
  Draws,
  FillsResults,
  Commutes,
  MovesElements,
  NeedsBlankResult,
  OnOneDnn,
  MaybeOnOneDnn,
  MayFindNothing,
  NeedsElements,
  OnceNeededElements,
  SizedAsFirst,
  PicksOrder,
  KeepsOrder,
};

/// A trait of the operand, attribute or result `name`.
struct PartTrait {
  Text name;
  Trait trait = Trait::Selects;
};

/// A property of a legacy op, or of one of its slots. The `legacy_traits` sections in yaml/ say what each means.
enum class LegacyTrait : uint8_t {
  Interface,
  Loops,
  RepeatsBlock,
  Copies,
  UpdatesOutputs,
  IgnoresElements,
  Movable,
  Statistic,
  PinsDims,
  Numbers,
  ReducesAll,
  Reduces,
  Broadcasts,
  RankFree,
  FollowsRank,
  SetsRank,
  Unverified,
};

/// In place of an op's name, it gives a trait to a slot of every op.
inline constexpr std::string_view kAnyOp = "any";

/// They are kept apart from the op's entry, so they still hold when a user's file replaces that entry.
struct LegacyTraits {
  /// `op` or `op:Slot`.
  Text name;
  /// One bit for each LegacyTrait.
  uint32_t bits = 0;
};

}  // namespace pirbridge::compat
