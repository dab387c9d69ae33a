#include "translator/build/tensor_ops.h"
#include "translator/passes/shields/onednn_memory.h"
#include "translator/passes/shields/shields.h"

namespace pirbridge {
namespace {

/// The predictor passes a result of oneDNN on in oneDNN's layout. It then forgets to convert the result of a branch,
/// and converts that of a loop for each reader into shared memory.
bool needsPlainLayout(const Shields& shields, const pir::Value& value) {
  return comesFromOneDnn(value, shields.foresight()) && shields.fitting().isFor("onednn");
}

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
    if (isDense(operand) && needsPlainLayout(shields, *operand)) {
      operand = shields.cure(loop, kPrecaution, [&] { return copy(Tensor(shields.builder(), operand)); });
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
    const size_t place = index - first;
    const bool isResult = place < owner.results.size();
    if (foresight.isFolded(*operand)) {
      // The predictor protects a constant only until the result is passed on. A loop's condition may lie in an input.
      if (index < first || isExposedAt(owner.results, place) || isExposedAt(shields.block()->arguments, place)) {
        const bool isCertain = isResult && foresight.usesOf(*owner.results[place]).overwrittenIn != nullptr;
        operand = shields.cure(*operand->op, isCertain ? kChangedConstant : kPrecaution,
                               [&] { return shields.separate(*operand); });
      }
    } else if (needsPlainLayout(shields, *operand) ||
               (isResult && mayClash(shields, *operand, *owner.results[place]))) {
      operand = shields.cure(owner, kPrecaution, [&] { return copy(Tensor(shields.builder(), operand)); });
    }
  }
}

}  // namespace pirbridge
