#pragma once

#include <concepts>
#include <cstdint>
#include <vector>

#include "translator/build/call.h"

namespace pirbridge {

/// An integer that is known now or computed at run time, so that one rewrite serves static and dynamic shapes.
class Extent {
 public:
  Extent(int64_t value) : value_(value) {}
  /// On macOS, int64_t and ptrdiff_t are two types.
  Extent(std::signed_integral auto value) : value_(value) {}
  /// From an integer tensor of one element.
  explicit Extent(Tensor tensor);

  bool isStatic() const { return !tensor_; }
  /// Refuses if it is computed at run time.
  int64_t value() const;
  /// As a 0-D int64 tensor.
  Tensor tensor(Builder& builder) const;

  friend Extent operator+(const Extent& a, const Extent& b);
  friend Extent operator-(const Extent& a, const Extent& b);
  friend Extent operator*(const Extent& a, const Extent& b);
  /// Rounds down.
  friend Extent operator/(const Extent& a, const Extent& b);
  /// `then` if a is b, else `otherwise`.
  friend Extent ifEqual(const Extent& a, int64_t b, const Extent& then, const Extent& otherwise);
  friend Argument intList(const CheckedVector<Extent>& extents);

 private:
  int64_t value_ = 0;
  Tensor tensor_;
};

using Extents = CheckedVector<Extent>;

/// x's size along an axis, read at run time if its type does not tell. A negative axis counts from the end.
Extent extentOf(Tensor x, int64_t axis);
/// Read at run time in any case, since an input may be fed at another size than it declares.
Extent currentExtentOf(Tensor x, int64_t axis);
Extents extentsOf(Tensor x);
/// The extents of the axes [first, last).
Extents extentsOf(Tensor x, int first, int last);
/// The elements of an integer list, given as a constant, a 1-D tensor of known length, or one-element tensors.
Extents extentsIn(const Argument& list);
/// Where a slice's bound, which counts from the end if it is negative, lies within [lowest, lowest + size].
Extent positionOf(Builder& builder, const Extent& bound, const Extent& size, int64_t lowest);
Extent product(const Extents& extents);

/// For an IntArray operand: a constant if every extent is static, else a 1-D int64 tensor.
Argument intList(const Extents& extents);

}  // namespace pirbridge
