#pragma once

// Shorthands that move elements without computing on them.

#include "translator/build/tensor_ops.h"

namespace pirbridge::indexing {

/// A reshape whose shape is a constant wherever at most one extent is computed. Emits nothing for x's own shape.
Tensor shaped(Tensor x, const Extents& shape);
/// Emits nothing for x's own shape.
Tensor spread(Tensor x, const Extents& shape);
Tensor asVector(Tensor x);
/// A 1-D tensor as one of this rank, whose other dims are 1.
Tensor alongAxis(Tensor vector, int axis, int rank);
/// Adds or drops leading dims of 1.
Tensor withRank(Tensor x, int rank);
/// Moves an axis to another place.
Tensor withAxisMoved(Tensor x, int from, int to);
/// A matrix whose rows are x's first `rowAxes` axes. Unlike asMatrix, it is a single reshape.
Tensor asRows(Tensor x, int rowAxes);

/// The shape with other extents in the place of the axes [first, last).
Extents replaced(const Extents& shape, int first, int last, const Extents& others);
/// The shape to which the tensors broadcast.
Extents commonShape(const Tensors& tensors);

/// `chosen` where the condition holds, else `others`. The first two are broadcast to the shape of the third.
Tensor overlay(Tensor condition, Tensor chosen, Tensor others);
/// `kept` where the condition holds, else `filler`. Both of these are broadcast to its shape.
Tensor keptOr(Tensor condition, Tensor kept, Tensor filler);
/// A gather whose positions may have any rank. Their axes take the place of x's axis.
Tensor pick(Tensor x, Tensor positions, int axis = 0);
/// For each element of `positions`, its offset in x's elements, where it stands for the coordinate along the axis.
Tensor offsetsAlongAxis(Tensor x, Tensor positions, int axis);
/// take_along_axis, for positions that count from the start.
Tensor pickAlongAxis(Tensor x, Tensor positions, int axis);
/// x with one more slice at the end of an axis, filled with a 0-D tensor.
Tensor withFiller(Tensor x, int axis, Tensor filler);
/// x with one more slice if the axis may be empty, so that a gather at position 0 cannot fail.
Tensor withSpareSlice(Tensor x, int axis);
/// The positions of the true elements of a mask, as if it were 1-D.
Tensor truePositions(Tensor mask);

}  // namespace pirbridge::indexing
