// One step of the GRU of Paddle 1.x.

#include <array>

#include "translator/passes/decomposing.h"

namespace pirbridge::decompositions {
namespace {

Tensor activatedByNumber(int64_t number, Tensor x) {
  constexpr std::array<std::string_view, 4> kActivations = {"assign", "sigmoid", "tanh", "relu"};
  refuseIf(number < 0 || number >= std::ssize(kActivations), "there is no activation {}", number);
  return unary(kActivations[number], x);
}

}  // namespace

/// The weight's memory holds one matrix for the update and reset gates, and then one for the candidate.
void gru_unit_as_products(Decomposing& op) {
  const Tensor previous = op.ofRank("hidden_prev", 2);
  const Extent width = extentOf(op.ofRank("weight", 2), 0);
  const Tensor weights = reshape(op["weight"], intList({width * 3, width}));
  const Tensor ofGates = reshape(slice(weights, 0, 0, width * 2), intList({width, width * 2}));
  const Tensor driven = op["bias"] ? op["input"] + op["bias"] : op["input"];
  const Tensor recurring = matmul(previous, ofGates);
  const Tensor gates = activatedByNumber(op.integer("gate_activation"), slice(driven, 1, 0, width * 2) + recurring);
  const Tensors halves = splitEvenly(gates, 2, 1);
  const Tensor reset = halves[1] * previous;
  const Tensor proposed = matmul(reset, slice(weights, 0, width * 2, kToEnd));
  const Tensor candidate = activatedByNumber(op.integer("activation"), slice(driven, 1, width * 2, kToEnd) + proposed);
  const Tensor from = op.flag("origin_mode") ? candidate : previous;
  const Tensor to = op.flag("origin_mode") ? previous : candidate;
  op.replace({concat({gates, candidate}, 1), reset, from + (halves[0] * (to - from))});
}

}  // namespace pirbridge::decompositions
