// Activations, from plain arithmetic.

#include <cmath>
#include <numbers>

#include "translator/decompositions/arithmetic/formulas.h"
#include "translator/infermeta/image.h"

namespace pirbridge::decompositions {
namespace {

Tensor negativePart(Tensor x) { return binary("minimum", x, 0); }

/// x, or below 0 `height * (exp(x * rate) - 1)`.
Tensor exponentialBelowZero(Tensor x, double height, double rate) {
  const Tensor below = rate == 1 ? negativePart(x) : negativePart(x) * rate;
  return unary("relu", x) + scale(unary("exp", below), height, -height);
}

Tensor slopedBelowZero(Tensor x, double slope) { return unary("relu", x) + (negativePart(x) * slope); }

/// Above the threshold, Paddle takes x itself.
Tensor softplusOf(Tensor x, double beta, double threshold) {
  // From here on the two differ by less than a float's precision.
  constexpr double kHarmlessThreshold = 15;
  const Tensor steep = beta == 1 ? x : x * beta;
  const Tensor smooth = beta == 1 ? smoothRelu(x) : smoothRelu(steep) * (1 / beta);
  return threshold >= kHarmlessThreshold ? smooth : whereAlike(binary("greater_than", steep, threshold), x, smooth);
}

/// The slopes in a shape that broadcasts to x's.
Tensor preluSlopes(const Decomposing& op) {
  const Tensor x = op["x"];
  const std::string& mode = op.text("mode");
  if (mode == "all" || x.rank() < 2) {
    return reshape(op["alpha"], x.rank() == 0 ? Ints() : Ints{-1});
  }
  if (mode == "element") {
    return reshape(op["alpha"], intList(extentsOf(x, 1, x.rank())));
  }
  Ints shape(x.rank(), 1);
  shape[namesChannelsFirst(op.text("data_format")) ? 1 : x.rank() - 1] = -1;
  return reshape(op["alpha"], shape);
}

}  // namespace

void hardtanh_as_clip(Decomposing& op) { op.replace(clip(op["x"], op.real("t_min"), op.real("t_max"))); }

void leaky_relu_by_parts(Decomposing& op) { op.replace(slopedBelowZero(floatsIn(op), op.real("negative_slope"))); }

void prelu_by_parts(Decomposing& op) {
  const Tensor x = floatsIn(op);
  op.replace(unary("relu", x) + (negativePart(x) * preluSlopes(op)));
}

void rrelu_in_test(Decomposing& op) {
  refuseIf(!op.flag("is_test"), "it draws its slopes at random");
  op.replace(slopedBelowZero(floatsIn(op), (op.real("lower") + op.real("upper")) / 2));
}

void celu_by_exp(Decomposing& op) {
  op.replace(exponentialBelowZero(floatsIn(op), op.real("alpha"), 1 / op.real("alpha")));
}

void selu_by_exp(Decomposing& op) {
  op.replace(exponentialBelowZero(floatsIn(op), op.real("alpha"), 1) * op.real("scale"));
}

void gelu_by_formula(Decomposing& op) {
  constexpr double kCubicTerm = 0.044715;
  const Tensor x = floatsIn(op);
  const Tensor step = op.flag("approximate")
                          ? unary("tanh", x * scale(x * x, kCubicTerm, 1) * std::sqrt(2 / std::numbers::pi))
                          : unary("erf", x * (1 / std::numbers::sqrt2));
  op.replace(x * scale(step, 0.5, 0.5));
}

void softplus_by_exp(Decomposing& op) { op.replace(softplusOf(floatsIn(op), op.real("beta"), op.real("threshold"))); }

void mish_by_softplus(Decomposing& op) {
  const Tensor x = floatsIn(op);
  const Tensor smooth = op.builder().op("softplus", {{"x", x}, {"beta", 1.0}, {"threshold", op.real("lambda")}});
  op.replace(x * unary("tanh", smooth));
}

void soft_relu_by_exp(Decomposing& op) {
  op.replace(smoothRelu(clip(floatsIn(op), -op.real("threshold"), op.real("threshold"))));
}

void logsigmoid_by_exp(Decomposing& op) { op.replace(-smoothRelu(-floatsIn(op))); }

void softsign_by_formula(Decomposing& op) { op.replace(floatsIn(op) / (unary("abs", op["x"]) + 1)); }

void stanh_by_tanh(Decomposing& op) {
  op.replace(unary("tanh", floatsIn(op) * op.real("scale_a")) * op.real("scale_b"));
}

void tanh_shrink_by_tanh(Decomposing& op) { op.replace(floatsIn(op) - unary("tanh", op["x"])); }

void softshrink_by_clip(Decomposing& op) {
  op.replace(floatsIn(op) - clip(op["x"], -op.real("threshold"), op.real("threshold")));
}

void hardshrink_by_selection(Decomposing& op) {
  const std::string_view comparison = op.source().hasChangedMeaning() ? "greater_equal" : "greater_than";
  op.replace(whereElse(binary(comparison, unary("abs", floatsIn(op)), op.real("threshold")), op["x"], 0));
}

void thresholded_relu_by_selection(Decomposing& op) {
  op.replace(whereElse(binary("greater_than", floatsIn(op), op.real("threshold")), op["x"], op.real("value")));
}

/// Outside 0 to 1 the logarithm is NaN, as Paddle's result is.
void logit_by_log(Decomposing& op) {
  const double margin = op.real("eps");
  const Tensor x = margin > 0 ? clip(realArgument(op), margin, 1 - margin) : realArgument(op);
  op.replace(unary("log", x / (1 - x)));
}

}  // namespace pirbridge::decompositions
