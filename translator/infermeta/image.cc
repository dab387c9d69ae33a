#include "translator/infermeta/image.h"

#include <algorithm>
#include <limits>

namespace pirbridge {
namespace {

/// Kernels compute with int. The bound also keeps the sums and products below from overflowing.
constexpr int64_t kLargest = std::numeric_limits<int32_t>::max();

void checkWindow(const Window& window) {
  expect(window.size != 0 && window.size >= kUnknown && window.size <= kLargest, "the window size {} is out of range",
         window.size);
  expect(window.stride > 0 && window.stride <= kLargest, "the stride {} is out of range", window.stride);
  expect(window.dilation > 0 && window.dilation <= kLargest, "the dilation {} is out of range", window.dilation);
}

int64_t explicitPadding(const Ints& paddings, size_t axis, size_t axes) {
  expect(paddings.size() == axes || paddings.size() == 2 * axes, "{} paddings do not fit {} spatial axes",
         paddings.size(), axes);
  const bool symmetric = paddings.size() == axes;
  const int64_t before = paddings[symmetric ? axis : 2 * axis];
  const int64_t after = paddings[symmetric ? axis : (2 * axis) + 1];
  expect(std::min(before, after) >= -kLargest && std::max(before, after) <= kLargest, "a padding is out of range");
  return before + after;
}

}  // namespace

Image::Image(const Ints& dims, bool channelsComeLast)
    : channelsLast(channelsComeLast), batch(dimAt(dims, 0)), channels(dimAt(dims, channelsComeLast ? -1 : 1)) {
  expect(dims.size() >= 2, "{} has no channels", shown(dims));
  spatial = subDims(dims, firstSpatialAxis(), firstSpatialAxis() + static_cast<int>(dims.size()) - 2);
}

Ints Image::dims() const {
  return channelsLast ? joined(joined({batch}, spatial), {channels}) : joined({batch, channels}, spatial);
}

Ints Image::spatialAxes() const {
  return axisRange(firstSpatialAxis(), firstSpatialAxis() + static_cast<int64_t>(spatial.size()));
}

bool namesChannelsLast(std::string_view layout) { return layout == "NHWC" || layout == "NDHWC"; }

bool namesChannelsFirst(std::string_view layout) { return layout == "NCHW"; }

int64_t Window::span() const { return isKnown(size) ? (dilation * (size - 1)) + 1 : kUnknown; }

int64_t Window::samePadding(int64_t dim) const {
  checkWindow(*this);
  if (!isKnown(dim) || !isKnown(size)) {
    return 0;
  }
  const int64_t lastStart = (dim - 1) / stride * stride;
  return std::max<int64_t>(size - (dim - lastStart), 0);
}

int64_t Window::placesIn(int64_t dim, bool roundUp) const {
  if (!isKnown(dim) || !isKnown(size)) {
    return kUnknown;
  }
  expect(dim <= kLargest, "the dim {} is too large", dim);
  // The division truncates, as the kernels' does: a window that is a little too large still takes one place.
  const int64_t places = ((dim + padding - span() + (roundUp ? stride - 1 : 0)) / stride) + 1;
  expect(places > 0, "a window of {} does not fit a dim of {} with {} of padding", span(), dim, padding);
  return places;
}

int64_t Window::dimFor(int64_t places) const {
  const int64_t padded = addDims(multiplyDims(isKnown(places) ? places - 1 : kUnknown, stride), span());
  if (!isKnown(padded)) {
    return kUnknown;
  }
  expect(padded > padding && padded <= kLargest, "a padding of {} does not fit a dim of {}", padding, padded);
  return padded - padding;
}

std::vector<Window> windowsOf(const Inference& op, const Ints& sizes, const Ints& spatial) {
  const size_t axes = spatial.size();
  expect(sizes.size() == axes, "the window {} does not fit {} spatial axes", shown(sizes), axes);
  const Ints strides = op.ints("strides", axes);
  const Ints dilations = op.has("dilations") ? op.ints("dilations", axes) : Ints(axes, 1);
  const Ints paddings = op.ints("paddings");
  const std::string algorithm = op.has("padding_algorithm") ? op.text("padding_algorithm") : "EXPLICIT";

  std::vector<Window> windows(axes);
  for (size_t axis = 0; axis < axes; ++axis) {
    Window& window = windows[axis];
    window = {sizes[axis], strides[axis], dilations[axis], explicitPadding(paddings, axis, axes)};
    checkWindow(window);
    if (algorithm == "SAME") {
      window.dilation = 1;
      window.padding = window.samePadding(spatial[axis]);
    } else if (algorithm == "VALID") {
      window.padding = 0;
    }
  }
  return windows;
}

}  // namespace pirbridge
