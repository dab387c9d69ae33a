#pragma once

#include <vector>

#include "translator/decompositions/indexing/layout.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::layers {

using indexing::shaped;

/// Positions or weights along one axis, as float32 numbers. They are computed now if the sizes that they come from are
/// known, and else at run time. A line of one number is broadcast.
class Line {
 public:
  Line(double number) : known_{static_cast<float>(number)} {}
  /// From a 1-D tensor.
  explicit Line(Tensor tensor) : tensor_(cast(tensor, DType::F32)) {}
  static Line of(Builder& builder, const Extent& number);
  /// 0, 1, ... count - 1.
  static Line counting(Builder& builder, const Extent& count);

  /// Whether every number is known to be this one.
  bool is(float number) const;
  /// Whether every number is known to be the other line's.
  bool is(const Line& other) const { return !tensor_ && !other.tensor_ && known_ == other.known_; }
  /// The largest number.
  Line largest() const;
  /// The one number, without its fraction.
  Extent extent() const;
  Tensor tensor(Builder& builder, DType dtype) const;
  /// As a tensor of x's dtype that is broadcast along that axis of x.
  Tensor along(Tensor x, int64_t axis) const;

  friend Line operator+(const Line& a, const Line& b);
  friend Line operator-(const Line& a, const Line& b);
  friend Line operator*(const Line& a, const Line& b);
  friend Line operator/(const Line& a, const Line& b);
  friend Line lesser(const Line& a, const Line& b);
  friend Line greater(const Line& a, const Line& b);
  friend Line roundedDown(const Line& a);

 private:
  Line() = default;
  template <typename Compute>
  static Line combined(std::string_view op, const Line& a, const Line& b, Compute compute);

  std::vector<float> known_;
  Tensor tensor_;
};

inline Line within(const Line& a, const Line& lowest, const Line& highest) {
  return lesser(greater(a, lowest), highest);
}

/// For whole numbers, rounded down. The half keeps it exact in a runtime that multiplies by the reciprocal.
inline Line quotient(const Line& a, const Line& b) { return roundedDown((a + 0.5) / b); }

/// For whole numbers: 1 where a < b, and 0 elsewhere.
inline Line isBelow(const Line& a, const Line& b) { return within(b - a, 0, 1); }

/// x's slices at these positions of an axis.
Tensor slicesAt(Tensor x, int64_t axis, const Line& positions);
/// The same, but a position outside the axis gives a slice of `filler`.
Tensor slicesOrFiller(Tensor x, int64_t axis, const Line& positions, double filler);

/// The elements of an operand that lists integers, as one tensor or as several.
Extents extentsOfOperand(const Decomposing& op, std::string_view name);

}  // namespace pirbridge::layers
