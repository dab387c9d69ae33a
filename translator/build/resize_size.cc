#include "translator/build/resize_size.h"

#include <cmath>

#include "translator/infermeta/dims.h"

namespace pirbridge {

bool isShortScale(double scale) {
  constexpr double kDigits = 256;
  int exponent = 0;
  const double digits = std::frexp(scale, &exponent) * kDigits;
  return digits == std::floor(digits);
}

Tensor leadingScales(Tensor scales, int64_t count) {
  return scales && scales.rank() > 0 && scales.dim(0) > count ? slice(scales, 0, 0, count) : scales;
}

ScaledSize scaledSizeOf(Tensor x, const Image& image, const Floats& scales, Tensor scaleTensor, DType dtype) {
  const auto axes = std::ssize(image.spatial);
  Ints known = unknownDims(axes);
  if (!scaleTensor) {
    expect(std::ssize(scales) >= axes, "{} scales do not fit {} spatial axes", scales.size(), axes);
    for (int64_t axis = 0; axis < axes; ++axis) {
      const double scaled = scaledDim(image.spatial[axis], scales[axis], dtype);
      known[axis] = scaled >= 1 && scaled < kToEnd ? static_cast<int64_t>(scaled) : kUnknown;
    }
    scaleTensor = x.builder().constant({axes}, Floats(scales.begin(), scales.begin() + axes), dtype);
  }
  const Tensor spatial = slice(shapeOf(x), 0, image.firstSpatialAxis(), image.firstSpatialAxis() + axes);
  const Tensor dims = cast(spatial, dtype);
  return {cast(dims * cast(scaleTensor, dtype), DType::I32), known};
}

std::array<NamedArgument, 3> sizeAttributes(const Ints& size) {
  expect(size.size() <= 3, "an image has at most 3 spatial axes, not {}", size.size());
  const Ints all = joined(unknownDims(3 - std::ssize(size)), size);
  return {{{"out_d", all[0]}, {"out_h", all[1]}, {"out_w", all[2]}}};
}

}  // namespace pirbridge
