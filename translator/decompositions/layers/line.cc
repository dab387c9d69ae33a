#include "translator/decompositions/layers/line.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

#include "translator/infermeta/dims.h"

namespace pirbridge::layers {
namespace {

/// A longer line is computed at run time, to keep the program small.
constexpr int64_t kLongestConstant = 1 << 14;
/// Above this, float32 has no halves.
constexpr int64_t kLongestLine = 1 << 23;

}  // namespace

Line Line::of(Builder& builder, const Extent& number) {
  if (!number.isStatic()) {
    return Line(unsqueeze(number.tensor(builder), {0}));
  }
  refuseIf(number.value() > kLongestLine, "positions up to {} are not exact in float32", number.value());
  return static_cast<double>(number.value());
}

Line Line::counting(Builder& builder, const Extent& count) {
  if (count.isStatic()) {
    refuseIf(count.value() < 1 || count.value() > kLongestLine, "it needs {} positions along an axis", count.value());
  }
  if (!count.isStatic() || count.value() > kLongestConstant) {
    return Line(arange(builder, count));
  }
  Line line;
  line.known_.resize(count.value());
  std::iota(line.known_.begin(), line.known_.end(), 0.0F);
  return line;
}

bool Line::is(float number) const { return !tensor_ && std::ranges::count(known_, number) == std::ssize(known_); }

Line Line::largest() const { return tensor_ ? Line(reduce("max", tensor_, {0}, true)) : std::ranges::max(known_); }

Extent Line::extent() const { return tensor_ ? Extent(cast(tensor_, DType::I64)) : Extent(dimFrom(known_.at(0))); }

Tensor Line::tensor(Builder& builder, DType dtype) const {
  if (tensor_) {
    return cast(tensor_, dtype);
  }
  if (isFloating(dtype)) {
    return builder.constant({std::ssize(known_)}, Floats(known_.begin(), known_.end()), dtype);
  }
  Ints whole(known_.size());
  std::ranges::transform(known_, whole.begin(), [](float number) { return dimFrom(number); });
  return builder.constant({std::ssize(known_)}, whole, dtype);
}

Tensor Line::along(Tensor x, int64_t axis) const {
  return unsqueeze(tensor(x.builder(), x.dtype()), axisRange(1, x.rank() - axis));
}

template <typename Compute>
Line Line::combined(std::string_view op, const Line& a, const Line& b, Compute compute) {
  if (a.tensor_ || b.tensor_) {
    Builder& builder = (a.tensor_ ? a.tensor_ : b.tensor_).builder();
    const Tensor left = a.tensor(builder, DType::F32);
    return Line(binary(op, left, b.tensor(builder, DType::F32)));
  }
  Line result;
  result.known_.resize(std::max(a.known_.size(), b.known_.size()));
  for (size_t i = 0; i < result.known_.size(); ++i) {
    result.known_[i] = compute(a.known_[i % a.known_.size()], b.known_[i % b.known_.size()]);
  }
  return result;
}

Line operator+(const Line& a, const Line& b) { return b.is(Line(0)) ? a : Line::combined("add", a, b, std::plus()); }

Line operator-(const Line& a, const Line& b) {
  return b.is(Line(0)) ? a : Line::combined("subtract", a, b, std::minus());
}

Line operator*(const Line& a, const Line& b) {
  return b.is(Line(1)) ? a : Line::combined("multiply", a, b, std::multiplies());
}

Line operator/(const Line& a, const Line& b) {
  return b.is(Line(1)) ? a : Line::combined("divide", a, b, std::divides());
}

Line lesser(const Line& a, const Line& b) { return Line::combined("minimum", a, b, std::ranges::min); }

Line greater(const Line& a, const Line& b) { return Line::combined("maximum", a, b, std::ranges::max); }

Line roundedDown(const Line& a) {
  if (a.tensor_) {
    return Line(unary("floor", a.tensor_));
  }
  Line result = a;
  std::ranges::transform(a.known_, result.known_.begin(), [](float number) { return std::floor(number); });
  return result;
}

Tensor slicesAt(Tensor x, int64_t axis, const Line& positions) {
  return gather(x, positions.tensor(x.builder(), DType::I32), axis);
}

Tensor slicesOrFiller(Tensor x, int64_t axis, const Line& positions, double filler) {
  const Line size = Line::of(x.builder(), extentOf(x, axis));
  const Line isInside = isBelow(-1, positions) * isBelow(positions, size);
  if (isInside.is(1)) {
    return slicesAt(x, axis, positions);
  }
  Ints paddings(2 * x.dims().size(), 0);
  paddings[2 * axis] = 1;
  return slicesAt(pad(x, paddings, filler), axis, (positions + 1) * isInside);
}

Extents extentsOfOperand(const Decomposing& op, std::string_view name) {
  if (const Ints known = op.intsIn(name); !known.empty()) {
    return {known.begin(), known.end()};
  }
  const Tensor given = op[name];
  return extentsIn(given.type().kind == Type::Kind::List ? Argument(op.builder().separate(given)) : Argument(given));
}

}  // namespace pirbridge::layers
