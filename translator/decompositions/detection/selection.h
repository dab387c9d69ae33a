#pragma once

// Choosing among scored boxes with ops on whole tensors. A mask holds 1 and 0 as floats, which every runtime can
// broadcast and sum.

#include "translator/build/tensor_ops.h"

namespace pirbridge::selection {

/// Stands in for the score of what is left out. It is finite, so that a mask can multiply it.
inline constexpr double kLeftOut = -1e30;
/// A threshold that lets every other score through.
inline constexpr double kAnyScore = -1e29;

/// x where the mask is 1, else kLeftOut. The two are broadcast.
Tensor onlyWhere(Tensor x, Tensor mask);
/// The mask of a comparison, in float32.
Tensor maskOf(std::string_view comparison, Tensor x, Tensor y);
/// The positions of the ones in a mask, read as a vector.
Tensor positionsIn(Tensor mask);
/// The number of ones in each row of a mask, in int32.
Tensor countsIn(Tensor mask);

/// A mask [images, rows], from the image of each row.
Tensor membership(Tensor images, const Extent& count);
/// The same from each image's number of rows.
Tensor membershipByCounts(Tensor counts, const Extent& rows);
/// The image of each row in such a mask, in int64.
Tensor imagesIn(Tensor byImage);

/// The largest elements of each row of a matrix, in descending order.
struct Best {
  /// A negative count takes all. A row of unknown length that is too short is filled up with kLeftOut.
  Best(Tensor matrix, int64_t count);

  Tensor values;
  /// Their positions in the whole matrix, read as a vector.
  Tensor places;
};

/// The mask of the `count` largest elements in each row of a matrix. Of equal ones it takes the first.
Tensor amongBest(Tensor matrix, int64_t count);

/// The positions that sort a vector without equal elements, which needs no stable sort.
Tensor orderOfDistinct(Tensor keys);
/// The positions that sort an int64 vector of small numbers, with ties in their order.
Tensor orderByGroup(Tensor groups);

/// Integer division that rounds down.
Tensor quotient(Tensor x, const Extent& divisor);
Tensor times(Tensor x, const Extent& factor);

}  // namespace pirbridge::selection
