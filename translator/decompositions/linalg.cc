// Linear algebra that a release lacks, from the factorisations that all have.

#include <limits>

#include "translator/build/masks.h"
#include "translator/build/rounding.h"
#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {
namespace {

Tensor singularValuesOf(Tensor x) { return x.builder().op("svd", {{"x", x}, {"full_matrices", false}})["s"]; }

/// Without `rtol`, an `atol` of 0 asks for the precision of the dtype, times the longer side of the matrix.
Tensor relativeTolerance(const Decomposing& op, Tensor atol) {
  if (op["rtol"]) {
    return cast(op["rtol"], atol.dtype());
  }
  const double epsilon =
      atol.dtype() == DType::F64 ? std::numeric_limits<double>::epsilon() : std::numeric_limits<float>::epsilon();
  const Tensor side =
      binary("maximum", masks::numberLike(atol, extentOf(op["x"], -2)), masks::numberLike(atol, extentOf(op["x"], -1)));
  // The kernel's comparison with 0 is that of the op `equal` in its release.
  const Tensor isZero =
      op.source().hasChangedMeaning() ? exactlyEqual(atol, scalarLike(atol, 0)) : binary("equal", atol, 0);
  return cast(isZero, atol.dtype()) * side * epsilon;
}

}  // namespace

void svdvals(Decomposing& op) { op.replace(singularValuesOf(op["x"])); }

void matrix_rank_atol_rtol(Decomposing& op) {
  const Tensor x = op["x"];
  const Tensor values = op.flag("hermitian")
                            ? unary("abs", op.builder().op("eigvalsh", {{"x", x}, {"uplo", "L"}, {"is_test", true}}))
                            : singularValuesOf(x);
  const Tensor atol = cast(op["atol"], values.dtype());
  const Tensor tolerance = binary("maximum", atol, relativeTolerance(op, atol) * reduce("max", values, {-1}));
  const Tensor counts = binary("greater_than", values, unsqueeze(tolerance, {tolerance.rank()}));
  // Paddle 3.0 declares the matrix's dtype for its int32 result.
  op.replace(reduce("sum", cast(counts, op.resultType().dtype == DType::I64 ? DType::I64 : DType::I32), {-1}));
}

/// The matrix is P L U.
void lu_solve(Decomposing& op) {
  const Tensor factors = op["lu"];
  refuseIf(isComplex(factors.dtype()), "Paddle 2.6 solves no complex system");
  const bool isTransposed = op.text("trans") != "N";
  const Tensor permutation = op.builder().op(
      "lu_unpack", {{"x", factors}, {"y", op["pivots"]}, {"unpack_ludata", true}, {"unpack_pivots", true}});
  const auto solved = [&](Tensor b, bool isUpper) -> Tensor {
    return op.builder().op(
        "triangular_solve",
        {{"x", factors}, {"y", b}, {"upper", isUpper}, {"transpose", isTransposed}, {"unitriangular", !isUpper}});
  };
  op.replace(isTransposed ? matmul(permutation, solved(solved(op["b"], true), false))
                          : solved(solved(matmul(permutation, op["b"], true), false), true));
}

/// It gives the two parts of the result of `slogdet` separately.
void slogdet_v2(Decomposing& op) {
  if (!isComplex(op["x"].dtype())) {
    const Tensor parts = unary("slogdet", op["x"]);
    op.replace({element(parts, 0, 0), element(parts, 0, 1)});
  }
}

}  // namespace pirbridge::decompositions
