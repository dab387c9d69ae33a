// The resizes that OpenVINO samples as Paddle does.

#include <algorithm>
#include <cmath>

#include "translator/build/resize_size.h"
#include "translator/decompositions/resize.h"
#include "translator/infermeta/dims.h"

namespace pirbridge::decompositions {
namespace {

/// Of the pixels along one axis for which the two roundings are compared.
constexpr int64_t kMostComparedPixels = 16'384;

/// One spatial axis of a resize whose channels come first.
struct ResizedAxis {
  int64_t from = kUnknown;
  int64_t to = kUnknown;
  /// 0 where the op samples by the ratio of the sizes.
  double scale = 0;
};

std::vector<ResizedAxis> resizedAxesOf(const Decomposing& op) {
  const Tensor x = op["x"];
  const Floats scales = op["size_tensor"] ? Floats() : op.floats("scale");
  refuseIf(!scales.empty() && std::ssize(scales) + 2 != x.rank(), "it has {} scales for {} dims", scales.size(),
           x.rank());
  std::vector<ResizedAxis> axes;
  for (int axis = 2; axis < x.rank(); ++axis) {
    const double scale = scales.empty() ? 0 : scales[axis - 2];
    refuseIf(!scales.empty() && !(scale > 0 && isShortScale(scale)), "it would round the scale {} otherwise", scale);
    axes.push_back({x.dim(axis), dimAt(op.resultType().dims, axis), scale});
  }
  return axes;
}

/// Paddle multiplies a position by the inverse of the scale and rounds down. OpenVINO divides it by the scale, and
/// rounds up where the image shrinks.
bool picksSamePixels(const ResizedAxis& axis) {
  const bool isSized = isKnown(axis.from) && isKnown(axis.to);
  if ((axis.scale == 0 && !isSized) || axis.to > kMostComparedPixels || axis.from == 0 || axis.to == 0) {
    return axis.from == 1;
  }
  const auto from = static_cast<float>(axis.from);
  const auto to = static_cast<float>(axis.to);
  const float scale = axis.scale > 0 ? static_cast<float>(axis.scale) : to / from;
  const float ratio = axis.scale > 0 ? static_cast<float>(1 / axis.scale) : from / to;
  for (int64_t pixel = 0; pixel < (isSized ? axis.to : kMostComparedPixels); ++pixel) {
    const float position = static_cast<float>(pixel) / scale;
    if (std::floor(ratio * static_cast<float>(pixel)) != (scale < 1 ? std::ceil(position) : std::floor(position))) {
      return false;
    }
  }
  return true;
}

}  // namespace

void resizes_as_openvino(Decomposing& op) {
  const bool isNearest = op.name() == "nearest_interp";
  const bool samplesCentres = op.name() == "bicubic_interp" || (!isNearest && op.integer("align_mode") == 0);
  refuseIf(op.name() != op.text("interp_method") + "_interp", "its interp_method is that of another op");
  for (const ResizedAxis& axis : resizedAxesOf(op)) {
    if (op.flag("align_corners")) {
      continue;
    }
    refuseIf(axis.scale > 0 && isGivenSize(op), "it would sample by the size, and not by the scale");
    refuseIf(isNearest && !picksSamePixels(axis), "it would pick other pixels");
    refuseIf(samplesCentres && axis.to == 1 && axis.from != 1, "it would take a single pixel from the middle");
    refuseIf(axis.scale > 1 && isKnown(axis.from) && axis.from == axis.to, "it would copy an axis that keeps its size");
  }
}

/// Given both, Paddle takes the scale, and OpenVINO the attributes with the size.
void scale_before_stated_size(Decomposing& op) {
  const Floats scales = op.floats("scale");
  if (!isGivenSize(op) && !scales.empty() && std::ranges::min(scales) > 0 && op.integer("out_w") > 0) {
    op.setAttr("out_w", -1);
  }
}

}  // namespace pirbridge::decompositions
