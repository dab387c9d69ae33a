#include "translator/forward/broadcast.h"
#include "translator/forward/control/tape.h"
#include "translator/forward/environment/environment.h"
#include "translator/forward/rewrites/epilogue.h"
#include "translator/infermeta/equation.h"

namespace pirbridge::rewrites {

namespace {

/// A legacy product of X and Y, put as PIR's matmul takes it.
class Product {
 public:
  /// The rewrite's table argument is `flattened` for `mul`, and `batched` for the first `matmul`.
  explicit Product(Lowering& op) {
    if (op.argument(0) == "flattened") {
      rowAxes_ = op.integer("x_num_col_dims");
      innerAxes_ = op.integer("y_num_col_dims");
      expect(rowAxes_ > 0, "x_num_col_dims is {}", rowAxes_);
    } else {
      transposeX_ = op.flag("transpose_X");
      transposeY_ = op.flag("transpose_Y");
      alpha_ = op.real("alpha");
    }
  }

  /// A product as `mul` has it: X's first `rowAxes` axes count the rows, and Y's first `innerAxes` are summed over.
  Product(int64_t rowAxes, int64_t innerAxes) : rowAxes_(rowAxes), innerAxes_(innerAxes) {
    expect(rowAxes_ > 0, "{} axes cannot count the rows", rowAxes_);
  }

  Tensor of(Tensor x, Tensor y) const {
    const Tensor result = scaled(x.builder().emit(call("matmul", x, y)));
    if (!flattens() || y.rank() == innerAxes_ + 1) {
      return result;
    }
    Extents shape(rowAxes_, Extent(0));
    const Extents columns = extentsOf(y, static_cast<int>(innerAxes_), y.rank());
    shape.insert(shape.end(), columns.begin(), columns.end());
    return reshape(result, intList(shape));
  }

  /// A gradient that is not wanted is absent.
  OperandPair gradients(Tensor x, Tensor y, Tensor outGrad, bool wantsX, bool wantsY) const {
    Call gradient = call("matmul_grad", x, y);
    const Tensor incoming = flattens() ? flatten(outGrad, rowAxes_, -1) : scaled(outGrad);
    gradient.set("out_grad", cast(incoming, gradient.tensor("x").dtype()));
    if (!wantsX) {
      gradient.omit("x_grad");
    }
    if (!wantsY) {
      gradient.omit("y_grad");
    }
    const Results results = x.builder().emit(std::move(gradient));
    return {fittedTo(results["x_grad"], x), fittedTo(results["y_grad"], y)};
  }

 private:
  bool flattens() const { return rowAxes_ > 0; }
  Tensor scaled(Tensor x) const { return alpha_ == 1 ? x : x * alpha_; }

  Call call(std::string_view name, Tensor x, Tensor y) const {
    const DType dtype = promoted(x.dtype(), y.dtype());
    const OperandPair shaped = flattens() ? flattened(x, y) : batched(x, y);
    return x.builder().call(name, {{"x", cast(shaped.x, dtype)},
                                   {"y", cast(shaped.y, dtype)},
                                   {"transpose_x", transposeX_ && shaped.x.rank() > 1},
                                   {"transpose_y", transposeY_ && shaped.y.rank() > 1}});
  }

  /// X keeps its leading axes, and with them its LoD.
  OperandPair flattened(Tensor x, Tensor y) const {
    expect(rowAxes_ < x.rank(), "{} has no axis after its first {}", showDims(x.dims()), rowAxes_);
    expect(innerAxes_ > 0 && innerAxes_ < y.rank(), "{} has no axis after its first {}", showDims(y.dims()),
           innerAxes_);
    return {flatten(x, rowAxes_, -1), asMatrix(y, static_cast<int>(innerAxes_))};
  }

  /// The legacy op transposes a vector too, and pairs two batches up whatever their shapes.
  OperandPair batched(Tensor x, Tensor y) const {
    if (x.rank() == 1 && transposeX_ && x.dim(0) != 1) {
      x = unsqueeze(x, {0});
    }
    if (y.rank() == 1 && transposeY_ && y.dim(0) != 1) {
      y = unsqueeze(y, {1});
    }
    if (x.rank() > 2 && y.rank() > 2 && x.rank() != y.rank()) {
      Extents shape = extentsOf(x, 0, x.rank() - 2);
      shape.push_back(extentOf(y, -2));
      shape.push_back(extentOf(y, -1));
      y = reshape(y, intList(shape));
    }
    return {x, y};
  }

  int64_t rowAxes_ = 0;
  int64_t innerAxes_ = 0;
  bool transposeX_ = false;
  bool transposeY_ = false;
  double alpha_ = 1;
};

}  // namespace

void mul_or_matmul(Lowering& op) { op.output("Out", Product(op).of(op.input("X"), op.input("Y"))); }

void mul_or_matmul_grad(Lowering& op) {
  const auto [dx, dy] = Product(op).gradients(op.input("X"), op.input("Y"), op.input("Out@GRAD"),
                                              op.hasOutput("X@GRAD"), op.hasOutput("Y@GRAD"));
  op.output("X@GRAD", dx);
  op.output("Y@GRAD", dy);
}

/// A product is linear in each operand, so its gradients are products again.
void mul_or_matmul_grad_grad(Lowering& op) {
  const Product product(op);
  const Tensor x = op.input("X");
  const Tensor y = op.input("Y");
  const Tensor outGrad = op.input("DOut");
  const Tensor ddx = op.optionalInput("DDX");
  const Tensor ddy = op.optionalInput("DDY");
  op.output("DX", ddy ? product.gradients(x, ddy, outGrad, true, false).x : fullLike(x, 0));
  op.output("DY", ddx ? product.gradients(ddx, y, outGrad, false, true).y : fullLike(y, 0));
  op.output("DDOut", sumOfPresent(ddx ? product.of(ddx, y) : Tensor(), ddy ? product.of(x, ddy) : Tensor(), outGrad));
}

/// Each head multiplies its share of X's columns by its share of Y's rows, or of Y's columns if Y is one head high.
void matmul_with_head_number(Lowering& op) {
  constexpr int64_t kMostHeads = 1024;
  const int64_t heads = op.integer("head_number");
  refuseIf(heads < 1 || heads > kMostHeads, "head_number is {}", heads);
  const Tensor x = op.input("X");
  const Tensor y = op.input("Y");
  const int xColumns = op.flag("transpose_X") ? -2 : -1;
  const int yRows = op.flag("transpose_Y") ? -1 : -2;
  const int yColumns = op.flag("transpose_Y") ? -2 : -1;
  refuseIf(!isKnown(x.dim(xColumns)) || !isKnown(y.dim(yRows)), "with several heads, the inner dims must be known");
  const Tensors lefts = splitEvenly(x, heads, xColumns);
  const Tensors rights = splitEvenly(y, heads, x.dim(xColumns) == y.dim(yRows) ? yRows : yColumns);
  const Product product(op);
  Tensors products;
  products.reserve(lefts.size());
  for (size_t i = 0; i < lefts.size(); ++i) {
    products.push_back(product.of(lefts[i], rights[i]));
  }
  op.output("Out", concat(products, -1));
}

void fc(Lowering& op) {
  Tensor weight = op.input("W");
  if (op.flag("padding_weights")) {
    constexpr int kPadding = 4;
    weight = slice(slice(weight, 0, 0, -kPadding), 1, 0, -kPadding);
  }
  Tensor result = Product(op.integer("in_num_col_dims"), 1).of(op.input("Input"), weight);
  if (const Tensor bias = op.optionalInput("Bias")) {
    result = result + flatten(bias);
  }
  const std::string activation = op.text("activation_type");
  refuseIf(!activation.empty() && activation != "relu", "its CPU kernel has no activation {}", quoted(activation));
  result = activated(result, activation);
  if (op.flag("use_mkldnn")) {
    result = withFusedActivationAndScale(op, result);
    const Ints shape = op.hasAttr("fused_reshape2_shape") ? op.ints("fused_reshape2_shape") : Ints();
    result = shape.empty() ? result : reshape(result, shape);
  }
  op.output("Out", result);
}

/// Before 2.5 the summed axis stayed, as a 1.
void early_dot(Lowering& op) { op.output("Out", unsqueeze(op.run(op.mapped()), {-1})); }

/// Paddle 3's einsum takes no ellipsis. Its table argument is the list of operands.
void einsum(Lowering& op) {
  Call call = op.mapped();
  const Tensors operands = call.get(op.argument(0)).tensors();
  Ints ranks;
  ranks.reserve(operands.size());
  for (const Tensor& operand : operands) {
    ranks.push_back(operand.rank());
  }
  Equation equation(op.text("equation"), operands.size());
  equation.spellOutEllipses(ranks);
  call.set("equation", equation.text());
  // The by-products cannot go on the stack that leads to a gradient's region: Paddle cannot copy them. So the operands
  // stand for their own shapes, and the gradient computes the cache again.
  if (call.takes("inner_cache") && control::readsTape(op.environment().source(), op.source())) {
    call.set("inner_cache", op.emit("einsum", {{"x", operands}, {"equation", equation.text()}})["inner_cache"]);
  }
  op.finish(std::move(call));
  if (op.hasOutput("XShape")) {
    op.outputs("XShape", operands);
  }
}

}  // namespace pirbridge::rewrites
