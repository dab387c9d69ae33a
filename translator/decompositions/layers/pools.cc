// Pools, in the forms that more runtimes have. All expect the channels first.

#include <algorithm>
#include <optional>

#include "translator/build/masks.h"
#include "translator/decompositions/layers/windows.h"
#include "translator/infermeta/image.h"

namespace pirbridge::decompositions {
namespace {

using namespace layers;

bool hasIndices(const Decomposing& op) { return !op.takes("pooling_type"); }

bool areIndicesRead(const Decomposing& op) {
  return hasIndices(op) && !op.isUnread({op.builder(), op.source().results.at(1)});
}

bool takesLargest(const Decomposing& op) { return hasIndices(op) || op.text("pooling_type") == "max"; }

/// The window, or for an adaptive pool the result's size.
Ints kernelOf(const Decomposing& op) {
  return op.name() == "pool2d" ? op.intsIn("kernel_size") : op.attr("kernel_size").asInts();
}

/// How many windows share each axis between them; nothing if the windows slide.
Ints shareCountsOf(const Decomposing& op, Tensor x) {
  const bool isAdaptive = op.flag("adaptive");
  refuseIf(!takesLargest(op) && op.text("pooling_type") != "avg", "it takes neither the largest nor the average");
  refuseIf(isAdaptive && op.flag("global_pooling"), "it is both adaptive and global");
  if (!isAdaptive) {
    return op.flag("global_pooling") ? Ints(x.rank() - 2, 1) : Ints();
  }
  refuseIf(takesLargest(op) && !hasIndices(op), "Paddle's kernel does not adapt the windows of such a pool");
  Ints counts = kernelOf(op);
  refuseIf(std::ssize(counts) != x.rank() - 2 || std::ranges::min(counts) < 1, "the size of its result is not known");
  return counts;
}

Slides poolSlidesOf(const Decomposing& op, Tensor x) {
  refuseIf(!shareCountsOf(op, x).empty(), "its windows do not slide");
  return slidesOf(op, x, kernelOf(op));
}

/// A pool of a whole batch of images or volumes, with no padding and no ceil_mode.
Call plainPool(const Decomposing& op, Tensor x, const Ints& kernel, const Ints& strides) {
  return op.builder().call(x.rank() == 4 ? "pool2d" : "pool3d", {{"x", x},
                                                                 {"kernel_size", kernel},
                                                                 {"strides", strides},
                                                                 {"paddings", Ints(kernel.size(), 0)},
                                                                 {"ceil_mode", false},
                                                                 {"exclusive", true},
                                                                 {"data_format", x.rank() == 4 ? "NCHW" : "NCDHW"},
                                                                 {"pooling_type", takesLargest(op) ? "max" : "avg"},
                                                                 {"global_pooling", false},
                                                                 {"adaptive", false},
                                                                 {"padding_algorithm", "EXPLICIT"}});
}

/// The windows along one axis.
struct PoolWindows {
  Groups groups;
  /// What an average divides each window's sum by.
  Line divisors;
};

PoolWindows slidingWindows(const Decomposing& op, Tensor x, const Slide& slide) {
  Builder& builder = op.builder();
  const bool roundsUp = op.flag("ceil_mode");
  const Extent dim = extentOf(x, slide.axis);
  const Line size = Line::of(builder, dim);
  const Line before = Line::of(builder, slide.before);
  const auto stride = static_cast<double>(slide.stride);
  const Line room =
      Line::of(builder, dim + slide.before + slide.after - slide.size + (roundsUp ? slide.stride - 1 : 0));
  // A window that is a little too large still takes one place.
  const Extent count = (greater(quotient(room, stride), 0) + 1).extent();
  const Line starts = (Line::counting(builder, count) * stride) - before;
  // The kernel takes the padding after the image to be as wide as that before it.
  const bool countsPadding = !takesLargest(op) && !op.flag("exclusive");
  const Line ends = lesser(starts + static_cast<double>(slide.size), countsPadding ? size + before : size);
  const auto position = [=](const Line& window, const Line& member) { return (window * stride) - before + member; };
  return {{count, slide.size, position}, ends - (countsPadding ? starts : greater(starts, 0))};
}

PoolWindows adaptiveWindows(Tensor x, int64_t axis, int64_t count) {
  const Line size = Line::of(x.builder(), extentOf(x, axis));
  const auto parts = static_cast<double>(count);
  const auto startOf = [=](const Line& window) { return quotient(window * size, parts); };
  const auto lengthOf = [=](const Line& window) {
    return quotient(((window + 1) * size) + (parts - 1), parts) - startOf(window);
  };
  const auto position = [=](const Line& window, const Line& member) {
    return ((startOf(window) + member + 1) * isBelow(member, lengthOf(window))) - 1;
  };
  const Line lengths = lengthOf(Line::counting(x.builder(), count));
  return {{count, lengths.largest().extent(), position}, lengths};
}

/// The stride and the size of windows that slide as `count` adaptive ones lie, if there are such.
std::optional<Slide> slideLike(int64_t dim, int64_t count) {
  if (!isKnown(dim) || dim < count || dim > kToEnd) {
    return std::nullopt;
  }
  // Otherwise, the first and the last window differ from those between them.
  if (dim % count > 1) {
    return std::nullopt;
  }
  const int64_t stride = dim / count;
  return Slide{.size = dim - ((count - 1) * stride), .stride = stride};
}

/// The largest element of each window, and the element of `positions` that belongs to the first such.
Tensors largestWithPositions(const Tensors& pair, int64_t axis, const Groups& groups) {
  const Tensor candidates = transpose(groupedMembersOf(pair[0], axis, groups, kLowestFloat), {0, 1, 3, 2});
  const Tensor positions = transpose(groupedMembersOf(pair[1], axis, groups, -1), {0, 1, 3, 2});
  const Tensor chosen = masks::takeAlongLastAxis(positions, masks::placeOfLargest(candidates));
  return {withOtherDims(reduce("max", candidates, {3}), pair[0], axis, groups),
          withOtherDims(chosen, pair[0], axis, groups)};
}

}  // namespace

/// For a pool with indices that nothing reads.
void pool_without_indices(Decomposing& op) {
  const Tensor x = slidImageOf(op);
  refuseIf(areIndicesRead(op), "its indices are read");
  poolSlidesOf(op, x);
  Call call = plainPool(op, x, kernelOf(op), op.attr("strides").asInts());
  call.set("paddings", op.attr("paddings"));
  call.set("ceil_mode", op.attr("ceil_mode"));
  op.replace(op.builder().emit(std::move(call)));
}

/// For an adaptive or global pool whose windows have one size and one stride.
void adaptive_pool_as_sliding(Decomposing& op) {
  const Tensor x = slidImageOf(op);
  const Ints counts = shareCountsOf(op, x);
  refuseIf(counts.empty() || areIndicesRead(op), "it is not adaptive, or its indices are read");
  Ints kernel;
  Ints strides;
  for (size_t index = 0; index < counts.size(); ++index) {
    const std::optional<Slide> slide = slideLike(x.dims()[index + 2], counts[index]);
    refuseIf(!slide, "its windows may differ in size");
    kernel.push_back(slide->size);
    strides.push_back(slide->stride);
  }
  op.replace(op.builder().emit(plainPool(op, x, kernel, strides)));
}

/// For an adaptive or global pool with one window.
void pool_as_reduction(Decomposing& op) {
  const Tensor x = slidImageOf(op);
  if (shareCountsOf(op, x) == Ints(x.rank() - 2, 1) && !areIndicesRead(op)) {
    op.replace(reduce(takesLargest(op) ? "max" : "mean", x, axisRange(2, x.rank()), true));
  }
}

/// Writes SAME and VALID as a list of paddings, with one number an axis where that is enough.
void pool_with_listed_paddings(Decomposing& op) { statePaddings(op, poolSlidesOf(op, slidImageOf(op))); }

/// Pads the input until it holds every window, and gives the averages their own divisors afterwards.
void pool_of_padded_input(Decomposing& op) {
  const Tensor x = slidImageOf(op);
  Slides slides = poolSlidesOf(op, x);
  std::vector<Line> factors;
  for (Slide& slide : slides) {
    const PoolWindows windows = slidingWindows(op, x, slide);
    factors.push_back(static_cast<double>(slide.size) / windows.divisors);
    if (isKnown(x.dim(slide.axis))) {
      const Extent missing =
          ((windows.groups.count - 1) * slide.stride) + slide.size - slide.before - x.dim(slide.axis);
      slide.after = std::max<int64_t>(missing.value(), 0);
    } else if (op.flag("ceil_mode")) {
      slide.after = slide.after + (slide.stride - 1);
    }
  }
  const Tensor padded = withPaddings(x, slides, takesLargest(op) ? kLowestFloat : 0);
  const bool isPlain = &padded.value() == &x.value();
  if (isPlain && !op.flag("ceil_mode") && op.flag("exclusive")) {
    return;
  }
  Tensor result = op.builder().emit(plainPool(op, padded, kernelOf(op), op.attr("strides").asInts()));
  for (size_t index = 0; index < factors.size() && !isPlain && !takesLargest(op); ++index) {
    result = factors[index].is(1) ? result : result * factors[index].along(result, slides[index].axis);
  }
  op.replace(result);
}

/// Pools the planes, and then along the depth.
void volume_pool_by_planes(Decomposing& op) {
  const Tensor x = slidImageOf(op);
  refuseIf(x.rank() != 5, "its input has rank {}, not 5", x.rank());
  const Slides slides = poolSlidesOf(op, x);
  const auto pooled = [&](Tensor planes, const Slide& down, const Slide& across) -> Tensor {
    Call call = plainPool(op, planes, {down.size, across.size}, {down.stride, across.stride});
    call.set("paddings", listedPaddings({down, across}));
    call.set("ceil_mode", op.attr("ceil_mode"));
    call.set("exclusive", op.attr("exclusive"));
    return op.builder().emit(std::move(call));
  };
  const Extents dims = extentsOf(x);
  const Tensor planes = pooled(flatten(x, 1, 2), slides[1], slides[2]);
  const Extents size = extentsOf(planes);
  const Tensor columns = pooled(shaped(planes, {dims[0], dims[1], dims[2], size[2] * size[3]}), slides[0], {});
  op.replace(shaped(columns, {dims[0], dims[1], extentOf(columns, 2), size[2], size[3]}));
}

/// Gathers the windows of one axis at a time. Going from the last to the first finds the first of equal elements.
void pool_axis_by_axis(Decomposing& op) {
  const Tensor x = slidImageOf(op);
  const Ints counts = shareCountsOf(op, x);
  const Slides slides = counts.empty() ? poolSlidesOf(op, x) : Slides();
  Tensors results = {x};
  if (areIndicesRead(op)) {
    const Extents size = extentsOf(x, 2, x.rank());
    results.push_back(expandLike(shaped(arange(op.builder(), product(size), DType::I32), size), x));
  }
  for (int axis = x.rank() - 1; axis >= 2; --axis) {
    if (!counts.empty() && counts[axis - 2] == 1 && results.size() == 1) {
      results = {x.dim(axis) == 1 ? copy(results[0])
                                  : reduce(takesLargest(op) ? "max" : "mean", results[0], {axis}, true)};
      continue;
    }
    const PoolWindows windows =
        counts.empty() ? slidingWindows(op, x, slides[axis - 2]) : adaptiveWindows(x, axis, counts[axis - 2]);
    if (results.size() == 2) {
      results = largestWithPositions(results, axis, windows.groups);
    } else if (takesLargest(op)) {
      results = {reduceGroups("max", results[0], axis, windows.groups)};
    } else {
      const Tensor sums = reduceGroups("sum", results[0], axis, windows.groups);
      results = {sums / windows.divisors.along(sums, axis)};
    }
  }
  if (results.size() == 2) {
    // The kernel starts each window at the lowest float and the position -1, and takes only what is larger.
    const Tensor isFound = binary("greater_than", results[0], kLowestFloat);
    results = {masks::whereElse(isFound, results[0], kLowestFloat), masks::whereElse(isFound, results[1], -1)};
  }
  op.replace(std::move(results));
}

void unpool_by_scatter(Decomposing& op) {
  const Tensor x = slidImageOf(op);
  const Ints given = op.name() == "unpool" ? op.intsIn("output_size") : op.attr("output_size").asInts();
  const Ints size = subDims(given.empty() ? unknownDims(x.rank()) : given, 0, x.rank() - 2);
  refuseIf(!allKnown(size), "the size of its result is not known");
  Extents dims = extentsOf(x, 0, 2);
  const Extent planes = product(dims);
  const Tensor offsets = binary("multiply", arange(op.builder(), planes), static_cast<double>(product(size)));
  const Tensor index = cast(asMatrix(op["indices"], 2), DType::I64) + unsqueeze(offsets, {1});
  const Tensor zeros = full(op.builder(), {planes * product(size)}, 0, x.dtype());
  const Tensor spread = op.builder().op(
      "scatter", {{"x", zeros}, {"index", flatten(index)}, {"updates", flatten(x)}, {"overwrite", true}});
  dims.insert(dims.end(), size.begin(), size.end());
  op.replace(shaped(spread, dims));
}

}  // namespace pirbridge::decompositions
