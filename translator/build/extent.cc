#include "translator/build/extent.h"

#include <algorithm>

#include "compat/checked_arithmetic.h"
#include "translator/build/tensor_ops.h"
#include "translator/infermeta/dims.h"

namespace pirbridge {
namespace {

Extent computed(std::string_view op, Tensor either, const Extent& a, const Extent& b) {
  const Tensor left = a.tensor(either.builder());
  return Extent(binary(op, left, b.tensor(either.builder())));
}

int64_t fitting(std::optional<int64_t> size) {
  expect(size.has_value(), "a size is too large");
  return *size;
}

bool is(const Extent& extent, int64_t value) { return extent.isStatic() && extent.value() == value; }

}  // namespace

Extent::Extent(Tensor tensor) {
  if (const Attribute constant = Argument(tensor).folded(); constant.size() == 1) {
    value_ = constant.asInt();
  } else {
    tensor_ = cast(tensor.rank() == 0 ? tensor : reshape(tensor, Ints{}), DType::I64);
  }
}

int64_t Extent::value() const {
  refuseIf(!isStatic(), "a size that the op needs is known only at run time");
  return value_;
}

Tensor Extent::tensor(Builder& builder) const { return isStatic() ? builder.full({}, value_, DType::I64) : tensor_; }

Extent operator+(const Extent& a, const Extent& b) {
  if (a.isStatic() && b.isStatic()) {
    return fitting(checkedSum(a.value_, b.value_));
  }
  if (is(a, 0) || is(b, 0)) {
    return a.isStatic() ? b : a;
  }
  return computed("add", a.tensor_ ? a.tensor_ : b.tensor_, a, b);
}

Extent operator-(const Extent& a, const Extent& b) {
  if (a.isStatic() && b.isStatic()) {
    return fitting(checkedDifference(a.value_, b.value_));
  }
  return is(b, 0) ? a : computed("subtract", a.tensor_ ? a.tensor_ : b.tensor_, a, b);
}

Extent operator*(const Extent& a, const Extent& b) {
  if (a.isStatic() && b.isStatic()) {
    return fitting(checkedProduct(a.value_, b.value_));
  }
  if (is(a, 1) || is(b, 1)) {
    return a.isStatic() ? b : a;
  }
  return computed("multiply", a.tensor_ ? a.tensor_ : b.tensor_, a, b);
}

Extent operator/(const Extent& a, const Extent& b) {
  expect(!b.isStatic() || b.value_ > 0, "a size is divided by {}", b.value_);
  if (a.isStatic() && b.isStatic()) {
    return (a.value_ / b.value_) - (a.value_ % b.value_ < 0 ? 1 : 0);
  }
  return is(b, 1) ? a : computed("floor_divide", a.tensor_ ? a.tensor_ : b.tensor_, a, b);
}

Extent ifEqual(const Extent& a, int64_t b, const Extent& then, const Extent& otherwise) {
  if (a.isStatic()) {
    return a.value_ == b ? then : otherwise;
  }
  Builder& builder = a.tensor_.builder();
  const Tensor condition = binary("equal", a.tensor_, static_cast<double>(b));
  const Tensor chosen = then.tensor(builder);
  return Extent(where(condition, chosen, otherwise.tensor(builder)));
}

Extent extentOf(Tensor x, int64_t axis) {
  const int at = normalAxis(axis, x.rank());
  return extentsOf(x, at, at + 1).front();
}

Extent currentExtentOf(Tensor x, int64_t axis) { return Extent(element(shapeOf(x), 0, normalAxis(axis, x.rank()))); }

Extents extentsOf(Tensor x) { return extentsOf(x, 0, x.rank()); }

Extents extentsOf(Tensor x, int first, int last) {
  Extents extents;
  Tensor shape;
  for (const int64_t dim : subDims(x.dims(), first, last)) {
    if (!isKnown(dim) && !shape) {
      shape = shapeOf(x);
    }
    extents.push_back(isKnown(dim) ? Extent(dim) : Extent(element(shape, 0, first + static_cast<int>(extents.size()))));
  }
  return extents;
}

Extents extentsIn(const Argument& list) {
  if (const Attribute constant = list.folded(); !constant.isNone()) {
    const Ints values = constant.asInts();
    return {values.begin(), values.end()};
  }
  Extents extents;
  if (const Tensor tensor = list.tensor(); tensor && tensor.rank() > 0) {
    expect(tensor.rank() == 1 && isKnown(tensor.dim(0)), "the length of a list of sizes is not known");
    for (const int64_t i : axisRange(0, tensor.dim(0))) {
      extents.emplace_back(element(tensor, 0, i));
    }
  } else if (tensor) {
    extents.emplace_back(tensor);
  }
  for (const Tensor& tensor : list.tensors()) {
    extents.emplace_back(tensor);
  }
  return extents;
}

Extent positionOf(Builder& builder, const Extent& bound, const Extent& size, int64_t lowest) {
  if (bound.isStatic() && size.isStatic()) {
    return std::clamp(bound.value() + (bound.value() < 0 ? size.value() : 0), lowest, lowest + size.value());
  }
  const Extent fromEnd = bound.isStatic() ? Extent(bound.value() < 0 ? 1 : 0)
                                          : Extent(cast(binary("less_than", bound.tensor(builder), 0), DType::I64));
  const Extent position = is(fromEnd, 0) ? bound : bound + (fromEnd * size);
  const Tensor raised = binary("maximum", position.tensor(builder), static_cast<double>(lowest));
  return Extent(binary("minimum", raised, (size + lowest).tensor(builder)));
}

Extent product(const Extents& extents) {
  Extent result = 1;
  for (const Extent& extent : extents) {
    result = result * extent;
  }
  return result;
}

Argument intList(const Extents& extents) {
  const auto dynamic = std::ranges::find_if_not(extents, &Extent::isStatic);
  if (dynamic == extents.end()) {
    Ints values(extents.size());
    std::ranges::transform(extents, values.begin(), &Extent::value);
    return values;
  }
  Builder& builder = dynamic->tensor_.builder();
  Tensors tensors;
  tensors.reserve(extents.size());
  for (const Extent& extent : extents) {
    tensors.push_back(extent.tensor(builder));
  }
  return stack(tensors, 0);
}

}  // namespace pirbridge
