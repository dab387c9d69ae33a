#include <algorithm>
#include <cmath>

#include "translator/forward/lowering.h"
#include "translator/infermeta/image.h"

namespace pirbridge::rewrites {
namespace {

/// With so few binary digits that its product with any dim is the same in float and in double.
bool isShort(double scale) {
  constexpr double kDigits = 256;
  int exponent = 0;
  const double digits = std::frexp(scale, &exponent) * kDigits;
  return digits == std::floor(digits);
}

bool isWhole(double scale) { return scale == std::floor(scale); }

/// Sets out_d, out_h and out_w, from which Paddle types the result of a computed size.
void stateSize(Call& call, const Ints& size) {
  const Ints all = joined(unknownDims(3 - static_cast<int64_t>(size.size())), size);
  call.set("out_d", all[0]);
  call.set("out_h", all[1]);
  call.set("out_w", all[2]);
}

/// Multiplies in float, as the legacy kernels did. Paddle 3.3 multiplies in double, and so makes 6 of 10 * 0.7.
void computeSize(Call& call, const Image& image, const Floats& scales, Tensor scaleTensor) {
  const Tensor x = call.tensor("x");
  const auto axes = static_cast<int64_t>(image.spatial.size());
  Ints known = unknownDims(axes);
  if (!scaleTensor) {
    for (int64_t axis = 0; axis < axes; ++axis) {
      const float scaled = static_cast<float>(image.spatial[axis]) * static_cast<float>(scales.at(axis));
      known[axis] = scaled >= 1 && scaled < static_cast<float>(kToEnd) ? static_cast<int64_t>(scaled) : kUnknown;
    }
    scaleTensor = x.builder().constant({axes}, Floats(scales.begin(), scales.begin() + axes), DType::F32);
  }
  const Tensor spatial = slice(shapeOf(x), 0, image.firstSpatialAxis(), image.firstSpatialAxis() + axes);
  call.set("out_size", cast(cast(spatial, DType::F32) * scaleTensor, DType::I32));
  stateSize(call, known);
}

/// The first `count` scales of a tensor, which may hold one for all axes.
Tensor leadingScales(Tensor scales, int64_t count) {
  return scales && scales.rank() > 0 && scales.dim(0) > count ? slice(scales, 0, 0, count) : scales;
}

/// A v2 op samples by its scale, if it has one, even where a size is given too.
void sampleByScale(Call& call, const Image& image, bool hasSize) {
  const Floats scales = call.constant("scale").asFloats();
  const Tensor scaleTensor = call.tensor("scale_tensor");
  const bool mayRoundOtherwise = scaleTensor || !std::ranges::all_of(scales, isShort);
  if (!hasSize && mayRoundOtherwise && call.tensor("x").builder().targets(Release::V3_3)) {
    computeSize(call, image, scales, leadingScales(scaleTensor, static_cast<int64_t>(image.spatial.size())));
  }
}

/// A v1 op has one scale, and keeps it only where sampling by it comes to the same.
void sampleBySize(Call& call, const Image& image, bool hasSize) {
  const double scale = call.constant("scale").asFloat();
  const Floats scales(image.spatial.size(), scale);
  const Tensor scaleTensor = call.tensor("scale_tensor");
  call.set("scale", Floats());
  call.set("scale_tensor", {});
  if (hasSize || (!scaleTensor && scale <= 0)) {
    return;
  }
  if (!scaleTensor && isShort(scale) && (isWhole(scale) || call.constant("align_corners").asBool())) {
    call.set("scale", scales);
  } else {
    computeSize(call, image, scales, leadingScales(scaleTensor, 1));
  }
}

}  // namespace

/// It serves the gradients too.
void interpolate(Lowering& op) {
  Call call = op.mapped();
  const Tensor x = call.tensor("x");
  refuseIf(x.rank() < 3 || x.rank() > 5, "its input has rank {}, not 3, 4 or 5", x.rank());
  const Image image(x.dims(), !namesChannelsFirst(op.text("data_layout")));
  const bool hasSize = call.get("size_tensor") || call.get("out_size");
  if (hasSize) {
    // The attributes may say otherwise, and the kernels pass over them.
    stateSize(call, {});
  }
  if (op.argument(0) == "by_scale") {
    sampleByScale(call, image, hasSize);
  } else {
    sampleBySize(call, image, hasSize);
  }
  op.finish(std::move(call));
}

}  // namespace pirbridge::rewrites
