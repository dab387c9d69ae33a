// The digamma function at its pole, and the incomplete gamma function.

#include <cmath>

#include "translator/build/masks.h"
#include "translator/build/rounding.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {
namespace {

void replaceAtZero(Decomposing& op, Tensor x, Tensor value) {
  op.replace(masks::whereAlike(exactlyEqual(x, scalarLike(x, 0)), value, unary("digamma", x)));
}

/// Points and weights that integrate a function over all positive numbers, if it falls at a rate of about 1.
struct Quadrature {
  Tensor points;
  Tensor weights;
};

/// The double exponential rule: equal steps in v, with the points at exp(v - exp(-v)).
Quadrature halfLineQuadrature(Builder& builder) {
  constexpr int kPoints = 96;
  constexpr double kStep = 1.0 / 12;
  constexpr int kStepsBelowZero = 42;
  const Tensor step = builder.full({}, kStep, DType::F64);
  const Tensor v = (arange(builder, kPoints, DType::F64) - kStepsBelowZero) * step;
  const Tensor bend = unary("exp", -v);
  const Tensor points = unary("exp", v - bend);
  return {points, points * (bend + 1) * step};
}

}  // namespace

void digamma_undefined_at_zero(Decomposing& op) { replaceAtZero(op, op["x"], fullLike(op["x"], NAN)); }

void digamma_infinite_at_zero(Decomposing& op) {
  const Tensor x = cast(op["x"], op.resultType().dtype);
  replaceAtZero(op, x, -unary("reciprocal", x));
}

/// Integrates the gamma density of shape `a` over u = log(t / x), from x away from the density's peak. Going down gives
/// the complement. The error is below 1e-10 for shapes from 1e-5 to 1e4.
void gammaincc(Decomposing& op) {
  const Tensor a = unsqueeze(cast(op["x"], DType::F64), {op["x"].rank()});
  const Tensor x = unsqueeze(cast(op["y"], DType::F64), {op["y"].rank()});
  const Tensor goesDown = binary("less_than", x, binary("maximum", a, 1));
  const Tensor steepness = unary("abs", a - x) + unary("sqrt", x);
  const Tensor rate = masks::whereAlike(goesDown, -binary("minimum", steepness, a), steepness);
  const Quadrature rule = halfLineQuadrature(op.builder());
  const Tensor u = rule.points / rate;
  const Tensor logAtStart = (a * unary("log", x)) - x - unary("lgamma", a);
  const Tensor density = unary("exp", logAtStart + (a * u) - (x * unary("expm1", u)));
  const Tensor upper = (reduce("sum", density * rule.weights, {-1}, true) / rate) + cast(goesDown, DType::F64);
  const Tensor isTrivial = binary("logical_or", binary("less_equal", a, 0), binary("less_equal", x, 0));
  const Tensor result = masks::whereAlike(isTrivial, fullLike(upper, 1), upper);
  op.replace(cast(squeeze(result, {result.rank() - 1}), op.resultType().dtype));
}

}  // namespace pirbridge::decompositions
