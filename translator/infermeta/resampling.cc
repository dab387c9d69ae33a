#include <array>
#include <limits>

#include "translator/infermeta/image.h"

namespace pirbridge::infermeta {
namespace {

/// The attributes out_d, out_h and out_w, as far as the image has those axes.
Ints statedSize(const Inference& op, size_t axes) {
  constexpr std::array<std::string_view, 3> kNames = {"out_d", "out_h", "out_w"};
  Ints size(axes);
  for (size_t axis = 0; axis < axes; ++axis) {
    const int64_t stated = op.integer(kNames.at(kNames.size() - axes + axis));
    size[axis] = stated > 0 ? stated : kUnknown;
  }
  return size;
}

/// As for Paddle, the attributes state what is known of a size that is computed.
Ints computedSize(const Inference& op, std::string_view operand, size_t axes) {
  Ints size = statedSize(op, axes);
  if (operand == "out_size" && !allKnown(op.dims(operand))) {
    return size;
  }
  const Ints given = op.shape(operand);
  expect(given.size() == axes, "the size {} does not fit {} spatial axes", showDims(given), axes);
  for (size_t axis = 0; axis < axes; ++axis) {
    size[axis] = isKnown(given[axis]) ? given[axis] : size[axis];
  }
  return size;
}

Ints scaledSize(Ints size, const Floats& scales, DType dtype) {
  expect(scales.size() >= size.size(), "{} scales do not fit {} spatial axes", scales.size(), size.size());
  for (size_t axis = 0; axis < size.size(); ++axis) {
    expect(scales[axis] > 0, "the scale {} is not positive", scales[axis]);
    if (isKnown(size[axis])) {
      const double scaled = scaledDim(size[axis], scales[axis], dtype);
      expect(scaled >= 1 && scaled <= std::numeric_limits<int32_t>::max(), "{} times {} is not a valid size",
             size[axis], scales[axis]);
      size[axis] = static_cast<int64_t>(scaled);
    }
  }
  return size;
}

Ints interpolatedSize(const Inference& op, const Ints& spatial) {
  for (const std::string_view operand : {"size_tensor", "out_size"}) {
    if (op.has(operand)) {
      return computedSize(op, operand, spatial.size());
    }
  }
  if (op.has("scale_tensor")) {
    return unknownDims(static_cast<int64_t>(spatial.size()));
  }
  if (!op.floats("scale").empty()) {
    return scaledSize(spatial, op.floats("scale"), op.op().hasChangedMeaning() ? DType::F64 : DType::F32);
  }
  Ints size = statedSize(op, spatial.size());
  expect(allKnown(size), "it has neither a size nor a scale");
  return size;
}

}  // namespace

void interpolate(Inference& op) {
  expect(op.rank("x") >= 3 && op.rank("x") <= 5, "the input has rank {}, not 3, 4 or 5", op.rank("x"));
  Image image(op.dims("x"), !namesChannelsFirst(op.text("data_format")));
  image.spatial = interpolatedSize(op, image.spatial);
  op.result(op.type("x").withDims(image.dims()));
}

void affine_grid(Inference& op) {
  const Ints& theta = op.dims("input", 3);
  const Ints shape = op.shape("output_shape");
  expect(shape.size() == 4 || shape.size() == 5, "the output shape {} has neither 4 nor 5 dims", showDims(shape));
  const Image image(shape, false);
  const auto axes = static_cast<int64_t>(image.spatial.size());
  expect(mayEqual(subDims(theta, 1, 3), {axes, axes + 1}), "{} holds no affine maps of {} axes", showDims(theta), axes);
  op.result(op.type("input").withDims(joined(joined({theta[0]}, image.spatial), {axes})));
}

void grid_sample(Inference& op) {
  Image image(op.dims("x"), false);
  const Image grid(op.dims("grid", op.rank("x")), true);
  expect(mayEqual(grid.channels, static_cast<int64_t>(image.spatial.size())),
         "the grid has {} coordinates for {} spatial axes", grid.channels, image.spatial.size());
  image.batch = unify(image.batch, grid.batch);
  image.spatial = grid.spatial;
  op.result(op.type("x").withDims(image.dims()));
}

}  // namespace pirbridge::infermeta
