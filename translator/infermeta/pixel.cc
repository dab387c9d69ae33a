#include "translator/infermeta/image.h"

namespace pirbridge::infermeta {
namespace {

/// A gradient moves the elements of `out_grad` the other way.
std::string_view movedOperand(const Inference& op) { return op.has("x") ? "x" : "out_grad"; }

Image imageOf(const Inference& op) { return {op.dims(movedOperand(op), 4), namesChannelsLast(op.text("data_format"))}; }

int64_t blockSide(const Inference& op) {
  const int64_t side = op.integer(op.has("upscale_factor") ? "upscale_factor" : "downscale_factor");
  expect(side > 0, "the factor {} is not positive", side);
  return side;
}

int64_t exactQuotient(int64_t dim, int64_t divisor) {
  expect(!isKnown(dim) || dim % divisor == 0, "{} is not a multiple of {}", dim, divisor);
  return divideDims(dim, divisor);
}

/// How many patches fold and unfold find in an image. Their paddings are top, left, bottom, right.
int64_t patchCount(const Inference& op, const Ints& spatial) {
  const Ints paddings = op.ints("paddings", 4);
  std::vector<Window> windows = windowsOf(op, op.ints("kernel_sizes", 2), spatial);
  windows[0].padding = paddings[0] + paddings[2];
  windows[1].padding = paddings[1] + paddings[3];
  return multiplyDims(windows[0].placesIn(spatial[0]), windows[1].placesIn(spatial[1]));
}

}  // namespace

void pixel_shuffle(Inference& op) {
  Image image = imageOf(op);
  const int64_t side = blockSide(op);
  image.channels = exactQuotient(image.channels, multiplyDims(side, side));
  for (int64_t& dim : image.spatial) {
    dim = multiplyDims(dim, side);
  }
  op.result(op.type(movedOperand(op)).withDims(image.dims()));
}

void pixel_unshuffle(Inference& op) {
  Image image = imageOf(op);
  const int64_t side = blockSide(op);
  image.channels = multiplyDims(image.channels, multiplyDims(side, side));
  for (int64_t& dim : image.spatial) {
    dim = exactQuotient(dim, side);
  }
  op.result(op.type(movedOperand(op)).withDims(image.dims()));
}

void unfold(Inference& op) {
  const Image image(op.dims("x", 4), false);
  const int64_t patches = patchCount(op, image.spatial);
  const int64_t patchSize = multiplyDims(image.channels, product(op.ints("kernel_sizes")));
  op.result(op.type("x").withDims({image.batch, patchSize, patches}));
}

void fold(Inference& op) {
  const Ints& dims = op.dims("x", 3);
  const Ints size = op.ints("output_sizes", 2);
  expect(allKnown(size), "the output size {} is negative", show(op.attr("output_sizes")));
  const int64_t patches = patchCount(op, size);
  expect(mayEqual(dims[2], patches), "an image of {} has {} patches, not {}", showDims(size), patches, dims[2]);
  const int64_t channels = exactQuotient(dims[1], product(op.ints("kernel_sizes")));
  op.result(op.type("x").withDims(joined({dims[0], channels}, size)));
}

}  // namespace pirbridge::infermeta
