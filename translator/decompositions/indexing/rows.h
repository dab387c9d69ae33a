#pragma once

// Writing into the rows of a matrix. `updates` is a matrix with one row for each of the 1-D `positions`.

#include <string_view>

#include "translator/build/tensor_ops.h"

namespace pirbridge::indexing {

/// Of several updates for one row, the last one counts.
Tensor rowsWritten(Tensor matrix, Tensor positions, Tensor updates);
Tensor rowsAdded(Tensor matrix, Tensor positions, Tensor updates);
/// A column with the number of updates for each of `rows` rows.
Tensor updatesPerRow(Tensor positions, const Extent& rows, DType dtype);
/// For each of `rows` rows, the `prod`, `max` or `min` of its updates. It is the reduction's neutral element
/// where there are none. It compares every position with every row.
Tensor reducedByPairs(std::string_view reduction, Tensor positions, Tensor updates, const Extent& rows);

}  // namespace pirbridge::indexing
