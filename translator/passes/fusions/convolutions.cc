// The predictor's fusions of a convolution with a bias, a batch norm, a residual and a concatenation.

#include <algorithm>

#include "translator/passes/fusions/forecast.h"

namespace pirbridge {
namespace {

bool hasChannelsLast(const pir::Op& op) { return op.attr("data_format").asString().ends_with('C'); }

/// Whether the bias is broadcast as one number for each channel of the convolution's result.
bool isBiasOfChannels(const Ints& bias, const pir::Op& convolution) {
  const Ints& out = convolution.results[0]->type.dims;
  if (bias.size() > out.size() || out.size() < 2) {
    return false;
  }
  Ints aligned(out.size(), 1);
  std::ranges::copy(bias, aligned.end() - std::ssize(bias));
  Ints wanted(out.size(), 1);
  const size_t axis = hasChannelsLast(convolution) ? out.size() - 1 : 1;
  wanted[axis] = out[axis];
  return aligned == wanted;
}

/// The pass takes any vector, and any shape that is 1 except for the result's second dim, whatever the layout.
bool looksLikeBias(const Ints& bias, const Ints& out) {
  if (bias.size() < 2 || out.size() < 2) {
    return true;
  }
  Ints wanted(bias.size(), 1);
  wanted[1] = out[1];
  return bias == wanted;
}

/// The pass scales the first axis of a grouped filter, where the input channels lie.
bool scalesOutputChannels(const pir::Op& transposed) {
  const int64_t groups = transposed.attr("groups").asInt();
  const Ints& filter = transposed.operands[1]->type.dims;
  return groups == 1 || (filter.size() == 4 && filter[0] == groups && filter[1] == 1);
}

}  // namespace

bool FusionForecast::addToConvolution(const pir::Op& op) {
  pir::Value* x = op.operands[0];
  const pir::Value* y = op.operands[1];
  const Chain first = chainOf(x);
  const Ints& bias = y->type.dims;
  const bool isPlain = first.last == Step::None && (first.role == Role::Conv2d || first.role == Role::Conv3d);
  if (factsOf(y).looksConstant && (isPlain || first.role == Role::Conv2dTranspose)) {
    // The pass reads past the end of a 0-D bias's shape.
    const bool isRight = bias.empty() ? trusts(false) : isBiasOfChannels(bias, *first.head) && isConstant(y);
    // A bias with the channels last is fused only together with a batch norm.
    if (isPlain ? looksLikeBias(bias, x->type.dims) || (isRight && bias.size() == 4) : bias.size() == 1) {
      return extend(op, x, std::max(first.last, Step::Bias), isRight);
    }
  }
  bool isFused = false;
  for (pir::Value* side : op.operands) {
    const Chain chain = chainOf(side);
    if (chain.role == Role::Conv2d && chain.last < Step::Residual && x->type.dims == bias &&
        !hasChannelsLast(*chain.head)) {
      isFused = extend(op, side, Step::Residual) || isFused;
    }
  }
  return isFused;
}

void FusionForecast::followBatchNorm(const pir::Op& op) {
  pir::Value* x = op.operands[0];
  const Chain chain = chainOf(x);
  const bool isTest = op.attr("is_test").asBool() && !op.attr("trainable_statistics").asBool();
  const bool isTransposed = chain.role == Role::Conv2dTranspose;
  const bool isAfterConvolution = chain.role == Role::Conv2d || isTransposed;
  // A constant of the result's own shape counts as a residual here, and may yet be taken for a bias.
  const bool isOpen =
      chain.last < Step::Normalization || (chain.last == Step::Residual && factsOf(x->op->operands[1]).looksConstant);
  if (op.name() == "batch_norm_" && isAfterConvolution && isOpen) {
    // The fused kernel keeps the filter and the bias of its first run.
    const auto isSteady = [&](const pir::Value* operand) { return isConstant(operand); };
    const bool isRight = (isTest || op.attr("use_global_stats").asBool()) &&
                         hasChannelsLast(op) == hasChannelsLast(*chain.head) &&
                         std::all_of(op.operands.begin() + 1, op.operands.end(), isSteady) &&
                         (!isTransposed || scalesOutputChannels(*chain.head));
    if (extend(op, x, Step::Normalization, isRight)) {
      return;
    }
  }
  if (isTest) {
    start(op, Role::BatchNorm);
  }
}

void FusionForecast::followCombine(const pir::Op& op) {
  constexpr size_t kMostParts = 6;
  const auto isPlain = [&](const pir::Value* part) { return loneMaker(part, Role::Conv2d) != nullptr; };
  const auto isFused = [&](const pir::Value* part) { return chainOf(part).role == Role::Conv2d && !isPlain(part); };
  // The pass that moves an activation into concatenated convolutions fails where these are fused already.
  const bool arePlain = std::ranges::all_of(op.operands, isPlain);
  if (op.operands.size() <= kMostParts && (arePlain || std::ranges::all_of(op.operands, isFused))) {
    factsOf(op.results[0]).chain = {.head = &op, .role = Role::Combine, .isSound = arePlain};
  }
}

}  // namespace pirbridge
