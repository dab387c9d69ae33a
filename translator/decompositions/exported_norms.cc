// The predictor folds a `batch_norm_` into the convolution before it, and can then fuse the activation too. So whatever
// scales and shifts the channels of a convolution is written as that op.

#include <algorithm>

#include "translator/decompositions/exported_patterns.h"
#include "translator/infermeta/dims.h"

namespace pirbridge::decompositions {
namespace {

constexpr int kImageRank = 4;

/// An op's two operands, of which one is a weight that has one value for each channel or one for all.
struct ChannelStep {
  Tensor images;
  Tensor weight;

  explicit operator bool() const { return static_cast<bool>(images); }
};

Tensor beforeReshaping(const Decomposing& op, Tensor tensor) {
  for (const std::string_view reshaping : {"unsqueeze", "reshape"}) {
    if (const pir::Op* maker = soleMakerOf(op, tensor, reshaping)) {
      tensor = op.operandOf(*maker, "x");
    }
  }
  return tensor;
}

/// Whether the tensor is a parameter or constant, perhaps in another shape, that no other op can overwrite.
bool isOwnWeight(const Decomposing& op, Tensor tensor) {
  const Tensor source = beforeReshaping(op, tensor);
  return soleMakerOf(op, source, "builtin.parameter") != nullptr || soleMakerOf(op, source, "full") != nullptr;
}

bool hasKnownChannels(Tensor images) {
  return images && images.rank() == kImageRank && images.dtype() == DType::F32 && images.dim(1) > 0;
}

bool isWeightOfChannels(const Decomposing& op, Tensor weight, Tensor images) {
  if (!hasKnownChannels(images) || !weight || weight.rank() > kImageRank || weight.dtype() != DType::F32 ||
      !isOwnWeight(op, weight)) {
    return false;
  }
  const int64_t count = product(weight.dims());
  return count == 1 || (count == images.dim(1) && weight.rank() >= kImageRank - 1 && weight.dim(-3) == count);
}

/// Of an `add` or a `multiply`, which may be null.
ChannelStep channelStepOf(const Decomposing& op, const pir::Op* arithmetic) {
  if (arithmetic == nullptr) {
    return {};
  }
  const Tensor x = op.operandOf(*arithmetic, "x");
  const Tensor y = op.operandOf(*arithmetic, "y");
  if (isWeightOfChannels(op, y, x)) {
    return {x, y};
  }
  return isWeightOfChannels(op, x, y) ? ChannelStep{y, x} : ChannelStep();
}

/// The convolution and its bias, if the tensor is their sum.
ChannelStep biasedConvolutionOf(const Decomposing& op, Tensor tensor) {
  const ChannelStep step = channelStepOf(op, soleMakerOf(op, tensor, "add"));
  return isConvolved(step.images) && op.isReadOnce(step.images) ? step : ChannelStep();
}

/// A vector with an element for each channel.
Tensor vectorOf(const Decomposing& op, Tensor weight, Tensor images) {
  const Tensor flat = flatten(beforeReshaping(op, weight));
  return flat.dim(0) == images.dim(1) ? flat : expand(flat, Ints{images.dim(1)});
}

/// images * factor + shift.
Tensor asBatchNorm(const Decomposing& op, Tensor images, Tensor factor, Tensor shift) {
  // The fusions want an epsilon above 0 and up to 0.001. This one and the variance add up to exactly 1.
  constexpr double kEpsilon = 1.0 / 1024;
  Builder& builder = op.builder();
  const Tensor mean = builder.full({images.dim(1)}, 0, DType::F32);
  const Tensor variance = builder.full({images.dim(1)}, 1 - kEpsilon, DType::F32);
  return builder.op("batch_norm", {{"x", images},
                                   {"mean", mean},
                                   {"variance", variance},
                                   {"scale", vectorOf(op, factor, images)},
                                   {"bias", vectorOf(op, shift, images)},
                                   {"is_test", true},
                                   {"momentum", 1.0},
                                   {"epsilon", kEpsilon},
                                   {"data_format", "NCHW"},
                                   {"use_global_stats", true},
                                   {"trainable_statistics", false}});
}

/// Whether a batch_norm has all its weights, and only reads its statistics.
bool onlyScalesAndShifts(const Decomposing& op) {
  return ((op.flag("is_test") && !op.flag("trainable_statistics")) || op.flag("use_global_stats")) && op["scale"] &&
         op["bias"];
}

}  // namespace

/// For an `add` that follows a `multiply`, both by weights.
void channel_steps_as_batch_norm(Decomposing& op) {
  if (op.resultType().rank() != kImageRank || worksInPlace(op)) {
    return;
  }
  const ChannelStep shifted = channelStepOf(op, &op.source());
  const ChannelStep scaled = channelStepOf(op, soleMakerOf(op, shifted.images, "multiply"));
  if (scaled && op.isReadOnce(scaled.images) && followsConvolution(op, scaled.images)) {
    absorb({shifted.images});
    op.replace(asBatchNorm(op, scaled.images, scaled.weight, shifted.weight));
  }
}

void affine_channel_as_batch_norm(Decomposing& op) {
  const Tensor x = op["x"];
  if (op.text("data_layout") == "NCHW" && !worksInPlace(op) && hasKnownChannels(x) && isOwnWeight(op, op["scale"]) &&
      isOwnWeight(op, op["bias"]) && followsConvolution(op, x)) {
    op.replace(asBatchNorm(op, x, op["scale"], op["bias"]));
  }
}

/// Moves the bias of a convolution into that of the batch_norm after it, since only some fusions expect both.
void batch_norm_without_bias_before(Decomposing& op) {
  const Tensor x = op["x"];
  const ChannelStep biased = biasedConvolutionOf(op, x);
  if (!biased || !onlyScalesAndShifts(op) || op.text("data_format") != "NCHW") {
    return;
  }
  const Tensor deviation = unary("sqrt", binary("add", op["variance"], op.real("epsilon")));
  // A user may train the loaded model, and the variance must then get no gradient.
  deviation.value().stopGradient = true;
  const Tensor slope = op["scale"] / deviation;
  op.set("bias", op["bias"] + vectorOf(op, biased.weight, x) * slope);
  op.set("x", biased.images);
  absorb({x});
}

/// The in-place twin writes nothing in this mode, so the op only changes its name.
void batch_norm_in_place(Decomposing& op) {
  if (isConvolved(op["x"]) && onlyScalesAndShifts(op)) {
    pir::Op& norm = *op.source().results.at(0)->op;
    norm.signature = &op.builder().signature("batch_norm_");
  }
}

}  // namespace pirbridge::decompositions
