#pragma once

#include <cstdint>
#include <unordered_set>
#include <vector>

#include "translator/pir/program.h"

namespace pirbridge {

/// Stands for a computation. Paddle's predictor merges the ops that have equal keys.
using MergeKey = uint64_t;
/// The key of an op that is merged with no other.
inline constexpr MergeKey kUnmerged = 0;

/// Foresees what Paddle's predictor does to a program while it loads it. It computes the ops on constants once
/// (constant folding), merges equal ops (common subexpression elimination), and removes what no output needs.
class Foresight {
 public:
  /// What the program does with a value.
  struct Uses {
    /// The block of the op that overwrites it, or null.
    const pir::Block* overwrittenIn = nullptr;
    uint32_t count = 0;
    bool isReadAfterOverwriting = false;
    /// A branch or loop passes it on, and so shares its memory with another value.
    bool isPassedOn = false;
    /// It is a list, and an element of it is passed on or overwritten.
    bool hasSharedElement = false;
    /// The predictor may run one of its readers in place on it.
    bool mayBeReused = false;
    /// Each is about the ops after a branch or loop that yields it.
    bool isReadAfterYield = false;
    bool mayBeReusedAfterYield = false;
    bool preventsFolding = false;
    /// An op is to run in place on it, so its own op is not merged.
    bool preventsMerging = false;
    bool isLive = false;

    /// What is passed on is not merged either, but its key ignores that: a cure may pass on a copy instead.
    bool staysApart() const { return isPassedOn || preventsMerging; }
    /// Whether its memory may change under it.
    bool isExposed() const { return isPassedOn || overwrittenIn != nullptr; }
  };

  explicit Foresight(const pir::Program& program);

  const Uses& usesOf(const pir::Value& value) const { return facts_[value.id].uses; }
  bool overwritesAnything() const { return overwritesAnything_; }
  /// Whether it is a branch that would be removed, although an op in it has an effect.
  bool losesEffects(const pir::Op& op) const { return !op.regions.empty() && lostBranches_.contains(&op); }

  /// Takes in an op or a region's arguments. Each must be seen before the ops that read it are asked about.
  void see(const pir::Op& op, size_t depth);
  void seeArguments(const pir::Block& region, size_t depth);

  /// Whether the predictor has its elements before the first run.
  bool isConstant(const pir::Value& value) const { return facts_[value.id].isConstant; }
  /// Whether it is a constant that the program itself computes anew in each run.
  bool isFolded(const pir::Value& value) const { return isConstant(value) && !isGiven(value); }
  /// Whether it is an input, a parameter or a region's argument.
  bool isGiven(const pir::Value& value) const { return facts_[value.id].isGiven; }
  /// How many regions lie around the op that computes it.
  size_t depthOf(const pir::Value& value) const { return facts_[value.id].depth; }
  /// Whether no other value is merged with it.
  bool isUnique(const pir::Value& value) const { return facts_[value.id].isUnique; }
  /// Equal for the values that become one variable.
  MergeKey keyOf(const pir::Value& value) const;
  bool hasOneReader(const pir::Value& value) const { return isUnique(value) && usesOf(value).count == 1; }

  bool readsOnlyConstants(const pir::Op& op) const;
  bool isFolded(const pir::Op& op) const;
  /// A quick test, which most ops fail.
  bool mayHaveTwin(const pir::Op& op) const;
  MergeKey keyOf(const pir::Op& op) const { return mayHaveTwin(op) && isMergeable(op) ? computeKey(op) : kUnmerged; }

 private:
  struct Facts {
    Uses uses;
    /// Only for the result of an op that has operands and may have a twin, or that is another value's variable.
    MergeKey key = kUnmerged;
    uint32_t depth = 0;
    bool isUnique = true;
    bool isConstant = false;
    bool isGiven = false;
    /// Whether the ops that read it may be merged.
    bool isMergeable = false;
  };

  /// Gives whether an op in the block has an effect.
  bool findUses(const pir::Block& block);
  void noteReads(const pir::Op& op, bool isLive);
  void noteYielded(const pir::Block& region);
  void noteSpecialReads(const pir::Op& op);
  /// Gives whether the op changes an operand.
  bool noteWrites(const pir::Op& op, const pir::Block& block);
  bool isMergeable(const pir::Op& op) const;
  MergeKey computeKey(const pir::Op& op) const;
  void seeGiven(const pir::Value& value, bool isConstant);

  bool overwritesAnything_ = false;
  /// By Value::id.
  std::vector<Facts> facts_;
  std::unordered_set<const pir::Op*> lostBranches_;
};

}  // namespace pirbridge
