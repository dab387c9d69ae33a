#include <algorithm>

#include "translator/infermeta/image.h"

namespace pirbridge::infermeta {
namespace {

Image imageOf(const Inference& op, bool channelsLast) {
  expect(op.rank("x") == 4 || op.rank("x") == 5, "the input has rank {}, not 4 or 5", op.rank("x"));
  return {op.dims("x"), channelsLast};
}

Ints pooledDims(const Inference& op, bool channelsLast) {
  Image image = imageOf(op, channelsLast);
  const size_t axes = image.spatial.size();
  if (op.flag("global_pooling")) {
    // The window becomes the whole image, which an adaptive pool takes as the size of its result.
    if (!op.flag("adaptive")) {
      image.spatial.assign(axes, 1);
    }
    return image.dims();
  }
  const Ints sizes = op.shape("kernel_size");
  expect(sizes.size() == axes, "the window {} does not fit {} spatial axes", shown(sizes), axes);
  if (op.flag("adaptive")) {
    image.spatial = sizes;
    return image.dims();
  }
  const std::vector<Window> windows = windowsOf(op, sizes, image.spatial);
  for (size_t axis = 0; axis < axes; ++axis) {
    image.spatial[axis] = windows[axis].placesIn(image.spatial[axis], op.flag("ceil_mode"));
  }
  return image.dims();
}

}  // namespace

void pool(Inference& op) {
  op.result(op.type("x").withDims(pooledDims(op, namesChannelsLast(op.text("data_format")))));
}

void max_pool_with_index(Inference& op) {
  const Ints dims = pooledDims(op, false);
  op.result("out", op.type("x").withDims(dims));
  op.result("mask", Type::dense(DType::I32, dims));
}

void unpool(Inference& op) {
  Image image = imageOf(op, false);
  expect(mayEqual(op.dims("x"), op.dims("indices")), "the indices {} do not fit the input {}",
         showDims(op.dims("indices")), showDims(op.dims("x")));
  const Ints size = op.shape("output_size");
  expect(size.size() >= image.spatial.size(), "the output size {} does not fit {} spatial axes", showDims(size),
         image.spatial.size());
  std::copy_n(size.begin(), image.spatial.size(), image.spatial.begin());
  op.result(op.type("x").withDims(image.dims()));
}

void fractional_max_pool(Inference& op) {
  Image image = imageOf(op, false);
  image.spatial = op.ints("output_size", image.spatial.size());
  expect(std::ranges::min(image.spatial) > 0, "the output size {} is not positive", shown(image.spatial));
  op.result("out", op.type("x").withDims(image.dims()));
  op.result("mask", Type::dense(DType::I32, image.dims()));
}

}  // namespace pirbridge::infermeta
