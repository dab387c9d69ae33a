// Keeps the optimisations that Paddle's predictor makes on any device away from the ops that they would break.

#include <algorithm>
#include <span>
#include <unordered_set>
#include <utility>

#include "translator/passes/shields/onednn_memory.h"
#include "translator/passes/shields/shields.h"

namespace pirbridge {
namespace {

using compat::Trait;

constexpr std::string_view kFoldedBranch = "the predictor cannot load a branch or loop that depends on constants alone";
constexpr std::string_view kFoldedState = "the predictor keeps the first result of this op, though its operand changes";
constexpr std::string_view kFoldedDraw = "the predictor draws these random numbers only once";
constexpr std::string_view kFoldedUnset = "the predictor may fail to load this op when it reads constants alone";
constexpr std::string_view kMergedOperands = "the predictor lets this op overwrite an operand that it still reads";
constexpr std::string_view kLostEffect = "the predictor removes this op, and with it the changes that it makes";
constexpr std::string_view kLostWrite = "with oneDNN on, the predictor does not write this op's result in place";

class Shielding {
 public:
  Shielding(Fitting& fitting, Foresight& foresight)
      : shields_(fitting, foresight), foresight_(foresight), lists_(shields_), outputs_(shields_) {}

  void run() { visitAll(shields_.fitting().program.top, nullptr); }

 private:
  void visitAll(pir::Block& block, const pir::Op* owner) {
    shields_.enter(block);
    const std::vector<pir::Op*> ops = std::exchange(block.ops, {});
    block.ops.reserve(ops.size());
    for (size_t index = 0; index < ops.size(); ++index) {
      pir::Op& op = *ops[index];
      for (pir::Block& region : op.regions) {
        visitAll(region, &op);
      }
      const bool writesBack = losesWrite(op, index + 1 < ops.size() ? ops[index + 1] : nullptr);
      visit(op, owner);
      if (writesBack) {
        writeBack(op);
      }
    }
    shields_.leave();
  }

  void visit(pir::Op& op, const pir::Op* owner) {
    // Only what is overwritten gets replaced.
    if (foresight_.overwritesAnything()) {
      for (pir::Value*& operand : op.operands) {
        operand = operand == nullptr ? nullptr : &operand->latest();
      }
    }
    if (op.operands.empty()) {
      if (op.name() == "data" ? !op.results.at(0)->persistable : op.name() == "feed") {
        outputs_.noteInput(op);
      }
    } else if (op.name() == "cf.yield" && owner != nullptr) {
      shieldYielded(shields_, op, *owner);
    } else if (op.name() == "fetch") {
      outputs_.shield(op);
    } else {
      shieldOperands(op);
    }
    shields_.append(op);
    if (foresight_.overwritesAnything()) {
      shieldOverwrittenResults(op);
    }
    shieldEffect(op);
  }

  void shieldOperands(pir::Op& op) {
    const compat::PirOp& kind = *op.signature->op;
    if (kind.overwrites) {
      shieldOverwritten(op);
    }
    if (foresight_.overwritesAnything()) {
      shieldState(op);
    }
    if (const std::string_view fault = faultOfFolding(op); !fault.empty()) {
      shields_.hideAnOperand(op, fault);
    }
    if (kind.ordered || kind.has(Trait::Draws)) {
      shieldDraw(op);
    }
    if (!op.regions.empty() && op.name() == "while") {
      shieldFirstValues(shields_, op);
    }
    lists_.shield(op);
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
    if (foresight_.readsOnlyConstants(op) || shields_.earlierTwin(op) != nullptr) {
      *state = shields_.cure(op, kFoldedState, [&] { return shields_.hidden(**state); });
    }
  }

  void shieldDraw(pir::Op& op) {
    if (foresight_.isFolded(op) || shields_.earlierTwin(op) != nullptr) {
      shields_.hideAnOperand(op, kFoldedDraw);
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
        operand = shields_.cure(op, kChangedConstant, [&] { return shields_.separate(*operand); });
      }
    }
  }

  // Merging.

  /// In place, the op would write into the operand that it takes its new elements from.
  void shieldSecondRead(pir::Op& op) {
    const pir::Value* target = op.operands.front();
    if (target == nullptr || foresight_.isConstant(*target) || foresight_.isGiven(*target)) {
      return;
    }
    for (pir::Value*& operand : std::span(op.operands).subspan(1)) {
      if (isDense(operand) && foresight_.keyOf(*operand) == foresight_.keyOf(*target)) {
        operand = shields_.cure(op, kMergedOperands, [&] { return shields_.separate(*operand); });
      }
    }
  }

  // Ops that are to run in place.

  /// oneDNN gives such an op a result of its own, which matters if the operand's memory is read again.
  bool losesWrite(const pir::Op& op, const pir::Op* next) const {
    if (!op.signature->op->overwrites || !mayRunOnOneDnn(op) || !shields_.fitting().isFor("onednn")) {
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
    const Tensor target(shields_.builder(), op.operands.at(0));
    pir::Value* written = shields_.cure(op, kLostWrite, [&]() -> Tensor {
      return shields_.builder().op("assign_out_", {{"x", Tensor(shields_.builder(), &result)}, {"output", target}});
    });
    written->persistable = target.value().persistable;
    replace(result, *written);
    lasting_.insert(&result);
  }

  // Results.

  void shieldOverwrittenResults(pir::Op& op) {
    for (pir::Value* result : op.results) {
      const Foresight::Uses uses = foresight_.usesOf(*result);
      if (uses.overwrittenIn == nullptr) {
        continue;
      }
      const bool isOverwrittenInside = uses.overwrittenIn != shields_.block();
      if (isOverwrittenInside) {
        lasting_.insert(result);
      }
      if (foresight_.isFolded(*result) && (uses.count > 1 || isOverwrittenInside)) {
        replace(*result, *shields_.cure(op, kChangedConstant, [&] { return shields_.separate(*result); }));
      }
    }
  }

  void shieldEffect(pir::Op& op) {
    if (foresight_.losesEffects(op)) {
      shields_.cure(op, kLostEffect, [&] { return shields_.pinned(shields_.addedResult(op)); });
    } else if (op.name() == "array_pop" && !foresight_.usesOf(*op.results.front()).isLive &&
               isDense(op.results.back()) && !foresight_.usesOf(*op.results.back()).isLive) {
      shields_.cure(op, kLostEffect, [&] { return shields_.pinned(Tensor(shields_.builder(), op.results.back())); });
    }
  }

  /// For the ops that have not been visited yet.
  static void replace(pir::Value& old, pir::Value& fresh) {
    fresh.named = old.named;
    fresh.hasLod = old.hasLod;
    old.replacement = &fresh;
  }

  Shields shields_;
  const Foresight& foresight_;
  ListShields lists_;
  OutputShields outputs_;
  /// Values whose memory is still read after an op has overwritten them, though not as these values.
  std::unordered_set<const pir::Value*> lasting_;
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
