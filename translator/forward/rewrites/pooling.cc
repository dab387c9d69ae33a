#include <algorithm>

#include "translator/forward/lowering.h"
#include "translator/infermeta/image.h"

namespace pirbridge::rewrites {
namespace {

/// The element of an attribute that has one for each spatial axis.
int64_t onAxis(Lowering& op, std::string_view name, size_t axis) {
  const Ints values = op.ints(name);
  expect(axis < values.size(), "its attribute {} is {}, which lacks spatial axis {}", name, show(values), axis);
  return values[axis];
}

/// The padding before and after each spatial axis.
Ints paddingPairs(Lowering& op, const Image& image) {
  const Ints given = op.ints("paddings");
  const std::string algorithm = op.text("padding_algorithm");
  const size_t axes = image.spatial.size();
  Ints pairs(2 * axes, 0);
  for (size_t axis = 0; axis < axes && algorithm != "VALID"; ++axis) {
    if (algorithm == "SAME") {
      refuseIf(!isKnown(image.spatial[axis]), "its SAME padding depends on a dim that is not known");
      const Window window = {.size = onAxis(op, "ksize", axis), .stride = onAxis(op, "strides", axis)};
      const int64_t total = window.samePadding(image.spatial[axis]);
      pairs[2 * axis] = total / 2;
      pairs[(2 * axis) + 1] = total - (total / 2);
    } else {
      expect(given.size() == axes || given.size() >= 2 * axes, "it has {} paddings for {} spatial axes", given.size(),
             axes);
      pairs[2 * axis] = given.at(given.size() == axes ? axis : 2 * axis);
      pairs[(2 * axis) + 1] = given.at(given.size() == axes ? axis : (2 * axis) + 1);
    }
  }
  return pairs;
}

/// One level of a pyramid: a pool whose result has `bins` places along each spatial axis.
Call pyramidLevel(Lowering& op, std::string_view name, Tensor x, int64_t bins) {
  Ints window;
  Ints paddings;
  for (const int64_t dim : subDims(x.dims(), 2, 4)) {
    refuseIf(!isKnown(dim), "its windows depend on a dim that is not known");
    window.push_back(divideDims(addDims(dim, bins - 1), bins));
    const int64_t total = multiplyDims(window.back(), bins) - dim;
    paddings.insert(paddings.end(), {total - (total / 2), total / 2});
  }
  return op.builder().call(name, {{"x", x},
                                  {"kernel_size", window},
                                  {"strides", window},
                                  {"paddings", paddings},
                                  {"ceil_mode", false},
                                  {"exclusive", true},
                                  {"data_format", "NCHW"},
                                  {"pooling_type", op.text("pooling_type")},
                                  {"global_pooling", false},
                                  {"adaptive", false},
                                  {"padding_algorithm", "EXPLICIT"}});
}

/// The number of bins along an axis at each level: 1, 2, 4, and so on.
Ints pyramidBins(Lowering& op) {
  constexpr int64_t kHighest = 15;
  const int64_t height = op.integer("pyramid_height");
  refuseIf(height < 1 || height > kHighest, "its pyramid_height {} is not between 1 and {}", height, kHighest);
  Ints bins = axisRange(0, height);
  std::ranges::transform(bins, bins.begin(), [](int64_t level) { return int64_t{1} << level; });
  return bins;
}

}  // namespace

/// Paddle 1.x always divides by the window's size. Later kernels leave out what lies more than the leading padding
/// beyond the end, so the zeros are put there first. It serves the pool and its gradient.
void early_avg_pool(Lowering& op) {
  Call call = op.mapped();
  if (op.flag("global_pooling") || op.flag("adaptive")) {
    op.finish(std::move(call));
    return;
  }
  const Tensor x = call.tensor("x");
  const Image image(x.dims(), namesChannelsLast(op.text("data_format")));
  Ints pairs = paddingPairs(op, image);
  bool overhangs = false;
  for (size_t axis = 0; axis < image.spatial.size(); ++axis) {
    pairs[(2 * axis) + 1] += op.flag("ceil_mode") ? onAxis(op, "strides", axis) - 1 : 0;
    overhangs = overhangs || pairs[(2 * axis) + 1] > pairs[2 * axis];
  }
  if (!overhangs) {
    op.finish(std::move(call));
    return;
  }
  Ints paddings(2 * x.dims().size(), 0);
  std::ranges::copy(pairs, paddings.begin() + (std::ptrdiff_t{2} * image.firstSpatialAxis()));
  call.set("x", pad(x, paddings));
  call.set("paddings", Ints(image.spatial.size(), 0));
  call.set("padding_algorithm", "EXPLICIT");
  call.set("ceil_mode", false);
  const bool isGradient = call.takes("out_grad");
  Tensor result = op.run(std::move(call));
  for (const int64_t axis : isGradient ? image.spatialAxes() : Ints()) {
    const int64_t after = paddings[(2 * axis) + 1];
    result = slice(result, axis, paddings[2 * axis], after > 0 ? -after : kToEnd);
  }
  op.output(isGradient ? "X@GRAD" : "Out", result);
}

/// Before it had an output_size, the op undid the pool's arithmetic.
void unpool(Lowering& op) {
  Call call = op.mapped();
  if (!op.hasAttr("output_size")) {
    Extents size = extentsOf(call.tensor("x"), 2, 4);
    for (size_t axis = 0; axis < size.size(); ++axis) {
      const Extent border = Extent(onAxis(op, "ksize", axis)) - Extent(2) * onAxis(op, "paddings", axis);
      size[axis] = (size[axis] - 1) * onAxis(op, "strides", axis) + border;
    }
    call.set("output_size", intList(size));
  }
  op.finish(std::move(call));
}

void spp(Lowering& op) {
  const Tensor x = op.input("X");
  Tensors levels;
  for (const int64_t bins : pyramidBins(op)) {
    levels.push_back(flatten(op.run(pyramidLevel(op, "pool2d", x, bins)), 1));
  }
  op.output("Out", concat(levels, 1));
}

void spp_grad(Lowering& op) {
  const Tensor x = op.input("X");
  const Extent channels = extentOf(x, 1);
  Extent start = 0;
  Tensor sum;
  for (const int64_t bins : pyramidBins(op)) {
    const Extent end = start + channels * (bins * bins);
    const auto levelOf = [&](std::string_view slot) {
      return reshape(slice(op.input(slot), 1, start, end), Ints{0, -1, bins, bins});
    };
    Call call = pyramidLevel(op, "pool2d_grad", x, bins);
    call.set("out", levelOf("Out"));
    call.set("out_grad", levelOf("Out@GRAD"));
    const Tensor gradient = op.run(std::move(call));
    sum = sum ? sum + gradient : gradient;
    start = end;
  }
  op.output("X@GRAD", sum);
}

}  // namespace pirbridge::rewrites
