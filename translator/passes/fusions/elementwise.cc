// The predictor's fusions of an add, an activation or a scale with the ops before it.

#include <algorithm>
#include <cmath>

#include "translator/passes/fusions/forecast.h"

namespace pirbridge {
namespace {

/// Whether the activation has a slope of float64 there. Some passes crash on it, since they read a float32.
bool hasWideSlope(const pir::Op& activation, Release release) {
  const compat::Signature* signature = activation.signature->op->in(release);
  const compat::AttrSpec* slope = signature == nullptr ? nullptr : signature->attrs.find("negative_slope");
  return slope != nullptr && slope->kind == compat::AttrKind::F64;
}

}  // namespace

void FusionForecast::followAdd(const pir::Op& op) {
  // Each side is looked at, since the other's pass may not be the one that takes the op.
  const bool isInMatmul = addToMatmul(op);
  if (!addToConvolution(op) && !isInMatmul) {
    start(op, Role::Add);
  }
}

void FusionForecast::followActivation(const pir::Op& op) {
  pir::Value* x = op.operands[0];
  const Chain chain = chainOf(x);
  if (chain.role == Role::None || !std::all_of(op.operands.begin() + 1, op.operands.end(),
                                               [&](const auto* bound) { return constantNumber(bound); })) {
    return;
  }
  switch (chain.role) {
    case Role::Concat:
    case Role::Conv2d:
    case Role::Matmul:
      if (chain.last < Step::Activation) {
        const bool isLoneMatmul = chain.role == Role::Matmul && chain.last == Step::None;
        const bool isSlopeRead = !isLoneMatmul && hasWideSlope(op, newest_);
        // The passes for convolutions take only a rising slope.
        if (!isSlopeRead || chain.role == Role::Matmul || op.attr("negative_slope").asFloat() > 0) {
          extend(op, x, Step::Activation, !isSlopeRead);
        }
      }
      return;
    case Role::Add:
    case Role::Multiply:
    case Role::Softplus:
    case Role::Subtract:
      if (chain.last < Step::Activation) {
        extend(op, x, Step::Activation);
      }
      return;
    case Role::BatchNorm:
      if (chain.last == Step::None && op.name() == "relu") {
        extend(op, x, Step::Activation);
      }
      return;
    case Role::Fc:
      if (chain.last < Step::Relu && op.name() == "relu") {
        // Paddle's plain kernel has this one too.
        factsOf(op.results[0]).chain = {
            .head = chain.head, .role = Role::Fc, .last = Step::Relu, .isSound = chain.isSound};
      } else if (chain.last <= Step::Activation) {
        // A second activation would take the place of the first.
        extend(op, x, Step::Activation, chain.last < Step::Activation);
      }
      return;
    default:
      return;
  }
}

void FusionForecast::followScale(const pir::Op& op) {
  pir::Value* x = op.operands[0];
  const std::optional<double> factor = constantNumber(op.operands[1]);
  if (!factor) {
    return;
  }
  const Chain chain = chainOf(x);
  const double bias = op.attr("bias").asComplex().real;
  if (chain.role == Role::Matmul && chain.last <= Step::Operand && factsOf(chain.head->operands[1]).looksConstant &&
      std::abs(bias) <= 1e-6) {
    // The factor moves to the weight, and a bias this small is lost.
    if (extend(op, x, *factor > 0 ? Step::Operand : chain.last, trusts(bias == 0))) {
      return;
    }
  }
  if (bias != 0 || !isInner(x) || chain.last == Step::Shape) {
    return;
  }
  const bool isArithmetic = chain.role == Role::Add || chain.role == Role::Subtract || chain.role == Role::Multiply ||
                            chain.role == Role::Divide;
  const bool isFloat32 = x->type.dtype == DType::F32;
  if ((isArithmetic || chain.role == Role::Fc) && !isFloat32 && *factor == 1) {
    // Paddle's plain kernel runs in the fused one's place and ignores the factor, which does no harm here.
    factsOf(op.results[0]).chain = chain;
  } else if (chain.role == Role::Fc || ((isArithmetic || chain.role == Role::Matmul) && chain.last < Step::Scale)) {
    // In an fc, a second factor would take the place of the first.
    const Step step = *factor == 1 ? std::max(chain.last, Step::Activation) : Step::Scale;
    extend(op, x, step, chain.last < Step::Scale);
  }
}

}  // namespace pirbridge
