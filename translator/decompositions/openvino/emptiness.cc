// Sizes that may be 0 when the model runs.

#include <algorithm>

#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {
namespace {

/// Whether integers come only from constants and from the dims of tensors that have elements. `budget` bounds the
/// number of ops that are followed.
bool comesFromFilledDims(const Decomposing& op, pir::Value* value, int& budget) {
  if (value == nullptr || !op.varies({op.builder(), value})) {
    return true;
  }
  const pir::Op* maker = value->op;
  if (--budget < 0 || maker == nullptr || maker->operands.empty() || !maker->regions.empty()) {
    return false;
  }
  if (maker->name() == "shape" || maker->name() == "shape64") {
    return !op.mayBeEmpty(op.operandOf(*maker, "input"));
  }
  return !isFloating(value->type.dtype) && std::ranges::all_of(maker->operands, [&](pir::Value* operand) {
    return comesFromFilledDims(op, operand, budget);
  });
}

}  // namespace

/// For `expand`, where OpenVINO reads a size of 0 as -1. A `tile` then empties those axes.
void expand_to_nothing(Decomposing& op) {
  constexpr int kMostFollowedOps = 200;
  int budget = kMostFollowedOps;
  const Ints dims = op.resultType().dims;
  const Tensor shape = op["shape"];
  const bool isFilled = std::ranges::count(dims, 0) == 0;
  if (isFilled && (allKnown(dims) || comesFromFilledDims(op, &shape.value(), budget))) {
    return;
  }
  const bool isList = shape.type().kind == Type::Kind::List;
  Extents repeats = extentsIn(isList ? Argument(op.builder().separate(shape)) : Argument(shape));
  refuseIf(repeats.size() != dims.size(), "it has {} sizes for {} dims", repeats.size(), dims.size());
  for (size_t axis = 0; axis < dims.size(); ++axis) {
    repeats[axis] = dims[axis] > 0 ? Extent(1) : ifEqual(repeats[axis], 0, 0, 1);
  }
  op.replace(tile(op.emitItself().at(0), intList(repeats)));
}

/// For a `slice` that takes one element of an empty axis. It fails wherever it runs, so it stands in a loop without
/// turns or in a branch that is not taken. OpenVINO would not even load it.
void element_of_nothing_as_zeros(Decomposing& op) {
  const Tensor x = op["input"];
  const Ints dropped = normalAxes(op.attr("decrease_axis").asInts(), x.rank());
  if (std::ranges::none_of(dropped, [&](int64_t axis) { return x.dim(axis) == 0; })) {
    return;
  }
  Ints dims = op.resultType().dims;
  std::ranges::replace(dims, kUnknown, 1);
  op.replace(op.builder().full(dims, 0, x.dtype()));
}

}  // namespace pirbridge::decompositions
