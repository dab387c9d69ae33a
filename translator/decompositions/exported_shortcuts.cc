// Ops that the predictor runs much faster in another form, or need not run at all.

#include <algorithm>

#include "translator/decompositions/exported_patterns.h"
#include "translator/infermeta/dims.h"

namespace pirbridge::decompositions {
namespace {

/// oneDNN stores the result of a depthwise transposed convolution in blocks of channels, and that of other
/// convolutions with the channels last.
bool hasBlockedChannels(Tensor tensor) {
  const pir::Op* maker = Decomposing::makerOf(tensor, "conv2d_transpose");
  return maker != nullptr && tensor.rank() == 4 && tensor.dim(1) > 1 && maker->attr("groups").asInt() == tensor.dim(1);
}

/// Whether a sum with this tensor is fused into the convolution that computes it.
bool takesResidual(const Decomposing& op, Tensor tensor) {
  if (const pir::Op* norm = soleMakerOf(op, tensor, "batch_norm_")) {
    tensor = op.operandOf(*norm, "x");
  }
  return soleMakerOf(op, tensor, "conv2d") != nullptr;
}

/// The same images, from a depthwise convolution by 1.
Tensor convolvedByOne(Tensor images) {
  const Tensor ones = images.builder().full({images.dim(1), 1, 1, 1}, 1.0, images.dtype());
  return images.builder().op("depthwise_conv2d", {{"input", images},
                                                  {"filter", ones},
                                                  {"strides", Ints{1, 1}},
                                                  {"paddings", Ints{0, 0}},
                                                  {"padding_algorithm", "EXPLICIT"},
                                                  {"groups", images.dim(1)},
                                                  {"dilations", Ints{1, 1}},
                                                  {"data_format", "NCHW"}});
}

}  // namespace

/// Arithmetic on two layouts falls to oneDNN's reference kernel, which is a hundred times slower. A convolution brings
/// its input into the usual layout.
void unblock_channels(Decomposing& op) {
  const bool isFirst = hasBlockedChannels(op["x"]);
  if (isFirst == hasBlockedChannels(op["y"]) || worksInPlace(op)) {
    return;
  }
  const std::string_view blocked = isFirst ? "x" : "y";
  const Tensor other = op[isFirst ? "y" : "x"];
  const bool isFused = op.name() == "add" && other.dims() == op[blocked].dims() && takesResidual(op, other);
  if (!isFused && mayEqual(other.dims(), op[blocked].dims())) {
    op.set(blocked, convolvedByOne(op[blocked]));
  }
}

/// For the `add` of a window attention's mask, which is broadcast over the heads. oneDNN has only its reference kernel
/// for a broadcast along an inner axis, and the predictor expands a constant just once.
void expand_constant_mask(Decomposing& op) {
  constexpr int kRank = 5;
  constexpr int kHeadAxis = 2;
  const Tensor x = op["x"];
  const Tensor mask = op["y"];
  if (x.rank() != kRank || mask.rank() != kRank || op.varies(mask) || !op.varies(x) || x.dim(kHeadAxis) < 2) {
    return;
  }
  Ints dims = mask.dims();
  if (allKnown(dims) && dims[kHeadAxis] == 1 && dims[kHeadAxis - 1] > 1 && dims[kHeadAxis + 1] > 1) {
    dims[kHeadAxis] = x.dim(kHeadAxis);
    op.set("y", expand(mask, dims));
  }
}

/// For a `reshape` of a reshape. oneDNN copies the tensor for each of them.
void skip_earlier_reshape(Decomposing& op) {
  const Tensor x = op["x"];
  const pir::Op* earlier = soleMakerOf(op, x, "reshape");
  if (earlier == nullptr || worksInPlace(op) || x.value().hasLod || op.mayBeEmpty(x)) {
    return;
  }
  // A 0 would copy a dim of the earlier result. A later op may overwrite a tensor that has other readers.
  const Tensor source = op.operandOf(*earlier, "x");
  const Ints shape = op.intsIn("shape");
  if (source && op.isReadOnce(source) && !shape.empty() && std::ranges::count(shape, 0) == 0) {
    op.set("x", source);
    absorb({x});
  }
}

/// In test mode a dropout copies or scales. It has no oneDNN kernel, and it stands between ops that would be fused.
void dropout_in_test(Decomposing& op) {
  const Tensor x = op["x"];
  const pir::Op& dropout = op.source();
  if (!op.flag("is_test") || worksInPlace(op) || !op.isUnread({op.builder(), dropout.result("mask")})) {
    return;
  }
  if (op.text("mode") != "upscale_in_train") {
    // oneDNN's scale need not pass on a LoD.
    if (const std::optional<double> dropped = numberIn(op, op["p"]); dropped && !x.value().hasLod) {
      op.replace(x * (1 - *dropped));
    }
    return;
  }
  // The copy matters if x has a life of its own, since a later op may overwrite the result.
  const pir::Op* maker = x.value().op;
  const bool isFresh = maker != nullptr && !maker->operands.empty() &&
                       (!maker->signature->op->overwrites || maker->name() == "batch_norm_");
  if (isFresh && maker->origin.block == dropout.origin.block && op.isReadOnce(x)) {
    op.replace(x);
  }
}

/// oneDNN has a fast kernel for a slope for each channel, and only a reference kernel for one slope.
void prelu_by_channel(Decomposing& op) {
  const Tensor x = op["x"];
  if (op.text("mode") == "all" && op.text("data_format") == "NCHW" && x.rank() == 4 && x.dim(1) > 1 &&
      product(op["alpha"].dims()) == 1 && followsConvolution(op, x)) {
    op.set("alpha", expand(flatten(op["alpha"]), Ints{x.dim(1)}));
    op.setAttr("mode", "channel");
  }
}

/// oneDNN has only a slow reference kernel for a mean over the pixels of a convolution's result.
void mean_as_pooling(Decomposing& op) {
  const Tensor x = op["x"];
  const pir::Op* axes = Decomposing::makerOf(op["axis"], "full_int_array");
  if (x.rank() != 4 || axes == nullptr || !followsConvolution(op, x)) {
    return;
  }
  if (!std::ranges::is_permutation(normalAxes(axes->attr("value").asInts(), x.rank()), Ints{2, 3})) {
    return;
  }
  const Tensor pooled = op.builder().op("pool2d", {{"x", x},
                                                   {"kernel_size", Ints{1, 1}},
                                                   {"strides", Ints{1, 1}},
                                                   {"paddings", Ints{0, 0}},
                                                   {"ceil_mode", false},
                                                   {"exclusive", true},
                                                   {"data_format", "NCHW"},
                                                   {"pooling_type", "avg"},
                                                   {"global_pooling", false},
                                                   {"adaptive", true},
                                                   {"padding_algorithm", "EXPLICIT"}});
  op.replace(op.flag("keepdim") ? pooled : flatten(pooled, 1));
}

}  // namespace pirbridge::decompositions
