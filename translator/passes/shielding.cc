// Keeps the optimisations that Paddle's predictor makes on any device away from the ops that they would break.
//
// The predictor never folds, merges or removes an `assign_out_`, nor folds or merges what is computed from its result.
// Assigning a value to itself copies nothing, so that is the way to hide a value from it.

#include <algorithm>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "translator/build/tensor_ops.h"
#include "translator/passes/fit.h"
#include "translator/passes/foresight.h"
#include "translator/passes/onednn_memory.h"
#include "translator/pir/training.h"

namespace pirbridge {
namespace {

using compat::Trait;

constexpr std::string_view kFoldedBranch = "the predictor cannot load a branch or loop that depends on constants alone";
constexpr std::string_view kFoldedState = "the predictor keeps the first result of this op, though its operand changes";
constexpr std::string_view kFoldedDraw = "the predictor draws these random numbers only once";
constexpr std::string_view kFoldedUnset = "the predictor may fail to load this op when it reads constants alone";
constexpr std::string_view kChangedConstant = "the predictor keeps a change to this constant for its later uses";
constexpr std::string_view kMergedList = "the predictor shares this op's list of tensors with an earlier op";
constexpr std::string_view kMergedOperands = "the predictor lets this op overwrite an operand that it still reads";
constexpr std::string_view kMergedOutputs = "the predictor loses one of two equal outputs";
constexpr std::string_view kLostEffect = "the predictor removes this op, and with it the changes that it makes";
constexpr std::string_view kLostWrite = "with oneDNN on, the predictor does not write this op's result in place";
constexpr std::string_view kNamedLikeInput = "the predictor rejects an output with an input's name from Paddle 3.1 on";
constexpr std::string_view kFeedAdvice = "a conversion without --for avoids that";
constexpr std::string_view kReplacedInput = "the predictor writes this output over the input of the same name";

bool isDense(const pir::Value* value) { return value != nullptr && value->type.kind == Type::Kind::Dense; }

class Shielding {
 public:
  Shielding(Fitting& fitting, Foresight& foresight)
      : fitting_(fitting), builder_(fitting.program, fitting.table), foresight_(foresight) {}

  void run() { visitAll(fitting_.program.top, nullptr); }

 private:
  /// Where the first op with some key is.
  struct Site {
    const pir::Op* op = nullptr;
    const pir::Block* block = nullptr;
    size_t time = 0;
  };

  void visitAll(pir::Block& block, const pir::Op* owner) {
    open_.push_back(&block);
    foresight_.seeArguments(block);
    const std::vector<pir::Op*> ops = std::exchange(block.ops, {});
    block.ops.reserve(ops.size());
    for (size_t index = 0; index < ops.size(); ++index) {
      pir::Op& op = *ops[index];
      for (pir::Block& region : op.regions) {
        visitAll(region, &op);
      }
      builder_.setBlock(block);
      const bool writesBack = losesWrite(op, index + 1 < ops.size() ? ops[index + 1] : nullptr);
      visit(op, owner);
      if (writesBack) {
        writeBack(op);
      }
    }
    open_.pop_back();
  }

  void visit(pir::Op& op, const pir::Op* owner) {
    ++time_;
    for (pir::Value*& operand : op.operands) {
      operand = operand == nullptr ? nullptr : &operand->latest();
    }
    if (op.name() == "cf.yield" && owner != nullptr) {
      shieldYielded(op, *owner);
    } else if (op.name() == "fetch") {
      shieldOutput(op);
    } else if (!op.operands.empty()) {
      shieldOperands(op);
    }
    builder_.block().ops.push_back(&op);
    foresight_.see(op);
    shieldResults(op);
  }

  void shieldOperands(pir::Op& op) {
    const compat::PirOp& kind = *op.signature->op;
    if (kind.overwrites) {
      shieldOverwritten(op);
    }
    shieldState(op);
    if (const std::string_view fault = faultOfFolding(op); !fault.empty()) {
      hideAnOperand(op, fault);
    }
    if (kind.ordered || kind.has(Trait::Draws)) {
      shieldDraw(op);
    }
    shieldLists(op);
    if (kind.has(Trait::MovesElements)) {
      shieldSecondRead(op);
    }
  }

  // Constant folding.

  std::string_view faultOfFolding(const pir::Op& op) const {
    if (!op.regions.empty()) {
      return foresight_.isFolded(op) ? kFoldedBranch : "";
    }
    // Folding copies every result, and many kernels leave some of theirs without memory.
    const auto isUnread = [&](const pir::Value* each) { return isDense(each) && !foresight_.usesOf(*each).isLive; };
    const bool mayLackResult = op.results.size() > 1 && foresight_.isFolded(op) &&
                               !op.signature->op->has(Trait::FillsResults) && std::ranges::any_of(op.results, isUnread);
    return mayLackResult ? kFoldedUnset : "";
  }

  /// The predictor takes an input, a parameter or a loop's argument to be the same wherever it is read.
  void shieldState(pir::Op& op) {
    const auto changes = [&](const pir::Value* each) {
      return isDense(each) && foresight_.isGiven(*each) && foresight_.usesOf(*each).overwrittenIn != nullptr;
    };
    const auto state = std::ranges::find_if(op.operands, changes);
    if (state == op.operands.end() || op.signature->op->has(Trait::AlwaysRuns)) {
      return;
    }
    if (foresight_.readsOnlyConstants(op) || earlierTwin(op) != nullptr) {
      *state = cure(op, kFoldedState, [&] { return hidden(**state); });
    }
  }

  void shieldDraw(pir::Op& op) {
    if (foresight_.isFolded(op) || earlierTwin(op) != nullptr) {
      hideAnOperand(op, kFoldedDraw);
    }
  }

  /// A constant may be overwritten by an op that is folded too, if no other op reads it.
  void shieldOverwritten(pir::Op& op) {
    const compat::PirOp& kind = *op.signature->op;
    if (foresight_.isFolded(op) && !kind.ordered && !kind.has(Trait::Draws)) {
      return;
    }
    for (pir::Value*& operand : op.operands) {
      if (isDense(operand) && foresight_.isFolded(*operand) && foresight_.usesOf(*operand).overwrittenIn != nullptr) {
        operand = cure(op, kChangedConstant, [&] { return separate(*operand); });
      }
    }
  }

  /// The result of a branch or loop shares the memory of what was yielded. The predictor protects a constant from its
  /// own in-place ops only until that result is passed on again. A loop's condition may be an input's memory.
  void shieldYielded(pir::Op& yield, const pir::Op& owner) {
    const size_t first = pir::firstPassed(owner);
    const auto isExposedAt = [&](const auto& values, size_t index) {
      return index < values.size() && foresight_.usesOf(*values[index]).isExposed();
    };
    for (size_t index = 0; index < yield.operands.size(); ++index) {
      pir::Value*& operand = yield.operands[index];
      if (isDense(operand) && foresight_.isFolded(*operand) &&
          (index < first || isExposedAt(owner.results, index - first) ||
           isExposedAt(builder_.block().arguments, index - first))) {
        operand = cure(*operand->op, kChangedConstant, [&] { return separate(*operand); });
      }
    }
  }

  // Merging.

  void shieldLists(pir::Op& op) {
    if (op.name() == "builtin.combine") {
      noteList(op);
      return;
    }
    noteInPlaceCandidate(op);
    for (pir::Value*& operand : op.operands) {
      const pir::Op* list = isDense(operand) ? nullptr : pir::makerNamed(operand, "builtin.combine");
      // An op that is merged itself reads nothing.
      if (list != nullptr && earlierTwin(op) == nullptr && isStaleIfMerged(*list)) {
        operand = cure(op, kMergedList, [&] { return listOfItsOwn(*list); });
      }
    }
    // The elements of two merged lists are one variable, even where they are not merged themselves.
    if (!op.results.empty() && op.results.front()->type.kind == Type::Kind::List) {
      const auto shares = [&](const pir::Op& each) { return foresight_.usesOf(*each.results[0]).hasSharedElement; };
      if (const Site* twin = earlierTwin(op); twin != nullptr && (shares(op) || shares(*twin->op))) {
        hideAnOperand(op, kMergedList);
      }
    }
  }

  void noteList(const pir::Op& list) {
    if (foresight_.readsOnlyConstants(list) || foresight_.keyOf(list) == kUnmerged || earlierTwin(list) != nullptr) {
      return;
    }
    for (const pir::Value* element : list.operands) {
      if (element != nullptr && !foresight_.isConstant(*element) && !foresight_.isGiven(*element)) {
        lastInPlaceRead_.try_emplace(foresight_.keyOf(*element), 0);
      }
    }
  }

  /// The predictor runs an op in place if no later op reads that operand, and it overlooks a list made earlier.
  void noteInPlaceCandidate(const pir::Op& op) {
    for (const compat::InPlace& pair : op.signature->inPlace) {
      const pir::Value* operand = op.operands.at(pair.operand);
      if (operand == nullptr || operand->type.dtype != op.results.at(pair.result)->type.dtype) {
        continue;
      }
      if (const auto found = lastInPlaceRead_.find(foresight_.keyOf(*operand)); found != lastInPlaceRead_.end()) {
        found->second = time_;
      }
    }
  }

  /// A region frees the elements of a list that is made outside it.
  bool isStaleIfMerged(const pir::Op& list) {
    const Site* first = foresight_.readsOnlyConstants(list) ? nullptr : earlierTwin(list);
    const auto isOverwrittenSince = [&](const pir::Value* element) {
      const auto found =
          element == nullptr ? lastInPlaceRead_.end() : lastInPlaceRead_.find(foresight_.keyOf(*element));
      return found != lastInPlaceRead_.end() && found->second > first->time && found->second < time_;
    };
    return first != nullptr && (first->block != open_.back() || std::ranges::any_of(list.operands, isOverwrittenSince));
  }

  /// In place, the op would write into the operand that it takes its new elements from.
  void shieldSecondRead(pir::Op& op) {
    const pir::Value* target = op.operands.front();
    if (target == nullptr || foresight_.isConstant(*target) || foresight_.isGiven(*target)) {
      return;
    }
    for (pir::Value*& operand : std::span(op.operands).subspan(1)) {
      if (isDense(operand) && foresight_.keyOf(*operand) == foresight_.keyOf(*target)) {
        operand = cure(op, kMergedOperands, [&] { return separate(*operand); });
      }
    }
  }

  /// The earlier op that this one is merged with, or null.
  const Site* earlierTwin(const pir::Op& op) {
    const MergeKey key = foresight_.keyOf(op);
    if (key == kUnmerged) {
      return nullptr;
    }
    Site& first = sites_[key];
    if (std::ranges::count(open_, first.block) == 0) {
      first = {&op, open_.back(), time_};
    }
    return first.op == &op ? nullptr : &first;
  }

  // Ops that are to run in place.

  /// oneDNN gives such an op a result of its own, which matters if the operand's memory is read again.
  bool losesWrite(const pir::Op& op, const pir::Op* next) const {
    if (!op.signature->op->overwrites || !mayRunOnOneDnn(op) || !fitting_.isFor("onednn")) {
      return false;
    }
    const pir::Value* target = op.operands.at(0);
    const pir::Value* result = op.results.at(0);
    if (!isDense(target) || target->type.dtype != DType::F32 || target->type != result->type ||
        foresight_.usesOf(*target).overwrittenIn == nullptr || op.signature->inPlace[0].operand != 0 ||
        (next != nullptr && next->name() == "assign_out_" && next->operands.at(0) == result)) {
      return false;
    }
    return target->persistable || foresight_.usesOf(*target).isReadAfterOverwriting || lasting_.contains(target);
  }

  void writeBack(const pir::Op& op) {
    pir::Value& result = *op.results.at(0);
    const Tensor target(builder_, op.operands.at(0));
    pir::Value* written = cure(op, kLostWrite, [&]() -> Tensor {
      return builder_.op("assign_out_", {{"x", Tensor(builder_, &result)}, {"output", target}});
    });
    written->persistable = target.value().persistable;
    replace(result, *written);
    lasting_.insert(&result);
  }

  // Results and outputs.

  void shieldResults(pir::Op& op) {
    for (pir::Value* result : op.results) {
      const Foresight::Uses uses = foresight_.usesOf(*result);
      if (uses.overwrittenIn == nullptr) {
        continue;
      }
      const bool isOverwrittenInside = uses.overwrittenIn != open_.back();
      if (isOverwrittenInside) {
        lasting_.insert(result);
      }
      if (foresight_.isFolded(*result) && (uses.count > 1 || isOverwrittenInside)) {
        replace(*result, *cure(op, kChangedConstant, [&] { return separate(*result); }));
      }
    }
    if (op.operands.empty() && pir::isInput(op)) {
      inputs_.try_emplace(pir::nameIn(op), &op, std::ssize(inputs_));
    } else if (foresight_.losesEffects(op)) {
      cure(op, kLostEffect, [&] { return pinned(addedResult(op)); });
    } else if (op.name() == "array_pop" && !foresight_.usesOf(*op.results.front()).isLive &&
               isDense(op.results.back()) && !foresight_.usesOf(*op.results.back()).isLive) {
      cure(op, kLostEffect, [&] { return pinned(Tensor(builder_, op.results.back())); });
    }
  }

  /// The predictor renames a variable after the output that it is, so each output needs a variable of its own.
  void shieldOutput(pir::Op& fetch) {
    pir::Value*& operand = fetch.operands.at(0);
    if (!isDense(operand)) {
      return;
    }
    const std::string& name = pir::nameIn(fetch);
    // It copies an input itself.
    if (operand->op != nullptr && pir::isInput(*operand->op)) {
      shieldInputNamed(name, fetch);
      return;
    }
    const bool replacesInput = shieldInputNamed(name, fetch);
    if (outputNames_.try_emplace(foresight_.keyOf(*operand), name).first->second != name) {
      operand = cure(fetch, kMergedOutputs, [&] { return separate(*operand); });
    } else if (replacesInput && pir::makerNamed(operand, "assign_out_") == nullptr) {
      // The output takes the input's variable, which the other ops must have read by then.
      operand = cure(fetch, kReplacedInput, [&] { return pinned(separate(*operand)); });
    }
  }

  /// From Paddle 3.1 on, only a `feed` may share its name with an output. Gives whether there is such an input.
  bool shieldInputNamed(const std::string& name, const pir::Op& fetch) {
    const auto found = inputs_.find(name);
    if (found == inputs_.end()) {
      return false;
    }
    const auto [input, column] = found->second;
    if (input->name() != "data" || fitting_.targets.last == fitting_.table.oldestRelease()) {
      return true;
    }
    // jit.load fails on a `feed`, so one destination keeps the `data`.
    if (!fitting_.isFor("onednn") || fitting_.reportsCures) {
      fitting_.report.add(Diagnostic::Severity::Warning, fetch, fmt::format("{}; {}", kNamedLikeInput, kFeedAdvice));
      return true;
    }
    fitting_.report.add(Diagnostic::Severity::Note, fetch,
                        "an output has an input's name, so jit.load needs a conversion with --for no-onednn");
    input->signature = &builder_.signature("feed");
    input->attrs = {name, column};
    return true;
  }

  // The forms.

  /// Emits what `emit` does before the op, or after it if it is in its block already.
  template <typename Emit>
  pir::Value* cure(const pir::Op& op, std::string_view fault, const Emit& emit) {
    const std::vector<pir::Op*>& ops = builder_.block().ops;
    const size_t first = ops.size();
    builder_.setOrigin(op.origin);
    pir::Value* value = &emit().value();
    for (const pir::Op* emitted : std::span(ops).subspan(first)) {
      foresight_.see(*emitted);
    }
    fitting_.noteCure(op, fault);
    fitting_.hasRewritten = true;
    return value;
  }

  /// For the ops that have not been visited yet.
  static void replace(pir::Value& old, pir::Value& fresh) {
    fresh.named = old.named;
    fresh.hasLod = old.hasLod;
    old.replacement = &fresh;
  }

  void hideAnOperand(pir::Op& op, std::string_view fault) {
    for (pir::Value*& operand : op.operands) {
      const pir::Op* list = pir::makerNamed(operand, "builtin.combine");
      if (isDense(operand) || list != nullptr) {
        operand = cure(op, fault, [&] { return list == nullptr ? hidden(*operand) : listOfItsOwn(*list); });
        return;
      }
    }
  }

  /// The same variable, as a value that the predictor knows nothing about.
  Tensor pinned(Tensor x) {
    const Tensor same = builder_.op("assign_out_", {{"x", x}, {"output", x}});
    same.value().hasLod = x.value().hasLod;
    return same;
  }

  bool outlastsRun(const pir::Value& value) const { return foresight_.isConstant(value) || foresight_.isGiven(value); }

  /// The same elements, for an op that must be neither folded nor merged.
  Tensor hidden(pir::Value& value) {
    const Tensor x(builder_, &value);
    if (!outlastsRun(value)) {
      // The copy lets the predictor go on merging the value's other readers.
      return pinned(copy(x));
    }
    const Tensor same = pinned(x);
    // Else the predictor would reuse the memory.
    same.value().persistable = true;
    return same;
  }

  /// The same elements in memory of their own, which each run fills again.
  Tensor separate(pir::Value& value) { return outlastsRun(value) ? copy(hidden(value)) : hidden(value); }

  Tensor listOfItsOwn(const pir::Op& list) {
    Tensors elements;
    for (pir::Value* element : list.operands) {
      elements.push_back(elements.empty() && isDense(element) ? hidden(*element) : Tensor(builder_, element));
    }
    return builder_.combine(elements);
  }

  /// Gives a branch one more result.
  Tensor addedResult(pir::Op& branch) {
    pir::Block& outer = builder_.block();
    for (pir::Block& region : branch.regions) {
      builder_.setBlock(region);
      pir::Op* yield = pir::yieldOf(region);
      if (yield == nullptr) {
        yield = &builder_.variadic("cf.yield", {}, {});
      }
      region.ops.pop_back();
      yield->operands.push_back(&builder_.full({1}, 0, DType::F32).value());
      foresight_.see(*region.ops.back());
      region.ops.push_back(yield);
    }
    builder_.setBlock(outer);
    pir::Value& result = fitting_.program.addResult(branch, Type::dense(DType::F32, {1}));
    foresight_.see(branch);
    return {builder_, &result};
  }

  Fitting& fitting_;
  Builder builder_;
  Foresight& foresight_;
  /// The present block and those around it.
  std::vector<const pir::Block*> open_;
  /// Counts the ops.
  size_t time_ = 0;
  /// Only for the ops that have been asked about.
  std::unordered_map<MergeKey, Site> sites_;
  /// For the elements of lists: the time of the last op that could overwrite them.
  std::unordered_map<MergeKey, size_t> lastInPlaceRead_;
  /// Values whose memory is still read after an op has overwritten them, though not as these values.
  std::unordered_set<const pir::Value*> lasting_;
  std::unordered_map<MergeKey, std::string_view> outputNames_;
  /// By name, each with its place among the inputs.
  std::unordered_map<std::string, std::pair<pir::Op*, int64_t>> inputs_;
};

}  // namespace

void shieldFromPredictor(Fitting& fitting) {
  Foresight foresight(fitting.program);
  Shielding(fitting, foresight).run();
  if (fitting.isFor("onednn")) {
    convertOneDnnResultsOnce(fitting, foresight);
  }
}

}  // namespace pirbridge
