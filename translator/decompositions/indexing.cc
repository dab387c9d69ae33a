// Paddle 3 counts a negative index from the end. These give ops only indices that count from the start.

#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {
namespace {

void countFromStart(Decomposing& op, std::string_view operand, Tensor x, int64_t firstAxis, int64_t axes) {
  const Tensor index = op[operand];
  if (op.cannotBeNegative(index)) {
    return;
  }
  const Tensor sizes = cast(slice(shapeOf(x), 0, firstAxis, firstAxis + axes), index.dtype());
  const Tensor isNegative = cast(binary("less_than", index, 0), index.dtype());
  op.set(operand, index + (isNegative * (index.rank() == 0 ? reshape(sizes, Ints()) : sizes)));
}

/// The axis along which the op indexes; the first if it names none. A negative operand is replaced too.
int indexedAxis(Decomposing& op, int rank) {
  if (op.source().signature->operands.find("axis") == nullptr) {
    return op.takes("axis") ? normalAxis(op.integer("axis"), rank) : 0;
  }
  const pir::Op* given = op["axis"].value().op;
  refuseIf(given == nullptr || given->name() != "full", "its axis is computed");
  const int64_t axis = given->attr("value").asInt();
  const int normal = normalAxis(axis, rank);
  if (axis < 0) {
    op.set("axis", op.builder().full({1}, normal, DType::I32));
  }
  return normal;
}

}  // namespace

/// The words are the operand that is indexed along one axis, and the one that holds the indices.
void indices_from_start(Decomposing& op) {
  const Tensor x = op[op.argument(0)];
  if (x.rank() > 0) {
    countFromStart(op, op.argument(1), x, indexedAxis(op, x.rank()), 1);
  }
}

/// For an op whose `index` holds coordinates in its last axis.
void coordinates_from_start(Decomposing& op) {
  const int64_t axes = op["index"].dim(-1);
  refuseIf(!isKnown(axes), "the last dim of its index is not known");
  if (axes > 0) {
    countFromStart(op, "index", op["x"], 0, axes);
  }
}

}  // namespace pirbridge::decompositions
