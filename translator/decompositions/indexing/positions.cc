#include "translator/decompositions/indexing/positions.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "translator/decompositions/indexing/layout.h"
#include "translator/infermeta/dims.h"

namespace pirbridge::indexing {
namespace {

/// As positionOf, but emits nothing for the bounds that stand for an end of the axis.
Extent boundWithin(Builder& builder, const Extent& bound, const Extent& size, int64_t lowest) {
  if (!bound.isStatic()) {
    return positionOf(builder, bound, size, lowest);
  }
  if (bound.value() >= kToEnd || bound.value() == lowest) {
    return bound.value() == 0 ? Extent(0) : size + lowest;
  }
  return bound.value() <= -kToEnd ? Extent(lowest) : positionOf(builder, bound, size, lowest);
}

}  // namespace

Extents extentsInOperand(Decomposing& op, std::string_view name) {
  const Tensor given = op[name];
  if (const Ints known = op.intsIn(name); !known.empty() || Decomposing::makerOf(given, "full_int_array") != nullptr) {
    return extentsIn(known);
  }
  return extentsIn(given.type().kind == Type::Kind::List ? Argument(op.builder().separate(given)) : given);
}

Extent extentInOperand(Decomposing& op, std::string_view name) {
  const Ints known = op.intsIn(name);
  return known.size() == 1 ? Extent(known.front()) : Extent(op[name]);
}

int axisOperand(Decomposing& op, int rank) {
  const Ints known = op.intsIn("axis");
  refuseIf(known.size() != 1, "its axis is computed");
  return normalAxis(known.front(), rank);
}

Tensor scalarOperand(Decomposing& op, std::string_view name, DType dtype) {
  const Tensor given = op[name];
  const pir::Op* constant = Decomposing::makerOf(given, "full");
  if (constant != nullptr && (isFloating(dtype) || !isFloating(given.dtype()))) {
    return op.builder().full({}, constant->attr("value"), dtype);
  }
  if (constant != nullptr) {
    const double value = constant->attr("value").asFloat();
    return op.builder().full({}, dtype == DType::Bool ? static_cast<double>(value != 0) : std::trunc(value), dtype);
  }
  return cast(given.rank() == 0 ? given : reshape(given, Ints()), dtype);
}

bool isRead(const Decomposing& op, size_t result) {
  pir::Value* value = op.source().results.at(result);
  return !value->type.isNone() && !op.isUnread({op.builder(), value});
}

void replaceOrCopy(Decomposing& op, Tensor x, Tensor result) {
  op.replace(&result.value() == &x.value() ? copy(x) : result);
}

bool isExactly(const Extent& extent, int64_t value) { return extent.isStatic() && extent.value() == value; }

Extent larger(Builder& builder, const Extent& a, const Extent& b) {
  if (a.isStatic() && b.isStatic()) {
    return std::max(a.value(), b.value());
  }
  return Extent(with("maximum", a.tensor(builder), b));
}

Tensor with(std::string_view op, Tensor positions, const Extent& number) {
  return binary(op, positions, number.tensor(positions.builder()));
}

Tensor plus(Tensor positions, const Extent& offset) {
  return isExactly(offset, 0) ? positions : with("add", positions, offset);
}

Tensor times(Tensor positions, const Extent& factor) {
  return isExactly(factor, 1) ? positions : with("multiply", positions, factor);
}

Tensor clamped(Tensor positions, const Extent& size) {
  return with("maximum", with("minimum", positions, size - 1), 0);
}

Tensor isWithin(Tensor positions, const Extent& size) {
  const Tensor isPastStart = with("greater_equal", positions, 0);
  return binary("logical_and", isPastStart, with("less_than", positions, size));
}

Tensor fromStart(const Decomposing& op, Tensor indices, const Extent& size) {
  const Tensor wide = cast(indices, DType::I64);
  return op.cannotBeNegative(indices) ? wide : wide + times(cast(with("less_than", wide, 0), DType::I64), size);
}

Tensor rowsAtCoordinates(const Decomposing& op, Tensor x, Tensor index) {
  const int64_t axes = index.dim(-1);
  refuseIf(axes <= 0 || axes > x.rank(), "the last dim of its index is {}", showDims({axes}));
  const Tensor columns = asRows(index, index.rank() - 1);
  Tensor rows;
  for (int64_t axis = 0; axis < axes; ++axis) {
    const Extent size = extentOf(x, axis);
    const Tensor own = fromStart(op, asVector(axes == 1 ? columns : slice(columns, 1, axis, axis + 1)), size);
    rows = rows ? times(rows, size) + own : own;
  }
  return rows;
}

Tensors coordinatesOf(Tensor offsets, const Extents& shape) {
  Tensors coordinates(shape.size(), offsets);
  for (size_t axis = shape.size(); axis > 1; --axis) {
    coordinates[axis - 2] = with("floor_divide", coordinates[axis - 1], shape[axis - 1]);
    coordinates[axis - 1] = coordinates[axis - 1] - times(coordinates[axis - 2], shape[axis - 1]);
  }
  return coordinates;
}

Tensor backwards(Builder& builder, const Extent& size) {
  const Tensor last = (size - 1).tensor(builder);
  return last - arange(builder, size);
}

Tensor sortsApart(Tensor a, Tensor b) {
  const Tensor differs = binary("logical_or", binary("less_than", a, b), binary("greater_than", a, b));
  return isFloating(a.dtype())
             ? binary("logical_or", differs, binary("logical_xor", unary("isnan", a), unary("isnan", b)))
             : differs;
}

Ints doublingSteps(int64_t dim) {
  Ints steps;
  for (int64_t step = 1; step < (isKnown(dim) ? dim : kToEnd); step *= 2) {
    steps.push_back(step);
  }
  return steps;
}

Walk::Walk(Builder& builder, const Extent& start, const Extent& end, int64_t givenStep, const Extent& size)
    : first(boundWithin(builder, start, size, givenStep < 0 ? -1 : 0)), step(std::clamp(givenStep, -kToEnd, kToEnd)) {
  refuseIf(step == 0, "one of its steps is 0");
  const Extent last = boundWithin(builder, end, size, step < 0 ? -1 : 0);
  const Extent span = larger(builder, step < 0 ? first - last : last - first, 0);
  const int64_t stride = std::abs(step);
  count = (span + (stride - 1)) / stride;
}

}  // namespace pirbridge::indexing
