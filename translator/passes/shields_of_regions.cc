#include "translator/build/tensor_ops.h"
#include "translator/passes/onednn_memory.h"
#include "translator/passes/shields.h"

namespace pirbridge {
namespace {

/// The predictor does not see that the two values are one memory, and may run an op in place on either.
bool mayClash(const Shields& shields, const pir::Value& yielded, const pir::Value& result) {
  const Foresight& foresight = shields.foresight();
  const size_t depth = foresight.depthOf(yielded);
  if (foresight.isConstant(yielded) || depth >= shields.depth()) {
    return false;
  }
  const Foresight::Uses& uses = foresight.usesOf(yielded);
  const bool isInput = foresight.isGiven(yielded) && depth == 0;
  // A loop may lie between, which reads it again.
  const bool isNeededLater = uses.isReadAfterYield || isInput || depth + 1 < shields.depth();
  const bool mayBeReused = foresight.usesOf(result).mayBeReused || foresight.usesOf(result).isPassedOn;
  return (isNeededLater && mayBeReused) || (uses.mayBeReusedAfterYield && !foresight.isGiven(yielded));
}

}  // namespace

void shieldFirstValues(Shields& shields, pir::Op& loop) {
  for (pir::Value*& operand : loop.operands) {
    if (isDense(operand) && comesFromOneDnn(*operand, shields.foresight()) && shields.fitting().isFor("onednn")) {
      // The loop's argument and result would be converted for each reader, like any result of oneDNN.
      operand = shields.cure(loop, {}, [&] { return copy(Tensor(shields.builder(), operand)); });
    }
  }
}

void shieldYielded(Shields& shields, pir::Op& yield, const pir::Op& owner) {
  const Foresight& foresight = shields.foresight();
  const size_t first = pir::firstPassed(owner);
  const auto isExposedAt = [&](const auto& values, size_t index) {
    return index < values.size() && foresight.usesOf(*values[index]).isExposed();
  };
  for (size_t index = 0; index < yield.operands.size(); ++index) {
    pir::Value*& operand = yield.operands[index];
    if (!isDense(operand)) {
      continue;
    }
    const auto copied = [&] { return copy(Tensor(shields.builder(), operand)); };
    const size_t place = index - first;
    if (foresight.isFolded(*operand)) {
      // The predictor protects a constant only until the result is passed on. A loop's condition may lie in an input.
      if (index < first || isExposedAt(owner.results, place) || isExposedAt(shields.block()->arguments, place)) {
        operand = shields.cure(*operand->op, kChangedConstant, [&] { return shields.separate(*operand); });
      }
    } else if (comesFromOneDnn(*operand, foresight) && shields.fitting().isFor("onednn")) {
      operand =
          shields.cure(owner, "with oneDNN on, the predictor leaves a result of this op in oneDNN's layout", copied);
    } else if (place < owner.results.size() && mayClash(shields, *operand, *owner.results[place])) {
      operand = shields.cure(owner, "the predictor may overwrite a tensor that this op passes on", copied);
    }
  }
}

}  // namespace pirbridge
