#include "translator/forward/lowering.h"

namespace pirbridge::rewrites {

/// Before 2.5 a single matrix counted as a batch of one.
void early_slogdeterminant(Lowering& op) {
  const Tensor result = op.run(op.mapped());
  op.output("Out", result.rank() == 1 ? unsqueeze(result, {1}) : result);
}

/// The kernel gives a complex gradient, of which the legacy executor kept the real part for a real matrix.
void eig_grad(Lowering& op) {
  const Tensor gradient = op.run(op.mapped());
  op.output("X@GRAD", isComplex(op.forward("X").dtype()) ? gradient : unary("real", gradient));
}

}  // namespace pirbridge::rewrites
