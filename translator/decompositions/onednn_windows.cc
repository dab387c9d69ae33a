// Cures for oneDNN's convolutions, pools and resizes.

#include <algorithm>
#include <bit>
#include <cmath>

#include "translator/decompositions/resize.h"
#include "translator/decompositions/widening.h"
#include "translator/infermeta/dims.h"

namespace pirbridge::decompositions {
namespace {

/// oneDNN is right only where the windows tile the input, and asks that only in the first run.
bool mayPoolUnevenly(const Decomposing& op) {
  const Tensor x = op["x"];
  return op.intsIn("kernel_size") != Ints{1, 1} && !(isKnown(x.dim(2)) && isKnown(x.dim(3)));
}

/// oneDNN pads the end by up to a stride for ceil_mode. It counts all padding, and takes no window of padding alone.
bool mayPadOtherwise(const Decomposing& op, const Ints& kernel, size_t axis) {
  const Ints paddings = op.attr("paddings").asInts();
  const std::string& algorithm = op.text("padding_algorithm");
  const bool isListed = algorithm != "SAME" && algorithm != "VALID";
  const bool hasBothEnds = paddings.size() > 2;
  const int64_t before = isListed ? dimAt(paddings, static_cast<int64_t>(hasBothEnds ? 2 * axis : axis)) : 0;
  const int64_t after = isListed && hasBothEnds ? dimAt(paddings, static_cast<int64_t>(2 * axis + 1)) : before;
  const int64_t overhang =
      op.flag("ceil_mode") ? dimAt(op.attr("strides").asInts(), static_cast<int64_t>(axis)) - 1 : 0;
  const bool isUneven = before != after || algorithm == "SAME";
  // For ceil_mode, it also takes one axis's padding for the other's.
  const bool differs = isUneven || (isListed && std::ranges::count(paddings, before) != std::ssize(paddings));
  const bool countsPadding = op.text("pooling_type") == "avg" && !op.flag("exclusive");
  const int64_t size = op["x"].dim(static_cast<int64_t>(axis) + 2);
  const bool hangsOver = overhang > 0 || (isKnown(size) && size + before + after < kernel[axis]);
  if ((countsPadding && (isUneven || hangsOver)) || (differs && op.flag("ceil_mode"))) {
    return true;
  }
  return std::max(before, after + overhang) >= kernel[axis];
}

/// The scales, if they alone give the result's size and are whole numbers; else nothing.
Ints wholeScales(const Decomposing& op) {
  const Floats scales = op.floats("scale");
  const auto isWhole = [](double scale) { return scale >= 1 && scale < kToEnd && scale == std::floor(scale); };
  if (isGivenSize(op) || op["scale_tensor"] || scales.size() != 2 || !std::ranges::all_of(scales, isWhole)) {
    return {};
  }
  return {static_cast<int64_t>(scales[0]), static_cast<int64_t>(scales[1])};
}

/// The kernel's float arithmetic is exact only for powers of two.
bool repeatsPixels(const Decomposing& op) {
  const Ints scales = wholeScales(op);
  return op.text("interp_method") == "nearest" && !op.flag("align_corners") && !scales.empty() &&
         std::ranges::all_of(scales, [](int64_t scale) { return std::has_single_bit(static_cast<uint64_t>(scale)); });
}

/// oneDNN samples at the pixels' centres and by the ratio of the sizes, whatever the attributes say.
bool samplesAsOneDnn(const Decomposing& op) {
  if (op.text("interp_method") != "bilinear") {
    return repeatsPixels(op);
  }
  // The CPU's kernel takes the first pixel for a result that has only one.
  if (dimAt(op.resultType().dims, -1) == 1 || dimAt(op.resultType().dims, -2) == 1) {
    return false;
  }
  const bool hasScale = op["scale_tensor"] || !op.floats("scale").empty();
  return !op.flag("align_corners") && op.integer("align_mode") == 0 && (!hasScale || !wholeScales(op).empty());
}

/// The numbers for the last two axes change places. Each axis has `count` of them.
Ints withLastAxesSwapped(Ints numbers, int count) {
  refuseIf(std::ssize(numbers) < int64_t{2} * count, "an attribute has fewer numbers than the image has axes");
  const auto last = numbers.end() - count;
  std::swap_ranges(last - count, last, last);
  return numbers;
}

}  // namespace

/// For a convolution of one channel, whose kernel for AVX-512 takes the stride of a single column for that of the rows.
/// With rows and columns swapped, the stride along a row is 1.
void swap_axes_for_single_column(Decomposing& op) {
  const Ints strides = op.attr("strides").asInts();
  const int64_t width = dimAt(op.resultType().dims, -1);
  const bool hasOneChannel = op.integer("groups") == 1 && op["filter"].dim(1) == 1;
  const bool stepsAlongRowsOnly = dimAt(strides, -2) == 1 && dimAt(strides, -1) > 1;
  const bool mayBeOneColumn = (width == 1 || !isKnown(width)) && dimAt(op.resultType().dims, -2) != 1;
  if (!hasOneChannel || !stepsAlongRowsOnly || !mayBeOneColumn || op.text("data_format").ends_with('C')) {
    return;
  }
  if (!isKnown(width)) {
    op.markAsPrecaution();
  }
  const Ints paddings = op.attr("paddings").asInts();
  op.setAttr("paddings", withLastAxesSwapped(paddings, paddings.size() > strides.size() ? 2 : 1));
  op.setAttr("strides", withLastAxesSwapped(strides, 1));
  op.setAttr("dilations", withLastAxesSwapped(op.attr("dilations").asInts(), 1));
  op.set("input", transposedMatrices(op["input"]));
  op.set("filter", transposedMatrices(op["filter"]));
  op.replace(transposedMatrices(op.emitItself()));
}

/// For a convolution.
void widen_for_computed_filter(Decomposing& op) {
  if (op.varies(op["filter"])) {
    widen(op);
  }
}

/// For a convolution whose stride can step over all of a small image, from the padding before it to that after it.
void widen_for_stride_over_image(Decomposing& op) {
  const Ints strides = op.attr("strides").asInts();
  const Ints paddings = op.attr("paddings").asInts();
  if (std::ranges::none_of(paddings, [](int64_t padding) { return padding > 0; })) {
    return;
  }
  for (int axis = 2; axis < op["input"].rank(); ++axis) {
    const int64_t size = op["input"].dim(axis);
    if (op["filter"].dim(axis) == 1 && isKnown(size) && size < dimAt(strides, axis - 2)) {
      widen(op);
      return;
    }
  }
}

void widen_irregular_pool(Decomposing& op) {
  if (op["x"].rank() != 4 || (op.flag("global_pooling") && !op.flag("adaptive"))) {
    return;
  }
  const Ints kernel = op.intsIn("kernel_size");
  if (kernel.size() != 2) {
    op.markAsPrecaution();
    widen(op);
  } else if (op.flag("adaptive") ? mayPoolUnevenly(op)
                                 : mayPadOtherwise(op, kernel, 0) || mayPadOtherwise(op, kernel, 1)) {
    widen(op);
  }
}

/// Writes a nearest-neighbour resize that enlarges by powers of two as a transposed convolution, which oneDNN runs as
/// fast as the resize.
void repeat_pixels(Decomposing& op) {
  const Tensor x = op["x"];
  // Its filter has the area of the scales.
  constexpr int64_t kLargestScale = 64;
  const Ints scales = wholeScales(op);
  if (x.rank() != 4 || op.text("data_format") != "NCHW" || x.dim(1) < 1 || x.value().hasLod || !repeatsPixels(op) ||
      std::ranges::max(scales) > kLargestScale) {
    return;
  }
  const Tensor ones = op.builder().full({x.dim(1), 1, scales[0], scales[1]}, 1.0, x.dtype());
  op.replace(op.builder().op("conv2d_transpose", {{"x", x},
                                                  {"filter", ones},
                                                  {"output_size", Ints()},
                                                  {"strides", scales},
                                                  {"paddings", Ints{0, 0}},
                                                  {"output_padding", Ints()},
                                                  {"padding_algorithm", "EXPLICIT"},
                                                  {"groups", x.dim(1)},
                                                  {"dilations", Ints{1, 1}},
                                                  {"data_format", "NCHW"}}));
}

/// Unlike `widen`, it leaves the scale tensor as it is.
void widen_resize(Decomposing& op) {
  const DType dtype = op["x"].dtype();
  op.set("x", cast(op["x"], isInteger(dtype) ? DType::I32 : DType::F64));
  op.replace(cast(op.emitItself(), dtype));
}

void widen_resize_sampled_otherwise(Decomposing& op) {
  if (!samplesAsOneDnn(op)) {
    widen_resize(op);
  }
}

}  // namespace pirbridge::decompositions
