// Pools that Paddle 2.6 lacks.

#include <algorithm>
#include <cmath>

#include "translator/build/masks.h"
#include "translator/infermeta/image.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {
namespace {

/// The paddings before and after each axis with which every window of a 2-D pool lies inside the image.
Ints paddingsForWholeWindows(const Decomposing& op, const Ints& sizes) {
  const Image image(op.ofRank("x", 4).dims(), namesChannelsLast(op.text("data_format")));
  const Ints strides = op.attr("strides").asInts();
  const Ints given = op.attr("paddings").asInts();
  refuseIf(sizes.size() != 2 || strides.size() != 2 || (given.size() != 2 && given.size() != 4) ||
               std::ranges::min(strides) < 1,
           "its window, strides or paddings do not fit an image");
  Ints paddings(8, 0);
  for (size_t axis = 0; axis < 2; ++axis) {
    int64_t& before = paddings[2 * image.spatialAxes()[axis]];
    int64_t& after = paddings[(2 * image.spatialAxes()[axis]) + 1];
    if (op.text("padding_algorithm") == "SAME") {
      refuseIf(!isKnown(image.spatial[axis]), "its padding depends on a dim that is not known");
      const int64_t total = Window{.size = sizes[axis], .stride = strides[axis]}.samePadding(image.spatial[axis]);
      before = total / 2;
      after = total - before;
    } else if (op.text("padding_algorithm") != "VALID") {
      before = given[given.size() == 2 ? axis : 2 * axis];
      after = given[given.size() == 2 ? axis : (2 * axis) + 1];
    }
    after = op.flag("ceil_mode") ? after + strides[axis] - 1 : after;
  }
  return paddings;
}

Tensor raisedTo(Tensor x, double power) { return x.builder().op("pow", {{"x", x}, {"y", power}}); }

/// The positions in each of `count` windows along one axis, as a matrix. A short window repeats its last one.
/// A `size` of 0 means that the windows tile the axis. The kernel computes the bounds in float32, in this order.
Tensor fractionalWindows(Tensor shift, const Extent& dim, int64_t count, int64_t size) {
  Builder& builder = shift.builder();
  const auto steps = static_cast<double>(std::max<int64_t>(size > 0 ? count - 1 : count, 1));
  const Tensor stride = masks::numberLike(shift, dim - size) / steps;
  const Extent shortest = dim / count;
  if (size == 0) {
    const Tensor roomInFirst = (masks::numberLike(shift, shortest + 2) / stride) - 1;
    const Tensor roomInLast = (masks::numberLike(shift, dim + 1 - shortest) / stride) - (steps - 1);
    shift = shift * binary("minimum", roomInFirst, roomInLast);
  }
  const Tensor numbers = unsqueeze(arange(builder, count, DType::F32), {1});
  const Tensor origin = cast(shift * stride, DType::I64);
  const auto startOf = [&](Tensor number) { return cast((number + shift) * stride, DType::I64) - origin; };
  const Tensor starts = startOf(numbers);
  const Tensor ends = size > 0 ? starts + static_cast<double>(size) : startOf(numbers + 1);
  const Tensor lasts = binary("minimum", ends, dim.tensor(builder)) - 1;
  return binary("minimum", starts + arange(builder, size > 0 ? Extent(size) : shortest + 2), lasts);
}

/// The op's `random_u`, where 0 stands for a random number.
Tensor shiftOfWindows(const Decomposing& op) {
  if (op.real("random_u") != 0) {
    return op.builder().full({1}, op.real("random_u"), DType::F32);
  }
  return op.builder().op("uniform", {{"shape", Ints{1}},
                                     {"min", 0.0},
                                     {"max", 1.0},
                                     {"dtype", DType::F32},
                                     {"seed", 0},
                                     {"place", Place::Undefined}});
}

}  // namespace

void lp_pool2d(Decomposing& op) {
  const double power = op.real("norm_type");
  Call call = op.builder().callLike("pool2d", op.source());
  if (power == INFINITY) {
    call.set("pooling_type", "max");
    op.replace(op.builder().emit(std::move(call)));
    return;
  }
  refuseIf(op.text("pooling_type") != "lp" || op.flag("adaptive") || op.flag("global_pooling"),
           "only a sliding window is rebuilt for it");
  const Ints sizes = op.attr("kernel_size").asInts();
  const Ints paddings = paddingsForWholeWindows(op, sizes);
  const Tensor powers = raisedTo(op["x"], power);
  call.set("x", paddings == Ints(8, 0) ? powers : pad(powers, paddings));
  call.set("pooling_type", "avg");
  call.set("paddings", Ints{0, 0});
  call.set("padding_algorithm", "EXPLICIT");
  call.set("ceil_mode", false);
  const Tensor means = op.builder().emit(std::move(call));
  op.replace(raisedTo(means * static_cast<double>(product(sizes)), 1 / power));
}

/// For a pool with indices whose last windows may hang over the end. The input is padded to hold them.
void max_pool_in_ceil_mode(Decomposing& op) {
  if (!op.flag("ceil_mode")) {
    return;
  }
  op.setAttr("ceil_mode", false);
  if (op.flag("adaptive") || op.flag("global_pooling")) {
    return;
  }
  const Ints strides = op.attr("strides").asInts();
  const Tensor x = op.ofRank("x", static_cast<int>(strides.size()) + 2);
  Ints paddings(4, 0);
  for (const int64_t stride : strides) {
    paddings = joined(paddings, {0, stride - 1});
  }
  const Tensor padded = pad(x, paddings, -INFINITY);
  op.set("x", padded);
  const Results pooled = op.emitItself();
  Tensor rest = cast(pooled.at(1), DType::I64);
  Tensor positions = fullLike(rest, 0);
  for (int axis = x.rank() - 1; axis >= 2; --axis) {
    const Tensor dim = extentOf(padded, axis).tensor(op.builder());
    const Tensor step = product(extentsOf(x, axis + 1, x.rank())).tensor(op.builder());
    positions = positions + (binary("remainder", rest, dim) * step);
    rest = binary("floor_divide", rest, dim);
  }
  // A window without elements has the position -1.
  const Tensor hasElements = binary("greater_equal", pooled.at(1), 0);
  op.replace({pooled.at(0), masks::whereElse(hasElements, cast(positions, DType::I32), -1)});
}

/// Pools one axis at a time. Going from the last to the first finds the first of equal elements, as the kernel does.
void fractional_max_pool(Decomposing& op) {
  const Ints counts = op.attr("output_size").asInts();
  const Ints sizes = op.attr("kernel_size").asInts();
  const auto axes = static_cast<int>(counts.size());
  refuseIf(axes == 0 || sizes.size() != counts.size() || std::ranges::min(counts) < 1 || std::ranges::min(sizes) < 0,
           "the window {} does not fit the size {}", shown(sizes), shown(counts));
  Tensor x = op.ofRank("x", axes + 2);
  const Extents dims = extentsOf(x, 2, x.rank());
  const Tensor shift = shiftOfWindows(op);
  Tensor positions = expandLike(reshape(arange(op.builder(), product(dims)), intList(dims)), x);
  for (int index = axes - 1; index >= 0; --index) {
    const int axis = index + 2;
    const Tensor windows = flatten(fractionalWindows(shift, dims[index], counts[index], sizes[index]));
    const Ints shape = joined(joined(Ints(axis, 0), {counts[index], -1}), subDims(counts, index + 1, axes));
    const Tensor candidates = reshape(gather(x, windows, axis), shape);
    const Tensor best = op.builder().op(
        "argmax",
        {{"x", candidates}, {"axis", axis + 1}, {"keepdims", true}, {"flatten", false}, {"dtype", DType::I64}});
    const Tensor chosen = op.builder().op(
        "take_along_axis",
        {{"arr", reshape(gather(positions, windows, axis), shape)}, {"indices", best}, {"axis", axis + 1}});
    positions = squeeze(chosen, {axis + 1});
    x = reduce("max", candidates, {axis + 1});
  }
  op.replace({x, cast(positions, DType::I32)});
}

}  // namespace pirbridge::decompositions
