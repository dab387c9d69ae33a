// Diagonals and triangles of matrices.

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "translator/decompositions/indexing/layout.h"
#include "translator/decompositions/indexing/positions.h"
#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {

using namespace indexing;

namespace {

/// The two axes of a tensor that form its matrices.
class MatrixAxes {
 public:
  MatrixAxes(int64_t down, int64_t across, int rank)
      : down_(normalAxis(down, rank)), across_(normalAxis(across, rank)) {
    refuseIf(down_ == across_, "it names the axis {} twice", down_);
  }

  /// Makes them the last two.
  Tensor toEnd(Tensor x) const { return permuted(x, order(x.rank())); }

  Tensor fromEnd(Tensor x) const {
    const Ints forward = order(x.rank());
    Ints inverse(forward.size());
    for (size_t index = 0; index < forward.size(); ++index) {
      inverse[forward[index]] = static_cast<int64_t>(index);
    }
    return permuted(x, inverse);
  }

 private:
  static Tensor permuted(Tensor x, const Ints& axes) { return std::ranges::is_sorted(axes) ? x : transpose(x, axes); }

  Ints order(int rank) const {
    Ints axes;
    for (int axis = 0; axis < rank; ++axis) {
      if (axis != down_ && axis != across_) {
        axes.push_back(axis);
      }
    }
    return joined(axes, {down_, across_});
  }

  int down_;
  int across_;
};

/// Compares the column of each element with its row plus the offset.
Tensor besideDiagonal(Builder& builder, std::string_view comparison, const Extent& rows, const Extent& columns,
                      int64_t offset) {
  const Tensor diagonal = alongAxis(plus(arange(builder, rows), offset), 0, 2);
  return binary(comparison, alongAxis(arange(builder, columns), 1, 2), diagonal);
}

/// Of the matrices in the last two axes.
Tensor diagonalOf(Tensor x, int64_t offset) {
  Builder& builder = x.builder();
  const Extents shape = extentsOf(x);
  const int axis = x.rank() - 2;
  const Extent rows = shape[axis] - std::max<int64_t>(-offset, 0);
  const Extent columns = shape[axis + 1] - std::max<int64_t>(offset, 0);
  const Extent count = larger(builder, rows - larger(builder, rows - columns, 0), 0);
  const Extent first = offset < 0 ? shape[axis + 1] * -offset : Extent(offset);
  const Tensor elements = shaped(x, replaced(shape, axis, axis + 2, {shape[axis] * shape[axis + 1]}));
  return gather(elements, plus(times(arange(builder, count), shape[axis + 1] + 1), first), axis);
}

/// Puts the vectors in the last axis of `values` onto a diagonal of the matrices in the last two axes.
Tensor withDiagonal(Tensor matrices, Tensor values, int64_t offset) {
  Builder& builder = matrices.builder();
  const Extent columns = extentOf(matrices, -1);
  const Extents shape = extentsOf(values);
  const int axis = values.rank() - 1;
  const Tensor positions = clamped(plus(arange(builder, columns), -std::max<int64_t>(offset, 0)), shape.back());
  const Tensor byColumn = shaped(gather(values, positions, axis), replaced(shape, axis, axis + 1, {1, columns}));
  return overlay(besideDiagonal(builder, "equal", extentOf(matrices, -2), columns, offset), byColumn, matrices);
}

Tensor squaresWithDiagonal(Tensor values, int64_t offset, double filler) {
  refuseIf(values.rank() == 0, "its input has no dims");
  const Extent size = extentOf(values, -1) + std::abs(offset);
  const Extents shape = replaced(extentsOf(values), values.rank() - 1, values.rank(), {size, size});
  const double number = isFloating(values.dtype()) ? filler : std::trunc(filler);
  return withDiagonal(full(values.builder(), shape, number, values.dtype()), values, offset);
}

}  // namespace

/// For `tril` and `triu`.
void triangle_by_mask(Decomposing& op) {
  const Tensor x = op["x"];
  const std::string_view comparison = op.name() == "tril" ? "less_equal" : "greater_equal";
  const Tensor mask =
      besideDiagonal(op.builder(), comparison, extentOf(x, -2), extentOf(x, -1), op.integer("diagonal"));
  op.replace(keptOr(mask, x, scalarLike(x, 0)));
}

/// For `diagonal` and `trace`.
void diagonal_by_gather(Decomposing& op) {
  const MatrixAxes axes(op.integer("axis1"), op.integer("axis2"), op["x"].rank());
  const Tensor diagonal = diagonalOf(axes.toEnd(op["x"]), op.integer("offset"));
  op.replace(op.name() == "trace" ? reduce("sum", diagonal, {diagonal.rank() - 1}) : diagonal);
}

void diag_by_mask(Decomposing& op) {
  const Tensor x = op["x"];
  op.replace(x.rank() == 2 ? diagonalOf(x, op.integer("offset"))
                           : squaresWithDiagonal(asVector(x), op.integer("offset"), op.real("padding_value")));
}

void diag_embed_by_mask(Decomposing& op) {
  const Tensor squares = squaresWithDiagonal(op["input"], op.integer("offset"), 0);
  op.replace(MatrixAxes(op.integer("dim1"), op.integer("dim2"), squares.rank()).fromEnd(squares));
}

void fill_diagonal_tensor_by_mask(Decomposing& op) {
  const Tensor x = op["x"];
  const MatrixAxes axes(op.integer("dim1"), op.integer("dim2"), x.rank());
  op.replace(axes.fromEnd(withDiagonal(axes.toEnd(x), withRank(op["y"], x.rank() - 1), op.integer("offset"))));
}

/// Of a matrix. With `wrap`, the diagonal starts again after each row that it leaves out.
void fill_diagonal_by_mask(Decomposing& op) {
  const Tensor x = op.ofRank("x", 2);
  const Extent columns = extentOf(x, 1);
  Tensor rows = arange(op.builder(), extentOf(x, 0));
  rows = op.flag("wrap") ? with("remainder", rows, columns + 1) : rows;
  const Tensor targets =
      keptOr(with("less_than", rows, columns), plus(rows, op.integer("offset")), scalarLike(rows, -1));
  const Tensor mask = binary("equal", alongAxis(targets, 0, 2), arange(op.builder(), columns));
  op.replace(overlay(mask, scalarLike(x, isInteger(x.dtype()) ? std::trunc(op.real("value")) : op.real("value")), x));
}

}  // namespace pirbridge::decompositions
