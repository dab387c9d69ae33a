#include "translator/build/rounding.h"

#include <cmath>

namespace pirbridge {

Tensor roundedHalfAway(Tensor x) {
  // Adding one half itself would carry the largest number below it up to 1.
  const double almostHalf = x.dtype() == DType::F64 ? std::nextafter(0.5, 0.0) : std::nextafter(0.5F, 0.0F);
  return unary("sign", x) * unary("floor", unary("abs", x) + almostHalf);
}

Tensor roundedHalfToEven(Tensor x) {
  const Tensor raised = unary("floor", x + 0.5);
  const Tensor isTie = binary("greater_equal", raised - x, 0.5);
  return where(isTie, unary("floor", raised * 0.5) * 2, raised);
}

Tensor exactlyEqual(Tensor x, Tensor y) {
  return binary("logical_and", binary("less_equal", x, y), binary("greater_equal", x, y));
}

}  // namespace pirbridge
