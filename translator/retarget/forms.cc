#include "translator/retarget/forms.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "compat/signature.h"
#include "translator/build/tensor_ops.h"
#include "translator/infermeta/dims.h"

namespace pirbridge {
namespace {

/// One op of the source, with its operands as tensors.
struct Source {
  Builder& builder;
  const pir::Op& op;

  Tensor operator[](std::string_view name) const { return {builder, op.operand(name)}; }
  bool isMissing() const { return op.signature->op->in(builder.program().release) == nullptr; }
  bool isNarrowed(std::string_view attribute) const {
    return builder.program().release < Release::V3_3 && suffersFromNarrowing(op, op.attr(attribute));
  }
};

Tensor maskedFill(const Source& op) {
  return op.isMissing() ? where(op["mask"], cast(op["value"], op["x"].dtype()), op["x"]) : Tensor();
}

Tensor linear(const Source& op) {
  return op.isMissing() ? matmul(op["input"], op["weight"], false, op.op.attr("transpose_weight").asBool()) + op["bias"]
                        : Tensor();
}

Tensor range(const Source& op) {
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
Tensor rmsNorm(const Source& op) {
  if (op.op.signature->attrs.find("normalized_shape") == nullptr || op.builder.program().release >= Release::V3_3) {
    return {};
  }
  const Tensor x = op["x"];
  const Ints axes = axisRange(-static_cast<int64_t>(op.op.attr("normalized_shape").size()), 0);
  const Tensor normal = x * unary("rsqrt", reduce("mean", x * x, axes, true) + op.op.attr("epsilon").asFloat());
  return op["scale"] ? normal * op["scale"] : normal;
}

Tensor leakyRelu(const Source& op) {
  if (!op.isNarrowed("negative_slope")) {
    return {};
  }
  const Tensor x = op["x"];
  return where(binary("greater_than", x, 0), x, x * scalarLike(x, op.op.attr("negative_slope").asFloat()));
}

Tensor padVolume(const Source& op) {
  if (!op.isNarrowed("pad_value")) {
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
  return where(isBorder, scalarLike(x, op.op.attr("pad_value").asFloat()), padded(x, 0));
}

/// An RNN's dropout state, which Paddle 3.0 would look for in the weights.
Tensor unsavedParameter(const Source& op) {
  const pir::Value& value = *op.op.results.at(0);
  return value.persistable ? Tensor() : op.builder.full(value.type.dims, 0, value.type.dtype);
}

struct Form {
  std::string_view op;
  Tensor (*build)(const Source&);
};

constexpr std::array<Form, 7> kForms = {{
    {"builtin.parameter", unsavedParameter},
    {"masked_fill", maskedFill},
    {"linear_v2", linear},
    {"range_v2", range},
    {"rms_norm", rmsNorm},
    {"leaky_relu", leakyRelu},
    {"pad3d", padVolume},
}};

/// Whether a dim comes out the same whether it is multiplied by the scale in float or in double.
bool roundsAlike(int64_t dim, double scale) {
  constexpr double kFewDigits = 256;
  int exponent = 0;
  const double digits = std::frexp(scale, &exponent) * kFewDigits;
  if (digits == std::floor(digits)) {
    return true;
  }
  const float inFloat = static_cast<float>(dim) * static_cast<float>(scale);
  return isKnown(dim) && std::floor(static_cast<double>(dim) * scale) == std::floor(inFloat);
}

}  // namespace

bool suffersFromNarrowing(const pir::Op& op, const Attribute& value) {
  const pir::Value* data = op.operands.empty() ? op.results.at(0) : op.operands.front();
  const DType dtype = data == nullptr ? DType::Undefined : realOf(data->type.dtype);
  const auto changes = [](double number) { return number != static_cast<float>(number) && !std::isnan(number); };
  return (dtype == DType::F64 || isInteger(dtype)) && std::ranges::any_of(value.asFloats(), changes);
}

Tensor rebuilt(Builder& builder, const pir::Op& op) {
  const compat::PirOp& facts = *op.signature->op;
  const auto* form = std::ranges::find(kForms, facts.pureTwin ? facts.pureTwin->name.view() : op.name(), &Form::op);
  const Tensor result = form == kForms.end() ? Tensor() : form->build({builder, op});
  if (result && facts.overwrites) {
    return builder.op("assign_out_", {{"x", result}, {"output", Tensor(builder, op.operands.at(0))}});
  }
  return result;
}

void keepResizedSize(Builder& builder, const pir::Op& op, Release source, Call& call) {
  if (op.signature->attrs.find("interp_method") == nullptr || !call.takes("scale_tensor")) {
    return;
  }
  const Floats scales = op.attr("scale").asFloats();
  call.set("scale", scales);
  const bool inDouble = source >= Release::V3_3;
  const bool meetsOtherRounding =
      inDouble ? builder.targets(kOldestRelease, Release::V3_2) : builder.targets(Release::V3_3, kNewestRelease);
  if (!meetsOtherRounding || call.get("out_size") || call.get("size_tensor")) {
    return;
  }
  const Tensor x = call.tensor("x");
  const int first = op.attr("data_format").asString().starts_with("NC") ? 2 : 1;
  const Ints spatial = subDims(x.dims(), first, first + x.rank() - 2);
  const auto count = static_cast<int64_t>(spatial.size());
  const DType dtype = inDouble ? DType::F64 : DType::F32;
  Tensor factors = call.tensor("scale_tensor");
  if (!factors) {
    if (scales.size() < spatial.size() || std::ranges::equal(spatial, std::span(scales).first(count), roundsAlike)) {
      return;
    }
    factors = builder.constant({count}, Floats(scales.begin(), scales.begin() + count), dtype);
  }
  // The kernels still sample by the scale when they are given the size.
  const Tensor sizes = cast(slice(shapeOf(x), 0, first, first + count), dtype);
  call.set("out_size", cast(sizes * cast(factors, dtype), DType::I32));
}

}  // namespace pirbridge
