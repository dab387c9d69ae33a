// Comparisons, tests of floats, logic and bit ops.

#include <climits>

#include "translator/build/rounding.h"
#include "translator/decompositions/arithmetic/formulas.h"

namespace pirbridge::decompositions {
namespace {

/// Half of a finite size is below the size plus 1, half of infinity is not, and NaN fails both comparisons. So no
/// constant depends on the dtype.
Tensor halfSizeIs(std::string_view comparison, Tensor x) {
  const Tensor size = unary("abs", x);
  return binary(comparison, size * 0.5, size + 1);
}

/// The result of a test of floats; `otherwise` for any integer.
template <typename Test>
void replaceTest(Decomposing& op, bool otherwise, const Test& test) {
  const Tensor x = op["x"];
  refuseIf(isComplex(x.dtype()), "its operand is complex");
  op.replace(isFloating(x.dtype()) ? test(x) : cast(fullLike(x, otherwise ? 1 : 0, DType::I32), DType::Bool));
}

Tensor isClose(const Decomposing& op) {
  const DType dtype = isFloating(op["x"].dtype()) ? op["x"].dtype() : DType::F32;
  refuseIf(isComplex(op["x"].dtype()), "its operands are complex");
  const Tensor x = cast(op["x"], dtype);
  const Tensor y = cast(op["y"], dtype);
  const Tensor tolerance = scalarFrom(op["atol"], x) + (scalarFrom(op["rtol"], x) * unary("abs", y));
  const Tensor close = either(exactlyEqual(x, y), binary("less_equal", unary("abs", x - y), tolerance));
  return op.flag("equal_nan") ? either(close, both(isNan(x), isNan(y))) : close;
}

constexpr int kDigitBits = 16;
constexpr double kDigitBase = 1 << kDigitBits;

/// The two's complement of a vector of integers, as digits that a float holds exactly.
struct BinaryDigits {
  explicit BinaryDigits(Tensor x) : sign(x) {
    Tensors digits;
    for (int bit = 0; bit < byteSizeOf(x.dtype()) * CHAR_BIT; bit += kDigitBits) {
      const Tensor higher = binary("floor_divide", sign, kDigitBase);
      digits.push_back(cast(sign - binary("multiply", higher, kDigitBase), DType::F32));
      sign = higher;
    }
    const Tensor shifted = unary("floor", unsqueeze(stack(digits, 0), {2}) / weights(digits.front()));
    bits = shifted - (unary("floor", shifted * 0.5) * 2);
  }

  static Tensor weights(Tensor like) {
    Floats powers;
    for (int bit = 0; bit < kDigitBits; ++bit) {
      powers.push_back(1 << bit);
    }
    return masks::vectorLike(like, powers);
  }

  /// What is left above the digits: 0 or -1.
  Tensor sign;
  /// [digits, elements, bits of a digit], with the lowest first.
  Tensor bits;
};

}  // namespace

/// Tensors of different shapes are unequal, so the shapes must be known.
void equal_all_by_reduction(Decomposing& op) {
  const Tensor x = op["x"];
  const Tensor y = op["y"];
  if (!mayEqual(x.dims(), y.dims())) {
    op.replace(cast(op.builder().full(op.resultType().dims, 0, DType::I32), DType::Bool));
    return;
  }
  refuseIf(!allKnown(x.dims()) || !allKnown(y.dims()), "the shapes of its operands are not known");
  const Results same = op.builder().op("equal", {{"x", x}, {"y", y}});
  same.op().release = op.source().release;
  op.replace(withAxesOf(op, reduce("all", same, {}), {}));
}

/// The word is the comparison that says the same of the swapped operands.
void swapped_comparison(Decomposing& op) { op.replace(binary(op.argument(0), op["y"], op["x"])); }

void isnan_by_comparison(Decomposing& op) { replaceTest(op, false, isNan); }

void isinf_by_comparison(Decomposing& op) {
  replaceTest(op, false, [](Tensor x) { return halfSizeIs("greater_equal", x); });
}

void isfinite_by_comparison(Decomposing& op) {
  replaceTest(op, true, [](Tensor x) { return halfSizeIs("less_than", x); });
}

void isclose_by_comparison(Decomposing& op) { op.replace(isClose(op)); }

void allclose_by_comparison(Decomposing& op) { op.replace(withAxesOf(op, reduce("all", isClose(op), {}), {})); }

/// For a logical op on numbers.
void logic_of_bools(Decomposing& op) {
  if (op["x"].dtype() == DType::Bool) {
    return;
  }
  for (const std::string_view operand : {"x", "y"}) {
    if (op.takes(operand)) {
      op.set(operand, cast(op[operand], DType::Bool));
    }
  }
  op.replace(op.emitItself());
}

void bitwise_of_bools(Decomposing& op) {
  if (op["x"].dtype() == DType::Bool) {
    bitwise_as_logical(op);
  }
}

void bitwise_not_as_difference(Decomposing& op) {
  const Tensor x = integersIn(op);
  op.replace(scalarLike(x, x.dtype() == DType::U8 ? UCHAR_MAX : -1) - x);
}

void bitwise_and_by_digits(Decomposing& op) {
  const DType dtype = integersIn(op).dtype();
  refuseIf(byteSizeOf(dtype) * CHAR_BIT <= kDigitBits, "{} cannot hold the base of its digits", nameOf(dtype));
  const Tensors operands = broadcastTogether({op["x"], op["y"]});
  const BinaryDigits x(reshape(operands[0], Ints{-1}));
  const BinaryDigits y(reshape(operands[1], Ints{-1}));
  const Tensor digits = cast(reduce("sum", x.bits * y.bits * BinaryDigits::weights(x.bits), {2}), dtype);
  Tensor common = binary("maximum", x.sign, y.sign);
  for (int64_t digit = digits.dim(0) - 1; digit >= 0; --digit) {
    common = binary("multiply", common, kDigitBase) + element(digits, 0, digit);
  }
  op.replace(reshapeLike(common, operands[0]));
}

void bitwise_or_by_and(Decomposing& op) {
  op.replace(integersIn(op) + (op["y"] - binary("bitwise_and", op["x"], op["y"])));
}

void bitwise_xor_by_and(Decomposing& op) {
  const Tensor common = binary("bitwise_and", integersIn(op), op["y"]);
  op.replace((op["x"] - common) + (op["y"] - common));
}

}  // namespace pirbridge::decompositions
