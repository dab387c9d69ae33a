// Paddle-Lite's kernels that count or scatter.

#include <cstdlib>
#include <string_view>

#include "translator/build/masks.h"
#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {

/// For an `arange` that may be empty, as in a loop of no turns, only if it counts up from 0 to an end that is not
/// negative. None of the ops on its elements broadcasts.
void arange_from_count(Decomposing& op) {
  const DType dtype = op.resultType().dtype;
  const Ints step = isInteger(dtype) ? op.intsIn("step") : Ints();
  if (allKnown(op.resultType().dims) || step.size() != 1 || step[0] == 0) {
    return;
  }
  const bool startsAtZero = op.intsIn("start") == Ints{0};
  if (startsAtZero && step[0] == 1 && op.cannotBeNegative(op["end"])) {
    return;
  }
  const auto bound = [&](std::string_view name) { return reshape(cast(op[name], DType::I64), Ints{1}); };
  const Tensor start = bound("start");
  const Tensor distance = step[0] > 0 ? bound("end") - start : start - bound("end");
  const auto stride = static_cast<double>(std::abs(step[0]));
  const Tensor span = distance * masks::indicator("greater_than", distance, 0);
  const Extent count(stride == 1 ? span : binary("floor_divide", span + (stride - 1), stride));
  Tensor values = arange(op.builder(), count);
  if (step[0] != 1) {
    values = values * static_cast<double>(step[0]);
  }
  op.replace(cast(startsAtZero ? values : values + gather(start, fullLike(values, 0)), dtype));
}

/// Lite multiplies the number of elements by a position on the axes before the gathered one, in 32 bits.
void gathers_without_overflow(Decomposing& op) {
  const Tensor x = op["x"];
  const Ints axis = op.intsIn("axis");
  const int64_t before = axis.size() == 1 ? product(x.dims(), 0, normalAxis(axis[0], x.rank())) : kUnknown;
  const bool fits = before == 0 || before == 1 || (allKnown(x.dims()) && product(x.dims()) <= INT32_MAX / before);
  refuseIf(!fits, "its positions may overflow along an axis other than the first");
}

/// For a `scatter_nd_add` that needs two dims in `x`.
void scatter_into_column(Decomposing& op) {
  if (op["x"].rank() == 1 && op["updates"].rank() == op["index"].rank() - 1) {
    op.set("x", unsqueeze(op["x"], {1}));
    op.set("updates", unsqueeze(op["updates"], {op["updates"].rank()}));
    op.replace(squeeze(op.emitItself(), {1}));
  }
}

}  // namespace pirbridge::decompositions
