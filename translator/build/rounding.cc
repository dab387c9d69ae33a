#include "translator/build/rounding.h"

#include <cmath>

#include "compat/refusal.h"

namespace pirbridge {
namespace {

/// The pixel coordinates that a grid names, brought inside the image if the padding mode does that.
Tensor coordinatesOf(Tensor grid, Tensor size, bool alignsCorners, std::string_view padding) {
  const Tensor span = alignsCorners ? size - 1 : size;
  const double edge = alignsCorners ? 0 : 0.5;
  Tensor fromEdge = (grid + 1) * (span * 0.5);
  if (padding == "reflection") {
    const Tensor period = binary("maximum", span * 2, 1.0);
    const Tensor folded = binary("remainder", unary("abs", fromEdge), period);
    fromEdge = binary("minimum", folded, period - folded);
  }
  const Tensor coordinates = fromEdge - edge;
  return padding == "zeros" ? coordinates : binary("minimum", binary("maximum", coordinates, 0.0), size - 1);
}

}  // namespace

Tensor roundedHalfAway(Tensor x) {
  // Adding one half itself would carry the largest number below it up to 1.
  const double almostHalf = x.dtype() == DType::F64 ? std::nextafter(0.5, 0.0) : std::nextafter(0.5F, 0.0F);
  return unary("sign", x) * unary("floor", unary("abs", x) + almostHalf);
}

Tensor roundedHalfToEven(Tensor x) {
  const Tensor raised = unary("floor", x + 0.5);
  const Tensor isTie = binary("equal", raised - x, 0.5);
  return where(isTie, unary("floor", raised * 0.5) * 2, raised);
}

Tensor nearlyEqual(Tensor x, Tensor y) {
  constexpr double kTolerance = 1e-8;
  const Tensor same = binary("equal", x, y);
  if (x.dtype() != DType::F32 && x.dtype() != DType::F64) {
    return same;
  }
  // Two infinities are equal, though their difference is NaN.
  return binary("logical_or", same, binary("less_than", unary("abs", x - y), kTolerance));
}

bool isShortScale(double scale) {
  constexpr double kDigits = 256;
  int exponent = 0;
  const double digits = std::frexp(scale, &exponent) * kDigits;
  return digits == std::floor(digits);
}

void snapGrid(Call& call, bool asOldKernel) {
  const Tensor x = call.tensor("x");
  const Tensor grid = call.tensor("grid");
  const std::string padding = call.constant("padding_mode").asString();
  const Tensor size = cast(flip(slice(shapeOf(x), 0, 2, kToEnd), {0}), grid.dtype());
  const Tensor coordinates = coordinatesOf(grid, size, call.constant("align_corners").asBool(), padding);
  Tensor pixels = asOldKernel ? roundedHalfAway(coordinates) : roundedHalfToEven(coordinates);
  if (x.rank() == 5 && padding == "zeros") {
    // In a volume, the kernels before 3.2 look for the edge before they round.
    x.builder().singleRelease("the releases differ on the edge of a volume that is sampled");
    refuseIf(!asOldKernel, "before Paddle 3.2, the edge of a volume that is sampled lies elsewhere");
    const Tensor isOutside =
        binary("logical_or", binary("less_than", coordinates, 0.0), binary("greater_than", coordinates, size - 1));
    pixels = where(isOutside, fullLike(pixels, -1), pixels);
  }
  call.set("grid", scale(pixels, 2, 1) / size - 1);
  call.set("align_corners", false);
  call.set("padding_mode", padding == "zeros" ? "zeros" : "border");
}

}  // namespace pirbridge
