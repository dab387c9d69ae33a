// The elementary functions of one number, from those that every runtime has.

#include <cmath>
#include <numbers>

#include "translator/build/rounding.h"
#include "translator/decompositions/arithmetic/formulas.h"

namespace pirbridge::decompositions {
namespace {

/// A formula that cancels digits near 0 gives way to its series there.
Tensor withSeriesNearZero(Tensor x, Tensor formula, Tensor series) {
  constexpr double kReach = 0.03;
  return whereAlike(binary("less_than", unary("abs", x), kReach), series, formula);
}

Tensor withSignOf(Tensor x, Tensor magnitude) { return magnitude * scale(indicator("less_than", x, 0), -2, 1); }

/// exp(|x|) / 2, which overflows no sooner than the hyperbolic functions do.
Tensor halfExponential(Tensor x) { return unary("exp", unary("abs", x) - std::numbers::ln2); }

/// Above this, a float has no fraction, and its square hides a 1.
double largeFor(Tensor x) { return x.dtype() == DType::F64 ? 0x1p52 : 0x1p23; }

/// log(x + sqrt(x * x + offset)), where the square may overflow.
Tensor areaFunction(Tensor x, double offset) {
  const Tensor moderate = binary("minimum", x, largeFor(x));
  const Tensor square = offset < 0 ? (moderate - 1) * (moderate + 1) : (moderate * moderate) + 1;
  const Tensor excess = binary("maximum", x * (1 / largeFor(x)), 1);
  return unary("log", moderate + unary("sqrt", square)) + unary("log", excess);
}

}  // namespace

void square_as_product(Decomposing& op) { op.replace(op["x"] * op["x"]); }

void reciprocal_as_quotient(Decomposing& op) { op.replace(1.0 / realArgument(op)); }

void abs_as_maximum(Decomposing& op) {
  refuseIf(isComplex(op["x"].dtype()), "its operand is complex");
  op.replace(binary("maximum", op["x"], scalarLike(op["x"], 0) - op["x"]));
}

void sign_by_comparison(Decomposing& op) {
  op.replace(indicator("greater_than", op["x"], 0) - indicator("less_than", op["x"], 0));
}

/// For a function that Paddle computes in floats where its operand holds integers.
void function_of_integers(Decomposing& op) {
  if (!isFloating(op["x"].dtype())) {
    op.set("x", realArgument(op));
    op.replace(op.emitItself());
  }
}

void ceil_by_floor(Decomposing& op) { op.replace(-unary("floor", -floatsIn(op))); }

void trunc_by_floor(Decomposing& op) {
  const Tensor x = op["input"];
  op.replace(isInteger(x.dtype()) ? copy(x) : withSignOf(x, unary("floor", unary("abs", x))));
}

void round_by_floor(Decomposing& op) { (op.source().hasChangedMeaning() ? round_half_to_even : round_half_away)(op); }

void rint_by_floor(Decomposing& op) { op.replace(roundedHalfToEven(floatsIn(op))); }

/// The word is the base.
void logarithm_to_base(Decomposing& op) {
  op.replace(unary("log", realArgument(op)) * (op.argument(0) == "2" ? std::numbers::log2e : std::numbers::log10e));
}

void log1p_by_log(Decomposing& op) {
  const Tensor x = realArgument(op);
  op.replace(withSeriesNearZero(x, unary("log", x + 1), x * polynomial(x, {-1.0 / 4, 1.0 / 3, -1.0 / 2, 1})));
}

void expm1_by_exp(Decomposing& op) {
  const Tensor x = realArgument(op);
  op.replace(withSeriesNearZero(x, unary("exp", x) - 1, x * polynomial(x, {1.0 / 24, 1.0 / 6, 1.0 / 2, 1})));
}

void tan_as_quotient(Decomposing& op) {
  const Tensor x = realArgument(op);
  op.replace(unary("sin", x) / unary("cos", x));
}

void sinh_by_exp(Decomposing& op) {
  const Tensor x = realArgument(op);
  const Tensor half = halfExponential(x);
  op.replace(withSeriesNearZero(x, withSignOf(x, half - (0.25 / half)), x * scale(x * x, 1.0 / 6, 1)));
}

void cosh_by_exp(Decomposing& op) {
  const Tensor half = halfExponential(realArgument(op));
  op.replace(half + (0.25 / half));
}

void asinh_by_log(Decomposing& op) {
  const Tensor x = realArgument(op);
  op.replace(withSeriesNearZero(x, withSignOf(x, areaFunction(unary("abs", x), 1)), x * scale(x * x, -1.0 / 6, 1)));
}

void acosh_by_log(Decomposing& op) { op.replace(areaFunction(realArgument(op), -1)); }

void atanh_by_log(Decomposing& op) {
  const Tensor x = realArgument(op);
  op.replace(withSeriesNearZero(x, unary("log", (x + 1) / (1 - x)) * 0.5, x * scale(x * x, 1.0 / 3, 1)));
}

/// The angle is halved three times, after which five terms of the series are enough for float32.
void atan_by_series(Decomposing& op) {
  constexpr double kVertical = 1e10;
  Tensor tangent = clip(realArgument(op), -kVertical, kVertical);
  for (int halving = 0; halving < 3; ++halving) {
    tangent = tangent / (unary("sqrt", (tangent * tangent) + 1) + 1);
  }
  op.replace(tangent * polynomial(tangent * tangent, {8.0 / 9, -8.0 / 7, 8.0 / 5, -8.0 / 3, 8}));
}

void asin_by_atan(Decomposing& op) {
  const Tensor x = realArgument(op);
  op.replace(unary("atan", x / (unary("sqrt", (1 - x) * (x + 1)) + 1)) * 2);
}

void acos_by_atan(Decomposing& op) {
  const Tensor x = realArgument(op);
  op.replace(unary("atan", unary("sqrt", 1 - x) / unary("sqrt", x + 1)) * 2);
}

/// Paddle's `x` is the ordinate.
void atan2_by_atan(Decomposing& op) {
  const Tensor y = realArgument(op);
  const Tensor x = cast(op["y"], y.dtype());
  const Tensor isOrigin = binary("less_equal", unary("abs", x) + unary("abs", y), 0);
  const Tensor acute = unary("atan", unary("abs", y) / (unary("abs", x) + cast(isOrigin, x.dtype())));
  const Tensor isLeft = indicator("less_than", x, 0);
  op.replace(withSignOf(y, (acute * scale(isLeft, -2, 1)) + (isLeft * std::numbers::pi)));
}

void angle_of_real(Decomposing& op) { op.replace(indicator("less_than", floatsIn(op), 0) * std::numbers::pi); }

/// For `conj` and `real`.
void copy_of_real(Decomposing& op) {
  if (!isComplex(op["x"].dtype())) {
    op.replace(copy(op["x"]));
  }
}

}  // namespace pirbridge::decompositions
