#pragma once

// Arithmetic on dims that carries kUnknown through, and refuses what overflows or cannot fit.

#include <cstdint>

#include "compat/refusal.h"
#include "translator/pir/type.h"

namespace pirbridge {

/// Operands that do not fit their op.
class ShapeError : public Refusal {
 public:
  using Refusal::Refusal;
};

[[noreturn]] void throwShapeError(fmt::string_view format, fmt::format_args arguments);

/// The message should show the values at fault; the caller adds the op, its position and its operands' types.
template <typename... Args>
void expect(bool condition, fmt::string_view format, const Args&... arguments) {
  if (!condition) {
    throwShapeError(format, fmt::make_format_args(arguments...));
  }
}

constexpr bool isKnown(int64_t dim) { return dim >= 0; }
bool allKnown(const Ints& dims);

int64_t addDims(int64_t a, int64_t b);
int64_t multiplyDims(int64_t a, int64_t b);
/// Rounds down; `b` must be positive or unknown.
int64_t divideDims(int64_t a, int64_t b);
/// The number of elements; of dims[first, last) in the second form.
int64_t product(const Ints& dims);
int64_t product(const Ints& dims, int first, int last);

/// Whether two dims, or two shapes, can be the same at run time.
constexpr bool mayEqual(int64_t a, int64_t b) { return a == b || !isKnown(a) || !isKnown(b); }
bool mayEqual(const Ints& a, const Ints& b);
/// What is known of two that must be the same.
int64_t unify(int64_t a, int64_t b);
Ints unify(const Ints& a, const Ints& b);
/// NumPy's rule.
Ints broadcast(const Ints& a, const Ints& b);

/// An axis in [-rank, rank) as one in [0, rank). A 0-D tensor takes 0 and -1.
int normalAxis(int64_t axis, int rank);
Ints normalAxes(const Ints& axes, int rank);
/// Given sections and a negative axis, Paddle's `split` cuts the flattened tensor. No other reader does the same.
void refuseFlatSplit(int64_t axis, int rank);
/// dims[axis], checked; a negative axis counts from the end.
int64_t dimAt(const Ints& dims, int64_t axis);
/// dims[first, last), checked.
Ints subDims(const Ints& dims, int first, int last);
Ints joined(Ints front, const Ints& back);
Ints unknownDims(int64_t rank);
/// A count of tensors that a file claims, checked before anything is allocated for them.
size_t listLength(int64_t count);
/// A size that was computed as a real number, rounded towards 0.
int64_t dimFrom(double size);
/// first, first + 1, ... last - 1.
Ints axisRange(int64_t first, int64_t last);

}  // namespace pirbridge
