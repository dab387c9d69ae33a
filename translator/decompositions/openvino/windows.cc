// The convolutions and pools that OpenVINO computes as Paddle does.

#include <algorithm>

#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {
namespace {

Ints kernelOfPool(const Decomposing& op) {
  const bool isAttribute = op.source().signature->attrs.find("kernel_size") != nullptr;
  return isAttribute ? op.attr("kernel_size").asInts() : op.intsIn("kernel_size");
}

bool hasAlgorithm(const Decomposing& op, std::string_view name) {
  return op.takes("padding_algorithm") && op.text("padding_algorithm") == name;
}

/// One spatial axis of a pool whose channels come first.
struct PooledAxis {
  /// Unknown if the dim is.
  int64_t padded() const { return isKnown(dim) ? dim + before + after : kUnknown; }
  /// Whether a window may reach beyond the padding.
  bool mayHangOver(bool roundsUp) const {
    if (!isKnown(dim)) {
      return roundsUp && stride > 1;
    }
    return padded() < kernel || (roundsUp && (padded() - kernel) % stride != 0);
  }

  int64_t dim = kUnknown;
  int64_t kernel = 1;
  int64_t stride = 1;
  int64_t before = 0;
  int64_t after = 0;
};

std::vector<PooledAxis> pooledAxesOf(const Decomposing& op) {
  const Ints kernel = kernelOfPool(op);
  const Ints strides = op.attr("strides").asInts();
  const size_t count = kernel.size();
  const bool isListed = !hasAlgorithm(op, "SAME") && !hasAlgorithm(op, "VALID");
  const Ints paddings = isListed ? op.attr("paddings").asInts() : Ints(count, 0);
  const size_t ends = paddings.size() == count ? 1 : 2;
  refuseIf(op["x"].dims().size() != count + 2 || strides.size() != count || paddings.size() != ends * count,
           "its kernel, strides and paddings do not match its input");
  std::vector<PooledAxis> axes;
  for (size_t index = 0; index < count; ++index) {
    const PooledAxis axis = {op["x"].dims()[index + 2], kernel[index], strides[index], paddings[ends * index],
                             paddings[(ends * (index + 1)) - 1]};
    refuseIf(std::min(axis.kernel, axis.stride) < 1 || std::min(axis.before, axis.after) < 0 ||
                 std::max(axis.before, axis.after) >= std::min(axis.kernel, kMaxDim),
             "a window may hold nothing of the input");
    axes.push_back(axis);
  }
  return axes;
}

bool countsPadding(const Decomposing& op) {
  return op.takes("pooling_type") && op.text("pooling_type") == "avg" && !op.flag("exclusive");
}

void checkSlidingWindows(const Decomposing& op) {
  const bool roundsUp = op.flag("ceil_mode");
  refuseIf(hasAlgorithm(op, "SAME") && (roundsUp || countsPadding(op)),
           "SAME padding is right there only without ceil_mode, and where the padding is not counted");
  for (const PooledAxis& axis : hasAlgorithm(op, "SAME") ? std::vector<PooledAxis>() : pooledAxesOf(op)) {
    refuseIf(isKnown(axis.dim) && axis.padded() < axis.kernel, "its kernel is larger than its input");
    refuseIf(countsPadding(op) && (axis.before != axis.after || axis.mayHangOver(roundsUp)),
             "it counts the elements of a window at the edge otherwise");
    refuseIf(axis.mayHangOver(roundsUp) && axis.after + axis.stride > axis.kernel,
             "its last window may hold nothing of the input");
  }
}

}  // namespace

/// OpenVINO takes an adaptive pool for a global one as soon as one of its sizes is 1.
void pools_as_openvino(Decomposing& op) {
  const Ints kernel = kernelOfPool(op);
  refuseIf(std::ssize(kernel) + 2 != op["x"].rank(), "its kernel does not match its input");
  const auto ones = std::ranges::count(kernel, 1);
  if (op.flag("adaptive")) {
    refuseIf(op.takes("pooling_type") && op.text("pooling_type") == "max",
             "Paddle slides its window, and does not adapt it");
    refuseIf(ones != std::ssize(kernel) && (ones > 0 || op.flag("global_pooling")), "it would be a global pool there");
  } else if (!op.flag("global_pooling")) {
    checkSlidingWindows(op);
  }
}

/// Paddle fits one window into an input that is smaller than the kernel.
void kernel_within_input(Decomposing& op) {
  const bool isPlain = op.text("data_format") == "NCHW" && op.text("padding_algorithm") == "EXPLICIT";
  Ints kernel = op.intsIn("kernel_size");
  if (!isPlain || op.flag("adaptive") || op.flag("global_pooling") || countsPadding(op) || kernel.size() != 2 ||
      std::ranges::any_of(op.attr("paddings").asInts(), [](int64_t padding) { return padding != 0; })) {
    return;
  }
  for (int index = 0; index < 2; ++index) {
    const int64_t dim = op["x"].dim(index + 2);
    if (dim > 0 && dim < kernel[index] && dimAt(op.resultType().dims, index + 2) == 1) {
      kernel[index] = dim;
      op.set("kernel_size", op.builder().intArray(kernel));
    }
  }
}

/// Paddle reads AnyLayout as NCHW.
void any_layout_as_nchw(Decomposing& op) {
  if (op.text("data_format") == "AnyLayout") {
    op.setAttr("data_format", std::string("NCHW"));
  }
}

/// Paddle ignores the dilations of a convolution with SAME padding.
void undilated_under_same_padding(Decomposing& op) {
  const Ints plain(op.attr("dilations").size(), 1);
  if (hasAlgorithm(op, "SAME") && op.attr("dilations").asInts() != plain) {
    op.setAttr("dilations", plain);
  }
}

/// For a transposed convolution, of which OpenVINO does not read output_size.
void without_output_size(Decomposing& op) {
  refuseIf(op["output_size"] && !op.intsIn("output_size").empty(), "it is given the size of its result");
}

}  // namespace pirbridge::decompositions
