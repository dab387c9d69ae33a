// The interpolations, in the forms that more runtimes have.

#include <algorithm>
#include <cmath>
#include <optional>

#include "translator/build/resize_size.h"
#include "translator/decompositions/layers/line.h"
#include "translator/decompositions/resize.h"

namespace pirbridge::decompositions {
namespace {

using namespace layers;

struct ResizedAxis {
  int64_t axis;
  Extent from;
  Extent to;
  /// Where the kernel samples by a scale, and not by the two sizes.
  std::optional<Line> scale;
};

std::optional<Line> scaleAlong(const Decomposing& op, int64_t index) {
  if (op["size_tensor"] || !isScaled(op)) {
    return std::nullopt;
  }
  if (const Tensor given = op["scale_tensor"]) {
    const Tensor scales = flatten(given);
    refuseIf(!isKnown(scales.dim(0)), "the number of its scales is not known");
    const int64_t at = scales.dim(0) == 1 ? 0 : index;
    return Line(slice(scales, 0, at, at + 1));
  }
  const Floats scales = op.floats("scale");
  refuseIf(index >= std::ssize(scales) || !(scales[index] > 0 && scales[index] < kToEnd), "a scale is out of range");
  return scales[index];
}

Extents givenSizeOf(const Decomposing& op, const Image& image) {
  const Tensor list = op["size_tensor"];
  Tensor vector = op["out_size"];
  if (!list && vector.dims() == Ints{kUnknown}) {
    vector = reshape(vector, Ints{std::ssize(image.spatial)});
  }
  Extents size = extentsIn(list ? Argument(op.builder().separate(list)) : Argument(vector));
  refuseIf(size.size() != image.spatial.size(), "it has {} sizes for {} spatial axes", size.size(),
           image.spatial.size());
  const Ints typed = Image(op.resultType().dims, image.channelsLast).spatial;
  for (size_t index = 0; index < size.size(); ++index) {
    size[index] = !size[index].isStatic() && dimAt(typed, index) > 0 ? typed[index] : size[index];
  }
  return size;
}

std::vector<ResizedAxis> resizedAxesOf(const Decomposing& op) {
  const Image image = resizedImageOf(op);
  const Extents given = isGivenSize(op) ? givenSizeOf(op, image) : Extents();
  const Ints stated = {op.integer("out_d"), op.integer("out_h"), op.integer("out_w")};
  std::vector<ResizedAxis> axes;
  for (const int64_t axis : image.spatialAxes()) {
    const int64_t index = std::ssize(axes);
    ResizedAxis resized = {axis, extentOf(op["x"], axis), dimAt(stated, index - std::ssize(image.spatial)),
                           scaleAlong(op, index)};
    if (!given.empty()) {
      resized.to = given[index];
    } else if (resized.scale) {
      resized.to = (Line::of(op.builder(), resized.from) * *resized.scale).extent();
    }
    axes.push_back(resized);
  }
  return axes;
}

/// Whether the scale, if there is one, gives the same samples as the two sizes.
bool samplesBySizes(const Decomposing& op, const ResizedAxis& resized) {
  if (!resized.scale || op.flag("align_corners")) {
    return true;
  }
  if (resized.from.isStatic() && resized.to.isStatic()) {
    return (1 / *resized.scale).is(Line::of(op.builder(), resized.from) / Line::of(op.builder(), resized.to));
  }
  return !op["out_size"] && resized.scale->is(roundedDown(*resized.scale));
}

/// The result's size, with the op's sizes and scales taken away.
Extents takeSizeOf(Decomposing& op) {
  Extents size;
  for (const ResizedAxis& resized : resizedAxesOf(op)) {
    refuseIf(!samplesBySizes(op, resized), "it samples by a scale that is not the ratio of its sizes");
    size.push_back(resized.to);
  }
  for (const std::string_view operand : {"out_size", "size_tensor", "scale_tensor"}) {
    op.set(operand, {});
  }
  op.setAttr("scale", Floats());
  Ints known;
  for (const Extent& extent : size) {
    known.push_back(extent.isStatic() ? extent.value() : kUnknown);
  }
  for (const auto& [name, dim] : sizeAttributes(known)) {
    op.setAttr(name, dim.constant());
  }
  return size;
}

/// 1 if any axis changes its size, and else 0: the kernel then copies its input, whatever the scales are.
Line changesSize(Builder& builder, const std::vector<ResizedAxis>& axes) {
  Line squares = 0;
  for (const ResizedAxis& resized : axes) {
    const Line growth = Line::of(builder, resized.to - resized.from);
    const Line square = growth * growth;
    if (isBelow(0, square).is(1)) {
      return 1;
    }
    squares = square + squares;
  }
  return lesser(squares, 1);
}

/// The distance between two samples, in elements of the input.
Line spacingOf(const Decomposing& op, const ResizedAxis& resized, const Line& changes) {
  const Line from = Line::of(op.builder(), resized.from);
  const Line to = Line::of(op.builder(), resized.to);
  if (op.flag("align_corners")) {
    return (from - 1) / greater(to - 1, 1);
  }
  const Line spacing = resized.scale ? ((1 / *resized.scale) * changes) + (1 - changes) : from / to;
  return spacing * isBelow(1, to);
}

/// The weight of an element at that distance from a bicubic sample: up to 1 if it is near, and else from 1 to 2.
Line cubicWeight(const Line& distance, bool isNear) {
  constexpr double kSharpness = -0.75;
  if (isNear) {
    return (((distance * (kSharpness + 2)) - (kSharpness + 3)) * distance * distance) + 1;
  }
  const Line pastEnd = distance - 2;
  return (distance - 1) * pastEnd * pastEnd * kSharpness;
}

Tensor resizedAlong(const Decomposing& op, Tensor x, const ResizedAxis& resized, const Line& spacing) {
  const std::string& method = op.text("interp_method");
  const bool alignsCorners = op.flag("align_corners");
  const Line numbers = Line::counting(op.builder(), resized.to);
  const Line last = Line::of(op.builder(), resized.from) - 1;
  if (method == "nearest") {
    // Adding one half itself would carry the largest number below it up to 1.
    const Line rounded = roundedDown((numbers * spacing) + (alignsCorners ? std::nextafter(0.5F, 0.0F) : 0));
    return slicesAt(x, resized.axis, lesser(rounded, last));
  }
  const bool isCubic = method == "bicubic";
  const bool usesCentres = !alignsCorners && (isCubic || op.integer("align_mode") == 0);
  Line samples = usesCentres ? ((numbers + 0.5) * spacing) - 0.5 : numbers * spacing;
  samples = isCubic ? samples : greater(samples, 0);
  const Line below = roundedDown(samples);
  const Line past = samples - below;
  const std::vector<Line> weights = isCubic ? std::vector{cubicWeight(past + 1, false), cubicWeight(past, true),
                                                          cubicWeight(1 - past, true), cubicWeight(2 - past, false)}
                                            : std::vector{1 - past, past};
  Tensor sum;
  double offset = isCubic ? -1 : 0;
  for (const Line& weight : weights) {
    const Tensor elements = slicesAt(x, resized.axis, within(below + offset++, 0, last));
    const Tensor term = elements * weight.along(x, resized.axis);
    sum = sum ? sum + term : term;
  }
  return sum;
}

}  // namespace

/// Puts a size that is known into the attributes, in the place of operands and scales.
void resize_to_stated_size(Decomposing& op) {
  if (isGivenSize(op) || isScaled(op)) {
    refuseIf(!std::ranges::all_of(takeSizeOf(op), &Extent::isStatic), "the size of its result is not known");
  }
}

/// Gives the size as one int32 tensor, in the place of a list of tensors, scales or attributes.
void resize_to_size_operand(Decomposing& op) {
  if (op["out_size"] && op["out_size"].dtype() == DType::I32 && !op["size_tensor"] && !isScaled(op)) {
    return;
  }
  const Extents size = takeSizeOf(op);
  const Argument list = intList(size);
  op.set("out_size", list.isTensor() ? cast(list.tensor(), DType::I32)
                                     : op.builder().constant({std::ssize(size)}, list.constant(), DType::I32));
}

/// Gathers and weighs the neighbours of the samples, along one axis at a time.
void resize_axis_by_axis(Decomposing& op) {
  const DType dtype = op["x"].dtype();
  // The kernels go by the method, whatever the op is called.
  const std::string& method = op.text("interp_method");
  const bool isNearest = method == "nearest";
  refuseIf(!isNearest && !method.ends_with("linear") && method != "bicubic", "its method is {}", quoted(method));
  refuseIf(!isNearest && !isFloating(dtype), "Paddle rounds the integers that it interpolates in its own way");
  Tensor x = isNearest || dtype == DType::F64 ? op["x"] : cast(op["x"], DType::F32);
  const std::vector<ResizedAxis> axes = resizedAxesOf(op);
  const Line changes = changesSize(op.builder(), axes);
  // The last axis is the slowest to gather along, so it goes first, while an image that grows is still small.
  for (auto resized = axes.rbegin(); resized != axes.rend(); ++resized) {
    const Line spacing = spacingOf(op, *resized, changes);
    const bool stays = resized->from.isStatic() && resized->to.isStatic() &&
                       resized->from.value() == resized->to.value() && (spacing.is(1) || resized->to.value() == 1);
    x = stays ? x : resizedAlong(op, x, *resized, spacing);
  }
  op.replace(&x.value() == &op["x"].value() ? copy(x) : cast(x, dtype));
}

}  // namespace pirbridge::decompositions
