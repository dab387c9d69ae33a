// Activations that a model spells out in several ops, as the one op that the predictor fuses into a convolution.

#include <cmath>
#include <utility>

#include "translator/decompositions/exported_patterns.h"

namespace pirbridge::decompositions {
namespace {

constexpr double kHardSwishOffset = 3;
constexpr double kHardSwishLimit = 6;

/// Whether it is that number to seven digits, which is how Paddle writes a sixth.
bool isAbout(std::optional<double> number, double expected) {
  constexpr double kTolerance = 3e-7;
  return number && std::abs(*number - expected) <= kTolerance * std::abs(expected);
}

bool areOneValue(Tensor a, Tensor b) { return a && b && &a.value() == &b.value(); }

/// The operand of an op of two whose `y` is that number, and does not widen it; else absent. The op may be null.
Tensor operandBeside(const Decomposing& op, const pir::Op* arithmetic, double number) {
  if (arithmetic == nullptr) {
    return {};
  }
  const Tensor x = op.operandOf(*arithmetic, "x");
  const Tensor y = op.operandOf(*arithmetic, "y");
  return x && isAbout(numberIn(op, y), number) && y.rank() <= x.rank() ? x : Tensor();
}

/// The x of a `scale` that computes x * factor + bias; else absent. The op may be null.
Tensor operandOfScale(const Decomposing& op, const pir::Op* scale, double factor, double bias) {
  const bool fits = scale != nullptr && isAbout(numberIn(op, op.operandOf(*scale, "scale")), factor) &&
                    scale->attr("bias").asFloat() == bias;
  return fits ? op.operandOf(*scale, "x") : Tensor();
}

/// The x of an op that computes x / 6; else absent. The op may be null.
Tensor dividendOfSixth(const Decomposing& op, const pir::Op* division) {
  if (division != nullptr && division->name() == "scale") {
    return operandOfScale(op, division, 1 / kHardSwishLimit, 0);
  }
  return division != nullptr && division->name() == "divide" ? operandBeside(op, division, kHardSwishLimit) : Tensor();
}

/// The x of relu6(x), or of clip(x, 0, 6); else absent.
Tensor operandOfRelu6(const Decomposing& op, Tensor limited) {
  if (const pir::Op* relu6 = soleMakerOf(op, limited, "relu6")) {
    return op.operandOf(*relu6, "x");
  }
  const pir::Op* clip = soleMakerOf(op, limited, "clip");
  const bool fits = clip != nullptr && numberIn(op, op.operandOf(*clip, "min")) == 0 &&
                    numberIn(op, op.operandOf(*clip, "max")) == kHardSwishLimit;
  return fits ? op.operandOf(*clip, "x") : Tensor();
}

/// If `ramp` is relu6(x + 3), lets its ops go and gives true.
bool absorbRamp(const Decomposing& op, Tensor ramp, Tensor x) {
  const Tensor shifted = operandOfRelu6(op, ramp);
  if (!areOneValue(x, operandOfScale(op, soleMakerOf(op, shifted, "scale"), 1, kHardSwishOffset)) &&
      !areOneValue(x, operandBeside(op, soleMakerOf(op, shifted, "add"), kHardSwishOffset))) {
    return false;
  }
  absorb({ramp, shifted});
  return true;
}

/// The activation that x * gate is, or nothing. The gate's ops go if there is one.
std::string_view absorbGate(const Decomposing& op, Tensor gate, Tensor x) {
  const pir::Op* maker = gate && op.isReadOnce(gate) ? gate.value().op : nullptr;
  if (maker == nullptr) {
    return {};
  }
  if (maker->name() == "sigmoid" && areOneValue(x, op.operandOf(*maker, "x"))) {
    absorb({gate});
    return "swish";
  }
  const bool isHardSigmoid = maker->name() == "hardsigmoid" && areOneValue(x, op.operandOf(*maker, "x")) &&
                             isAbout(maker->attr("slope").asFloat(), 1 / kHardSwishLimit) &&
                             maker->attr("offset").asFloat() == kHardSwishOffset / kHardSwishLimit;
  if (isHardSigmoid || absorbRamp(op, dividendOfSixth(op, maker), x)) {
    absorb({gate});
    return "hardswish";
  }
  return {};
}

}  // namespace

/// For a `multiply`: x * sigmoid(x), x * hardsigmoid(x), and x * (relu6(x + 3) / 6).
void gate_as_activation(Decomposing& op) {
  if (worksInPlace(op)) {
    return;
  }
  for (const auto& [x, gate] : {std::pair{op["x"], op["y"]}, {op["y"], op["x"]}}) {
    if (const std::string_view activation = absorbGate(op, gate, x); !activation.empty()) {
      op.replace(unary(activation, x));
      return;
    }
  }
}

/// For a `scale` or a `divide`: x * relu6(x + 3) / 6.
void sixth_as_hardswish(Decomposing& op) {
  const Tensor gated = op["x"];
  const pir::Op* gating = soleMakerOf(op, gated, "multiply");
  if (gating == nullptr || !dividendOfSixth(op, &op.source())) {
    return;
  }
  const Tensor left = op.operandOf(*gating, "x");
  const Tensor right = op.operandOf(*gating, "y");
  for (const auto& [x, ramp] : {std::pair{left, right}, {right, left}}) {
    if (absorbRamp(op, ramp, x)) {
      absorb({gated});
      op.replace(unary("hardswish", x));
      return;
    }
  }
}

}  // namespace pirbridge::decompositions
