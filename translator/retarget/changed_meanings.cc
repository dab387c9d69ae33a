#include <algorithm>
#include <array>
#include <cmath>

#include "translator/build/rounding.h"
#include "translator/infermeta/image.h"
#include "translator/retarget/source_op.h"

namespace pirbridge::retargeting {
namespace {

Tensor equality(const SourceOp& op) {
  const Tensor x = op["x"];
  const Tensor y = op["y"];
  if (!op.crosses(op.builder.release("3.1")) || (x.dtype() != DType::F32 && x.dtype() != DType::F64) ||
      x.dtype() != y.dtype()) {
    return {};
  }
  const Tensor same = op.from < op.builder.release("3.1")
                          ? nearlyEqual(x, y)
                          : binary("logical_and", binary("less_equal", x, y), binary("greater_equal", x, y));
  return op.name() == "equal" ? same : unary("logical_not", same);
}

Tensor rounding(const SourceOp& op) {
  const Tensor x = op["x"];
  const int64_t decimals = op.op.attr("decimals").asInt();
  if (isInteger(x.dtype())) {
    return decimals >= 0 ? copy(x) : Tensor();
  }
  if (!op.crosses(op.builder.release("3.1"))) {
    return {};
  }
  const auto rounded = op.from < op.builder.release("3.1") ? roundedHalfAway : roundedHalfToEven;
  const Tensor wide = x.dtype() == DType::F64 ? x : cast(x, DType::F32);
  if (decimals == 0) {
    return cast(rounded(wide), x.dtype());
  }
  const Tensor power = scalarLike(wide, std::pow(10.0, std::abs(static_cast<double>(decimals))));
  return cast(decimals > 0 ? rounded(wide * power) / power : rounded(wide / power) * power, x.dtype());
}

Tensor matrixRank(const SourceOp& op) {
  if (!op.crosses(op.builder.release("3.1"))) {
    return {};
  }
  op.builder.singleRelease("matrix_rank gives int32 in 3.0 and int64 later");
  Call call = op.builder.call(op.name());
  for (const compat::ValueSpec& spec : op.op.signature->operands) {
    call.set(spec.name, op[spec.name]);
  }
  for (const compat::AttrSpec& spec : op.op.signature->attrs) {
    call.set(spec.name, op.op.attr(spec.name));
  }
  return cast(op.builder.emit(std::move(call)), op.from < op.builder.release("3.1") ? DType::I32 : DType::I64);
}

void keepNearestPixels(const SourceOp& op, Call& call) {
  if (op.op.attr("mode").asString() == "nearest" && op.crosses(op.builder.release("3.2"))) {
    snapGrid(call, op.from < op.builder.release("3.2"));
  }
}

/// Whether a dim comes out the same whether it is multiplied by the scale in float or in double.
bool roundsAlike(int64_t dim, double scale) {
  const float inFloat = static_cast<float>(dim) * static_cast<float>(scale);
  return isShortScale(scale) || (isKnown(dim) && std::floor(static_cast<double>(dim) * scale) == std::floor(inFloat));
}

Image imageIn(const SourceOp& op, const Ints& dims) {
  return {dims, !op.op.attr("data_format").asString().starts_with("NC")};
}

/// Paddle 3.3 multiplies a dim by its scale in double, so the size is given as an operand where that shows.
void keepResizedSize(const SourceOp& op, Call& call) {
  if (!op.crosses(op.builder.release("3.3")) || call.get("out_size") || call.get("size_tensor")) {
    return;
  }
  const Tensor x = op["x"];
  const Floats scales = op.op.attr("scale").asFloats();
  const Image image = imageIn(op, x.dims());
  const auto count = static_cast<int64_t>(image.spatial.size());
  const DType dtype = op.from >= op.builder.release("3.3") ? DType::F64 : DType::F32;
  Tensor factors = op["scale_tensor"];
  if (!factors) {
    if (scales.size() < count || std::ranges::equal(image.spatial, std::span(scales).first(count), roundsAlike)) {
      return;
    }
    factors = op.builder.constant({count}, Floats(scales.begin(), scales.begin() + count), dtype);
  }
  // The kernels still sample by the scale when they are given the size.
  const Tensor sizes = cast(slice(shapeOf(x), 0, image.firstSpatialAxis(), image.firstSpatialAxis() + count), dtype);
  call.set("out_size", cast(sizes * cast(factors, dtype), DType::I32));
}

/// Where an axis shrinks to one element, Paddle 3.3 takes the middle and earlier releases the first.
void keepLinearResize(const SourceOp& op, Call& call) {
  if (op.crosses(op.builder.release("3.3")) && !op.flag("align_corners") && op.op.attr("align_mode").asInt() == 0) {
    const auto keepsSeveral = [](int64_t before, int64_t after) { return after != 1 || before == 1; };
    refuseIf(!std::ranges::equal(imageIn(op, op["x"].dims()).spatial, imageIn(op, op.resultType().dims).spatial,
                                 keepsSeveral),
             "it shrinks an axis to one element, which Paddle 3.3 takes from elsewhere than earlier releases");
  }
  keepResizedSize(op, call);
}

constexpr auto kChangedMeanings = std::to_array<Form>({
    {"equal", equality},
    {"not_equal", equality},
    {"round", rounding},
    {"matrix_rank", matrixRank},
    {"matrix_rank_tol", matrixRank},
    {"matrix_rank_atol_rtol", matrixRank},
    {"grid_sample", nullptr, keepNearestPixels},
    {"nearest_interp", nullptr, keepResizedSize},
    {"bilinear_interp", nullptr, keepResizedSize},
    {"bicubic_interp", nullptr, keepResizedSize},
    {"linear_interp", nullptr, keepLinearResize},
    {"trilinear_interp", nullptr, keepLinearResize},
});

}  // namespace

std::span<const Form> formsThatKeepMeaning() { return kChangedMeanings; }

}  // namespace pirbridge::retargeting
