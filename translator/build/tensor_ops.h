#pragma once

// Shorthands for the PIR ops that rewrites build others from. Arithmetic broadcasts and needs equal dtypes.
// Where a parameter is an Argument, it takes a constant (`Ints{1, 2}`), a tensor, or `intList(extents)`.

#include <string_view>

#include "translator/build/builder.h"
#include "translator/build/extent.h"

namespace pirbridge {

/// Any op of one operand `x` and no attribute: `unary("exp", x)`.
Tensor unary(std::string_view op, Tensor x);
/// Any op of two operands `x` and `y` and no attribute: `binary("maximum", x, y)`, `binary("less_than", x, y)`.
Tensor binary(std::string_view op, Tensor x, Tensor y);
/// A binary op of a tensor and a number, which takes x's dtype.
Tensor binary(std::string_view op, Tensor x, double y);

Tensor operator+(Tensor x, Tensor y);
Tensor operator-(Tensor x, Tensor y);
Tensor operator*(Tensor x, Tensor y);
Tensor operator/(Tensor x, Tensor y);
Tensor operator+(Tensor x, double y);
Tensor operator-(Tensor x, double y);
Tensor operator*(Tensor x, double y);
Tensor operator/(Tensor x, double y);
Tensor operator-(double x, Tensor y);
Tensor operator/(double x, Tensor y);
Tensor operator-(Tensor x);
/// x * factor + bias, with x's LoD.
Tensor scale(Tensor x, double factor, double bias = 0);
Tensor clip(Tensor x, double low, double high);
Tensor matmul(Tensor x, Tensor y, bool transposeX = false, bool transposeY = false);
/// The three are broadcast to one shape first.
Tensor where(Tensor condition, Tensor x, Tensor y);

/// `op` is sum, mean, max, min, prod, all or any; no axes means all of them. The dtype stays, except for a sum of
/// bools.
Tensor reduce(std::string_view op, Tensor x, Ints axes, bool keepDims = false);
/// Sums a gradient over the axes along which `like` was broadcast.
Tensor sumLike(Tensor gradient, Tensor like);
Tensor cumsum(Tensor x, int64_t axis, bool exclusive = false, bool reverse = false);

/// Emits nothing if x has that dtype.
Tensor cast(Tensor x, DType dtype);
/// A value of its own with the same elements.
Tensor copy(Tensor x);
/// 0 copies x's dim at that position, and one -1 takes what is left.
Tensor reshape(Tensor x, Argument shape);
/// Emits nothing if the two are known to have one shape.
Tensor reshapeLike(Tensor x, Tensor like);
/// Merges the axes from `first` to `last`, both included.
Tensor flatten(Tensor x, int64_t first = 0, int64_t last = -1);
/// A matrix whose rows are x's first `rowAxes` axes.
Tensor asMatrix(Tensor x, int rowAxes);
Tensor squeeze(Tensor x, Ints axes);
Tensor unsqueeze(Tensor x, Ints axes);
Tensor transpose(Tensor x, Ints permutation);
/// x with its last two axes exchanged.
Tensor transposedMatrices(Tensor x);
/// -1 keeps x's dim.
Tensor expand(Tensor x, Argument shape);
Tensor expandLike(Tensor x, Tensor like);
Tensor tile(Tensor x, Argument repeats);
Tensor flip(Tensor x, Ints axes);
/// `paddings` holds before and after for each axis.
Tensor pad(Tensor x, Ints paddings, double value = 0);

/// An end that is past any tensor's.
inline constexpr int64_t kToEnd = INT32_MAX;
/// x[start:end] along an axis.
Tensor slice(Tensor x, int64_t axis, const Extent& start, const Extent& end);
/// x[index] along an axis, which goes.
Tensor element(Tensor x, int64_t axis, const Extent& index);
/// x's slices at a 1-D integer tensor's positions.
Tensor gather(Tensor x, Tensor index, int64_t axis = 0);
Tensor concat(const Tensors& tensors, int64_t axis);
Tensor stack(const Tensors& tensors, int64_t axis);
/// One size may be -1, for what is left.
Tensors split(Tensor x, Ints sizes, int64_t axis);
Tensors splitEvenly(Tensor x, int64_t parts, int64_t axis);
/// The distinct elements in ascending order, with the results `indices`, `inverse` and `counts` in int64.
Results uniqueOf(Tensor x);

/// A 1-D int64 tensor.
Tensor shapeOf(Tensor x);
/// A 0-D tensor of x's dtype.
Tensor scalarLike(Tensor x, double value);
/// Of x's shape, and of its dtype unless one is given.
Tensor fullLike(Tensor x, double value, DType dtype = DType::Undefined);
Tensor full(Builder& builder, const Extents& shape, Attribute value, DType dtype);
/// 0, 1, ... count - 1.
Tensor arange(Builder& builder, const Extent& count, DType dtype = DType::I64);

/// x with the LoD that `source` has at run time.
Tensor withLodOf(Tensor x, Tensor source);
/// x with one level of LoD, from a 1-D integer tensor of offsets that begins with 0.
Tensor withLodOffsets(Tensor x, Tensor offsets);
/// x with one level of LoD, from a 1-D integer tensor of the sequences' lengths.
Tensor withLodLengths(Tensor x, Tensor lengths);
/// The length of each sequence in x's last level of LoD, as a 1-D int64 tensor.
Tensor sequenceLengths(Tensor x);

}  // namespace pirbridge
