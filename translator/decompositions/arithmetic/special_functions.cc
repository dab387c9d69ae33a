// The error, gamma and Bessel functions, to the precision of float32.

#include <cmath>
#include <numbers>

#include "translator/decompositions/arithmetic/formulas.h"

namespace pirbridge::decompositions {
namespace {

using std::numbers::pi;

/// The recurrence of the gamma function takes an argument this much higher, where the asymptotic series are precise.
constexpr int kGammaSteps = 6;

Tensor singlesIn(const Decomposing& op) {
  const Tensor x = realArgument(op);
  refuseIf(x.dtype() != DType::F32, "its series is as precise as float32 only");
  return x;
}

/// The sum of `term` at x, x + 1, and so on below x + kGammaSteps.
template <typename Term>
Tensor sumOverSteps(Tensor x, const Term& term) {
  const Tensor steps = unsqueeze(arange(x.builder(), kGammaSteps, x.dtype()), axisRange(1, x.rank() + 1));
  return reduce("sum", term(x + steps), {0});
}

/// Pi times the distance from the nearest integer, whose sine keeps its digits near the poles.
Tensor angleFromPole(Tensor x) { return (x - unary("floor", x + 0.5)) * pi; }

/// x, or 1 - x where x is negative.
Tensor reflected(Tensor x) { return unary("abs", x) + indicator("less_than", x, 0); }

/// The modified Bessel function of order 0 or 1 at |x|, times exp(-|x|).
Tensor scaledBessel(Tensor x, int order) {
  constexpr double kSeam = 9;
  constexpr int kSeriesTerms = 18;
  constexpr int kAsymptoticTerms = 7;
  Floats series = {1};
  for (int k = 1; k < kSeriesTerms; ++k) {
    series.insert(series.begin(), series.front() * kSeam * kSeam / (4.0 * k * (k + order)));
  }
  Floats asymptotic = {1 / std::sqrt(2 * pi)};
  for (int k = 1; k < kAsymptoticTerms; ++k) {
    const double odd = (2.0 * k) - 1;
    asymptotic.insert(asymptotic.begin(), asymptotic.front() * ((odd * odd) - (4 * order)) / (8.0 * k));
  }
  const Tensor size = unary("abs", x);
  const Tensor low = binary("minimum", size, kSeam);
  const Tensor high = 1.0 / binary("maximum", size, kSeam);
  const Tensor near = polynomial(low * low * (1 / (kSeam * kSeam)), series) * unary("exp", -low);
  return whereAlike(binary("less_than", size, kSeam), order == 0 ? near : near * low * 0.5,
                    polynomial(high, asymptotic) * unary("sqrt", high));
}

}  // namespace

/// Formula 7.1.26 of Abramowitz and Stegun, whose error is below 2e-7, and the series near 0.
void erf_by_exp(Decomposing& op) {
  const Tensor x = singlesIn(op);
  const Tensor size = unary("abs", x);
  const Tensor t = 1.0 / scale(size, 0.3275911, 1);
  const Tensor tail = t * polynomial(t, {1.061405429, -1.453152027, 1.421413741, -0.284496736, 0.254829592});
  const Tensor far = (1 - (tail * unary("exp", -(x * x)))) * unary("sign", x);
  const Tensor near = x * polynomial(x * x, {-1.0 / 42, 1.0 / 10, -1.0 / 3, 1}) * (2 * std::numbers::inv_sqrtpi);
  op.replace(whereAlike(binary("less_than", size, 0.25), near, far));
}

/// The two polynomials of Giles, "Approximating the erfinv function".
void erfinv_by_polynomials(Decomposing& op) {
  const Tensor x = singlesIn(op);
  const Tensor inside = (1 - x) * (x + 1);
  const Tensor w = -unary("log", inside);
  const Tensor centre = polynomial(w - 2.5, {2.81022636e-08, 3.43273939e-07, -3.5233877e-06, -4.39150654e-06,
                                             0.00021858087, -0.00125372503, -0.00417768164, 0.246640727, 1.50140941});
  const Tensor tail =
      polynomial(unary("sqrt", w) - 3, {-0.000200214257, 0.000100950558, 0.00134934322, -0.00367342844, 0.00573950773,
                                        -0.0076224613, 0.00943887047, 1.00167406, 2.83297682});
  // At 1 the polynomial runs to the wrong infinity.
  op.replace(x * whereAlike(binary("less_than", w, 5), centre, unary("abs", tail)));
}

void lgamma_by_series(Decomposing& op) {
  const Tensor x = singlesIn(op);
  const Tensor positive = reflected(x);
  const Tensor z = positive + kGammaSteps;
  const Tensor inverse = 1.0 / z;
  // Each step is divided by z, so that the large logarithms cancel before they are rounded.
  const Tensor steps = sumOverSteps(positive, [&](Tensor y) { return unary("log", y * inverse); });
  const Tensor series = inverse * polynomial(inverse * inverse, {1.0 / 1260, -1.0 / 360, 1.0 / 12});
  const Tensor value = ((positive - 0.5) * unary("log", z)) - steps - z + series + (std::log(2 * pi) / 2);
  const Tensor mirrored = std::log(pi) - (unary("log", unary("abs", unary("sin", angleFromPole(x)))) + value);
  op.replace(whereAlike(binary("less_than", x, 0), mirrored, value));
}

void digamma_by_series(Decomposing& op) {
  const Tensor x = singlesIn(op);
  const Tensor positive = reflected(x);
  const Tensor inverse = 1.0 / (positive + kGammaSteps);
  const Tensor series = inverse * polynomial(inverse, {-1.0 / 252, 0, 1.0 / 120, 0, -1.0 / 12, -1.0 / 2});
  const Tensor value = series - unary("log", inverse) - sumOverSteps(positive, [](Tensor y) { return 1.0 / y; });
  const Tensor mirrored = value - (pi / unary("tan", angleFromPole(x)));
  const Tensor result = whereAlike(binary("less_than", x, 0), mirrored, value);
  // A negative integer is a pole without a sign, as 0 was at first.
  const Tensor isLow = binary(op.source().hasChangedMeaning() ? "less_than" : "less_equal", x, 0);
  const Tensor isPole = both(isLow, binary("greater_equal", unary("floor", x), x));
  op.replace(whereAlike(isPole, unary("sqrt", x - 1), result));
}

/// The sum over (x + k) to the power of -n - 1, whose rest the formula of Euler and Maclaurin gives.
void polygamma_by_series(Decomposing& op) {
  constexpr int64_t kHighestOrder = 8;
  const Tensor x = singlesIn(op);
  const int64_t order = op.integer("n");
  refuseIf(order < 1 || order > kHighestOrder, "its order is not from 1 to {}", kHighestOrder);
  const auto n = static_cast<double>(order);
  const auto sumFrom = [&](Tensor start) {
    const Tensor inverse = 1.0 / (start + kGammaSteps);
    const Tensor rest = polynomial(inverse, {-(n + 1) * (n + 2) * (n + 3) / 720, 0, (n + 1) / 12, 0.5, 1 / n});
    return sumOverSteps(start, [&](Tensor y) { return raisedTo(1.0 / y, n + 1); }) + (rest * raisedTo(inverse, n));
  };
  // Left of 0, the terms on both sides of the nearest poles are summed, less those left of x.
  const Tensor fraction = x - unary("floor", x);
  const Tensor mirrored = sumFrom(fraction) + ((sumFrom(1 - fraction) - sumFrom(1 - x)) * (order % 2 == 0 ? -1 : 1));
  const Tensor sum = whereAlike(binary("less_than", x, 0), mirrored, sumFrom(x));
  op.replace(sum * (std::tgamma(n + 1) * (order % 2 == 0 ? -1 : 1)));
}

/// The words are the order, and `scaled` if the function is multiplied by exp(-|x|), or else `plain`.
void bessel_by_series(Decomposing& op) {
  const Tensor x = singlesIn(op);
  const Tensor scaled = op.argument(0) == "0" ? scaledBessel(x, 0) : scaledBessel(x, 1) * unary("sign", x);
  op.replace(op.argument(1) == "scaled" ? scaled : scaled * unary("exp", unary("abs", x)));
}

}  // namespace pirbridge::decompositions
