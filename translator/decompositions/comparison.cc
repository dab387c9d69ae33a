// Equality and rounding of floats.

#include <cmath>

#include "translator/build/rounding.h"
#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {
namespace {

bool comparesFloats(const Decomposing& op) {
  const DType dtype = op["x"].dtype();
  return (dtype == DType::F32 || dtype == DType::F64) && op["y"].dtype() == dtype;
}

void replaceComparison(Decomposing& op, Tensor isSame) {
  op.replace(op.name() == "equal" ? isSame : unary("logical_not", isSame));
}

/// Tensors of different shapes are unequal, and are not broadcast.
void replaceEqualAll(Decomposing& op, Tensor (*equal)(Tensor, Tensor)) {
  const Tensor x = op["x"];
  const Tensor y = op["y"];
  if (!comparesFloats(op) || !mayEqual(x.dims(), y.dims())) {
    return;
  }
  if (allKnown(x.dims()) && allKnown(y.dims())) {
    op.replace(reduce("all", equal(x, y), {}));
    return;
  }
  const Tensor sameShape = binary("equal_all", shapeOf(x), shapeOf(y));
  const Extent shared(unary("numel", x) * cast(sameShape, DType::I64));
  // With one more element, neither list is empty.
  const auto elements = [&](Tensor tensor) {
    return slice(concat({op.builder().full({1}, 0, x.dtype()), flatten(tensor)}, 0), 0, 0, shared + 1);
  };
  const Tensor left = elements(x);
  op.replace(binary("logical_and", sameShape, reduce("all", equal(left, elements(y)), {})));
}

void roundWith(Decomposing& op, Tensor (*rounded)(Tensor)) {
  const Tensor x = op["x"];
  const int64_t decimals = op.integer("decimals");
  if (isInteger(x.dtype())) {
    if (decimals >= 0) {
      op.replace(copy(x));
    }
    return;
  }
  const Tensor wide = x.dtype() == DType::F64 ? x : cast(x, DType::F32);
  if (decimals == 0) {
    op.replace(cast(rounded(wide), x.dtype()));
    return;
  }
  const Tensor power = scalarLike(wide, std::pow(10.0, std::abs(static_cast<double>(decimals))));
  op.replace(cast(decimals > 0 ? rounded(wide * power) / power : rounded(wide / power) * power, x.dtype()));
}

}  // namespace

void equal_within_tolerance(Decomposing& op) {
  constexpr double kTolerance = 1e-8;
  if (comparesFloats(op)) {
    // Two infinities are equal, though their difference is NaN.
    const Tensor same = binary("equal", op["x"], op["y"]);
    const Tensor near = binary("less_than", unary("abs", op["x"] - op["y"]), kTolerance);
    replaceComparison(op, binary("logical_or", same, near));
  }
}

void equal_exactly(Decomposing& op) {
  if (comparesFloats(op)) {
    replaceComparison(op, exactlyEqual(op["x"], op["y"]));
  }
}

/// The `equal` of the middle has the tolerance.
void equal_all_within_tolerance(Decomposing& op) {
  replaceEqualAll(op, [](Tensor x, Tensor y) { return binary("equal", x, y); });
}

void equal_all_exactly(Decomposing& op) { replaceEqualAll(op, exactlyEqual); }

void round_half_away(Decomposing& op) { roundWith(op, roundedHalfAway); }

void round_half_to_even(Decomposing& op) { roundWith(op, roundedHalfToEven); }

/// For `floor` and `ceil`, which have nothing to do to an integer.
void copy_integers(Decomposing& op) {
  if (isInteger(op["x"].dtype())) {
    op.replace(copy(op["x"]));
  }
}

/// The words are the dtype in which the target gives the op's result, and the one in which it is wanted.
void cast_result(Decomposing& op) {
  const Tensor result = op.emitItself();
  result.value().type.dtype = op.dtypeArgument(0);
  op.replace(cast(result, op.dtypeArgument(1)));
}

}  // namespace pirbridge::decompositions
