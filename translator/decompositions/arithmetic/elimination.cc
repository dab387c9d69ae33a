// Inverses, determinants and linear systems of small matrices, with one group of ops for each column.

#include <cmath>
#include <functional>

#include "translator/decompositions/arithmetic/formulas.h"

namespace pirbridge::decompositions {
namespace {

constexpr int64_t kLargestSide = 32;

int64_t sideOf(Tensor matrices) {
  refuseIf(!isFloating(matrices.dtype()) || matrices.rank() < 2, "its operand holds no matrices of floats");
  const int64_t side = matrices.dim(-1);
  refuseIf(side < 1 || side > kLargestSide, "its matrices must have a known side of at most {}", kLargestSide);
  return side;
}

/// A square matrix of like's dtype and side, with 1 where `holds(row, column)` and 0 elsewhere.
template <typename Holds>
Tensor patternFor(Tensor like, const Holds& holds) {
  const int64_t side = sideOf(like);
  Floats values;
  for (int64_t place = 0; place < side * side; ++place) {
    values.push_back(holds(place / side, place % side) ? 1 : 0);
  }
  return like.builder().constant({side, side}, values, like.dtype());
}

Tensor identityFor(Tensor like) { return patternFor(like, std::equal_to()); }

Tensor columnOf(Tensor matrices, int64_t index) { return slice(matrices, -1, index, index + 1); }

Tensor overRows(std::string_view reduction, Tensor x) { return reduce(reduction, x, {x.rank() - 2}, true); }

/// Gauss-Jordan elimination with the largest pivot of each column. The rows stay in their places, and masks choose.
struct Elimination {
  explicit Elimination(Tensor matrices) : rows(matrices), inverse(fullLike(matrices, 0) + identityFor(matrices)) {
    const Tensor zeros = fullLike(columnOf(matrices, 0), 0);
    places = zeros + positionsAlong(matrices, matrices.rank() - 2, matrices.dtype());
    unused = zeros + 1;
    for (int64_t column = 0; column < sideOf(matrices); ++column) {
      clear(column);
    }
  }

  /// A column with 1 in the first unused row that has the largest element.
  Tensor pivotRowFor(Tensor column) const {
    const Tensor sizes = (unary("abs", column) * unused) + (unused - 1);
    const Tensor isSmaller = cast(binary("less_than", sizes, overRows("max", sizes)), column.dtype());
    const Tensor ranks = places + (isSmaller * kLargestSide);
    return cast(binary("less_equal", ranks, overRows("min", ranks)), column.dtype());
  }

  void clear(int64_t index) {
    const Tensor column = columnOf(rows, index);
    const Tensor chosen = pivotRowFor(column);
    const Tensor pivot = overRows("sum", column * chosen);
    // A singular matrix still has a determinant.
    const Tensor divisor = pivot + indicator("less_equal", unary("abs", pivot), 0);
    for (Tensor* part : {&rows, &inverse}) {
      const Tensor row = overRows("sum", *part * chosen) / divisor;
      *part = ((*part - (column * row)) * (1 - chosen)) + (chosen * row);
    }
    // The sign of the permutation changes with each unused row before the chosen one.
    const Tensor isBefore = cast(binary("less_than", places, overRows("sum", places * chosen)), column.dtype());
    pivots.push_back(pivot * overRows("prod", scale(isBefore * unused, -2, 1)));
    choices.push_back(chosen);
    unused = unused - chosen;
  }

  Tensor inverted() const { return matmul(concat(choices, -1), inverse, true); }

  /// The factors of the determinant, along a last axis that takes the place of the matrix.
  Tensor factors() const { return flatten(concat(pivots, -1), -2); }

  Tensor rows;
  /// With its rows in the places of their pivots.
  Tensor inverse;
  Tensor places;
  Tensor unused;
  Tensors pivots;
  Tensors choices;
};

Tensor inverseOfTriangle(Tensor matrices, bool isUpper, bool hasUnitDiagonal) {
  const Tensor triangle = matrices * patternFor(matrices, [&](int64_t row, int64_t column) {
                            return row == column ? !hasUnitDiagonal : (row < column) == isUpper;
                          });
  return unary("inverse", hasUnitDiagonal ? triangle + identityFor(matrices) : triangle);
}

}  // namespace

void inverse_by_elimination(Decomposing& op) { op.replace(Elimination(op["x"]).inverted()); }

void det_by_elimination(Decomposing& op) {
  op.replace(withAxesOf(op, reduce("prod", Elimination(op["x"]).factors(), {op["x"].rank() - 2}), {}));
}

void slogdet_by_elimination(Decomposing& op) {
  const Tensor factors = Elimination(op["x"]).factors();
  const Ints last = {factors.rank() - 1};
  const Tensor sign = reduce("prod", unary("sign", factors), last);
  op.replace(withAxesOf(op, stack({sign, reduce("sum", unary("log", unary("abs", factors)), last)}, 0), {}));
}

/// The right side holds vectors if it has one axis less than the matrices, and their other dims.
void solve_by_inverse(Decomposing& op) {
  const Tensor x = op["x"];
  const Tensor y = op["y"];
  const bool holdsVectors = y.rank() == 1 || (y.rank() < x.rank() && op.resultType().rank() == y.rank());
  const Tensor solutions = matmul(unary("inverse", x), holdsVectors ? unsqueeze(y, {y.rank()}) : y);
  op.replace(holdsVectors ? squeeze(solutions, {solutions.rank() - 1}) : solutions);
}

void triangular_solve_by_inverse(Decomposing& op) {
  const Tensor inverse = inverseOfTriangle(op["x"], op.flag("upper"), op.flag("unitriangular"));
  op.replace(matmul(inverse, op["y"], op.flag("transpose")));
}

/// `x` is the right side, and `y` the factor.
void cholesky_solve_by_inverse(Decomposing& op) {
  const bool isUpper = op.flag("upper");
  const Tensor inverse = inverseOfTriangle(op["y"], isUpper, false);
  op.replace(matmul(inverse, matmul(inverse, op["x"], isUpper), !isUpper));
}

/// Each column of the factor is taken off what is left of the matrix.
void cholesky_by_columns(Decomposing& op) {
  Tensor rest = op.flag("upper") ? transposedMatrices(op["x"]) : op["x"];
  const Tensor lower = patternFor(rest, std::greater_equal());
  Tensors columns;
  for (int64_t index = 0; index < sideOf(rest); ++index) {
    const Tensor column = columnOf(rest, index);
    columns.push_back(column * columnOf(lower, index) / unary("sqrt", slice(column, -2, index, index + 1)));
    rest = rest - matmul(columns.back(), columns.back(), false, true);
  }
  op.replace(op.flag("upper") ? transposedMatrices(concat(columns, -1)) : concat(columns, -1));
}

void matrix_power_by_squares(Decomposing& op) {
  const Tensor x = floatsIn(op);
  const int64_t count = op.integer("n");
  if (count == 0) {
    op.replace(fullLike(x, 0) + identityFor(x));
    return;
  }
  const Tensor base = count < 0 ? unary("inverse", x) : copy(x);
  op.replace(repeatedProduct(base, std::abs(count), [](Tensor a, Tensor b) { return matmul(a, b); }));
}

}  // namespace pirbridge::decompositions
