#include <cmath>

#include "translator/build/resize_size.h"
#include "translator/forward/lowering.h"

namespace pirbridge::rewrites {
namespace {

void stateSize(Call& call, const Ints& size) {
  for (const auto& [name, dim] : sizeAttributes(size)) {
    call.set(name, dim);
  }
}

/// A v1 op has one scale, and keeps it only where sampling by it comes to the same. Paddle 3 always samples by it.
void sampleBySize(const Lowering& op, Call& call, const Image& image, bool hasSize) {
  const double scale = call.constant("scale").asFloat();
  const Floats scales(image.spatial.size(), scale);
  const Tensor scaleTensor = call.tensor("scale_tensor");
  if ((scale > 0 || scaleTensor) && !call.constant("align_corners").asBool() && !op.writtenBefore(3, 0)) {
    call.set("scale", scale > 0 ? scales : Floats());
    return;
  }
  call.set("scale", Floats());
  call.set("scale_tensor", {});
  if (hasSize || (!scaleTensor && scale <= 0)) {
    return;
  }
  if (!scaleTensor && isShortScale(scale) && (scale == std::floor(scale) || call.constant("align_corners").asBool())) {
    call.set("scale", scales);
    return;
  }
  const ScaledSize size = scaledSizeOf(call.tensor("x"), image, scales, leadingScales(scaleTensor, 1), DType::F32);
  call.set("out_size", size.computed);
  stateSize(call, size.known);
}

}  // namespace

/// Serves the resizes and their gradients. With the table argument `by_scale`, the op samples by its scale even where a
/// size is given too.
void interpolate(Lowering& op) {
  Call call = op.mapped();
  const Tensor x = call.tensor("x");
  refuseIf(x.rank() < 3 || x.rank() > 5, "its input has rank {}, not 3, 4 or 5", x.rank());
  const bool hasSize = call.get("size_tensor") || call.get("out_size");
  if (hasSize) {
    // The attributes may say otherwise, and the kernels ignore them.
    stateSize(call, {});
  }
  if (op.argument(0) != "by_scale") {
    sampleBySize(op, call, Image(x.dims(), !namesChannelsFirst(op.text("data_layout"))), hasSize);
  } else if (hasSize && call.constant("align_corners").asBool()) {
    // The scale then has no effect, but Paddle would type the result by it.
    call.set("scale", Floats());
  }
  op.finish(std::move(call));
}

}  // namespace pirbridge::rewrites
