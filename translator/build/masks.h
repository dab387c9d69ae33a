#pragma once

// Masks, ranks and counts: what turns an old kernel's loops and branches into ops on whole tensors.

#include "translator/build/tensor_ops.h"

namespace pirbridge::masks {

/// A 0-D tensor of like's dtype.
Tensor numberLike(Tensor like, const Extent& value);
/// A 1-D tensor of like's dtype.
Tensor vectorLike(Tensor like, const Floats& values);
/// 1 where the comparison holds and 0 elsewhere, in x's dtype: `indicator("less_than", x, 0)`.
Tensor indicator(std::string_view comparison, Tensor x, double y);
Tensor both(Tensor a, Tensor b);
/// For three tensors that have one shape at run time, so that nothing is broadcast.
Tensor whereAlike(Tensor condition, Tensor x, Tensor y);
/// x where the condition holds, else a number. Only dims that are known to be 1 are broadcast.
Tensor whereElse(Tensor condition, Tensor x, double otherwise);
/// Whether each position of a last axis of `count` is the index; that of `indices` has size 1.
Tensor isAt(Tensor indices, const Extent& count);
/// Where the first largest element of the last axis is. That axis stays, with size 1.
Tensor placeOfLargest(Tensor x);
Tensor takeAlongLastAxis(Tensor x, Tensor indices);
/// The positions that sort the last axis. Equal elements keep their order.
Tensor sortingOrder(Tensor x, bool descending);
/// Whether each element of a matrix is among the `quota` largest eligible ones of its row.
Tensor amongLargest(Tensor x, Tensor eligible, Tensor quota);
/// A column of the number of true elements in each row.
Tensor countInRows(Tensor mask, DType dtype);
/// The sum of the 1-D `values` that fall into each of `count` bins.
Tensor sumByBin(Tensor values, Tensor bins, const Extent& count);
/// For each of `rows` rows, the sequence that it belongs to, given the sequences' lengths.
Tensor sequenceOfEachRow(Tensor lengths, const Extent& rows);

}  // namespace pirbridge::masks
