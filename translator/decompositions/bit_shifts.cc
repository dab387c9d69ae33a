// Bit shifts, as products and quotients of int64 with powers of two.

#include <climits>

#include "translator/build/masks.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {
namespace {

/// Applies a binary op with 2 to the given power. That takes two steps, since int64 holds no power above 62.
Tensor withPowerOfTwo(std::string_view op, Tensor x, Tensor exponent) {
  const Tensor half = binary("floor_divide", exponent, 2);
  const Tensor two = fullLike(exponent, 2);
  return binary(op, binary(op, x, binary("elementwise_pow", two, half)),
                binary("elementwise_pow", two, exponent - half));
}

/// The operands of a shift, in int64.
struct BitShift {
  explicit BitShift(const Decomposing& op)
      : width(static_cast<double>(byteSizeOf(op["x"].dtype()) * CHAR_BIT)), x(cast(op["x"], DType::I64)) {
    const Tensor given = cast(op["y"], DType::I64);
    const Tensor isInRange = masks::both(binary("greater_equal", given, 0), binary("less_than", given, width));
    bits = masks::whereElse(isInRange, given, width);
  }

  double width;
  Tensor x;
  /// A count outside the width shifts all bits out.
  Tensor bits;
};

}  // namespace

/// The product wraps around, as the cast to a narrower dtype does.
void bitwise_left_shift(Decomposing& op) {
  const BitShift shift(op);
  op.replace(cast(withPowerOfTwo("multiply", shift.x, shift.bits), op["x"].dtype()));
}

void bitwise_right_shift(Decomposing& op) {
  const BitShift shift(op);
  Tensor result = withPowerOfTwo("floor_divide", shift.x, shift.bits);
  if (!op.flag("is_arithmetic")) {
    // A carry into the copies of the sign bit clears them all.
    const Tensor sign = masks::indicator("less_than", shift.x, 0);
    result = result + withPowerOfTwo("multiply", sign, shift.width - shift.bits);
  }
  op.replace(cast(result, op["x"].dtype()));
}

}  // namespace pirbridge::decompositions
