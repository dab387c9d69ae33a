// The interpolations, such as bilinear_interp, and their gradients.

#include <algorithm>

#include "translator/build/masks.h"
#include "translator/build/resize_size.h"
#include "translator/decompositions/resize.h"
#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {
namespace {

bool isGradientOfResize(const Decomposing& op) { return op.takes("output_grad"); }

/// The kernels still sample by the scale when they are given the size.
void giveScaledSize(Decomposing& op, DType dtype) {
  const Image image = resizedImageOf(op);
  const Tensor scaleTensor = leadingScales(op["scale_tensor"], std::ssize(image.spatial));
  const ScaledSize size = scaledSizeOf(op["x"], image, op.floats("scale"), scaleTensor, dtype);
  op.set("out_size", size.computed);
  for (const auto& [name, dim] : sizeAttributes(size.known)) {
    op.setAttr(name, dim.constant());
  }
}

/// The result's spatial size. A scale is applied in `dtype`.
Extents sizeOfResize(Decomposing& op, const Image& image, DType dtype) {
  if (!isGivenSize(op)) {
    if (!isScaled(op)) {
      const Ints stated = {op.integer("out_d"), op.integer("out_h"), op.integer("out_w")};
      return {stated.end() - std::ssize(image.spatial), stated.end()};
    }
    giveScaledSize(op, dtype);
  }
  const Tensor list = op["size_tensor"];
  Extents size = extentsIn(list ? Argument(op.builder().separate(list)) : Argument(op["out_size"]));
  refuseIf(size.size() != image.spatial.size(), "it has {} sizes for {} spatial axes", size.size(),
           image.spatial.size());
  return size;
}

/// The result's spatial size; nothing if it is scaled up, since then only one element gives one.
Extents sizeUnlessEnlarged(Decomposing& op, const Image& image) {
  const Floats scales = op.floats("scale");
  const bool isEnlarged = !isGivenSize(op) && !op["scale_tensor"] && !scales.empty() && std::ranges::min(scales) >= 1;
  return isEnlarged ? Extents() : sizeOfResize(op, image, DType::F32);
}

/// The weight of an element at a distance, which is measured in the filter's steps.
Tensor antialiasingFilter(Tensor distance, bool isCubic) {
  if (!isCubic) {
    return unary("relu", 1 - distance);
  }
  const Tensor inner = (scale(distance, 1.5, -2.5) * distance * distance) + 1;
  const Tensor outer = (distance - 2) * (distance - 2) * scale(distance, -0.5, 0.5);
  const Tensor beyondOne = masks::whereElse(binary("less_than", distance, 2), outer, 0);
  return masks::whereAlike(binary("less_than", distance, 1), inner, beyondOne);
}

/// A matrix with the share of each old element in each new one. `ratio` is the new elements' spacing.
Tensor antialiasingWeights(const Extent& from, const Extent& to, Tensor ratio, bool isCubic) {
  const Tensor centers = (arange(ratio.builder(), to, ratio.dtype()) + 0.5) * ratio;
  const Tensor offsets = (arange(ratio.builder(), from, ratio.dtype()) + 0.5) - unsqueeze(centers, {1});
  const Tensor weights = antialiasingFilter(unary("abs", offsets) / binary("maximum", ratio, 1), isCubic);
  return weights / reduce("sum", weights, {1}, true);
}

/// A spatial axis on which the result has only one element, or may have.
struct ShrunkAxis {
  size_t spatialIndex;
  int64_t axis;
  Extent size;
};

/// Empty for the forms of a linear resize that take such an element from the same place in all releases.
std::vector<ShrunkAxis> shrunkAxesOf(Decomposing& op) {
  if (op.flag("align_corners") || op.integer("align_mode") != 0) {
    return {};
  }
  const Image image = resizedImageOf(op);
  const Extents size = sizeUnlessEnlarged(op, image);
  const Type& resized = isGradientOfResize(op) ? op["output_grad"].type() : op.resultType();
  std::vector<ShrunkAxis> shrunk;
  for (size_t index = 0; index < size.size(); ++index) {
    const int64_t axis = image.spatialAxes().at(index);
    // In a file that Paddle wrote, only the result's type tells what is constant about the size.
    const int64_t declared = op.source().release ? dimAt(resized.dims, axis) : kUnknown;
    const Extent length = isKnown(declared) && isGivenSize(op) ? Extent(declared) : size[index];
    if (!length.isStatic() || length.value() == 1) {
      shrunk.push_back({index, axis, length});
    }
  }
  return shrunk;
}

/// How many of the input's elements along the axis one element of the result spans, as a 0-D float32 tensor.
Tensor spanAlong(const Decomposing& op, Tensor length, size_t spatialIndex) {
  if (const Tensor given = op["scale_tensor"]) {
    const Tensor scales = flatten(cast(given, DType::F32));
    return 1 / element(scales, 0, scales.dim(0) == 1 ? 0 : static_cast<int64_t>(spatialIndex));
  }
  const Floats scales = op.floats("scale");
  return spatialIndex < scales.size() ? scalarLike(length, 1 / scales[spatialIndex]) : length;
}

/// x, interpolated at the middle of the first span along the axis. That axis stays, with size 1.
Tensor middleAlong(const Decomposing& op, Tensor x, const ShrunkAxis& shrunk) {
  const Tensor length = cast(element(shapeOf(x), 0, shrunk.axis), DType::F32);
  const Tensor span = op["size_tensor"] ? length : spanAlong(op, length, shrunk.spatialIndex);
  const Tensor middle = binary("maximum", scale(span, 0.5, -0.5), 0);
  const Tensor below = unary("floor", middle);
  const auto at = [&](Tensor position) {
    return gather(x, unsqueeze(cast(binary("minimum", position, length - 1), DType::I64), {0}), shrunk.axis);
  };
  const Tensor share = cast(middle - below, x.dtype());
  const Tensor lower = at(below) * (1 - share);
  return lower + (at(below + 1) * share);
}

}  // namespace

/// Gives the op its size as an operand where the dtype in which a dim is multiplied by its scale may matter: 10 times
/// a float32 0.7 is 7 in float and 6 in double. The word is that dtype.
void resize_size_in(Decomposing& op) {
  if (!isGivenSize(op) && (op["scale_tensor"] || !std::ranges::all_of(op.floats("scale"), isShortScale))) {
    giveScaledSize(op, op.dtypeArgument(0));
  }
}

/// Cuts the input down to its first element along each axis on which the result has only one.
void resize_to_first_element(Decomposing& op) {
  Ints axes;
  Extents ends;
  for (const ShrunkAxis& shrunk : shrunkAxesOf(op)) {
    axes.push_back(shrunk.axis);
    // Past the end unless the size is 1.
    constexpr int64_t kBeyondAnyAxis = int64_t{1} << 30;
    ends.push_back((shrunk.size - 1) * kBeyondAnyAxis + 1);
  }
  if (axes.empty()) {
    return;
  }
  Builder& builder = op.builder();
  const Call cut = builder.call("slice", {{"input", op["x"]},
                                          {"starts", Ints(axes.size(), 0)},
                                          {"ends", intList(ends)},
                                          {"axes", axes},
                                          {"infer_flags", Ints(axes.size(), -1)},
                                          {"decrease_axis", Ints()}});
  op.set("x", builder.emit(cut));
  if (isGradientOfResize(op)) {
    Call restore = builder.callLike("slice_grad", cut);
    restore.set("out_grad", op.emitItself().at(0));
    op.replace(builder.emit(std::move(restore)));
  }
}

/// Puts the interpolated middle in the place of the input along each axis on which the result has only one element.
void resize_to_middle_element(Decomposing& op) {
  for (const ShrunkAxis& shrunk : shrunkAxesOf(op)) {
    const Tensor x = op["x"];
    if (isGradientOfResize(op)) {
      refuseIf(shrunk.size.isStatic() && x.dim(shrunk.axis) != 1,
               "it shrinks an axis to one element, whose gradient the target release sends elsewhere");
      continue;
    }
    const Tensor middle = middleAlong(op, x, shrunk);
    op.set("x",
           shrunk.size.isStatic() ? middle : where(binary("equal", shrunk.size.tensor(op.builder()), 1), middle, x));
  }
}

/// Each axis is resized by a product with a matrix.
void interp_antialias(Decomposing& op) {
  Tensor x = op.ofRank("x", 4);
  refuseIf(!isFloating(x.dtype()) || op["scale_tensor"], "it is rebuilt only for floats, and not for a computed scale");
  const Image image = resizedImageOf(op);
  const Floats scales = op.floats("scale");
  const Extents size = sizeOfResize(op, image, DType::F64);
  for (size_t index = 0; index < size.size(); ++index) {
    const int64_t axis = image.spatialAxes()[index];
    const Extent from = extentOf(x, axis);
    Tensor ratio;
    if (op.flag("align_corners")) {
      const Tensor gaps = masks::numberLike(x, size[index] - 1);
      ratio = masks::whereElse(binary("greater_than", gaps, 0), masks::numberLike(x, from - 1) / gaps, 0);
    } else if (scales.empty() || op["size_tensor"]) {
      ratio = masks::numberLike(x, from) / masks::numberLike(x, size[index]);
    } else {
      ratio = scalarLike(x, 1 / scales[std::min(index, scales.size() - 1)]);
    }
    const Tensor weights = antialiasingWeights(from, size[index], ratio, op.text("interp_method") == "bicubic");
    Ints swapped = axisRange(0, x.rank());
    std::swap(swapped[axis], swapped.back());
    x = transpose(matmul(transpose(x, swapped), weights, false, true), swapped);
  }
  op.replace(x);
}

}  // namespace pirbridge::decompositions
