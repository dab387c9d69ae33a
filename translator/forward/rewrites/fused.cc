#include <algorithm>

#include "translator/forward/broadcast.h"
#include "translator/forward/rewrites/epilogue.h"

namespace pirbridge::rewrites {
namespace {

/// The axes count in the result, unlike those of PIR's op, which inserts them one after another.
Tensor withFusedUnsqueeze(Lowering& op, Tensor x) {
  const Ints given = op.ints("fused_unsqueeze2_axes");
  Ints axes = normalAxes(given, x.rank() + static_cast<int>(given.size()));
  std::ranges::sort(axes);
  return axes.empty() ? x : unsqueeze(x, axes);
}

/// An operand of oneDNN's matrix product, which may view it through a reshape and a transpose.
Tensor viewed(Lowering& op, std::string_view slot, std::string_view shapeName, std::string_view orderName) {
  const Ints shape = op.ints(shapeName);
  const Ints order = op.ints(orderName);
  return shape.empty() || order.empty() ? op.input(slot) : transpose(reshape(op.input(slot), shape), order);
}

}  // namespace

void fusion_repeated_fc_relu(Lowering& op) {
  const Tensors weights = op.inputs("W");
  const Tensors biases = op.inputs("Bias");
  refuseIf(weights.empty() || weights.size() != biases.size(), "it has {} weights and {} biases", weights.size(),
           biases.size());
  Tensors layers = {op.input("X")};
  for (size_t i = 0; i < weights.size(); ++i) {
    layers.push_back(unary("relu", matmul(layers.back(), weights[i]) + biases[i]));
  }
  op.output("Out", layers.back());
  op.outputs("ReluOut", Tensors(layers.begin() + 1, layers.end() - 1));
}

void fusion_squared_mat_sub(Lowering& op) {
  const Tensor x = op.input("X");
  const Tensor y = op.input("Y");
  const Tensor squaredX = unary("square", x);
  const Tensor squaredY = unary("square", y);
  const Tensor squaredProduct = unary("square", matmul(x, y));
  op.output("SquaredX", squaredX);
  op.output("SquaredY", squaredY);
  op.output("SquaredXY", squaredProduct);
  op.output("Out", (squaredProduct - matmul(squaredX, squaredY)) * op.real("scalar"));
}

void fused_elementwise(Lowering& op) {
  const auto [x, y] = alignedOperands(op);
  op.output("Out", withFusedUnsqueeze(op, withFusedActivationAndScale(op, binary(op.argument(0), x, y))));
}

void fused_matmul(Lowering& op) {
  const Tensor x = viewed(op, "X", "fused_reshape_X", "fused_transpose_X");
  const Tensor y = viewed(op, "Y", "fused_reshape_Y", "fused_transpose_Y");
  const Tensor plain = matmul(x, y, op.flag("trans_x"), op.flag("trans_y"));
  const double alpha = op.real("matmul_alpha");
  const Tensor sum = plusOptional(alpha == 1 ? plain : plain * alpha, op.optionalInput("ResidualData"));
  const Tensor result = withFusedActivationAndScale(op, sum);
  const Ints shape = op.ints("fused_reshape_Out");
  const Ints order = op.ints("fused_transpose_Out");
  op.output("Out", shape.empty() || order.empty() ? result : reshape(transpose(result, order), shape));
}

void fused_softplus(Lowering& op) { op.output("Out", withFusedActivation(op, op.run(op.mapped()))); }

void fused_transpose(Lowering& op) {
  const Ints squeezed = op.ints("fused_squeeze2_axes");
  const Ints shape = op.ints("fused_reshape2_shape");
  const Tensor x = squeezed.empty() ? op.input("X") : squeeze(op.input("X"), squeezed);
  const Tensor result = withFusedUnsqueeze(op, transpose(x, op.ints("axis")));
  refuseIf(!shape.empty() && result.rank() != x.rank(), "it both unsqueezes and reshapes");
  op.output("Out", shape.empty() ? result : reshape(result, shape));
}

void fusion_transpose_flatten_concat(Lowering& op) {
  Tensors parts = op.inputs("X");
  for (Tensor& part : parts) {
    part = asMatrix(transpose(part, op.ints("trans_axis")), static_cast<int>(op.integer("flatten_axis")));
  }
  op.output("Out", concat(parts, op.integer("concat_axis")));
}

void fused_gemm_epilogue(Lowering& op) {
  const Tensor sum = matmul(op.input("X"), op.input("Y"), op.flag("trans_x"), op.flag("trans_y")) + op.input("Bias");
  const std::string activation = op.text("activation");
  // cuBLASLt's gelu is the approximate one.
  op.output("Out", activation == "none" ? sum : activated(sum, activation == "gelu" ? "gelu_tanh" : activation));
}

}  // namespace pirbridge::rewrites
