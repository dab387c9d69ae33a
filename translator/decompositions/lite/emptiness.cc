// Paddle-Lite broadcasts a dim of 0 to 1, drops it with the dims that a slice drops, and works out no -1 beside it.

#include <algorithm>
#include <utility>

#include "compat/signature.h"
#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {
namespace {

void sliceThenSqueeze(Decomposing& op) {
  const Tensor x = op["input"];
  const auto isWhole = [&](int64_t axis) { return x.dim(axis) > 0; };
  const bool hasElements = std::ranges::count(op.resultType().dims, 0) == 0;
  const bool isConstant = !op.intsIn("starts").empty() && !op.intsIn("ends").empty();
  if (!hasElements || !isConstant || !std::ranges::all_of(op.attr("axes").asInts(), isWhole)) {
    return;
  }
  const Ints dropped = op.attr("decrease_axis").asInts();
  op.setAttr("decrease_axis", Ints());
  const Tensor part = op.emitItself();
  op.replace(dropped.empty() ? part : squeeze(part, dropped));
}

void fillInsteadOfBroadcast(Decomposing& op) {
  for (const auto& [name, otherName] : {std::pair{"y", "x"}, {"x", "y"}}) {
    const Tensor other = op[otherName];
    const pir::Op* fill = Decomposing::makerOf(op[name], "full");
    if (fill == nullptr || product(op[name].dims()) != 1 || op[name].rank() > other.rank()) {
      continue;
    }
    // A number that float32 would round is added to zeros, which broadcasts again.
    if (const double number = fill->attr("value").asFloat();
        other.dtype() == DType::F32 || number == static_cast<float>(number)) {
      op.set(name, fullLike(other, number));
      op.replace(op.emitItself());
      return;
    }
  }
}

}  // namespace

/// Replaces the op if some form of it is right for an empty operand, and warns otherwise.
void keep_empty(Decomposing& op) {
  op.markAsPrecaution();
  if (op.name() == "slice") {
    sliceThenSqueeze(op);
  } else if (op.name() == "reshape" && op.resultType().rank() == 1 && op["x"].rank() > 0) {
    op.replace(op["x"].rank() == 1 ? copy(op["x"]) : flatten(op["x"]));
  } else if (op.source().signature->op->has(compat::Trait::Elementwise)) {
    fillInsteadOfBroadcast(op);
  }
  if (op.outcome().stays) {
    op.warn();
  }
}

}  // namespace pirbridge::decompositions
