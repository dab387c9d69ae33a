// Ops that write into a tensor at indices. Each becomes a `scatter` or a `scatter_nd_add` on the rows of a matrix.

#include <algorithm>
#include <ranges>
#include <string>
#include <string_view>

#include "translator/decompositions/indexing/layout.h"
#include "translator/decompositions/indexing/positions.h"
#include "translator/decompositions/indexing/rows.h"
#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {

using namespace indexing;

namespace {

/// The operands of a `scatter`, as matrices and a vector.
struct ScatteredRows {
  explicit ScatteredRows(const Decomposing& op)
      : matrix(asRows(op["x"], 1)),
        positions(fromStart(op, asVector(op["index"]), extentOf(matrix, 0))),
        updates(asRows(op["updates"], op["index"].rank() == 0 ? 0 : 1)) {
    // Rows of updates beyond the last index are ignored.
    if (!isKnown(positions.dim(0)) || positions.dim(0) != updates.dim(0)) {
      updates = gather(updates, arange(op.builder(), extentOf(positions, 0)));
    }
  }

  /// `writers` is a column that holds for each row 0, or one more than the number of its update.
  Tensor writtenBy(Tensor writers) const {
    const Tensor sources = with("maximum", plus(asVector(writers), -1), 0);
    return overlay(with("greater_than", writers, 0), gather(withSpareSlice(updates, 0), sources), matrix);
  }

  Tensor matrix;
  Tensor positions;
  Tensor updates;
};

Tensor zeroedRows(Tensor matrix, Tensor positions) {
  const Tensor counts = updatesPerRow(positions, extentOf(matrix, 0), DType::F32);
  return overlay(binary("greater_than", counts, 0), scalarLike(matrix, 0), matrix);
}

/// put_along_axis on a column of all the elements.
Tensor elementsPut(const Decomposing& op, Tensor column, Tensor offsets, Tensor updates) {
  const std::string& kind = op.text("reduce");
  const bool includesSelf = op.flag("include_self");
  if (kind == "assign") {
    return rowsWritten(column, offsets, updates);
  }
  if (kind == "add") {
    return rowsAdded(includesSelf ? column : zeroedRows(column, offsets), offsets, updates);
  }
  const Extent count = extentOf(column, 0);
  const Tensor hits = updatesPerRow(offsets, count, DType::F32);
  const Tensor isHit = binary("greater_than", hits, 0);
  if (kind == "mean") {
    refuseIf(!isFloating(column.dtype()), "the releases round its mean of integers differently");
    const Tensor sums = rowsAdded(includesSelf ? column : fullLike(column, 0), offsets, updates);
    return overlay(isHit, sums / cast(includesSelf ? hits + 1 : binary("maximum", hits, 1), sums.dtype()), column);
  }
  if (kind == "mul" || kind == "multiply") {
    const Tensor products = reducedByPairs("prod", offsets, updates, count);
    return includesSelf ? column * products : overlay(isHit, products, column);
  }
  refuseIf(kind != "amax" && kind != "amin", "it reduces by {}", kind);
  const Tensor extremes = reducedByPairs(kind == "amax" ? "max" : "min", offsets, updates, count);
  const std::string_view withSelf = kind == "amax" ? "maximum" : "minimum";
  return overlay(isHit, includesSelf ? binary(withSelf, column, extremes) : extremes, column);
}

}  // namespace

/// Leaves only the form that overwrites the rows of a matrix, at a 1-D int64 index.
void scatter_on_matrix(Decomposing& op) {
  const Tensor x = op["x"];
  if (op.flag("overwrite") && x.rank() == 2 && op["index"].rank() == 1 && op["index"].dtype() == DType::I64) {
    return;
  }
  const ScatteredRows rows(op);
  const Tensor result = op.flag("overwrite")
                            ? rowsWritten(rows.matrix, rows.positions, rows.updates)
                            : rowsAdded(zeroedRows(rows.matrix, rows.positions), rows.positions, rows.updates);
  op.replace(shaped(result, extentsOf(x)));
}

/// Finds the last update of each row by comparing every index with every row, where that is known to be quick.
void scatter_by_pairs(Decomposing& op) {
  constexpr int64_t kFewPairs = 1'000'000;
  const int64_t pairs = multiplyDims(op["x"].dim(0), product(op["index"].dims()));
  if (!op.flag("overwrite") || !isKnown(pairs) || pairs > kFewPairs) {
    return;
  }
  const ScatteredRows rows(op);
  const Tensor targets = alongAxis(arange(op.builder(), extentOf(rows.matrix, 0)), 0, 2);
  // A first index that names no row keeps the maximum defined where there is no update.
  const Tensor named = concat({op.builder().full({1}, -1, DType::I64), rows.positions}, 0);
  const Tensor numbers = cast(binary("equal", targets, named), DType::I64) * arange(op.builder(), extentOf(named, 0));
  op.replace(shaped(rows.writtenBy(reduce("max", numbers, {1}, true)), extentsOf(op["x"])));
}

/// Finds the number of each row's last update one bit at a time, from the highest. A bit is set if some update of the
/// row has at least the resulting number, which one `scatter_nd_add` tells for all the rows.
void scatter_by_bits(Decomposing& op) {
  if (!op.flag("overwrite")) {
    return;
  }
  const ScatteredRows rows(op);
  const Extent count = extentOf(rows.positions, 0);
  const Tensor zeros = full(op.builder(), {extentOf(rows.matrix, 0), 1}, 0, DType::F32);
  const Tensor numbers = alongAxis(plus(arange(op.builder(), count), 1), 0, 2);
  Tensor writers = cast(zeros, DType::I64);
  const Ints bits = doublingSteps(addDims(rows.positions.dim(0), 1));
  for (const int64_t bit : bits | std::views::reverse) {
    const Tensor reaches = binary("greater_equal", numbers, gather(plus(writers, bit), rows.positions));
    const Tensor votes = rowsAdded(zeros, rows.positions, cast(reaches, DType::F32));
    writers = writers + times(cast(binary("greater_than", votes, 0), DType::I64), bit);
  }
  op.replace(shaped(rows.writtenBy(writers), extentsOf(op["x"])));
}

/// Leaves only the form that adds to the rows of a matrix, at a column of int64 indices.
void scatter_nd_add_on_matrix(Decomposing& op) {
  const Tensor x = op["x"];
  const Tensor index = op["index"];
  if (x.rank() == 2 && index.rank() == 2 && index.dim(1) == 1 && index.dtype() == DType::I64) {
    return;
  }
  const Tensor positions = rowsAtCoordinates(op, x, index);
  const Tensor matrix = asRows(x, static_cast<int>(index.dim(-1)));
  op.replace(shaped(rowsAdded(matrix, positions, asRows(op["updates"], index.rank() - 1)), extentsOf(x)));
}

/// A cure for OpenVINO, which adds in place, even to a tensor that the next round of a loop reads again. It would drop
/// a plain copy.
void scatter_into_own_copy(Decomposing& op) { op.set("x", binary("maximum", op["x"], op["x"])); }

void index_add_by_rows(Decomposing& op) {
  const int axis = normalAxis(op.integer("axis"), op["x"].rank());
  const Tensor x = withAxisMoved(op["x"], axis, 0);
  const Tensor positions = fromStart(op, asVector(op["index"]), extentOf(x, 0));
  const Tensor updates = asRows(withAxisMoved(op["add_value"], axis, 0), 1);
  op.replace(withAxisMoved(shaped(rowsAdded(asRows(x, 1), positions, updates), extentsOf(x)), 0, axis));
}

void put_along_axis_by_rows(Decomposing& op) {
  const Tensor x = op["arr"];
  const Tensor indices = op["indices"];
  const int axis = normalAxis(op.integer("axis"), x.rank());
  const Tensor offsets = asVector(offsetsAlongAxis(x, fromStart(op, indices, extentOf(x, axis)), axis));
  Tensor values = op.ofRank("values", x.rank());
  // The values may reach beyond the indices.
  for (int other = 0; other < x.rank(); ++other) {
    if (!isKnown(indices.dim(other)) || values.dim(other) != indices.dim(other)) {
      values = gather(values, arange(op.builder(), extentOf(indices, other)), other);
    }
  }
  op.replace(shaped(elementsPut(op, asRows(x, x.rank()), offsets, asRows(values, x.rank())), extentsOf(x)));
}

/// Where one mask picks the places. Each gets the values whose number is that of the places before it.
void index_put_by_mask(Decomposing& op) {
  const Tensor x = op["x"];
  const Tensors indices = op.builder().separate(op["indices"]);
  if (indices.size() != 1 || indices.front().dtype() != DType::Bool || indices.front().rank() > x.rank()) {
    return;
  }
  const Tensor mask = indices.front();
  const int rest = x.rank() - mask.rank();
  Tensor values = withRank(op["value"], rest + 1);
  if (values.dim(0) != 1) {
    const Tensor numbers = clamped(plus(cumsum(cast(asVector(mask), DType::I64), 0), -1), extentOf(values, 0));
    values = pick(withSpareSlice(values, 0), shaped(numbers, extentsOf(mask)));
  }
  const Tensor places = shaped(mask, replaced(Extents(rest, 1), 0, 0, extentsOf(mask)));
  op.replace(overlay(places, op.flag("accumulate") ? x + withRank(values, x.rank()) : values, x));
}

void index_put_by_rows(Decomposing& op) {
  const Tensor x = op["x"];
  const Extents shape = extentsOf(x);
  Tensors coordinates;
  for (const Tensor& index : op.builder().separate(op["indices"])) {
    const bool isMask = index.dtype() == DType::Bool;
    refuseIf(std::ssize(coordinates) + (isMask ? index.rank() : 1) > x.rank(), "it has more indices than axes");
    const Tensors own = isMask ? coordinatesOf(truePositions(index), extentsOf(index))
                               : Tensors{fromStart(op, index, shape[coordinates.size()])};
    coordinates.insert(coordinates.end(), own.begin(), own.end());
  }
  refuseIf(coordinates.empty(), "it has no index");
  const int axes = static_cast<int>(coordinates.size());
  Tensor rows = coordinates.front();
  for (int axis = 1; axis < axes; ++axis) {
    rows = times(rows, shape[axis]) + coordinates[axis];
  }
  const Tensor updates = asRows(spread(op["value"], replaced(shape, 0, axes, extentsOf(rows))), rows.rank());
  const auto write = op.flag("accumulate") ? rowsAdded : rowsWritten;
  op.replace(shaped(write(asRows(x, axes), asVector(rows), updates), shape));
}

}  // namespace pirbridge::decompositions
