// Products of vectors and matrices, from `matmul` or from elementwise ops.

#include <algorithm>

#include "translator/decompositions/arithmetic/formulas.h"

namespace pirbridge::decompositions {
namespace {

/// Paddle's `cross` takes this for the first axis of size 3.
constexpr int64_t kAnyAxisOfThree = 9;

/// The operands of a `matmul` as matrices, or stacks of them, that need no transposing.
struct Factors {
  explicit Factors(const Decomposing& op)
      : x(op["x"].rank() == 1 ? unsqueeze(op["x"], {0}) : transposedIf(op.flag("transpose_x"), op["x"])),
        y(op["y"].rank() == 1 ? unsqueeze(op["y"], {1}) : transposedIf(op.flag("transpose_y"), op["y"])) {}

  static Tensor transposedIf(bool isTransposed, Tensor matrices) {
    return isTransposed ? transposedMatrices(matrices) : matrices;
  }

  /// The product without the axes that the op's vectors have gained.
  static Tensor finish(const Decomposing& op, Tensor product) {
    Ints gained;
    if (op["x"].rank() == 1) {
      gained.push_back(product.rank() - 2);
    }
    if (op["y"].rank() == 1) {
      gained.push_back(product.rank() - 1);
    }
    return withAxesOf(op, product, gained);
  }

  Tensor x;
  Tensor y;
};

}  // namespace

/// For `bmm` and `mv`.
void product_as_matmul(Decomposing& op) { op.replace(matmul(op.operandAt(0), op.operandAt(1))); }

void matmul_of_plain_matrices(Decomposing& op) {
  if (op["x"].rank() == 1 || op["y"].rank() == 1 || op.flag("transpose_x") || op.flag("transpose_y")) {
    const Factors factors(op);
    op.replace(Factors::finish(op, matmul(factors.x, factors.y)));
  }
}

/// It holds all the terms in memory, so it is only for integers, which runtimes do not multiply as matrices.
void matmul_by_sum(Decomposing& op) {
  integersIn(op);
  const Factors factors(op);
  const Tensor terms = unsqueeze(factors.x, {factors.x.rank()}) * unsqueeze(factors.y, {factors.y.rank() - 2});
  op.replace(Factors::finish(op, reduce("sum", terms, {terms.rank() - 2})));
}

void flattened_matmul(Decomposing& op) {
  const Tensor x = op["x"];
  const Tensor y = op["y"];
  const int rowAxes = normalAxis(op.integer("x_num_col_dims"), x.rank());
  const int innerAxes = normalAxis(op.integer("y_num_col_dims"), y.rank());
  const Tensor product = matmul(flatten(x, rowAxes), asMatrix(y, innerAxes));
  Extents shape = extentsOf(x, 0, rowAxes);
  for (const Extent& extent : extentsOf(y, innerAxes, y.rank())) {
    shape.push_back(extent);
  }
  op.replace(innerAxes + 1 == y.rank() ? product : reshape(product, intList(shape)));
}

void dot_by_sum(Decomposing& op) {
  const Tensor terms = op["x"] * op["y"];
  refuseIf(isComplex(terms.dtype()), "its operands are complex");
  op.replace(withAxesOf(op, reduce("sum", terms, {terms.rank() - 1}), {terms.rank() - 1}));
}

void multi_dot_as_matmuls(Decomposing& op) {
  Tensor product;
  for (const Tensor& factor : op.builder().separate(op["x"])) {
    product = product ? matmul(product, factor) : factor;
  }
  op.replace(withAxesOf(op, product, {}));
}

/// Along each axis, x's elements are repeated singly and y's as a whole.
void kron_by_gather(Decomposing& op) {
  const int rank = op.resultType().rank();
  Tensor x = unsqueeze(op["x"], axisRange(0, rank - op["x"].rank()));
  Tensor y = unsqueeze(op["y"], axisRange(0, rank - op["y"].rank()));
  for (int axis = 0; axis < rank; ++axis) {
    const Tensor places = arange(op.builder(), extentOf(x, axis) * extentOf(y, axis));
    const Tensor block = numberLike(places, extentOf(y, axis));
    x = gather(x, binary("floor_divide", places, block), axis);
    y = gather(y, binary("remainder", places, block), axis);
  }
  op.replace(x * y);
}

/// The weight is [results, width of x, width of y].
void bilinear_by_matmul(Decomposing& op) {
  const Tensor weight = op.ofRank("weight", 3);
  const Tensor halfway = matmul(op.ofRank("y", 2), flatten(weight, 0, 1), false, true);
  const Tensor rows = reshape(halfway, intList({-1, extentOf(weight, 0), extentOf(weight, 1)}));
  const Tensor forms = reduce("sum", rows * unsqueeze(op["x"], {1}), {2});
  op.replace(op["bias"] ? forms + op["bias"] : forms);
}

void cross_by_rotation(Decomposing& op) {
  const Ints& dims = op["x"].dims();
  const int64_t given = op.integer("axis");
  const auto first = std::ranges::find_if(dims, [](int64_t dim) { return mayEqual(dim, 3); });
  refuseIf(given == kAnyAxisOfThree && (first == dims.end() || *first != 3), "its first axis of size 3 is not known");
  const int axis = normalAxis(given == kAnyAxisOfThree ? first - dims.begin() : given, op["x"].rank());
  const auto rotated = [&](Tensor x, int steps) {
    return concat({slice(x, axis, steps, 3), slice(x, axis, 0, steps)}, axis);
  };
  op.replace(rotated((op["x"] * rotated(op["y"], 1)) - (rotated(op["x"], 1) * op["y"]), 1));
}

}  // namespace pirbridge::decompositions
