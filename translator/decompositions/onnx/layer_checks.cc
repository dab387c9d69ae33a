// The forms of layers that ONNX Runtime computes as Paddle does, after paddle2onnx has exported them.

#include <algorithm>
#include <cmath>

#include "translator/decompositions/resize.h"
#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"
#include "translator/passes/legality.h"

namespace pirbridge::decompositions {
namespace {

struct PoolAxis {
  int64_t dim;
  int64_t window;
  int64_t stride;
  int64_t before;
  int64_t after;
};

std::vector<PoolAxis> poolAxesOf(const Decomposing& op) {
  const Ints dims = subDims(op["x"].dims(), 2, op["x"].rank());
  const Ints windows = constantUnder(op.source(), "kernel_size").asInts();
  const Ints strides = op.attr("strides").asInts();
  const Ints paddings = op.attr("paddings").asInts();
  const size_t perAxis = paddings.size() == dims.size() ? 1 : 2;
  refuseIf(windows.size() != dims.size() || strides.size() != dims.size() || paddings.size() != perAxis * dims.size(),
           "it has not one window for each axis");
  std::vector<PoolAxis> axes;
  for (size_t axis = 0; axis < dims.size(); ++axis) {
    const int64_t after = paddings[(perAxis * axis) + perAxis - 1];
    axes.push_back({dims[axis], windows[axis], strides[axis], paddings[perAxis * axis], after});
  }
  return axes;
}

/// Whether Paddle's last window of `ceil_mode` may begin behind the input. ONNX Runtime leaves such a window out.
bool mayEndInPadding(const PoolAxis& axis, int64_t places) {
  return isKnown(axis.dim) && isKnown(places) ? (places - 1) * axis.stride >= axis.dim + axis.before
                                              : axis.after + axis.stride > axis.window;
}

struct ResizedAxis {
  int64_t from;
  int64_t to;
  /// 0 unless the kernel samples by a scale.
  double scale;
};

/// Refuses unless paddle2onnx takes the size from where Paddle does.
std::vector<ResizedAxis> resizedAxesOf(const Decomposing& op) {
  const Ints from = subDims(op["x"].dims(), 2, op["x"].rank());
  const Ints to = subDims(op.resultType().dims, 2, op["x"].rank());
  const Floats scales = op["size_tensor"] ? Floats() : op.floats("scale");
  const bool statesSize = std::max({op.integer("out_d"), op.integer("out_h"), op.integer("out_w")}) > 0;
  refuseIf(op["size_tensor"] && op["out_size"], "it has two sizes");
  refuseIf(op["out_size"] && op["out_size"].dims() != Ints{std::ssize(from)}, "it has not one size for each axis");
  refuseIf(!scales.empty() && scales.size() != from.size(), "it has not one scale for each axis");
  const bool ignoresScales = isGivenSize(op) && op.flag("align_corners");
  refuseIf(!scales.empty() && (isGivenSize(op) || statesSize) && !ignoresScales, "it has both a size and a scale");
  std::vector<ResizedAxis> axes;
  axes.reserve(from.size());
  for (size_t axis = 0; axis < from.size(); ++axis) {
    axes.push_back({from[axis], to[axis], scales.empty() ? 0 : scales[axis]});
  }
  return axes;
}

/// Paddle multiplies a position by the inverse of the scale by which ONNX Runtime divides it, both in float32.
bool findsSameNeighbours(const ResizedAxis& axis) {
  constexpr int64_t kLongestAxisTried = 1 << 16;
  if (!isKnown(axis.from) || !isKnown(axis.to) || axis.to > kLongestAxisTried) {
    // The inverses of these are exact, or were rounded up.
    constexpr double kLargestSafeScale = 16;
    int exponent = 0;
    return std::frexp(axis.scale, &exponent) == 0.5 ||
           (axis.scale >= 1 && axis.scale <= kLargestSafeScale && axis.scale == std::floor(axis.scale));
  }
  const auto from = static_cast<float>(axis.from);
  const auto to = static_cast<float>(axis.to);
  const float scale = axis.scale > 0 ? static_cast<float>(axis.scale) : to / from;
  const float step = axis.scale > 0 ? static_cast<float>(1.0 / scale) : from / to;
  return std::ranges::all_of(axisRange(0, axis.to), [&](int64_t position) {
    return std::floor(static_cast<float>(position) * step) == std::floor(static_cast<float>(position) / scale);
  });
}

}  // namespace

/// For a transposed convolution.
void leaves_size_to_paddings(Decomposing& op) {
  refuseIf(constantUnder(op.source(), "output_size").size() > 0, "it states the size of its result");
  const Ints extras = op.attr("output_padding").asInts();
  const Ints strides = op.attr("strides").asInts();
  refuseIf(!extras.empty() && !std::ranges::equal(extras, strides, std::less()),
           "its output_padding is not less than its strides");
}

void slides_within_input(Decomposing& op) {
  const bool roundsUp = op.flag("ceil_mode");
  const bool isExplicit = op.text("padding_algorithm") == "EXPLICIT";
  refuseIf(roundsUp && !isExplicit, "it has ceil_mode without explicit paddings");
  const bool countsPadding = op.text("pooling_type") == "avg" && !op.flag("exclusive");
  int64_t position = 2;
  for (const PoolAxis& axis : poolAxesOf(op)) {
    refuseIf(std::max(axis.before, axis.after) >= axis.window || std::min(axis.before, axis.after) < 0,
             "a padding is negative, or as wide as its window");
    // paddle2onnx shrinks such a window. For a volume it overlooks the padding behind the input.
    const int64_t padding = isExplicit ? axis.before + (op.name() == "pool2d" ? axis.after : 0) : 0;
    refuseIf(isKnown(axis.dim) && axis.dim + padding < axis.window, "its window is larger than its input");
    // Paddle counts as much padding behind the input as there is before it.
    refuseIf(countsPadding && axis.before != axis.after, "it counts uneven paddings");
    refuseIf(roundsUp && mayEndInPadding(axis, dimAt(op.resultType().dims, position)),
             "its last window may lie in the padding");
    ++position;
  }
}

/// For an adaptive pool.
void pools_equal_parts(Decomposing& op) {
  const Ints counts = constantUnder(op.source(), "kernel_size").asInts();
  const Ints dims = subDims(op["x"].dims(), 2, op["x"].rank());
  const auto divides = [](int64_t count, int64_t dim) { return count > 0 && dim > 0 && dim % count == 0; };
  refuseIf(counts != Ints(dims.size(), 1) && !std::ranges::equal(counts, dims, divides),
           "its windows may have different sizes");
}

void takes_same_neighbours(Decomposing& op) {
  refuseIf(!std::ranges::all_of(resizedAxesOf(op), findsSameNeighbours), "it may round positions to other pixels");
}

/// For a linear resize. One to a single element has had its input cut down.
void interpolates_by_one_size(Decomposing& op) { resizedAxesOf(op); }

/// For a bicubic resize. Paddle takes a single element from the corner, and ONNX from the middle.
void keeps_several_elements(Decomposing& op) {
  for (const ResizedAxis& axis : resizedAxesOf(op)) {
    refuseIf(!op.flag("align_corners") && axis.to <= 1 && axis.scale < 1, "it may shrink an axis to one element");
  }
}

void normalizes_last_axis(Decomposing& op) {
  const Tensor x = op["x"];
  refuseIf(op.integer("begin_norm_axis") != x.rank() - 1, "it normalizes several axes");
  refuseIf(!op["scale"] && !isKnown(x.dim(-1)), "the size of its last axis is not known");
}

void has_known_channels(Decomposing& op) { refuseIf(!isKnown(op["x"].dim(1)), "its channels are not known"); }

}  // namespace pirbridge::decompositions
