#include "translator/rewrites/epilogue.h"

namespace pirbridge::rewrites {

/// The PIR op wants x and the intermediate result even where its kernel reads neither.
void activate_elementwise_grad(Lowering& op) {
  Call call = op.mapped();
  for (const std::string_view operand : {"x", "intermediate_out"}) {
    if (!call.get(operand)) {
      call.set(operand, call.get("out_grad"));
    }
  }
  op.finish(std::move(call));
}

void repeated_fc_relu(Lowering& op) {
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

void squared_product_difference(Lowering& op) {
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

}  // namespace pirbridge::rewrites
