// The predictor's fusions of a squeeze, an unsqueeze or a reshape with the op beside it.

#include <algorithm>
#include <functional>

#include "translator/infermeta/dims.h"
#include "translator/passes/fusions/forecast.h"
#include "translator/pir/training.h"

namespace pirbridge {
namespace {

/// Paddle inserts the axes one after the other, and the fused kernel all at once.
bool meansTheSameAtOnce(const Ints& axes) {
  return axes.size() == 1 ||
         (!axes.empty() && axes[0] >= 0 && std::ranges::adjacent_find(axes, std::greater_equal()) == axes.end());
}

}  // namespace

void FusionForecast::followTranspose(const pir::Op& op) {
  // The fused kernel copies a vector and does nothing else.
  start(op, Role::Transpose, op.results[0]->type.rank() >= 2);
  pir::Value* x = op.operands[0];
  const pir::Op* squeeze = loneMaker(x, Role::Squeeze);
  const std::optional<Ints> axes = squeeze == nullptr ? std::nullopt : constantList(*squeeze);
  if (!axes || axes->empty() || x->type.rank() == 0) {
    return;
  }
  // The fused kernel squeezes its operand in place, and needs a 1 at each of the axes.
  const pir::Value* source = squeeze->operands[0];
  const bool isRight =
      x->type.dtype == DType::F32 && source->type.rank() == x->type.rank() + std::ssize(*axes) &&
      readers_.countOf(*source) == 1 &&
      trusts(source->op != nullptr && !pir::isInput(*source->op) && !isConstant(source) && hasElements(source));
  if (admit(op, x, isRight)) {
    factsOf(op.results[0]).mistyper = &op;
  }
}

void FusionForecast::followUnsqueeze(const pir::Op& op) {
  const Chain chain = chainOf(op.operands[0]);
  if ((chain.role != Role::Transpose && chain.role != Role::Multiply) || chain.last == Step::Shape) {
    return;
  }
  if (const std::optional<Ints> axes = constantList(op)) {
    if (endWithShape(op, op.operands[0]->type.rank() > 0 && meansTheSameAtOnce(*axes))) {
      passOrderOn(op.operands[0], op);
    }
  }
}

void FusionForecast::followReshape(const pir::Op& op) {
  start(op, Role::Reshape);
  const Chain chain = chainOf(op.operands[0]);
  if ((chain.role != Role::Transpose && chain.role != Role::Fc) || chain.last == Step::Shape) {
    return;
  }
  const std::optional<Ints> shape = constantList(op);
  if (!shape ||
      (chain.role == Role::Transpose && (mergeHeads(op, *chain.head, *shape) || shuffleChannels(*chain.head, op)))) {
    return;
  }
  if (std::ranges::count(*shape, 0) == 0 && isInner(op.operands[0])) {
    endWithShape(op, !shape->empty());
  }
}

/// Gives whether a reshape, a transpose and a reshape become a shuffle_channel, which keeps its operand's shape.
bool FusionForecast::shuffleChannels(const pir::Op& transpose, const pir::Op& reshape) {
  pir::Value* grouped = transpose.operands[0];
  const pir::Op* first = isInner(grouped) ? pir::makerNamed(grouped, "reshape") : nullptr;
  const Ints& groups = grouped->type.dims;
  const Type& out = reshape.results[0]->type;
  if (first == nullptr || first->operands[0] == nullptr || groups.size() != 5 || out.rank() != 4 ||
      first->operands[0]->type.rank() != 4 || !constantList(*first)) {
    return false;
  }
  const Ints permutation = transpose.attr("perm").asInts();
  const bool keepsOrder = permutation == Ints{0, 1, 2, 3, 4};
  const double channels = static_cast<double>(groups[1]) * static_cast<double>(groups[2]);
  if ((!keepsOrder && permutation != Ints{0, 2, 1, 3, 4}) ||
      (isKnown(out.dims[1]) && allKnown({groups[1], groups[2]}) && channels != static_cast<double>(out.dims[1]))) {
    return false;
  }
  const Ints& in = first->operands[0]->type.dims;
  const bool isRight = out.dtype == DType::F32 && mayEqual(in, out.dims) &&
                       mayEqual(Ints{groups[3], groups[4]}, Ints{in[2], in[3]}) && in[1] == out.dims[1];
  if (!admit(transpose, grouped, isRight)) {
    return false;
  }
  passOrderOn(first->operands[0], reshape);
  return true;
}

/// For a fusion that ends in `last`, and keeps the order in which the elements of `source` lie in memory.
void FusionForecast::passOrderOn(const pir::Value* source, const pir::Op& last) {
  if (provenance_.mayBeReordered(*source) || factsOf(source).reorderer != nullptr) {
    factsOf(last.results[0]).reorderer = &last;
  }
}

/// For an unsqueeze or a reshape that is fused into the op before it.
bool FusionForecast::endWithShape(const pir::Op& op, bool isRight) {
  if (!extend(op, op.operands[0], Step::Shape, isRight && op.results[0]->type.rank() <= kMostDims)) {
    return false;
  }
  Facts& facts = factsOf(op.results[0]);
  // Only an fc declares its new shape.
  facts.mistyper = facts.chain.role == Role::Fc ? nullptr : &op;
  if (doubts_ == Doubts::Count) {
    needTrueTypes(*facts.chain.head);
  }
  return true;
}

}  // namespace pirbridge
