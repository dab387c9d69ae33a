#include "translator/infermeta/image.h"
#include "translator/rewrites/epilogue.h"

namespace pirbridge::rewrites {
namespace {

Tensor biasedConvolution(Lowering& op) {
  const Tensor result = op.run(op.mapped());
  const Tensor bias = op.optionalInput("Bias");
  if (!bias || namesChannelsLast(op.text("data_format"))) {
    return plusOptional(result, bias);
  }
  return result + reshape(bias, joined({-1}, Ints(result.rank() - 2, 1)));
}

/// For each column of y, the offset in x that it weighs.
Ints shiftsOf(Tensor y) {
  constexpr int64_t kWidest = 4096;
  const int64_t width = y.dim(1);
  refuseIf(width < 1 || width > kWidest, "the width of Y must be known, and at most {}", kWidest);
  return axisRange(-((width - 1) / 2), width - ((width - 1) / 2));
}

/// Column i is x's column i + shift, counted round the end.
Tensor rotated(Tensor x, int64_t shift) {
  return shift == 0 ? x : concat({slice(x, 1, shift, kToEnd), slice(x, 1, 0, shift)}, 1);
}

/// The sum of x's rotations, each weighed by its column of y. `direction` is 1, or -1 for the transpose.
Tensor circularSum(Tensor x, Tensor y, int64_t direction) {
  Tensor sum;
  int64_t column = 0;
  for (const int64_t shift : shiftsOf(y)) {
    sum = plusOptional(rotated(x, direction * shift) * slice(y, 1, column, column + 1), sum);
    ++column;
  }
  return sum;
}

}  // namespace

void convolution_with_epilogue(Lowering& op) {
  Tensor result = biasedConvolution(op);
  if (op.hasAttr("fuse_residual_connection") && op.flag("fuse_residual_connection")) {
    result = result + op.input("ResidualData");
  }
  op.output("Output", withFusedActivation(op, result));
}

void convolution_add_activate(Lowering& op) {
  const std::string activation = op.text("activation");
  refuseIf(activation == "relu6" || activation == "relux", "cuDNN's bound for {} is not recorded", activation);
  const Tensor sum = plusOptional(biasedConvolution(op), op.optionalInput("ResidualData"));
  const Tensor result = activated(sum, activation, activation == "swish" ? 1 : op.real("fuse_alpha"));
  op.output("Output", result);
  if (const Ints parts = op.ints("split_channels"); !parts.empty()) {
    op.outputs("Outputs", split(result, parts, 1));
  }
}

void circular_convolution(Lowering& op) { op.output("Out", circularSum(op.input("X"), op.input("Y"), 1)); }

void circular_convolution_grad(Lowering& op) {
  const Tensor x = op.input("X");
  const Tensor y = op.input("Y");
  const Tensor gradient = op.input("Out@GRAD");
  Tensors columns;
  for (const int64_t shift : shiftsOf(y)) {
    columns.push_back(reduce("sum", rotated(x, shift) * gradient, {1}, true));
  }
  op.output("X@GRAD", circularSum(gradient, y, -1));
  op.output("Y@GRAD", concat(columns, 1));
}

}  // namespace pirbridge::rewrites
