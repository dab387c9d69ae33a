#include <algorithm>

#include "translator/infermeta/inference.h"

namespace pirbridge::infermeta {

namespace {

/// An operand as a batch of matrices.
struct Matrices {
  Matrices(const Inference& op, std::string_view name) : dtype(op.dtype(name)), batch(op.dims(name)) {
    expect(batch.size() >= 2, "{} holds no matrix", showDims(batch));
    rows = batch[batch.size() - 2];
    columns = batch.back();
    batch.resize(batch.size() - 2);
  }

  /// The side of a square matrix.
  int64_t order() const {
    expect(mayEqual(rows, columns), "a matrix of {} by {} is not square", rows, columns);
    return unify(rows, columns);
  }
  /// kUnknown is the smallest dim, so it wins.
  int64_t shorterSide() const { return std::min(rows, columns); }
  /// The type of a result with these dims for each matrix.
  Type each(const Ints& dims) const { return each(dims, dtype); }
  Type each(const Ints& dims, DType other) const { return Type::dense(other, joined(batch, dims)); }

  DType dtype;
  Ints batch;
  int64_t rows = 0;
  int64_t columns = 0;
};

}  // namespace

void square_matrix_function(Inference& op) {
  const Matrices x(op, "x");
  op.result(x.each({x.order(), x.order()}));
}

void det(Inference& op) {
  const Matrices x(op, "x");
  x.order();
  op.result(x.each({}));
}

/// The signs, then the logarithms.
void slogdet(Inference& op) {
  const Matrices x(op, "x");
  x.order();
  op.result(Type::dense(x.dtype, joined({2}, x.batch)));
}

/// Its table arguments are the square matrix and the right-hand side, which may be one vector.
void solve(Inference& op) {
  Matrices matrix(op, op.argument(0));
  const Ints& given = op.dims(op.argument(1));
  const bool isVector = given.size() == 1 || (op.name() == "solve" && given.size() == matrix.batch.size() + 1 &&
                                              mayEqual(given, joined(matrix.batch, {matrix.rows})));
  if (isVector) {
    op.result(matrix.each({unify(matrix.order(), given.back())}));
    return;
  }
  const Matrices sides(op, op.argument(1));
  matrix.batch = broadcast(matrix.batch, sides.batch);
  op.result(matrix.each({unify(matrix.order(), sides.rows), sides.columns}));
}

void lstsq(Inference& op) {
  const Matrices x(op, "x");
  const Matrices y(op, "y");
  unify(x.rows, y.rows);
  op.result("solution", x.each({x.columns, y.columns}));
  op.result("residuals", x.rows > x.columns ? x.each({y.columns}) : Type::dense(x.dtype, {0}));
  op.result("rank", x.each({}, DType::I32));
  op.result("singular_values", x.each({x.shorterSide()}));
}

void qr(Inference& op) {
  const Matrices x(op, "x");
  const std::string& mode = op.text("mode");
  expect(mode == "reduced" || mode == "complete" || mode == "r", "the mode {} is not reduced, complete or r",
         quoted(mode));
  const int64_t inner = mode == "complete" ? x.rows : x.shorterSide();
  op.result("q", mode == "r" ? Type::dense(x.dtype, {0}) : x.each({x.rows, inner}));
  op.result("r", x.each({inner, x.columns}));
}

void svd(Inference& op) {
  const Matrices x(op, "x");
  const bool isFull = op.flag("full_matrices");
  op.result("u", x.each({x.rows, isFull ? x.rows : x.shorterSide()}));
  op.result("s", x.each({x.shorterSide()}, realOf(x.dtype)));
  op.result("vh", x.each({isFull ? x.columns : x.shorterSide(), x.columns}));
}

/// The values, then the vectors if the op gives them. Its table argument says whether the matrix is `hermitian` or
/// `general`.
void eig(Inference& op) {
  const Matrices x(op, "x");
  const bool isHermitian = op.argument(0) == "hermitian";
  op.result(x.each({x.order()}, isHermitian ? realOf(x.dtype) : complexOf(x.dtype)));
  if (op.resultCount() > 1) {
    op.result(1, x.each({x.order(), x.order()}, isHermitian ? x.dtype : complexOf(x.dtype)));
  }
}

void lu(Inference& op) {
  const Matrices x(op, "x");
  op.result("out", op.type("x"));
  op.result("pivots", x.each({x.shorterSide()}, DType::I32));
  op.result("infos", x.each({}, DType::I32));
}

void lu_unpack(Inference& op) {
  const Matrices x(op, "x");
  op.result("pmat", x.each({x.rows, x.rows}));
  op.result("l", x.each({x.rows, x.shorterSide()}));
  op.result("u", x.each({x.shorterSide(), x.columns}));
}

void matrix_rank(Inference& op) {
  const Matrices x(op, "x");
  const DType dtype = op.op().hasChangedMeaning() ? DType::I64 : DType::I32;
  const std::string_view tolerance = op.has("atol_tensor") ? "atol_tensor" : "atol";
  op.result(Type::dense(dtype, op.has(tolerance) ? broadcast(x.batch, op.dims(tolerance)) : x.batch));
}

void slogdet_v2(Inference& op) {
  const Matrices x(op, "x");
  x.order();
  op.result("sign", x.each({}));
  op.result("logdet", x.each({}, realOf(x.dtype)));
}

void svdvals(Inference& op) {
  const Matrices x(op, "x");
  op.result(x.each({x.shorterSide()}, realOf(x.dtype)));
}

}  // namespace pirbridge::infermeta
