#pragma once

#include <cstdint>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "translator/forward/control/join.h"
#include "translator/forward/control/tape.h"
#include "translator/forward/control/usage.h"
#include "translator/forward/environment/environment.h"

namespace pirbridge::control {

/// What the translation of branches, loops and arrays remembers from one op to another.
struct Flow {
  /// The types that a loop began with, and those that it settled on.
  struct Settled {
    std::vector<Joint> initial;
    std::vector<Joint> final;
  };

  Environment& environment;
  Usage usage;
  /// Values that stand for "nothing yet", besides those that isBlank() knows by their ops.
  std::unordered_set<const pir::Value*> blanks = {};
  /// Loop variables that begin as a Python number.
  std::unordered_set<const pir::Value*> numbers = {};
  /// Arrays whose elements' memory another array may have too.
  std::unordered_set<const pir::Value*> sharedArrays = {};
  /// So that a loop inside another starts from where it got to when the outer body is lowered again.
  std::unordered_map<const legacy::Op*, Settled> settled = {};
  /// By the variable that held the forward op's scopes.
  std::unordered_map<const legacy::Var*, Tape> tapes = {};
  /// For each region being lowered, outermost first: the id of its first value.
  std::vector<uint32_t> regionStarts = {};

  Builder& builder() const { return environment.builder(); }
};

}  // namespace pirbridge::control
