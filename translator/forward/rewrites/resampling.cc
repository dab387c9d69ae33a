#include <algorithm>
#include <bit>
#include <cmath>

#include "translator/build/rounding.h"
#include "translator/forward/lowering.h"
#include "translator/infermeta/image.h"

namespace pirbridge::rewrites {
namespace {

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
  if (hasSize && call.constant("align_corners").asBool()) {
    // The scale then plays no part, but Paddle would type the result by it.
    call.set("scale", Floats());
  }
  const bool mayRoundOtherwise = scaleTensor || !std::ranges::all_of(scales, isShortScale);
  if (!hasSize && mayRoundOtherwise && call.tensor("x").builder().targets(call.tensor("x").builder().release("3.3"))) {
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
  if (!scaleTensor && isShortScale(scale) && (isWhole(scale) || call.constant("align_corners").asBool())) {
    call.set("scale", scales);
  } else {
    computeSize(call, image, scales, leadingScales(scaleTensor, 1));
  }
}

/// For an axis of the result that has one element, the legacy kernels took the input's first. Paddle 3.3 takes the
/// middle in these forms.
bool centresSingleElements(Lowering& op, const Call& call) {
  const bool isAffected = call.name() == "linear_interp" || call.name().starts_with("trilinear_interp");
  return isAffected && !op.flag("align_corners") && op.integer("align_mode") == 0 &&
         op.builder().targets(op.builder().release("3.3"));
}

/// The result's spatial size; nothing if it is scaled up, since then only one element gives one.
Extents sizeUnlessEnlarged(Call& call, const Image& image) {
  if (!call.get("size_tensor") && !call.get("out_size")) {
    const Floats scales = call.constant("scale").asFloats();
    if (scales.empty()) {
      const Ints stated = {call.constant("out_d").asInt(), call.constant("out_h").asInt(),
                           call.constant("out_w").asInt()};
      return {stated.end() - static_cast<std::ptrdiff_t>(image.spatial.size()), stated.end()};
    }
    if (std::ranges::min(scales) >= 1) {
      return {};
    }
    computeSize(call, image, scales, {});
  }
  return extentsIn(call.get(call.get("size_tensor") ? "size_tensor" : "out_size"));
}

/// Cuts the input down to its first element along each axis on which the result has only one.
void finishKeepingFirstElements(Lowering& op, Call call, const Image& image) {
  const Extents size = sizeUnlessEnlarged(call, image);
  Ints axes;
  Extents ends;
  for (size_t axis = 0; axis < size.size(); ++axis) {
    if (!size[axis].isStatic() || size[axis].value() == 1) {
      axes.push_back(image.spatialAxes().at(axis));
      // Past the end unless the size is 1.
      constexpr int64_t kBeyondAnyAxis = int64_t{1} << 30;
      ends.push_back((size[axis] - 1) * kBeyondAnyAxis + 1);
    }
  }
  if (axes.empty()) {
    op.finish(std::move(call));
    return;
  }
  const Call cut = op.builder().call("slice", {{"input", call.tensor("x")},
                                               {"starts", Ints(axes.size(), 0)},
                                               {"ends", intList(ends)},
                                               {"axes", axes},
                                               {"infer_flags", Ints(axes.size(), -1)},
                                               {"decrease_axis", Ints()}});
  call.set("x", op.run(cut).at(0));
  const bool isGradient = call.takes("output_grad");
  Results results = op.run(std::move(call));
  if (isGradient) {
    Call restore = op.builder().callLike("slice_grad", cut);
    restore.set("out_grad", results.at(0));
    results.replace("x_grad", op.run(std::move(restore)));
  }
  op.bind(results);
}

/// The predictor of Paddle 3.3 cannot pass a resize's attributes to oneDNN, which it uses by default.
bool failsInOneDnn(const Lowering& op, const Call& call) {
  const bool hasOneDnnKernel = call.name() == "nearest_interp" || call.name() == "bilinear_interp";
  return hasOneDnnKernel && call.tensor("x").dtype() == DType::F32 && op.servesPredictorOf(op.builder().release("3.3"));
}

/// Whether a resize just repeats each pixel. The kernel's float arithmetic is exact only for powers of two.
bool repeatsPixels(const Call& call) {
  if (call.name() != "nearest_interp" || call.tensor("x").rank() != 4 || call.constant("align_corners").asBool() ||
      call.get("size_tensor") || call.get("out_size") || call.get("scale_tensor")) {
    return false;
  }
  const Floats scales = call.constant("scale").asFloats();
  return scales.size() == 2 && std::ranges::all_of(scales, [](double scale) {
           return scale >= 1 && scale < kToEnd && isWhole(scale) && std::has_single_bit(static_cast<uint64_t>(scale));
         });
}

Tensor repeatPixels(Tensor x, int rowAxis, const Floats& scales) {
  Ints shape(x.rank() + 2, -1);
  shape[rowAxis + 1] = static_cast<int64_t>(scales[0]);
  shape[rowAxis + 3] = static_cast<int64_t>(scales[1]);
  const Tensor repeated = expand(unsqueeze(x, {rowAxis + 1, rowAxis + 3}), shape);
  return flatten(flatten(repeated, rowAxis + 2, rowAxis + 3), rowAxis, rowAxis + 1);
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
  if (failsInOneDnn(op, call)) {
    // An expand would pass on a LoD, which a resize drops.
    if (repeatsPixels(call) && op.declaredLodLevel("X") == 0) {
      op.output("Out", repeatPixels(x, image.firstSpatialAxis(), call.constant("scale").asFloats()));
      return;
    }
    op.warn("Paddle 3.3's predictor runs this resize only with oneDNN off: call config.disable_mkldnn()");
  }
  if (centresSingleElements(op, call)) {
    finishKeepingFirstElements(op, std::move(call), image);
  } else {
    op.finish(std::move(call));
  }
}

/// Since Paddle 3.2 a point halfway between two pixels goes to the even one, so the grid is first moved to the centres
/// of the pixels that the legacy kernel chose. It serves the gradient too, which is zero for the grid.
void sample_nearest(Lowering& op) {
  Call call = op.mapped();
  if (call.takes("out_grad")) {
    call.keep("x_grad");
  }
  if (op.builder().targets(op.builder().release("3.2"), op.builder().release("3.3"))) {
    snapGrid(call, true);
  }
  op.finish(std::move(call));
}

}  // namespace pirbridge::rewrites
