// The checks of Paddle-Lite's rows: limits of its kernels that depend on several arguments at once.

#include <algorithm>
#include <cmath>

#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {

/// For the `cast` of a dtype that Lite lacks: the weights file holds a parameter in one that it has.
void casts_parameter(Decomposing& op) {
  refuseIf(Decomposing::makerOf(op["x"], "builtin.parameter") == nullptr, "it has {} only in parameters",
           nameOf(op["x"].dtype()));
}

/// For `fetch`.
void has_one_element(Decomposing& op) { refuseIf(product(op["x"].dims()) != 1, "it may have several elements"); }

/// Lite keeps a dim that turns out not to be 1, and the later ops were written for the declared rank. A reshape fails
/// in that case, but it cannot stand in where a size may be 0.
void squeezes_known_dims(Decomposing& op) {
  if (op.mayBeEmpty(op["x"])) {
    return;
  }
  for (const int64_t axis : op.intsIn("axis")) {
    refuseIf(op["x"].rank() > 0 && !isKnown(op["x"].dim(axis)), "its dim {} is not known", axis);
  }
}

/// For `full_with_tensor`. Any other value is expanded to the shape.
void fills_constant(Decomposing& op) {
  refuseIf(Decomposing::makerOf(op["value"], "full") == nullptr, "its value is computed");
}

/// For `scale`, whose two numbers Lite keeps as float32.
void scales_exactly(Decomposing& op) {
  const Floats factor = Argument(op["scale"]).folded().asFloats();
  for (const double number : {factor.empty() ? 1.0 : factor.front(), op.real("bias")}) {
    const double kept = static_cast<float>(number);
    refuseIf(isInteger(op["x"].dtype()) ? kept != number : std::isinf(kept), "it cannot scale with {}", number);
  }
}

/// For `pool2d`.
void pools_as_lite_does(Decomposing& op) {
  if (op.flag("global_pooling") || (op.flag("adaptive") && op.intsIn("kernel_size") == Ints{1, 1})) {
    return;
  }
  const bool isAverage = op.text("pooling_type") == "avg";
  refuseIf(op.flag("adaptive") && !isAverage, "it has no adaptive max pool");
  const Ints paddings = op.attr("paddings").asInts();
  const bool isEven = paddings.size() != 4 || (paddings[0] == paddings[1] && paddings[2] == paddings[3]);
  const bool mayOverhang = op.flag("ceil_mode") || !isEven || op.text("padding_algorithm") == "SAME";
  refuseIf(isAverage && !op.flag("adaptive") && !op.flag("exclusive") && mayOverhang,
           "it counts other cells in a window that passes the padding");
}

/// For a resize. Lite places its samples by the two sizes, and never by the scale.
void resizes_by_size(Decomposing& op) {
  refuseIf(op.name() != op.text("interp_method") + "_interp", "its interp_method is that of another op");
  const Floats scales = op["size_tensor"] ? Floats() : op.floats("scale");
  refuseIf(!scales.empty() && (scales.size() != 2 || op["out_size"]), "it needs either a size or two scales");
  const bool isAligned = op.flag("align_corners");
  for (int axis = 0; axis < 2; ++axis) {
    const int64_t given = op["x"].dim(axis + 2);
    refuseIf(dimAt(op.resultType().dims, axis + 2) == 1 && (isAligned || given != 1),
             "it takes another sample for a size of 1");
    const double size = scales.empty() ? 1 : scales[axis] * static_cast<double>(isKnown(given) ? given : 1);
    refuseIf(!isAligned && size != std::floor(size), "its scale does not give a whole size");
  }
}

}  // namespace pirbridge::decompositions
