// Pooling over regions of interest.

#include "translator/build/masks.h"
#include "translator/forward/lowering.h"

namespace pirbridge::rewrites {
namespace {

/// The bins of prroi_pool along one direction. It integrates the bilinear surface through the pixels, which is a sum of
/// one tent for each pixel, so a bin is a weighted sum of rows and then of columns.
struct Bins {
  Bins(Tensor start, Tensor end, int64_t binCount, const Extent& pixels) : count(binCount) {
    refuseIf(count <= 0 || count > kToEnd, "it cannot have {} bins", count);
    Builder& builder = start.builder();
    size = binary("maximum", end - start, 0) / static_cast<double>(count);
    const Tensor edges = start + size * arange(builder, count + 1, start.dtype());
    const Tensor positions = arange(builder, pixels, start.dtype());
    const Tensor distances = unsqueeze(edges, {2}) - positions;
    const Tensor near = clip(distances, -1, 1);
    const Tensor reach = unary("abs", near);
    const Tensor areaSoFar = near * scale(reach, -0.5, 1);
    const Tensor upToEnd = slice(areaSoFar, 1, 1, count + 1);
    areas = upToEnd - slice(areaSoFar, 1, 0, count);
    heights = 1 - reach;
  }

  int64_t count;
  /// [regions, 1]
  Tensor size;
  /// [regions, bins, pixels]: the part of each tent that lies in each bin.
  Tensor areas;
  /// [regions, bins + 1, pixels]: each tent's height at each edge.
  Tensor heights;
};

class PrecisePool {
 public:
  explicit PrecisePool(Lowering& op)
      : x_(op.inputOfRank("X", 4)),
        scale_(op.real("spatial_scale")),
        corners_(split(op.inputOfRank("ROIs", 2) * scale_, {1, 1, 1, 1}, 1)),
        rows_(corners_[1], corners_[3], op.integer("pooled_height"), extentOf(x_, 2)),
        columns_(corners_[0], corners_[2], op.integer("pooled_width"), extentOf(x_, 3)) {
    const Tensor regions = op.input("ROIs");
    const Tensor counts = op.hasInput("BatchRoINums") ? flatten(op.input("BatchRoINums")) : sequenceLengths(regions);
    const Tensor images = unsqueeze(masks::sequenceOfEachRow(counts, extentOf(regions, 0)), {1});
    inImage_ = unsqueeze(cast(masks::isAt(images, extentOf(x_, 0)), x_.dtype()), {1, 3});
  }

  Tensor means() const { return perArea(weightedSums(rows_.areas, columns_.areas)); }

  Tensor inputGradient(Tensor gradient) const {
    const Tensor byRow = flatten(transpose(perArea(gradient), {0, 2, 1, 3}), 1, 2);
    const Extents sizes = extentsOf(x_);
    const Tensor spread = reshape(matmul(byRow, columns_.areas), intList({-1, sizes[1] * sizes[3]}));
    const Tensor stacked = matmul(overAllImages(rows_.areas), spread, true);
    return transpose(reshape(stacked, intList({-1, sizes[2], sizes[1], sizes[3]})), {0, 2, 1, 3});
  }

  Tensor regionGradient(Tensor means, Tensor gradient) const {
    const Tensor weight = perArea(gradient) * scale_;
    const Tensors x = endGradients(weightedSums(rows_.areas, columns_.heights), means, weight, 3);
    const Tensors y = endGradients(weightedSums(rows_.heights, columns_.areas), means, weight, 2);
    return stack({x[0], y[0], x[1], y[1]}, 1);
  }

 private:
  /// Weights for the rows of all images, one below the other, which saves copying an image for each region.
  Tensor overAllImages(Tensor rowWeights) const { return asMatrix(unsqueeze(rowWeights, {2}) * inImage_, 2); }

  Tensor weightedSums(Tensor rowWeights, Tensor columnWeights) const {
    const Tensor stacked = asMatrix(transpose(x_, {0, 2, 1, 3}), 2);
    const Tensor rows = matmul(overAllImages(rowWeights), stacked);
    const Tensor byRegion = reshape(rows, intList({-1, extentOf(rowWeights, 1), extentOf(x_, 1), extentOf(x_, 3)}));
    return transpose(matmul(byRegion, unsqueeze(columnWeights, {1}), false, true), {0, 2, 1, 3});
  }

  Tensor perArea(Tensor bins) const {
    const Tensor area = unsqueeze(rows_.size * columns_.size, {2, 3});
    const Tensor some = binary("greater_than", area, 0);
    return bins * masks::whereElse(some, 1 / area, 0);
  }

  /// Moving an edge gains the surface along it, and dilutes the mean. Each edge follows both ends of its region.
  Tensors endGradients(Tensor alongEdges, Tensor means, Tensor weight, int axis) const {
    const int64_t count = (axis == 2 ? rows_ : columns_).count;
    const Tensor diluted = means * unsqueeze((axis == 2 ? columns_ : rows_).size, {2, 3});
    const Tensor lower = (diluted - slice(alongEdges, axis, 0, count)) * weight;
    const Tensor upper = (slice(alongEdges, axis, 1, count + 1) - diluted) * weight;
    const Tensor both = lower + upper;
    const Tensor before = reshape(arange(means.builder(), count, means.dtype()), axis == 2 ? Ints{-1, 1} : Ints{-1});
    const Tensor ofEnd = reduce("sum", both * before + upper, {1, 2, 3}) / static_cast<double>(count);
    return {reduce("sum", both, {1, 2, 3}) - ofEnd, ofEnd};
  }

  Tensor x_;
  double scale_;
  Tensors corners_;
  Bins rows_;
  Bins columns_;
  /// [regions, 1, images, 1]
  Tensor inImage_;
};

}  // namespace

void prroi_pool(Lowering& op) { op.output("Out", PrecisePool(op).means()); }

void prroi_pool_grad(Lowering& op) {
  const PrecisePool pool(op);
  const Tensor gradient = op.input("Out@GRAD");
  op.output("X@GRAD", pool.inputGradient(gradient));
  op.output("ROIs@GRAD", pool.regionGradient(op.input("Out"), gradient));
}

/// Paddle 1.8 takes the offsets of each image's regions, and later releases their counts.
void roi_pool_with_rois_lod(Lowering& op) {
  const Tensor offsets = cast(flatten(op.input("RoisLod")), DType::I32);
  const Tensor ends = slice(offsets, 0, 1, kToEnd);
  const Tensor counts = ends - slice(offsets, 0, 0, -1);
  Call call = op.mapped();
  call.set("boxes_num", counts);
  op.finish(std::move(call));
}

}  // namespace pirbridge::rewrites
