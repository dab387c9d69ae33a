#include "translator/forward/rewrites/epilogue.h"
#include "translator/infermeta/image.h"

namespace pirbridge::rewrites {
namespace {

Tensor biasedConvolution(Lowering& op, Call call) {
  const Tensor result = op.run(std::move(call));
  const Tensor bias = op.optionalInput("Bias");
  if (!bias || namesChannelsLast(op.text("data_format"))) {
    return plusOptional(result, bias);
  }
  return result + reshape(bias, joined({-1}, Ints(result.rank() - 2, 1)));
}

}  // namespace

void fused_conv(Lowering& op) {
  op.output("Output", withFusedActivation(op, withFusedResidual(op, biasedConvolution(op, op.mapped()))));
}

void fused_conv2d_add_act(Lowering& op) {
  const std::string activation = op.text("activation");
  refuseIf(activation == "relu6" || activation == "relux", "cuDNN's bound for {} is not recorded", activation);
  Call call = op.mapped();
  const bool channelsLast = namesChannelsLast(op.text("data_format"));
  if (channelsLast) {
    // Unlike conv2d, this op has the filter in the layout of the image.
    call.set("filter", transpose(call.tensor("filter"), {0, 3, 1, 2}));
  }
  const Tensor sum = plusOptional(biasedConvolution(op, std::move(call)), op.optionalInput("ResidualData"));
  const Tensor result = activated(sum, activation, activation == "swish" ? 1 : op.real("fuse_alpha"));
  op.output("Output", result);
  if (const Ints parts = op.ints("split_channels"); !parts.empty()) {
    op.outputs("Outputs", split(result, parts, channelsLast ? 3 : 1));
  }
}

/// For each displacement, the mean over the channels of the first image times the displaced second one.
/// One row of displacements is unfolded at a time, which bounds the memory.
void correlation(Lowering& op) {
  constexpr int64_t kLongestReach = 256;
  const int64_t padding = op.integer("pad_size");
  const int64_t reach = op.integer("max_displacement");
  const int64_t stride = op.integer("stride1");
  const int64_t step = op.integer("stride2");
  refuseIf(padding < 0 || reach < 0 || reach > kLongestReach || stride < 1 || step < 1,
           "it cannot have the padding {}, the displacement {} and the strides {} and {}", padding, reach, stride,
           step);
  const Ints paddings = {0, 0, 0, 0, padding, padding, padding, padding};
  const Tensor first = pad(op.inputOfRank("Input1", 4), paddings);
  const Tensor second = pad(op.inputOfRank("Input2", 4), paddings);
  const Extent height = extentOf(first, 2) - (2 * reach);
  const Extent width = extentOf(first, 3) - (2 * reach);

  // [batch, channels, count, rows, columns]: the pixels that `count` displacements in a row give each result.
  const auto displaced = [&](Tensor image, int64_t top, int64_t left, int64_t count) {
    const Tensor part = slice(slice(image, 2, top, height + top), 3, left, width + (left + ((count - 1) * step)));
    const Tensor columns = op.emit("unfold", {{"x", part},
                                              {"kernel_sizes", Ints{1, count}},
                                              {"strides", Ints{stride, stride}},
                                              {"paddings", Ints{0, 0, 0, 0}},
                                              {"dilations", Ints{1, step}}});
    return reshape(columns, intList({0, extentOf(image, 1), count, (height + (stride - 1)) / stride,
                                     (width + (stride - 1)) / stride}));
  };
  const Tensor centres = displaced(first, reach, reach, 1);
  const int64_t count = (2 * (reach / step)) + 1;
  const int64_t origin = reach % step;
  Tensors rows;
  for (int64_t row = 0; row < count; ++row) {
    rows.push_back(reduce("mean", displaced(second, origin + (row * step), origin, count) * centres, {1}));
  }
  op.output("Output", concat(rows, 1));
}

}  // namespace pirbridge::rewrites
