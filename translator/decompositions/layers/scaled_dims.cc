// The size of a resize, for runtimes that compute float64 in float32.

#include <cmath>

#include "translator/build/masks.h"
#include "translator/decompositions/resize.h"

namespace pirbridge::decompositions {
namespace {

/// A dim times a scale in float64, rounded down. It is computed in float32, and corrected for each size of an image at
/// which that gives another result.
Tensor scaledAsInFloat64(Tensor dim, double scale) {
  constexpr int64_t kLargestDim = 1 << 14;
  // The first entry keeps the lists from being empty.
  Floats exceptions = {0};
  Floats corrections = {0};
  for (int64_t size = 1; size <= kLargestDim; ++size) {
    const double error =
        std::floor(scaledDim(size, scale, DType::F64)) - std::floor(scaledDim(size, scale, DType::F32));
    if (error != 0) {
      exceptions.push_back(static_cast<double>(size));
      corrections.push_back(error);
    }
  }
  const Tensor matches = unary("relu", 1 - unary("abs", masks::vectorLike(dim, exceptions) - dim));
  const Tensor correction = reduce("sum", matches * masks::vectorLike(dim, corrections), {0}, true);
  return unary("floor", dim * scale) + correction;
}

}  // namespace

/// For a resize to which `resize_size_in(f64)` has given the size that Paddle 3.3 computes from its scales.
void resize_size_without_float64(Decomposing& op) {
  const pir::Op* rounding = Decomposing::makerOf(op["out_size"], "cast");
  const Floats scales = op.floats("scale");
  if (rounding == nullptr || op.operandOf(*rounding, "x").dtype() != DType::F64 || op["scale_tensor"] ||
      scales.empty()) {
    return;
  }
  const Ints axes = resizedImageOf(op).spatialAxes();
  refuseIf(scales.size() < axes.size(), "it has {} scales for {} spatial axes", scales.size(), axes.size());
  const Tensor dims = cast(shapeOf(op["x"]), DType::F32);
  Tensors sizes;
  for (const int64_t axis : axes) {
    sizes.push_back(scaledAsInFloat64(slice(dims, 0, axis, axis + 1), scales[sizes.size()]));
  }
  op.set("out_size", cast(concat(sizes, 0), DType::I32));
}

}  // namespace pirbridge::decompositions
