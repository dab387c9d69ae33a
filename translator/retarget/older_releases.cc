#include <algorithm>
#include <array>
#include <cmath>

#include "translator/infermeta/dims.h"
#include "translator/retarget/source_op.h"

namespace pirbridge::retargeting {
namespace {

bool isNarrowed(const SourceOp& op, std::string_view attribute) {
  return op.builder.program().release < op.builder.release("3.3") && suffersFromNarrowing(op.op, op.op.attr(attribute));
}

/// `floor` and `ceil` take integers from Paddle 3.3.
Tensor wholeAlready(const SourceOp& op) { return isInteger(op["x"].dtype()) ? copy(op["x"]) : Tensor(); }

Tensor maskedFill(const SourceOp& op) {
  return op.isMissing() ? where(op["mask"], cast(op["value"], op["x"].dtype()), op["x"]) : Tensor();
}

Tensor linear(const SourceOp& op) {
  return op.isMissing() ? matmul(op["input"], op["weight"], false, op.flag("transpose_weight")) + op["bias"] : Tensor();
}

Tensor range(const SourceOp& op) {
  if (!op.isMissing()) {
    return {};
  }
  // Unlike arange, it includes its end.
  const DType dtype = op.op.attr("dtype").asDType();
  const Tensor start = reshape(cast(op["start"], DType::F64), Ints());
  const Tensor step = reshape(cast(op["step"], DType::F64), Ints());
  const Tensor count = unary("floor", (reshape(cast(op["end"], DType::F64), Ints()) - start) / step) + 1;
  return cast((arange(op.builder, Extent(cast(count, DType::I64)), DType::F64) * step) + start, dtype);
}

/// Paddle 3.3 gave the name to a new op.
Tensor rmsNorm(const SourceOp& op) {
  if (op.op.signature->attrs.find("normalized_shape") == nullptr ||
      op.builder.program().release >= op.builder.release("3.3")) {
    return {};
  }
  const Tensor x = op["x"];
  const Ints axes = axisRange(-static_cast<int64_t>(op.op.attr("normalized_shape").size()), 0);
  const Tensor normal = x * unary("rsqrt", reduce("mean", x * x, axes, true) + op.real("epsilon"));
  return op["scale"] ? normal * op["scale"] : normal;
}

Tensor leakyRelu(const SourceOp& op) {
  if (!isNarrowed(op, "negative_slope")) {
    return {};
  }
  const Tensor x = op["x"];
  return where(binary("greater_than", x, 0), x, x * scalarLike(x, op.real("negative_slope")));
}

Tensor padVolume(const SourceOp& op) {
  if (!isNarrowed(op, "pad_value")) {
    return {};
  }
  const auto padded = [&](Tensor x, double value) -> Tensor {
    return op.builder.op("pad3d", {{"x", x},
                                   {"paddings", op["paddings"]},
                                   {"mode", op.op.attr("mode")},
                                   {"pad_value", value},
                                   {"data_format", op.op.attr("data_format")}});
  };
  const Tensor x = op["x"];
  const Tensor isBorder = cast(padded(fullLike(x, 0), 1), DType::Bool);
  return where(isBorder, scalarLike(x, op.real("pad_value")), padded(x, 0));
}

/// An RNN's dropout state, which Paddle 3.0 would look for in the weights.
Tensor unsavedParameter(const SourceOp& op) {
  const pir::Value& value = *op.op.results.at(0);
  return value.persistable ? Tensor() : op.builder.full(value.type.dims, 0, value.type.dtype);
}

constexpr auto kOlderForms = std::to_array<Form>({
    {"builtin.parameter", unsavedParameter},
    {"masked_fill", maskedFill},
    {"linear_v2", linear},
    {"range_v2", range},
    {"rms_norm", rmsNorm},
    {"leaky_relu", leakyRelu},
    {"pad3d", padVolume},
    {"floor", wholeAlready},
    {"ceil", wholeAlready},
});

}  // namespace

std::span<const Form> formsForOlderReleases() { return kOlderForms; }

bool suffersFromNarrowing(const pir::Op& op, const Attribute& value) {
  const pir::Value* data = op.operands.empty() ? op.results.at(0) : op.operands.front();
  const DType dtype = data == nullptr ? DType::Undefined : realOf(data->type.dtype);
  const auto changes = [](double number) { return number != static_cast<float>(number) && !std::isnan(number); };
  return (dtype == DType::F64 || isInteger(dtype)) && std::ranges::any_of(value.asFloats(), changes);
}

}  // namespace pirbridge::retargeting
