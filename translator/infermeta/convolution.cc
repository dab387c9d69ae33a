#include "translator/infermeta/image.h"

namespace pirbridge::infermeta {
namespace {

/// The filter's dims, which are those of its two channel axes and then of its window.
const Ints& filterDims(const Inference& op, std::string_view input) {
  expect(op.rank(input) == 4 || op.rank(input) == 5, "the input has rank {}, not 4 or 5", op.rank(input));
  expect(op.dtype("filter") == op.dtype(input), "the filter is {} and the input {}", nameOf(op.dtype("filter")),
         nameOf(op.dtype(input)));
  expect(op.integer("groups") > 0, "groups is {}", op.integer("groups"));
  return op.dims("filter", op.rank(input));
}

std::vector<Window> filterWindows(const Inference& op, const Ints& filter, const Image& image) {
  return windowsOf(op, subDims(filter, 2, static_cast<int>(filter.size())), image.spatial);
}

Image convolve(const Inference& op, std::string_view input, bool channelsLast) {
  const Ints& filter = filterDims(op, input);
  Image image(op.dims(input), channelsLast);
  const int64_t taken = multiplyDims(filter[1], op.integer("groups"));
  expect(mayEqual(image.channels, taken), "the input has {} channels and the filter takes {}", image.channels, taken);
  const std::vector<Window> windows = filterWindows(op, filter, image);
  for (size_t axis = 0; axis < windows.size(); ++axis) {
    image.spatial[axis] = windows[axis].placesIn(image.spatial[axis]);
  }
  image.channels = filter[0];
  return image;
}

}  // namespace

void conv(Inference& op) {
  op.result(op.type("input").withDims(convolve(op, "input", namesChannelsLast(op.text("data_format"))).dims()));
}

void deformable_conv(Inference& op) {
  const Ints& offset = op.dims("offset", 4);
  const Image image = convolve(op, "x", false);
  expect(mayEqual(subDims(offset, 2, 4), image.spatial), "the offsets {} do not fit the result {}", showDims(offset),
         showDims(image.dims()));
  op.result(op.type("x").withDims(image.dims()));
}

void conv_transpose(Inference& op) {
  const Ints& filter = filterDims(op, "x");
  Image image(op.dims("x"), op.text("data_format") == "NHWC");
  expect(mayEqual(image.channels, filter[0]), "the input has {} channels and the filter takes {}", image.channels,
         filter[0]);
  const size_t axes = image.spatial.size();
  const Ints size = op.shape("output_size");
  if (size.empty()) {
    const Ints extra = op.ints("output_padding").empty() ? Ints(axes, 0) : op.ints("output_padding", axes);
    const std::vector<Window> windows = filterWindows(op, filter, image);
    for (size_t axis = 0; axis < axes; ++axis) {
      image.spatial[axis] = addDims(windows[axis].dimFor(image.spatial[axis]), extra[axis]);
    }
  } else {
    expect(size.size() == axes, "the output size {} does not fit {} spatial axes", showDims(size), axes);
    image.spatial = size;
  }
  image.channels = multiplyDims(filter[1], op.integer("groups"));
  op.result(op.type("x").withDims(image.dims()));
}

}  // namespace pirbridge::infermeta
