#pragma once

// Arithmetic on tensors of positions, which are int64. It avoids `scale`, which some runtimes compute in float32.

#include <string_view>

#include "translator/passes/decomposing.h"

namespace pirbridge::indexing {

/// The elements of an IntArray operand.
Extents extentsInOperand(Decomposing& op, std::string_view name);
/// A Scalar operand that is an integer.
Extent extentInOperand(Decomposing& op, std::string_view name);
/// The operand `axis`, counted from the start. Refuses if it is computed.
int axisOperand(Decomposing& op, int rank);
/// A Scalar operand as a 0-D tensor.
Tensor scalarOperand(Decomposing& op, std::string_view name, DType dtype);
/// Whether another op reads the result.
bool isRead(const Decomposing& op, size_t result);
/// Replaces the op. Where nothing had to be done to its operand x, the result is still a value of its own.
void replaceOrCopy(Decomposing& op, Tensor x, Tensor result);

bool isExactly(const Extent& extent, int64_t value);
Extent larger(Builder& builder, const Extent& a, const Extent& b);

/// A binary op of positions and one number: `with("less_than", positions, size)`.
Tensor with(std::string_view op, Tensor positions, const Extent& number);
Tensor plus(Tensor positions, const Extent& offset);
Tensor times(Tensor positions, const Extent& factor);
/// The nearest positions within [0, size).
Tensor clamped(Tensor positions, const Extent& size);
/// Whether each position is within [0, size).
Tensor isWithin(Tensor positions, const Extent& size);
/// Indices of the model as positions: a negative one counts from the end.
Tensor fromStart(const Decomposing& op, Tensor indices, const Extent& size);
/// For an `index` with coordinates in its last axis: the rows that they name in x, once their axes are merged. 1-D.
Tensor rowsAtCoordinates(const Decomposing& op, Tensor x, Tensor index);
/// The coordinates, along each axis of a shape, of offsets in its elements.
Tensors coordinatesOf(Tensor offsets, const Extents& shape);
/// size - 1, size - 2, ... 0.
Tensor backwards(Builder& builder, const Extent& size);
/// Whether two neighbours in a sorted tensor differ. All NaNs are alike.
Tensor sortsApart(Tensor a, Tensor b);
/// 1, 2, 4 and so on, below the dim. For an unknown one they cover every size that fits int32.
Ints doublingSteps(int64_t dim);

/// The positions that a slice visits along one axis: first, first + step, and so on.
struct Walk {
  /// The bounds are as in Python.
  Walk(Builder& builder, const Extent& start, const Extent& end, int64_t givenStep, const Extent& size);
  Tensor positions(Builder& builder) const { return plus(times(arange(builder, count), step), first); }

  Extent first;
  Extent count = 0;
  int64_t step;
};

}  // namespace pirbridge::indexing
