#include <algorithm>

#include "translator/infermeta/inference.h"

namespace pirbridge::infermeta {
namespace {

/// The length of Python's x[start:end:step].
int64_t stridedLength(int64_t size, int64_t start, int64_t end, int64_t step) {
  const int64_t lowest = step > 0 ? 0 : -1;
  const auto position = [&](int64_t bound) {
    return std::clamp(bound < 0 ? bound + size : bound, lowest, lowest + size);
  };
  const int64_t span = position(end) - position(start);
  if (span == 0 || (span > 0) != (step > 0)) {
    return 0;
  }
  return ((span > 0 ? span - 1 : span + 1) / step) + 1;
}

/// x's dims within the window that starts, ends and the given steps describe.
Ints windowDims(const Inference& op, std::string_view stepsName) {
  Ints dims = op.dims("x");
  const Ints axes = op.ints("axes");
  const PartialInts starts = op.partialInts("starts");
  const PartialInts ends = op.partialInts("ends");
  const PartialInts steps = op.partialInts(stepsName);
  expect(starts.size() == axes.size() && ends.size() == axes.size() && steps.size() == axes.size(),
         "{} axes have {} starts, {} ends and {} {}", axes.size(), starts.size(), ends.size(), steps.size(), stepsName);
  for (size_t i = 0; i < axes.size(); ++i) {
    const int64_t size = dimAt(dims, axes[i]);
    const auto start = starts[i];
    const auto end = ends[i];
    const auto step = steps[i];
    expect(step != 0, "the step along axis {} is 0", axes[i]);
    dims[normalAxis(axes[i], op.rank("x"))] =
        isKnown(size) && start && end && step ? stridedLength(size, *start, *end, *step) : kUnknown;
  }
  return dims;
}

}  // namespace

void strided_slice(Inference& op) { op.result(op.type("x").withDims(windowDims(op, "strides"))); }

void set_value(Inference& op) {
  const Ints window = windowDims(op, "steps");
  normalAxes(op.ints("decrease_axes"), static_cast<int>(window.size()));
  if (op.name() == "set_value") {
    const int64_t count = product(op.ints("shape"));
    expect(count == static_cast<int64_t>(op.attr("values").size()), "{} values do not fit the shape {}",
           op.attr("values").size(), show(op.attr("shape")));
  } else {
    expect(op.dtype("values") == op.dtype("x"), "the values are {} but x is {}", nameOf(op.dtype("values")),
           nameOf(op.dtype("x")));
  }
  op.result(op.type("x"));
}

void crop(Inference& op) {
  Type type = op.type("x");
  const PartialInts shape = op.partialInts("shape");
  const PartialInts offsets = op.partialInts("offsets");
  expect(shape.size() == type.dims.size() && offsets.size() == type.dims.size(), "{} axes have {} sizes and {} offsets",
         type.rank(), shape.size(), offsets.size());
  for (size_t i = 0; i < shape.size(); ++i) {
    const auto offset = offsets[i];
    int64_t& dim = type.dims[i];
    expect(!offset || (*offset >= 0 && (!isKnown(dim) || *offset <= dim)), "the offset along axis {} is outside it", i);
    // -1 takes what follows the offset.
    dim = shape[i] == -1 && offset && isKnown(dim) ? dim - *offset : std::max(shape[i].value_or(kUnknown), kUnknown);
  }
  op.result(type);
}

}  // namespace pirbridge::infermeta
