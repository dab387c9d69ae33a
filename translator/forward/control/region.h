#pragma once

#include <functional>
#include <unordered_set>
#include <vector>

#include "compat/refusal.h"
#include "translator/build/tensor_ops.h"
#include "translator/forward/control/flow.h"
#include "translator/infermeta/dims.h"

namespace pirbridge::control {

/// A block of an `if` or `while` that is being put together.
class Region {
 public:
  explicit Region(Flow& flow);

  pir::Block& block() { return block_; }

  /// Sends the ops that `emit` makes here. What it binds is undone afterwards, and kept in changes().
  void lower(const std::function<void()>& emit);
  /// For further ops that bind nothing.
  void append(const std::function<void()>& emit);
  const std::vector<Scope::Change>& changes() const { return changes_; }

  /// The tensor, or a copy where its memory is not this region's to give away. For use inside append().
  Tensor own(Tensor tensor);

 private:
  Flow& flow_;
  pir::Block block_;
  uint32_t firstValue_;
  std::vector<Scope::Change> changes_;
  std::unordered_set<const pir::Value*> given_;
};

/// The variable's value; absent if it has none yet.
Tensor valueOf(Flow& flow, const legacy::Var* var);
/// The only variable of a slot.
const legacy::Var& onlyVar(std::span<const legacy::Var* const> vars, std::string_view slot);
Tensor checkedCondition(Tensor condition);

/// Regions pass on a tensor without its LoD, but an array's elements keep theirs. So such a tensor travels in one.
bool travelsBoxed(const Joint& joint, const legacy::Var* var);
Tensor boxed(Flow& flow, Tensor tensor, const Type& type);
Tensor unboxed(Tensor box);

/// The executor sees that a region updates state only if the op stands right in it. After an inner `if` or `while`,
/// this repeats the claim in the region around, so that it is ordered against the state's other users.
void claimState(Flow& flow, const std::vector<Scope::Change>& changes);

}  // namespace pirbridge::control
