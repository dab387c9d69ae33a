#include "translator/decompositions/indexing/rows.h"

#include <limits>

#include "translator/decompositions/indexing/layout.h"

namespace pirbridge::indexing {
namespace {

/// Some runtimes hold int64 in 32 bits, so an integer's bound is that of int32.
double neutralOf(std::string_view reduction, DType dtype) {
  if (reduction == "prod") {
    return 1;
  }
  const double largest = isFloating(dtype) ? std::numeric_limits<double>::infinity() : kToEnd;
  return reduction == "min" ? largest : -largest;
}

}  // namespace

Tensor rowsWritten(Tensor matrix, Tensor positions, Tensor updates) {
  return matrix.builder().op("scatter",
                             {{"x", matrix}, {"index", positions}, {"updates", updates}, {"overwrite", true}});
}

Tensor rowsAdded(Tensor matrix, Tensor positions, Tensor updates) {
  return matrix.builder().op("scatter_nd_add",
                             {{"x", matrix}, {"index", alongAxis(positions, 0, 2)}, {"updates", updates}});
}

Tensor updatesPerRow(Tensor positions, const Extent& rows, DType dtype) {
  const Tensor ones = fullLike(alongAxis(positions, 0, 2), 1, dtype);
  return rowsAdded(full(positions.builder(), {rows, 1}, 0, dtype), positions, ones);
}

Tensor reducedByPairs(std::string_view reduction, Tensor positions, Tensor updates, const Extent& rows) {
  const Tensor targets = alongAxis(arange(updates.builder(), rows), 0, 3);
  const Tensor isTarget = binary("equal", targets, alongAxis(positions, 1, 3));
  const Tensor all = spread(updates, replaced(extentsOf(updates), 0, 0, {rows}));
  return reduce(reduction, keptOr(isTarget, all, scalarLike(all, neutralOf(reduction, all.dtype()))), {1});
}

}  // namespace pirbridge::indexing
