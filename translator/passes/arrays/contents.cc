#include "translator/passes/arrays/contents.h"

#include <algorithm>
#include <utility>

#include "translator/infermeta/dims.h"

namespace pirbridge {
namespace {

/// 1 for each position that compares so with the index, and 0 for the others.
Tensor positionsThatAre(std::string_view comparison, Tensor positions, const Extent& index) {
  return cast(binary(comparison, positions, index.tensor(positions.builder())), DType::I64);
}

Tensor vectorOfExtents(Builder& builder, const Extents& extents) {
  const Argument list = intList(extents);
  return list.isTensor() ? list.tensor() : builder.constant({std::ssize(extents)}, list.constant(), DType::I64);
}

Tensor tableRowOf(Tensor x) {
  Extents row = extentsOf(x);
  row.insert(row.begin(), product(row));
  return unsqueeze(vectorOfExtents(x.builder(), row), {0});
}

Extent largerOf(Builder& builder, const Extent& a, const Extent& b) {
  return a.isStatic() && b.isStatic() ? Extent(std::max(a.value(), b.value()))
                                      : Extent(binary("maximum", a.tensor(builder), b.tensor(builder)));
}

}  // namespace

ArrayContents::ArrayContents(Type element, const Packed& packed)
    : builder_(&packed[0].builder()), element_(std::move(element)), data_(packed[0]), table_(packed[1]) {}

std::array<Type, 2> ArrayContents::packedTypes(const Type& element) {
  return {Type::dense(element.dtype, {kUnknown}), Type::dense(DType::I64, {kUnknown, element.rank() + 1})};
}

ArrayContents::Packed ArrayContents::packed() const {
  if (isPacked()) {
    return {data_, table_};
  }
  const Tensor spare = builder_->full({1}, 0, element_.dtype);
  Tensors data = {spare};
  Tensors rows;
  for (const Tensor x : remembered_) {
    data.push_back(reshape(x, Ints{-1}));
    rows.push_back(tableRowOf(x));
  }
  data.push_back(spare);
  rows.push_back(builder_->full({1, element_.rank() + 1}, 0, DType::I64));
  return {concat(data, 0), rows.size() == 1 ? rows.front() : concat(rows, 0)};
}

Extent ArrayContents::length() const { return isPacked() ? extentOf(table_, 0) - 1 : Extent(std::ssize(remembered_)); }

bool ArrayContents::isRemembered(const Extent& index) const {
  const int64_t count = std::ssize(remembered_);
  return !isPacked() && index.isStatic() && index.value() >= -count && index.value() < count;
}

/// A position past the end gives the row of zeros.
Tensor ArrayContents::rowsAt(Tensor positions) const {
  return gather(table_, binary("minimum", positions, length().tensor(*builder_)));
}

Extents ArrayContents::dimsAt(const Extent& index) const {
  const Tensor row = element(table_, 0, index);
  Extents dims;
  for (const int64_t dim : element_.dims) {
    dims.push_back(isKnown(dim) ? Extent(dim) : Extent(element(row, 0, std::ssize(dims) + 1)));
  }
  return dims;
}

Extent ArrayContents::offsetOf(const Extent& index) const {
  const Tensor isBefore = positionsThatAre("less_than", arange(*builder_, length() + 1), index);
  return Extent(reduce("sum", element(table_, 1, 0) * isBefore, {0}, true)) + 1;
}

/// The vector, with other data in the place of the elements from `start` to before `end`.
Tensor ArrayContents::dataWith(const Extent& start, const Extent& end, Tensors inserted) const {
  inserted.insert(inserted.begin(), slice(data_, 0, 0, offsetOf(start)));
  inserted.push_back(slice(data_, 0, offsetOf(end), kToEnd));
  return concat(inserted, 0);
}

Tensor ArrayContents::read(const Extent& index) const {
  if (isRemembered(index)) {
    return remembered_[position(index).value()];
  }
  const ArrayContents all = asPacked();
  const Extent at = all.position(index);
  const Extent start = all.offsetOf(at);
  const Extents dims = all.dimsAt(at);
  return reshape(slice(all.data_, 0, start, start + product(dims)), intList(dims));
}

ArrayContents ArrayContents::part(const Extent& start, const Extent& end) const {
  const Extent first = position(start);
  const Extent last = largerOf(*builder_, first, position(end));
  if (!isPacked() && first.isStatic() && last.isStatic()) {
    ArrayContents kept(*builder_, element_);
    kept.remembered_.assign(remembered_.begin() + first.value(), remembered_.begin() + last.value());
    return kept;
  }
  const ArrayContents all = asPacked();
  const Tensor positions = arange(*builder_, last - first + 1) + first.tensor(*builder_);
  const Tensor isKept = unsqueeze(positionsThatAre("less_than", positions, last), {1});
  const Tensor data = slice(all.data_, 0, all.offsetOf(first) - 1, all.offsetOf(last) + 1);
  return {element_, {data, all.rowsAt(positions) * isKept}};
}

void ArrayContents::write(const Extent& index, Tensor x) {
  refuseIf(index.isStatic() && index.value() < 0, "it writes at the position {}", index.isStatic() ? index.value() : 0);
  if (isRemembered(index)) {
    remembered_[index.value()] = x;
  } else if (!isPacked() && index.isStatic() && index.value() == std::ssize(remembered_)) {
    remembered_.push_back(x);
  } else {
    *this = asPacked();
    writePacked(index, x);
  }
}

void ArrayContents::writePacked(const Extent& index, Tensor x) {
  const Tensor positions = arange(*builder_, largerOf(*builder_, length(), index + 1) + 1);
  const Tensor rows = rowsAt(positions);
  const Tensor isWritten = unsqueeze(positionsThatAre("equal", positions, index), {1});
  data_ = dataWith(index, index + 1, {reshape(x, Ints{-1})});
  table_ = rows + (isWritten * (tableRowOf(x) - rows));
}

void ArrayContents::erase(const Extent& index) {
  if (isRemembered(index)) {
    remembered_.erase(remembered_.begin() + position(index).value());
    return;
  }
  *this = asPacked();
  const Extent at = position(index);
  const Tensor positions = arange(*builder_, length());
  const Tensor rows = rowsAt(positions + positionsThatAre("greater_equal", positions, at));
  data_ = dataWith(at, at + 1, {});
  table_ = rows;
}

Tensor ArrayContents::stacked(int64_t axis) const {
  if (!remembered_.empty()) {
    return stack(remembered_, axis);
  }
  const ArrayContents all = asPacked();
  Extents dims = all.dimsAt(0);
  dims.insert(dims.begin(), all.length());
  const Tensor alongFirst = reshape(slice(all.data_, 0, 1, -1), intList(dims));
  const int at = normalAxis(axis, alongFirst.rank());
  Ints order = axisRange(1, alongFirst.rank());
  order.insert(order.begin() + at, 0);
  return at == 0 ? alongFirst : transpose(alongFirst, order);
}

Tensor ArrayContents::concatenated(int64_t axis) const {
  if (!remembered_.empty()) {
    return concat(remembered_, axis);
  }
  expect(element_.rank() > 0, "elements without dims cannot be concatenated");
  const int at = normalAxis(axis, element_.rank());
  return flatten(stacked(at), at, at + 1);
}

}  // namespace pirbridge
