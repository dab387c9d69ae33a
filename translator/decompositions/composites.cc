// Ops that a release or a destination lacks, rebuilt from simpler ones.

#include <algorithm>

#include "translator/infermeta/dims.h"
#include "translator/infermeta/image.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {

void masked_fill(Decomposing& op) { op.replace(where(op["mask"], cast(op["value"], op["x"].dtype()), op["x"])); }

void linear_v2(Decomposing& op) {
  op.replace(matmul(op["input"], op["weight"], false, op.flag("transpose_weight")) + op["bias"]);
}

/// Unlike `arange`, it includes its end.
void range_v2(Decomposing& op) {
  const Tensor start = reshape(cast(op["start"], DType::F64), Ints());
  const Tensor step = reshape(cast(op["step"], DType::F64), Ints());
  const Tensor count = unary("floor", (reshape(cast(op["end"], DType::F64), Ints()) - start) / step) + 1;
  const Tensor steps = arange(op.builder(), Extent(cast(count, DType::I64)), DType::F64);
  op.replace(cast((steps * step) + start, op.attr("dtype").asDType()));
}

void rms_norm(Decomposing& op) {
  const Tensor x = op["x"];
  const Ints axes = axisRange(-static_cast<int64_t>(op.attr("normalized_shape").size()), 0);
  const Tensor normal = x * unary("rsqrt", reduce("mean", x * x, axes, true) + op.real("epsilon"));
  op.replace(op["scale"] ? normal * op["scale"] : normal);
}

void swiglu(Decomposing& op) {
  const Tensors halves = op["y"] ? Tensors{op["x"], op["y"]} : splitEvenly(op["x"], 2, -1);
  op.replace(unary("silu", halves[0]) * halves[1]);
}

void copysign(Decomposing& op) {
  const DType dtype = op["x"].dtype();
  const Tensor x = isFloating(dtype) ? op["x"] : cast(op["x"], DType::I64);
  const Tensor y = op["y"];
  // The reciprocal tells -0 from 0.
  const Tensor sign = isFloating(y.dtype()) ? y + unary("reciprocal", y) : cast(y, DType::I64);
  op.replace(cast(unary("abs", x) * scale(cast(binary("less_than", sign, 0), x.dtype()), -2, 1), dtype));
}

void trunc_divide(Decomposing& op) {
  if (isFloating(op["x"].dtype())) {
    op.replace(op.builder().op("trunc", {{"input", op["x"] / op["y"]}}));
    return;
  }
  const Tensor x = cast(op["x"], DType::I64);
  const Tensor y = cast(op["y"], DType::I64);
  const Tensor isNegative = binary("logical_xor", binary("less_than", x, 0), binary("less_than", y, 0));
  const Tensor isInexact = binary("not_equal", binary("remainder", x, y), 0);
  const Tensor quotient = binary("floor_divide", x, y) + cast(binary("logical_and", isNegative, isInexact), DType::I64);
  op.replace(cast(quotient, op.resultType().dtype));
}

void baddbmm(Decomposing& op) {
  op.replace((op["input"] * op.real("beta")) + (matmul(op["x"], op["y"]) * op.real("alpha")));
}

void affine_channel(Decomposing& op) {
  const Tensor x = op["x"];
  refuseIf(x.rank() < 2, "its input has no channels");
  Ints shape(x.rank(), 1);
  shape[Image(x.dims(), !namesChannelsFirst(op.text("data_layout"))).channelAxis()] = -1;
  op.replace(x * reshape(op["scale"], shape) + reshape(op["bias"], shape));
}

void empty_like(Decomposing& op) { op.replace(fullLike(op["x"], 0, op.resultType().dtype)); }

/// The word is another op of the one operand `x` that gives the same result.
void unary_op(Decomposing& op) { op.replace(unary(op.argument(0), op["x"])); }

/// For `bitwise_and` and its like on bools, where `logical_and` gives the same.
void bitwise_as_logical(Decomposing& op) {
  const std::string_view name = op.name();
  const std::string logical = fmt::format("logical{}", name.substr(std::min(name.find('_'), name.size())));
  op.replace(op.builder().emit(op.builder().callLike(logical, op.source())));
}

}  // namespace pirbridge::decompositions
