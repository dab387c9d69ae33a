// Pooling over regions of interest.

#include "translator/build/box_math.h"
#include "translator/build/masks.h"
#include "translator/build/rounding.h"
#include "translator/decompositions/detection/selection.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {
namespace {

using namespace selection;

/// The op's boxes, and a spare last one that belongs to no image, since a level of a pyramid often has none.
struct Regions {
  explicit Regions(const Decomposing& op) {
    refuseIf(!op["boxes_num"], "it tells the images apart by a LoD");
    const Tensor given = op.ofRank("boxes", 2);
    corners = concat({given, op.builder().constant({1, 4}, Floats{0, 0, 1, 1}, given.dtype())}, 0);
    byImage = membershipByCounts(op["boxes_num"], extentOf(corners, 0));
    real = positionsIn(reduce("sum", byImage, {0}));
  }

  Tensor corners;
  /// A mask [images, regions].
  Tensor byImage;
  /// The positions of all but the spare one.
  Tensor real;
};

/// The last bit of a bin's size can move its edge by a pixel, and OpenVINO divides by multiplying with the inverse. So
/// only a small remainder is divided, whose error is lost in the sum.
Tensor nearestQuotient(Tensor x, double divisor) {
  constexpr double kGrid = 1024;
  const Tensor coarse = unary("floor", x * (kGrid / divisor)) * (1 / kGrid);
  return coarse + (x - coarse * divisor) / divisor;
}

/// The bins of each region along one axis of the op's x. Both tensors are [regions, bins], and lie inside x.
struct PixelBins {
  /// The edges are `start + size * i`, rounded outwards, and then moved by `origin`.
  PixelBins(const Decomposing& op, int axis, Tensor origin, Tensor start, Tensor length)
      : pixels(extentOf(op.ofRank("x", 4), axis)) {
    const int64_t count = op.integer(axis == 2 ? "pooled_height" : "pooled_width");
    refuseIf(count <= 0, "it cannot have {} bins", count);
    const Tensor places = arange(op.builder(), count, start.dtype());
    const Tensor size = nearestQuotient(length, static_cast<double>(count));
    const auto inside = [&](Tensor edge) {
      return binary("minimum", binary("maximum", edge + origin, 0), masks::numberLike(edge, pixels));
    };
    first = inside(unary("floor", size * places + start));
    end = inside(unary("ceil", size * (places + 1) + start));
  }

  Tensor lengths() const { return binary("maximum", end - first, 0); }

  /// A mask [regions, bins, pixels].
  Tensor covered() const {
    const Tensor each = arange(first.builder(), pixels, first.dtype());
    const Tensor fromFirst = maskOf("less_equal", unsqueeze(first, {2}), each);
    return cast(fromFirst * maskOf("greater_than", unsqueeze(end, {2}), each), first.dtype());
  }

  /// The pixels of each bin, [regions, bins, most], in int64. A short bin repeats its last one.
  Tensor members() const {
    const Extent most(cast(binary("maximum", reduce("max", lengths(), {}), 1), DType::I64));
    const Tensor onward = unsqueeze(first, {2}) + arange(first.builder(), most, first.dtype());
    return cast(binary("maximum", binary("minimum", onward, unsqueeze(end - 1, {2})), 0), DType::I64);
  }

  Extent pixels;
  Tensor first;
  Tensor end;
};

/// The number of pixels in each bin: [regions, 1, rows, columns].
Tensor binAreas(const PixelBins& rows, const PixelBins& columns) {
  const Tensor heights = unsqueeze(rows.lengths(), {1, 3});
  return heights * unsqueeze(columns.lengths(), {1, 2});
}

}  // namespace

/// For a runtime whose roi_align takes one image. Each region is pooled in the channels of all, and keeps its own.
void roi_align_of_one_image(Decomposing& op) {
  const Tensor x = op.ofRank("x", 4);
  const Extents sizes = extentsOf(x);
  const Regions regions(op);
  const Extent count = extentOf(regions.corners, 0);
  Call call = op.builder().callLike("roi_align", op.source());
  call.set("x", reshape(x, intList({1, sizes[0] * sizes[1], sizes[2], sizes[3]})));
  call.set("boxes", regions.corners);
  call.set("boxes_num", reshape(cast(count.tensor(op.builder()), DType::I32), Ints{1}));
  const Tensor everywhere = op.builder().emit(std::move(call));
  const Argument shape = intList({-1, sizes[1], op.integer("pooled_height"), op.integer("pooled_width")});
  const Tensor own = times(arange(op.builder(), count), sizes[0]) + imagesIn(regions.byImage);
  op.replace(gather(reshape(everywhere, shape), gather(own, regions.real)));
}

/// `aligned` moves a region by half a pixel, and lets it be smaller than one.
void roi_align_as_aligned(Decomposing& op) {
  if (op.flag("aligned")) {
    return;
  }
  const Tensors corners = split(op.ofRank("boxes", 2) * op.real("spatial_scale"), {2, 2}, 1);
  op.set("boxes", concat({corners[0], binary("maximum", corners[1], corners[0] + 1)}, 1) + 0.5);
  op.setAttr("spatial_scale", 1.0);
  op.setAttr("aligned", true);
}

void pools_one_image(Decomposing& op) { refuseIf(op.ofRank("x", 4).dim(0) != 1, "its batch is not known to be 1"); }

void roi_pool_by_gathering(Decomposing& op) {
  const Tensor x = op.ofRank("x", 4);
  const Extents sizes = extentsOf(x);
  const Regions regions(op);
  const boxes::Boxes rounded = boxes::Boxes::of(roundedHalfAway(regions.corners * op.real("spatial_scale")));
  const auto binsOf = [&](int axis, const boxes::Span& span) {
    return PixelBins(op, axis, span.low, scalarLike(span.low, 0), binary("maximum", span.length(1), 1));
  };
  const PixelBins rows = binsOf(2, rounded.y);
  const PixelBins columns = binsOf(3, rounded.x);
  const Tensor lines = rows.members() + unsqueeze(times(imagesIn(regions.byImage), sizes[2]), {1, 2});
  const Tensor across = columns.members();
  const Tensor places = unsqueeze(times(lines, sizes[3]), {2, 4}) + unsqueeze(across, {1, 3});
  const Tensor pixels = gather(flatten(transpose(x, {0, 2, 3, 1}), 0, 2), flatten(places));
  const Tensor byBin = reshape(pixels, intList({-1, extentOf(lines, 2) * extentOf(across, 2), sizes[1]}));
  const Argument shape = intList({-1, op.integer("pooled_height"), op.integer("pooled_width"), sizes[1]});
  const Tensor largest = transpose(reshape(reduce("max", byBin, {1}), shape), {0, 3, 1, 2});
  op.replace(gather(largest * binary("minimum", binAreas(rows, columns), 1), regions.real));
}

/// Each bin has channels of its own, and its sum is a product with a mask of the pixels of all images.
void psroi_pool_as_matmul(Decomposing& op) {
  const Tensor x = op.ofRank("x", 4);
  const double factor = op.real("spatial_scale");
  const Regions regions(op);
  const boxes::Boxes rounded = boxes::Boxes::of(roundedHalfAway(regions.corners));
  const auto binsOf = [&](int axis, const boxes::Span& span) {
    const Tensor start = span.low * factor;
    const Tensor length = binary("maximum", (span.high + 1) * factor - start, 0.1);
    return PixelBins(op, axis, scalarLike(start, 0), start, length);
  };
  const PixelBins rows = binsOf(2, rounded.y);
  const PixelBins columns = binsOf(3, rounded.x);
  const int64_t height = op.integer("pooled_height");
  const int64_t width = op.integer("pooled_width");
  const int64_t channels = op.integer("output_channels");

  const Tensor inImage = unsqueeze(cast(transpose(regions.byImage, {1, 0}), x.dtype()), {1, 3});
  const Tensor lines = flatten(unsqueeze(rows.covered(), {2}) * inImage, 2, 3);
  const Tensor inBin = unsqueeze(lines, {2, 4}) * unsqueeze(columns.covered(), {1, 3});
  const Tensor weights = transpose(flatten(flatten(inBin, 3, 4), 1, 2), {1, 0, 2});
  const Tensor planes = reshape(x, intList({-1, channels, height * width, rows.pixels * columns.pixels}));
  const Tensor sums = matmul(weights, flatten(transpose(planes, {2, 0, 3, 1}), 1, 2));
  const Tensor byRegion = reshape(transpose(sums, {1, 2, 0}), Ints{-1, channels, height, width});
  op.replace(gather(byRegion / binary("maximum", binAreas(rows, columns), 1), regions.real));
}

}  // namespace pirbridge::decompositions
