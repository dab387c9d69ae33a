#include "translator/build/gates.h"
#include "translator/forward/rewrites/sequence.h"

namespace pirbridge::rewrites {
namespace {

struct StepGates {
  Tensor input;
  Tensor forget;
  Tensor output;
  Tensor candidate;
};

StepGates stepGates(Lowering& op) {
  const Tensors parts = splitEvenly(op.input("X"), 4, 1);
  return {unary("sigmoid", parts[0]), unary("sigmoid", parts[1] + op.real("forget_bias")), unary("sigmoid", parts[2]),
          unary("tanh", parts[3])};
}

/// A bound that is not positive means none.
Tensor bounded(Tensor x, double bound) { return bound > 0 ? clip(x, -bound, bound) : x; }

}  // namespace

void lstm_unit(Lowering& op) {
  const StepGates gates = stepGates(op);
  const Tensor cell = (gates.forget * op.input("C_prev")) + (gates.input * gates.candidate);
  op.output("C", cell);
  op.output("H", gates.output * unary("tanh", cell));
}

void lstm_unit_grad(Lowering& op) {
  const StepGates gates = stepGates(op);
  const Tensor squashed = unary("tanh", op.input("C"));
  const Tensor hiddenGrad = op.input("H@GRAD");
  const Tensor cellGrad = op.input("C@GRAD") + (hiddenGrad * gates.output * (1 - (squashed * squashed)));
  const auto throughSigmoid = [](Tensor gradient, Tensor gate) { return gradient * gate * (1 - gate); };
  op.ignore("H");
  op.output("C_prev@GRAD", cellGrad * gates.forget);
  op.output("X@GRAD", concat({throughSigmoid(cellGrad * gates.candidate, gates.input),
                              throughSigmoid(cellGrad * op.input("C_prev"), gates.forget),
                              throughSigmoid(hiddenGrad * squashed, gates.output),
                              cellGrad * gates.input * (1 - (gates.candidate * gates.candidate))},
                             1));
}

void lstmp(Lowering& op) {
  const Tensor input = op.input("Input");
  const Tensor weight = op.input("Weight");
  const Tensor projection = op.input("ProjWeight");
  const Tensor bias = op.input("Bias");
  const Extent cells = extentOf(projection, 0);
  const Extent outputs = extentOf(projection, 1);
  const bool isReversed = op.flag("is_reverse");
  const bool hasPeepholes = op.flag("use_peepholes");
  const std::string gateName = op.text("gate_activation");
  const std::string cellName = op.text("cell_activation");
  // The kernel applies the cell's activation to the projection, whichever other one is named.
  const std::string projectionName = op.text("proj_activation") == "identity" ? "identity" : cellName;
  // After those of the four gates, the bias holds the peepholes of the input, forget and output gates.
  const Tensors peepholes = hasPeepholes ? splitEvenly(slice(bias, 1, cells * 4, kToEnd), 3, 1) : Tensors();

  const auto advance = [&](const Tensors& state, const Tensors& step) {
    const Tensors sums = splitEvenly(step[0] + matmul(state[0], weight), 4, 1);
    const auto gate = [&](size_t index, Tensor cell) {
      return gateActivation(gateName, hasPeepholes ? sums[index + 1] + (cell * peepholes[index]) : sums[index + 1]);
    };
    const Tensor candidate = gateActivation(op.text("candidate_activation"), sums[0]);
    const Tensor cell = bounded((candidate * gate(0, state[1])) + (state[1] * gate(1, state[1])), op.real("cell_clip"));
    const Tensor hidden = gate(2, cell) * gateActivation(cellName, cell);
    const Tensor projected = bounded(gateActivation(projectionName, matmul(hidden, projection)), op.real("proj_clip"));
    return ScanStep{{projected, cell}, concat({projected, cell}, 1)};
  };

  const Sequences sequences = sequencesIn(op, "Input");
  const auto initial = [&](std::string_view slot, const Extent& width) {
    return op.hasInput(slot) ? op.input(slot)
                             : full(op.builder(), {rowCount(sequences.lengths), width}, 0, input.dtype());
  };
  const auto inOrder = [&](Tensor rows) { return isReversed ? sequences.reversed(rows) : rows; };
  const Tensor padded = sequences.padded(inOrder(input + slice(bias, 1, 0, cells * 4)), sequences.longest());
  const Tensor steps = scan({initial("H0", outputs), initial("C0", cells)}, {padded}, outputs + cells, advance);
  const Tensor both = withSequencesOf(inOrder(sequences.unpadded(steps)), input);
  op.output("Projection", slice(both, 1, 0, outputs));
  op.output("Cell", slice(both, 1, outputs, kToEnd));
}

}  // namespace pirbridge::rewrites
