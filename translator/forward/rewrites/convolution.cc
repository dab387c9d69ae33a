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

}  // namespace pirbridge::rewrites
