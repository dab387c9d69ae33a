#pragma once

#include <array>

#include "translator/build/tensor_ops.h"

namespace pirbridge {

/// The elements of a tensor array, as dense tensors. While their positions are known, they are only remembered.
/// Otherwise they are packed: a vector has their data in a row, and a table has the size and the dims of each. The
/// vector has a spare number at both ends and the table a last row of zeros, so that neither is ever empty.
class ArrayContents {
 public:
  using Packed = std::array<Tensor, 2>;

  /// An array without elements. The type is what all of its later elements have in common.
  ArrayContents(Builder& builder, Type element) : builder_(&builder), element_(std::move(element)) {}
  ArrayContents(Type element, const Packed& packed);

  static std::array<Type, 2> packedTypes(const Type& element);
  /// The vector and the table.
  Packed packed() const;

  Extent length() const;
  // A negative index counts from the end, except in write().
  Tensor read(const Extent& index) const;
  ArrayContents part(const Extent& start, const Extent& end) const;
  void write(const Extent& index, Tensor x);
  void erase(const Extent& index);

  // As in Paddle, these need elements of one shape.
  Tensor stacked(int64_t axis) const;
  Tensor concatenated(int64_t axis) const;

 private:
  bool isPacked() const { return static_cast<bool>(data_); }
  ArrayContents asPacked() const { return {element_, packed()}; }
  Extent position(const Extent& index) const { return positionOf(*builder_, index, length(), 0); }
  /// Whether the element is one of those that are only remembered.
  bool isRemembered(const Extent& index) const;

  // These need a packed array.
  Tensor rowsAt(Tensor positions) const;
  Extents dimsAt(const Extent& index) const;
  Extent offsetOf(const Extent& index) const;
  Tensor dataWith(const Extent& start, const Extent& end, Tensors inserted) const;
  void writePacked(const Extent& index, Tensor x);

  Builder* builder_;
  Type element_;
  Tensors remembered_;
  Tensor data_;
  Tensor table_;
};

}  // namespace pirbridge
