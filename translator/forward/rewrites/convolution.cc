#include "translator/forward/rewrites/epilogue.h"
#include "translator/infermeta/image.h"

namespace pirbridge::rewrites {
namespace {

Tensor biasedConvolution(Lowering& op) {
  const Tensor result = op.run(op.mapped());
  const Tensor bias = op.optionalInput("Bias");
  if (!bias || namesChannelsLast(op.text("data_format"))) {
    return plusOptional(result, bias);
  }
  return result + reshape(bias, joined({-1}, Ints(result.rank() - 2, 1)));
}

}  // namespace

void fused_conv(Lowering& op) {
  Tensor result = biasedConvolution(op);
  if (op.hasAttr("fuse_residual_connection") && op.flag("fuse_residual_connection")) {
    result = result + op.input("ResidualData");
  }
  op.output("Output", withFusedActivation(op, result));
}

void fused_conv2d_add_act(Lowering& op) {
  const std::string activation = op.text("activation");
  refuseIf(activation == "relu6" || activation == "relux", "cuDNN's bound for {} is not recorded", activation);
  const Tensor sum = plusOptional(biasedConvolution(op), op.optionalInput("ResidualData"));
  const Tensor result = activated(sum, activation, activation == "swish" ? 1 : op.real("fuse_alpha"));
  op.output("Output", result);
  if (const Ints parts = op.ints("split_channels"); !parts.empty()) {
    op.outputs("Outputs", split(result, parts, 1));
  }
}

}  // namespace pirbridge::rewrites
