// Convolutions, in the forms that more runtimes have. All expect the channels first.

#include <algorithm>

#include "translator/decompositions/layers/windows.h"
#include "translator/infermeta/dims.h"

namespace pirbridge::decompositions {
namespace {

using namespace layers;

Slides filterSlidesOf(const Decomposing& op, Tensor x) {
  const Ints& filter = op.ofRank("filter", x.rank()).dims();
  refuseIf(!allKnown(filter) || product(filter) == 0, "the shape of its filter is not known");
  refuseIf(op.integer("groups") < 1 || filter[0] % op.integer("groups") != 0, "its groups do not divide its filter");
  return slidesOf(op, x, subDims(filter, 2, x.rank()));
}

/// A convolution without padding, along the axes of the slides.
Tensor convolved(Tensor x, Tensor filter, const Slides& slides, int64_t groups) {
  Ints strides;
  Ints dilations;
  for (const Slide& slide : slides) {
    strides.push_back(slide.stride);
    dilations.push_back(slide.dilation);
  }
  return x.builder().op(slides.size() == 2 ? "conv2d" : "conv3d", {{"input", x},
                                                                   {"filter", filter},
                                                                   {"strides", strides},
                                                                   {"paddings", Ints(slides.size(), 0)},
                                                                   {"padding_algorithm", "EXPLICIT"},
                                                                   {"dilations", dilations},
                                                                   {"groups", groups},
                                                                   {"data_format", "NCHW"}});
}

/// The spatial size of a transposed convolution's result.
Extents transposedSizeOf(const Decomposing& op, Tensor x, const Slides& slides) {
  const Ints stated = x.rank() == 4 ? Ints() : op.attr("output_size").asInts();
  Extents size = x.rank() == 4 ? extentsOfOperand(op, "output_size") : Extents(stated.begin(), stated.end());
  if (size.empty()) {
    const Ints extra = op.attr("output_padding").asInts();
    for (const Slide& slide : slides) {
      const Extent whole = ((extentOf(x, slide.axis) - 1) * slide.stride) + slide.span();
      size.push_back(whole - slide.before - slide.after + (extra.empty() ? 0 : dimAt(extra, slide.axis - 2)));
    }
  }
  refuseIf(size.size() != slides.size(), "it has {} sizes for {} spatial axes", size.size(), slides.size());
  return size;
}

bool hasOutputSize(const Decomposing& op) {
  if (op.name() == "conv3d_transpose") {
    return op.attr("output_size").size() > 0;
  }
  const Tensor size = op["output_size"];
  return size && (size.type().kind == Type::Kind::List || size.dims() != Ints{0});
}

void dropOutputSize(Decomposing& op) {
  op.setAttr("output_padding", Ints());
  if (op.name() == "conv3d_transpose") {
    op.setAttr("output_size", Ints());
  } else {
    op.set("output_size", op.builder().intArray({}));
  }
}

/// The filter of the plain convolution that does a transposed one's work.
Tensor mirroredFilter(Tensor filter, int64_t groups) {
  const Ints window = subDims(filter.dims(), 2, filter.rank());
  const int64_t inputs = filter.dim(0) / groups;
  const int64_t area = product(window);
  const Tensor swapped = transpose(reshape(filter, Ints{groups, inputs, filter.dim(1), area}), {0, 2, 1, 3});
  const Tensor mirrored = slicesAt(swapped, 3, static_cast<double>(area - 1) - Line::counting(filter.builder(), area));
  return reshape(mirrored, joined({groups * filter.dim(1), inputs}, window));
}

}  // namespace

/// The word is another op that takes the same arguments: `conv2d` for `depthwise_conv2d`.
void convolution_named(Decomposing& op) {
  op.replace(op.builder().emit(op.builder().callLike(op.argument(0), op.source())));
}

/// Writes SAME and VALID as a list of paddings, with one number an axis where that is enough.
void convolution_with_listed_paddings(Decomposing& op) { statePaddings(op, filterSlidesOf(op, slidImageOf(op))); }

void convolution_of_padded_input(Decomposing& op) {
  const Tensor x = slidImageOf(op);
  Slides slides = filterSlidesOf(op, x);
  if (const Tensor padded = withPaddings(x, slides, 0); &padded.value() != &x.value()) {
    op.set("input", padded);
    statePaddings(op, slides);
  }
}

/// One 2-D convolution: the depths of the result join the batch, and those of the window join the channels.
void volume_convolution_by_planes(Decomposing& op) {
  const Tensor x = slidImageOf(op);
  refuseIf(x.rank() != 5, "its input has rank {}, not 5", x.rank());
  Slides slides = filterSlidesOf(op, x);
  const Tensor padded = withPaddings(x, slides, 0);
  const Slide deep = slides[0];
  const Extents dims = extentsOf(padded);
  const Extent depths = deep.placesIn(dims[2]);
  const Tensor filter = flatten(op["filter"], 1, 2);
  const int64_t channels = multiplyDims(filter.dim(1), op.integer("groups"));
  const Tensor taps = tapsOf(padded, deep);
  const Tensor planes = transpose(shaped(taps, {dims[0], channels, depths, dims[3] * dims[4]}), {0, 2, 1, 3});
  const Tensor flat = convolved(shaped(planes, {dims[0] * depths, channels, dims[3], dims[4]}), filter,
                                {slides[1], slides[2]}, op.integer("groups"));
  const Extents size = extentsOf(flat);
  op.replace(transpose(shaped(flat, {dims[0], depths, size[1], size[2], size[3]}), {0, 2, 1, 3, 4}));
}

/// Multiplies the filter by the input's patches. The filter may be computed, even its number of channels.
void convolution_as_product(Decomposing& op) {
  const Tensor x = slidImageOf(op);
  const Tensor filter = op.ofRank("filter", 4);
  const int64_t groups = op.integer("groups");
  Slides slides = slidesOf(op, x, subDims(filter.dims(), 2, 4));
  const Tensor padded = withPaddings(x, slides, 0);
  const Extents dims = extentsOf(padded);
  const Extents size = {slides[0].placesIn(dims[2]), slides[1].placesIn(dims[3])};
  const Extent outputs = extentOf(filter, 0);
  const Extent inputs = product(extentsOf(filter, 1, 4));
  const Tensor patches = shaped(patchesOf(padded, slides), {dims[0], groups, inputs, product(size)});
  const Tensor sums = matmul(shaped(filter, {groups, outputs / groups, inputs}), patches);
  op.replace(shaped(sums, {dims[0], outputs, size[0], size[1]}));
}

/// Computes the whole result of a transposed convolution, and then cuts out or extends what the op asks for.
void transposed_convolution_cropped(Decomposing& op) {
  const Tensor x = slidImageOf(op);
  const Slides slides = filterSlidesOf(op, x);
  const auto isWhole = [](const Slide& slide) {
    return slide.before.isStatic() && slide.before.value() == 0 && slide.after.value() == 0;
  };
  if (std::ranges::all_of(slides, isWhole) && !hasOutputSize(op) && op.attr("output_padding").size() == 0) {
    return;
  }
  const Extents size = transposedSizeOf(op, x, slides);
  Slides unpadded = slides;
  for (Slide& slide : unpadded) {
    slide.before = 0;
    slide.after = 0;
  }
  statePaddings(op, unpadded);
  dropOutputSize(op);
  Tensor result = op.emitItself();
  for (const Slide& slide : slides) {
    const Line positions = Line::counting(op.builder(), size[slide.axis - 2]);
    result = slicesOrFiller(result, slide.axis, positions + Line::of(op.builder(), slide.before), 0);
  }
  op.replace(result);
}

/// Spreads the input out with zeros, and slides the mirrored filter over that.
void transposed_convolution_of_spread_input(Decomposing& op) {
  Tensor x = slidImageOf(op);
  Slides slides = filterSlidesOf(op, x);
  const Extents size = transposedSizeOf(op, x, slides);
  for (Slide& slide : slides) {
    const int64_t reach = slide.span() - 1;
    const auto stride = static_cast<double>(slide.stride);
    const Line numbers = Line::counting(op.builder(), size[slide.axis - 2] + reach);
    const Line spread = numbers + Line::of(op.builder(), slide.before - reach);
    const Line source = quotient(spread, stride);
    const Line isOnElement = isBelow(spread, (source * stride) + 1);
    x = slicesOrFiller(x, slide.axis, ((source + 1) * isOnElement) - 1, 0);
    slide.stride = 1;
  }
  op.replace(convolved(x, mirroredFilter(op["filter"], op.integer("groups")), slides, op.integer("groups")));
}

}  // namespace pirbridge::decompositions
