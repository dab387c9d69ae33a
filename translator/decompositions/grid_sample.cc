// A nearest-neighbour grid_sample, and its gradient, which is zero for the grid.

#include "translator/decompositions/grid_sample.h"

#include "translator/build/rounding.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {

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

/// Moves the grid to the centres of the pixels that the op is meant to choose, so that no point lies halfway. The word
/// says where such a point goes: `half_away` from zero, or `half_to_even`.
void snap_grid_to_pixels(Decomposing& op) {
  if (op.text("mode") != "nearest") {
    return;
  }
  const bool roundsAway = op.argument(0) == "half_away";
  const Tensor x = op["x"];
  const Tensor grid = op["grid"];
  const std::string padding = op.text("padding_mode");
  const Tensor size = cast(flip(slice(shapeOf(x), 0, 2, kToEnd), {0}), grid.dtype());
  const Tensor coordinates = coordinatesOf(grid, size, op.flag("align_corners"), padding);
  Tensor pixels = roundsAway ? roundedHalfAway(coordinates) : roundedHalfToEven(coordinates);
  if (x.rank() == 5 && padding == "zeros") {
    // In a volume, the kernels that round away from zero look for the edge before they round.
    op.needOneRelease("the releases differ on the edge of a volume that is sampled");
    refuseIf(!roundsAway, "in the target release, the edge of a volume that is sampled lies elsewhere");
    const Tensor isOutside =
        binary("logical_or", binary("less_than", coordinates, 0.0), binary("greater_than", coordinates, size - 1));
    pixels = where(isOutside, fullLike(pixels, -1), pixels);
  }
  op.set("grid", scale(pixels, 2, 1) / size - 1);
  op.setAttr("align_corners", false);
  op.setAttr("padding_mode", padding == "zeros" ? "zeros" : "border");
}

}  // namespace pirbridge::decompositions
