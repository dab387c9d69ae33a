// Ops that move an image's elements between its axes. None of the steps has a rank above 5.

#include "translator/decompositions/layers/windows.h"
#include "translator/infermeta/image.h"

namespace pirbridge::decompositions {
namespace {

using namespace layers;

/// The batch, the channels, the height and the width.
Extents planeDimsOf(const Decomposing& op) {
  op.ofRank("x", 4);
  return extentsOf(slidImageOf(op));
}

/// The windows of `fold` and `unfold`, whose paddings are top, left, bottom, right.
Slides patchSlidesOf(const Decomposing& op, Tensor image) {
  Slides slides = slidesOf(op, image, op.attr("kernel_sizes").asInts());
  refuseIf(op.attr("paddings").size() != 4, "it does not have four paddings");
  std::swap(slides[0].after, slides[1].before);
  return slides;
}

}  // namespace

void pixel_shuffle_by_transpose(Decomposing& op) {
  const Extents dims = planeDimsOf(op);
  const Extent side = op.integer("upscale_factor");
  const Extent channels = dims[1] / (side * side);
  const Tensor blocks = shaped(op["x"], {dims[0] * channels, side, side, dims[2], dims[3]});
  op.replace(shaped(transpose(blocks, {0, 3, 1, 4, 2}), {dims[0], channels, dims[2] * side, dims[3] * side}));
}

void pixel_unshuffle_by_transpose(Decomposing& op) {
  const Extents dims = planeDimsOf(op);
  const Extent side = op.integer("downscale_factor");
  const Extent height = dims[2] / side;
  const Extent width = dims[3] / side;
  const Tensor blocks = shaped(op["x"], {dims[0] * dims[1], height, side, width, side});
  op.replace(shaped(transpose(blocks, {0, 2, 4, 1, 3}), {dims[0], dims[1] * side * side, height, width}));
}

void channel_shuffle_by_transpose(Decomposing& op) {
  const Extents dims = planeDimsOf(op);
  const Extent groups = op.integer(op.takes("groups") ? "groups" : "group");
  const Tensor grouped = shaped(op["x"], {dims[0], groups, dims[1] / groups, dims[2] * dims[3]});
  op.replace(shaped(transpose(grouped, {0, 2, 1, 3}), dims));
}

void maxout_as_reduction(Decomposing& op) {
  const Tensor x = op.ofRank("x", 4);
  const int axis = normalAxis(op.integer("axis"), 4);
  const Extent size = op.integer("groups");
  Extents dims = extentsOf(x);
  dims[axis] = dims[axis] / size;
  const Extent outer = product(Extents(dims.begin(), dims.begin() + axis + 1));
  const Tensor grouped = shaped(x, {outer, size, product(Extents(dims.begin() + axis + 1, dims.end()))});
  op.replace(shaped(reduce("max", grouped, {1}), dims));
}

/// The first channels come from the frame before, the next ones from the frame after, and the others stay.
void temporal_shift_by_slices(Decomposing& op) {
  const Extents dims = planeDimsOf(op);
  const int64_t frames = op.integer("seg_num");
  const int64_t channels = dims[1].value();
  const double share = scaledDim(channels, op.real("shift_ratio"), DType::F32);
  refuseIf(!(share >= 0 && share <= static_cast<double>(channels)), "its ratio is out of range");
  const Ints bounds = {0, dimFrom(share), std::min(dimFrom(2 * share), channels), channels};
  const Tensor clips = shaped(op["x"], {dims[0] / frames, frames, channels, dims[2] * dims[3]});
  const Tensor padded = pad(clips, {0, 0, 1, 1, 0, 0, 0, 0});
  const Ints firstFrames = {0, 2, 1};
  Tensors parts;
  for (size_t part = 0; part < firstFrames.size(); ++part) {
    if (bounds[part] < bounds[part + 1]) {
      const Tensor own = slice(padded, 2, bounds[part], bounds[part + 1]);
      parts.push_back(slice(own, 1, firstFrames[part], firstFrames[part] + frames));
    }
  }
  op.replace(shaped(concat(parts, 2), dims));
}

void unfold_by_gather(Decomposing& op) {
  const Tensor x = op.ofRank("x", 4);
  op.replace(patchesOf(x, patchSlidesOf(op, x)));
}

/// Each pixel sums the elements of the patches that cover it.
void fold_by_gather(Decomposing& op) {
  const Tensor x = op.ofRank("x", 3);
  const Ints size = op.attr("output_sizes").asInts();
  refuseIf(size.size() != 2, "its result does not have two spatial axes");
  const Slides slides = patchSlidesOf(op, unsqueeze(x, {0}));
  const Extents places = {slides[0].placesIn(size[0]), slides[1].placesIn(size[1])};
  const Extent batch = extentOf(x, 0);
  const Extent channels = extentOf(x, 1) / (slides[0].size * slides[1].size);
  const Tensor taps = shaped(x, {batch * channels, slides[0].size, slides[1].size, places[0], places[1]});
  Tensor image = shaped(transpose(taps, {0, 1, 3, 2, 4}),
                        {batch, channels, places[0] * slides[0].size, places[1] * slides[1].size});
  for (const Slide& slide : slides) {
    const Line count = Line::of(op.builder(), places[slide.axis - 2]);
    const auto stride = static_cast<double>(slide.stride);
    const auto position = [&](const Line& pixel, const Line& tap) {
      const Line start = pixel + Line::of(op.builder(), slide.before) - (tap * static_cast<double>(slide.dilation));
      const Line place = quotient(start, stride);
      const Line covers = isBelow(start, (place * stride) + 1) * isBelow(-1, place) * isBelow(place, count);
      return (((tap * count) + place + 1) * covers) - 1;
    };
    image = reduceGroups("sum", image, slide.axis, {size[slide.axis - 2], slide.size, position});
  }
  op.replace(image);
}

}  // namespace pirbridge::decompositions
