// Cures for oneDNN's elementwise ops, sums and products.

#include <algorithm>

#include "translator/decompositions/widening.h"
#include "translator/infermeta/dims.h"

namespace pirbridge::decompositions {
namespace {

bool isBroadcastTo(Tensor x, Tensor y) {
  const pir::Op* product = Decomposing::makerOf(x, "multiply");
  const pir::Op* ones = product == nullptr ? nullptr : pir::makerNamed(product->operand("y"), "full_like");
  return ones != nullptr && ones->operand("x") == &y.value();
}

/// The dim of a matmul's x that it sums over.
int64_t innerDimOfX(const Decomposing& matmul) {
  const Tensor x = matmul["x"];
  return x.dim(x.rank() > 1 && matmul.flag("transpose_x") ? -2 : -1);
}

/// Whether it is a reshape whose last axis is then moved. The predictor lets a matmul read such a one in place.
bool isTransposedInFusion(Tensor y) {
  const pir::Op* moving = Decomposing::makerOf(y, "transpose");
  if (moving == nullptr || pir::makerNamed(moving->operand("x"), "reshape") == nullptr) {
    return false;
  }
  const Ints permutation = moving->attr("perm").asInts();
  return !permutation.empty() && permutation.back() != -1 && permutation.back() != y.rank() - 1;
}

}  // namespace

/// For `divide`. A product broadcasts x, since `expand` would need the shape.
void broadcast_dividend(Decomposing& op) {
  const Tensor x = op["x"];
  const Tensor y = op["y"];
  bool isSmaller = false;
  bool mayBeSmaller = false;
  for (int axis = -y.rank(); axis < 0; ++axis) {
    const int64_t own = -axis > x.rank() ? 1 : x.dim(axis);
    isSmaller = isSmaller || (own == 1 && y.dim(axis) != 1);
    mayBeSmaller = mayBeSmaller || (!isKnown(own) && y.dim(axis) != 1);
  }
  if ((isSmaller || mayBeSmaller) && !isBroadcastTo(x, y)) {
    if (!isSmaller) {
      op.markAsPrecaution();
    }
    op.set("x", x * fullLike(y, 1));
  }
}

/// For `sum`.
void cast_before_sum(Decomposing& op) {
  const DType dtype = op.attr("dtype").asDType();
  if (dtype != DType::Undefined && dtype != op["x"].dtype()) {
    op.set("x", cast(op["x"], dtype));
  }
}

/// The word is the attribute above which a softplus is taken to be x itself.
void widen_for_low_threshold(Decomposing& op) {
  // From here on, the two differ by about what float32 rounds away.
  constexpr double kHarmlessThreshold = 12;
  if (op.real(op.argument(0)) < kHarmlessThreshold) {
    widen(op);
  }
}

/// For `matmul`, where they have no effect.
void clear_transposes_of_vectors(Decomposing& op) {
  for (const auto& [operand, flag] : {std::pair("x", "transpose_x"), std::pair("y", "transpose_y")}) {
    if (op.flag(flag) && op[operand].rank() == 1) {
      op.setAttr(flag, false);
    }
  }
}

/// For `matmul`. With AVX-512, the kernel computes nothing of use from a transposed y whose inner dim is 1.
void transpose_column_first(Decomposing& op) {
  const Tensor x = op["x"];
  const Tensor y = op["y"];
  const bool isTransposed = op.flag("transpose_y");
  if (x.rank() < 1 || y.rank() < 2 || y.dim(isTransposed ? -2 : -1) == 1) {
    return;
  }
  const int64_t inner = std::max(innerDimOfX(op), y.dim(isTransposed ? -1 : -2));
  if (!mayEqual(inner, 1) || !(isTransposed || isTransposedInFusion(y))) {
    return;
  }
  if (!isKnown(inner)) {
    op.markAsPrecaution();
  }
  // The copy keeps the predictor from fusing the transpose back in.
  op.set("y", copy(isTransposed ? transposedMatrices(y) : y));
  op.setAttr("transpose_y", false);
}

/// For `matmul`. A sum over no elements is 0, and the kernels write nothing.
void zero_empty_product(Decomposing& op) {
  const Tensor x = op["x"];
  if (op.mayBeEmpty(x) && op.mayBeEmpty(op["y"]) && innerDimOfX(op) < 1) {
    op.markAsPrecaution();
    const Tensor product = op.emitItself();
    const Tensor hasElements = binary("greater_than", unary("numel", x), 0);
    op.replace(where(hasElements, product, fullLike(product, 0)));
  }
}

/// For the `scale` by 1 that exporters put before each output. Any result with an unknown dim may be empty.
void copy_in_place_of_scale(Decomposing& op) {
  const pir::Op* factor = Decomposing::makerOf(op["scale"], "full");
  if (factor != nullptr && factor->attr("value").asFloat() == 1 && op.real("bias") == 0 &&
      (!allKnown(op["x"].dims()) || op.mayBeEmpty(op["x"]))) {
    if (!op.mayBeEmpty(op["x"])) {
      op.markAsPrecaution();
    }
    op.replace(copy(op["x"]));
  }
}

/// For `add_n`.
void widen_scalars(Decomposing& op) {
  if (op.resultType().rank() == 0) {
    widen(op);
  }
}

}  // namespace pirbridge::decompositions
