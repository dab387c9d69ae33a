#pragma once

#include <functional>
#include <vector>

#include "translator/forward/control/region.h"

namespace pirbridge::control {

/// A `while` that is being put together. Its body is lowered again until the types of what it carries have settled.
class Loop {
 public:
  /// It gets the carried tensors, replaces those that are not variables, and gives the next turn's condition.
  using Body = std::function<Tensor(Tensors& carried)>;

  Loop(Flow& flow, const legacy::Op& op) : flow_(flow), op_(op) {}

  /// Gives its position among the carried tensors. An absent tensor is blank.
  size_t carry(Tensor initial);
  /// The variable is bound before each turn, and after the loop.
  void carry(const legacy::Var& var, Tensor initial);
  /// Carries the variables that the op's block overwrites and that are read again, other than these.
  void carryOuterWrites(const std::unordered_set<const legacy::Var*>& excepted = {});

  /// Gives the carried tensors as they are after the loop.
  Tensors emit(Tensor condition, const Body& body);
  /// Emits a loop that runs `turns` times. The body gets the number of the turn, as an int64 [1].
  Tensors emitCounted(Tensor turns, const std::function<void(Tensor turn, Tensors& carried)>& body);

  pir::Op& emitted() const { return *emitted_; }
  /// What a turn has bound by its end.
  const std::vector<Scope::Change>& changes() const { return changes_; }

 private:
  struct Carried {
    Tensor initial;
    const legacy::Var* var = nullptr;
    /// The body overwrites it without reading it.
    bool isOnlyResult = false;
  };

  struct Turn {
    Tensor condition;
    Tensors next;
  };

  std::vector<Joint> initialJoints() const;
  Turn lowerTurn(Region& region, const std::vector<Joint>& joints, const Body& body);
  std::vector<Joint> widened(const std::vector<Joint>& joints, const Tensors& next, bool givesUpDims) const;
  Type travellingType(const Joint& joint, size_t index) const;
  Tensor operand(const Joint& joint, size_t index) const;
  Tensors finish(Tensor condition, Region& region, const std::vector<Joint>& joints, const Turn& turn);

  Flow& flow_;
  const legacy::Op& op_;
  std::vector<Carried> carried_;
  /// Overwritten, and never read again.
  std::vector<const legacy::Var*> lost_;
  std::vector<Scope::Change> changes_;
  pir::Op* emitted_ = nullptr;
};

}  // namespace pirbridge::control
