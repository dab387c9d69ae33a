// Arithmetic on two or more operands: scales, bounds, powers and quotients.

#include <algorithm>
#include <climits>
#include <cmath>

#include "translator/decompositions/arithmetic/formulas.h"

namespace pirbridge::decompositions {
namespace {

/// Whether a constant bound lies so far out that it bounds no number of the dtype.
bool boundsNothing(Tensor bound, DType dtype, double side) {
  const std::optional<double> value = constantIn(bound);
  const double largest =
      isInteger(dtype) ? std::ldexp(1.0, (byteSizeOf(dtype) * CHAR_BIT) - (dtype == DType::U8 ? 0 : 1)) - 1 : kInfinity;
  return value && *value * side >= largest;
}

/// A quotient that is rounded down, and what it leaves.
struct Division {
  Tensor quotient;
  Tensor remainder;
};

/// From a quotient that may be one too high, which a remainder of another sign than the divisor's shows.
Division roundedDown(const Division& rough, Tensor y) {
  const auto holds = [](std::string_view comparison, Tensor value) { return binary(comparison, value, 0); };
  const Tensor isHigh = either(both(holds("less_than", rough.remainder), holds("greater_than", y)),
                               both(holds("greater_than", rough.remainder), holds("less_than", y)));
  const Tensor excess = cast(isHigh, y.dtype());
  return {rough.quotient - excess, rough.remainder + (excess * y)};
}

/// The upper half of a float's digits. Products of such halves are exact.
Tensor upperDigits(Tensor x) {
  const Tensor shifted = x * (x.dtype() == DType::F64 ? 0x1p27 : 0x1p12);
  const Tensor spread = shifted + x;
  return spread - (spread - x);
}

Division divisionOf(const Decomposing& op) {
  const Tensor x = op["x"];
  const Tensor y = op["y"];
  if (isInteger(x.dtype())) {
    const Tensor quotient = x / y;
    return roundedDown({quotient, x - (quotient * y)}, y);
  }
  const Tensor quotient = unary("floor", floatsIn(op) / y);
  const Tensor high = upperDigits(y);
  const Tensor low = y - high;
  const Tensor many = upperDigits(quotient);
  const Tensor few = quotient - many;
  return roundedDown({quotient, x - (many * high) - (many * low) - (few * high) - (few * low)}, y);
}

}  // namespace

void scale_as_arithmetic(Decomposing& op) {
  const Tensor x = op["x"];
  refuseIf(isComplex(x.dtype()) || x.dtype() == DType::Bool, "it scales {}", nameOf(x.dtype()));
  const double bias = isInteger(x.dtype()) ? std::trunc(op.real("bias")) : op.real("bias");
  const auto biased = [&](Tensor value) { return bias == 0 ? value : binary("add", value, bias); };
  if (bias != 0 && constantIn(op["scale"]) == 1) {
    op.replace(biased(x));
    return;
  }
  const Tensor factor = scalarFrom(op["scale"], x);
  op.replace(op.flag("bias_after_scale") ? biased(x * factor) : biased(x) * factor);
}

void clip_by_extremes(Decomposing& op) {
  Tensor x = op["x"];
  x = boundsNothing(op["min"], x.dtype(), -1) ? copy(x) : binary("maximum", x, scalarFrom(op["min"], x));
  op.replace(boundsNothing(op["max"], x.dtype(), 1) ? x : binary("minimum", x, scalarFrom(op["max"], x)));
}

/// For a small whole exponent, which is exact for integers too.
void pow_by_products(Decomposing& op) {
  constexpr double kHighestPower = 64;
  const Tensor x = op["x"];
  const double exponent = op.real("y");
  if (exponent == 0 || exponent == 1) {
    op.replace(exponent == 0 ? fullLike(x, 1) : copy(x));
  } else if (exponent > 1 && exponent <= kHighestPower && exponent == std::floor(exponent)) {
    op.replace(repeatedProduct(x, static_cast<int64_t>(exponent), [](Tensor a, Tensor b) { return a * b; }));
  }
}

void pow_by_tensor(Decomposing& op) { op.replace(binary("elementwise_pow", floatsIn(op), op.real("y"))); }

/// By the bits of the exponent. Above 63 only the powers of -1, 0 and 1 do not overflow, so its parity is enough.
void integer_power_by_squares(Decomposing& op) {
  constexpr int kBits = 6;
  Tensor base = integersIn(op);
  const Tensor size = unary("abs", cast(integersIn(op, "y"), DType::F32));
  const auto shifted = [](Tensor value, int bits) { return unary("floor", value * std::ldexp(1.0, -bits)); };
  const Tensor count = binary("minimum", size, size - scale(shifted(size, 1), 2, 2 - (1 << kBits)));
  // A negative power leaves 0 of every base but -1 and 1.
  const Tensor isLarge = binary("greater_than", unary("abs", cast(base, DType::F32)), 1);
  Tensor power = cast(unary("logical_not", both(binary("less_than", op["y"], 0), isLarge)), base.dtype());
  for (int bit = 0; bit < kBits; ++bit) {
    const Tensor isSet = cast(shifted(count, bit) - (shifted(count, bit + 1) * 2), base.dtype());
    power = power * binary("add", binary("subtract", base, 1) * isSet, 1);
    base = base * base;
  }
  op.replace(power);
}

void floor_divide_by_quotient(Decomposing& op) { op.replace(divisionOf(op).quotient); }

void remainder_by_quotient(Decomposing& op) { op.replace(divisionOf(op).remainder); }

void remainder_by_floor_divide(Decomposing& op) {
  op.replace(integersIn(op) - (binary("floor_divide", op["x"], op["y"]) * op["y"]));
}

/// Integers are divided towards 0.
void divide_by_floor_divide(Decomposing& op) {
  const Tensor x = integersIn(op);
  const Tensor y = op["y"];
  refuseIf(!isInteger(op.resultType().dtype), "its result holds floats");
  op.replace(binary("floor_divide", unary("abs", x), unary("abs", y)) * unary("sign", x) * unary("sign", y));
}

/// Long division of integers. Each step takes off a little less than a quotient of floats suggests, which leaves a
/// millionth of the dividend.
void floor_divide_by_estimates(Decomposing& op) {
  constexpr double kCaution = 1 - 0x1p-21;
  const Tensor y = integersIn(op, "y");
  const Tensor divisor = cast(y, DType::F32);
  Division division = {Tensor(), op["x"]};
  const auto takeOff = [&](Tensor times) {
    division = {division.quotient ? division.quotient + times : times, division.remainder - (times * y)};
  };
  for (int step = 0; step < std::max(2, byteSizeOf(y.dtype()) / 2); ++step) {
    takeOff(cast(cast(division.remainder, DType::F32) / divisor * kCaution, y.dtype()));
  }
  const Tensor fitsOnce = indicator("greater_equal", unary("abs", division.remainder) - unary("abs", y), 0);
  takeOff(fitsOnce * unary("sign", division.remainder) * unary("sign", y));
  op.replace(roundedDown(division, y).quotient);
}

void add_n_as_sums(Decomposing& op) {
  Tensor sum;
  const Tensors terms = op.builder().separate(op["inputs"]);
  for (const Tensor& term : terms) {
    sum = sum ? sum + term : term;
  }
  op.replace(terms.size() == 1 ? copy(sum) : sum);
}

void lerp_by_formula(Decomposing& op) { op.replace(floatsIn(op) + (op["weight"] * (op["y"] - op["x"]))); }

void heaviside_by_selection(Decomposing& op) {
  const Tensors operands = broadcastTogether({op["x"], op["y"]});
  const Tensor isZero = binary("less_equal", unary("abs", operands[0]), 0);
  op.replace(whereAlike(isZero, operands[1], indicator("greater_than", operands[0], 0)));
}

/// For `fmax` and `fmin`, which prefer a number to NaN. The word is the comparison under which `x` is taken.
void extreme_of_numbers(Decomposing& op) {
  const Tensors operands = broadcastTogether({op["x"], op["y"]});
  const Tensor wins = binary(op.argument(0), operands[0], operands[1]);
  op.replace(
      whereAlike(isInteger(op["y"].dtype()) ? wins : either(wins, isNan(operands[1])), operands[0], operands[1]));
}

}  // namespace pirbridge::decompositions
