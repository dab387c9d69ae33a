#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "translator/build/builder.h"
#include "translator/passes/fit.h"
#include "translator/passes/shields/foresight.h"

namespace pirbridge {

inline constexpr std::string_view kChangedConstant = "the predictor keeps a change to this constant for its later uses";

/// In place of a fault that depends on more than is foreseen here. No warning is given of it.
inline constexpr std::string_view kPrecaution;

inline bool isDense(const pir::Value* value) { return value != nullptr && value->type.kind == Type::Kind::Dense; }

/// The forms that hide a value from the predictor's optimisations, and the place in the program where they go.
///
/// The predictor never folds, merges or removes an `assign_out_`, nor folds or merges what is computed from its result.
/// Assigning a value to itself copies nothing, so all the forms rest on that.
class Shields {
 public:
  /// Where the first op with some key is.
  struct Site {
    const pir::Op* op = nullptr;
    const pir::Block* block = nullptr;
    size_t time = 0;
  };

  Shields(Fitting& fitting, Foresight& foresight)
      : fitting_(fitting), foresight_(foresight), builder_(fitting.program, fitting.table) {}

  Fitting& fitting() const { return fitting_; }
  const Foresight& foresight() const { return foresight_; }
  Builder& builder() { return builder_; }

  void enter(pir::Block& block);
  void leave();
  /// Puts the present op into the present block.
  void append(pir::Op& op);
  const pir::Block* block() const { return open_.back(); }
  /// How many regions lie around the present op.
  size_t depth() const { return open_.size() - 1; }
  /// Grows with each op.
  size_t time() const { return time_; }
  /// The earlier op that this one is merged with, or null. It finds only ops that it has been asked about.
  const Site* earlierTwin(const pir::Op& op);
  /// For an op that is about to change, and so is no later op's twin.
  void forget(const pir::Op& op);

  /// Appends what `emit` emits against a fault of the op, and gives its value.
  pir::Value* cure(const pir::Op& op, std::string_view fault, const std::function<Tensor()>& emit);
  /// Keeps the op from being folded or merged.
  void hideAnOperand(pir::Op& op, std::string_view fault);

  // The forms, for `emit`.

  /// The same variable, as a value that the predictor knows nothing about.
  Tensor pinned(Tensor x);
  /// The same elements, for an op that must be neither folded nor merged.
  Tensor hidden(pir::Value& value);
  /// The same elements in memory of their own, which each run fills again.
  Tensor separate(pir::Value& value);
  Tensor listOfItsOwn(const pir::Op& list);
  /// Gives a branch one more result.
  Tensor addedResult(pir::Op& branch);

 private:
  bool outlastsRun(const pir::Value& value) const { return foresight_.isConstant(value) || foresight_.isGiven(value); }

  Fitting& fitting_;
  Foresight& foresight_;
  Builder builder_;
  /// The present block and those around it.
  std::vector<pir::Block*> open_;
  size_t time_ = 0;
  std::unordered_map<MergeKey, Site> sites_;
};

/// Shields what a region of `owner` yields, since the result shares that memory.
void shieldYielded(Shields& shields, pir::Op& yield, const pir::Op& owner);

/// Shields the first values of a loop.
void shieldFirstValues(Shields& shields, pir::Op& loop);

/// Shields the ops that read or give a list of tensors.
class ListShields {
 public:
  explicit ListShields(Shields& shields) : shields_(shields), foresight_(shields.foresight()) {}

  /// Takes every op that has operands.
  void shield(pir::Op& op);

 private:
  void noteList(const pir::Op& list);
  void noteInPlaceCandidate(const pir::Op& op);
  bool isMerged(const pir::Op& op);
  bool isStaleIfMerged(const pir::Op& list);

  Shields& shields_;
  const Foresight& foresight_;
  /// For the elements of lists: the time of the last op that could overwrite them.
  std::unordered_map<MergeKey, size_t> lastInPlaceRead_;
};

/// The predictor renames a variable after the output that it is, so each output needs a variable and a name of its own.
class OutputShields {
 public:
  explicit OutputShields(Shields& shields) : shields_(shields) {}

  void noteInput(pir::Op& input);
  void shield(pir::Op& fetch);

 private:
  struct Input {
    pir::Op* op = nullptr;
    int64_t column = 0;
  };

  void declareAsFeed(const Input& input, const pir::Op& fetch);

  Shields& shields_;
  std::unordered_map<std::string, Input> inputs_;
  std::unordered_map<MergeKey, std::string_view> names_;
};

}  // namespace pirbridge
