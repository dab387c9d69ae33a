#pragma once

// The dims of a batch of images, and of the windows that slide over them.

#include <cstdint>
#include <string_view>
#include <vector>

#include "translator/infermeta/inference.h"

namespace pirbridge {

/// A dim times the scale of a resize, multiplied in float32 or float64.
inline double scaledDim(int64_t dim, double scale, DType dtype) {
  return dtype == DType::F32 ? static_cast<float>(dim) * static_cast<float>(scale) : static_cast<double>(dim) * scale;
}

/// A batch with any number of spatial axes, whose channels come before them or after.
struct Image {
  Image(const Ints& dims, bool channelsComeLast);

  Ints dims() const;
  int channelAxis() const { return channelsLast ? static_cast<int>(spatial.size()) + 1 : 1; }
  int firstSpatialAxis() const { return channelsLast ? 1 : 2; }
  Ints spatialAxes() const;

  bool channelsLast;
  int64_t batch;
  int64_t channels;
  Ints spatial;
};

/// How convolutions and pools read a layout: "AnyLayout" has its channels first.
bool namesChannelsLast(std::string_view layout);
/// How norms and interpolations read one: "AnyLayout" has its channels last.
bool namesChannelsFirst(std::string_view layout);

/// A sliding window along one axis.
struct Window {
  /// The elements from its first to its last.
  int64_t span() const;
  /// The padding that leaves it ceil(dim / stride) places.
  int64_t samePadding(int64_t dim) const;
  /// How many places it takes in a dim; with `roundUp`, the last may hang over the end.
  int64_t placesIn(int64_t dim, bool roundUp = false) const;
  /// The smallest dim in which it takes that many places.
  int64_t dimFor(int64_t places) const;

  int64_t size = 1;
  int64_t stride = 1;
  int64_t dilation = 1;
  /// On both sides together.
  int64_t padding = 0;
};

/// The windows that an op's strides, paddings and, if it has them, dilations and padding_algorithm describe.
std::vector<Window> windowsOf(const Inference& op, const Ints& sizes, const Ints& spatial);

}  // namespace pirbridge
