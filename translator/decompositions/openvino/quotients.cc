// OpenVINO multiplies by the reciprocal in place of dividing, so that 49 / 49 is less than 1 there.

#include <algorithm>

#include "translator/build/masks.h"
#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {
namespace {

/// How many elementwise ops may lie between a quotient and the op that rounds it.
constexpr int kFarthestQuotient = 3;

/// Two numbers of 12 binary digits each, whose products are exact in float32.
struct Halves {
  explicit Halves(Tensor whole) {
    constexpr double kSplitter = 4097;
    const Tensor spread = whole * kSplitter;
    high = spread - (spread - whole);
    low = whole - high;
  }

  Tensor high;
  Tensor low;
};

/// Corrects the quotient by its exact remainder.
Tensor nearestQuotient(Tensor x, Tensor y) {
  const Tensor rough = x / y;
  const Halves quotient(rough);
  const Halves divisor(y);
  Tensor rest = x;
  for (const Tensor part : {quotient.high, quotient.low}) {
    rest = rest - (part * divisor.high);
    rest = rest - (part * divisor.low);
  }
  const Tensor correction = rest / y;
  const Tensor size = unary("abs", correction);
  const Tensor isFinite = binary("less_than", size, unary("abs", rough));
  return masks::whereAlike(isFinite, rough + correction, rough);
}

/// The tensor, computed again from corrected quotients. Absent if there is none within reach.
Tensor withNearestQuotients(const Decomposing& op, Tensor tensor, int reach) {
  const pir::Op* maker = tensor ? tensor.value().op : nullptr;
  if (maker == nullptr || reach < 0 || !isFloating(tensor.dtype()) || !op.varies(tensor) ||
      !maker->signature->op->has(compat::Trait::Elementwise)) {
    return {};
  }
  if (maker->name() == "divide") {
    return nearestQuotient(op.operandOf(*maker, "x"), op.operandOf(*maker, "y"));
  }
  Call call = op.builder().callLike(maker->name(), *maker);
  bool hasChanged = false;
  for (const compat::ValueSpec& spec : maker->signature->operands) {
    if (const Tensor corrected = withNearestQuotients(op, op.operandOf(*maker, spec.name), reach - 1)) {
      call.set(spec.name, corrected);
      hasChanged = true;
    }
  }
  return hasChanged ? op.builder().emit(std::move(call)).at(0) : Tensor();
}

}  // namespace

/// For `floor`, `ceil` and a `cast` to integers, which turn an error in the last digit into one of 1.
void round_nearest_quotient(Decomposing& op) {
  if (op.name() == "cast" && !isInteger(op.resultType().dtype)) {
    return;
  }
  if (const Tensor corrected = withNearestQuotients(op, op["x"], kFarthestQuotient)) {
    op.set("x", corrected);
  }
}

/// For `floor_divide`, which OpenVINO broadcasts by an older rule than the other arithmetic.
void with_single_divisor(Decomposing& op) {
  refuseIf(product(op["y"].dims()) != 1 || op["y"].rank() > std::max(op["x"].rank(), 1), "it has several divisors");
}

/// For `floor_divide`, which goes through float32 there. The remainder is exact, and small enough to correct that. A
/// single number is left alone, so that OpenVINO can follow sizes when it loads the model.
void divide_remainder_too(Decomposing& op) {
  const Tensor x = op["x"];
  const Tensor y = op["y"];
  if (product(y.dims()) == 1 && product(x.dims()) != 1) {
    const Tensor rough = op.emitItself();
    op.replace(rough + binary("floor_divide", x - (rough * y), y));
  }
}

}  // namespace pirbridge::decompositions
