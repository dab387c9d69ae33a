#include "translator/forward/rewrites/epilogue.h"

namespace pirbridge {

Tensor activated(Tensor x, std::string_view name, double alpha, double beta) {
  if (name.empty() || name == "identity") {
    return x;
  }
  if (name == "relu" || name == "sigmoid" || name == "tanh" || name == "abs" || name == "sqrt") {
    return unary(name, x);
  }
  if (name == "gelu" || name == "gelu_erf" || name == "gelu_tanh") {
    return x.builder().op("gelu", {{"x", x}, {"approximate", name == "gelu_tanh"}});
  }
  if (name == "leaky_relu") {
    return x.builder().op("leaky_relu", {{"x", x}, {"negative_slope", alpha}});
  }
  if (name == "relu6" && beta == 0) {
    // Older oneDNN took the upper bound alone.
    return clip(x, 0, alpha);
  }
  if (name == "relu6" || name == "clip") {
    return clip(x, alpha, beta);
  }
  if (name == "hard_sigmoid") {
    return clip(scale(x, alpha, beta), 0, 1);
  }
  if (name == "hard_swish") {
    // Older oneDNN had the slope and offset built in.
    return alpha == 0 ? unary("hardswish", x) : x * clip(scale(x, alpha, beta), 0, 1);
  }
  if (name == "swish") {
    return x * unary("sigmoid", x * alpha);
  }
  refuseIf(name != "mish", "it has the unknown activation {}", quoted(name));
  constexpr double kSoftplusThreshold = 20;
  return x.builder().op("mish", {{"x", x}, {"lambda", kSoftplusThreshold}});
}

Tensor withFusedActivation(Lowering& op, Tensor x) {
  const auto parameter = [&](std::string_view name) { return op.hasAttr(name) ? op.real(name) : 0; };
  const double alpha = parameter("fuse_alpha");
  const double beta = parameter("fuse_beta");
  return op.hasAttr("fuse_activation") ? activated(x, op.text("fuse_activation"), alpha, beta) : x;
}

Tensor withFusedActivationAndScale(Lowering& op, Tensor x) {
  const Tensor result = withFusedActivation(op, x);
  const double factor = op.hasAttr("fused_output_scale") ? op.real("fused_output_scale") : 1;
  return factor == 1 ? result : result * factor;
}

Tensor withFusedResidual(Lowering& op, Tensor x) {
  const bool adds = op.hasAttr("fuse_residual_connection") && op.flag("fuse_residual_connection");
  return adds ? x + op.input("ResidualData") : x;
}

Tensor plusOptional(Tensor x, Tensor addend) { return addend ? x + addend : x; }

}  // namespace pirbridge
