// Paddle-Lite's optimiser fuses chains of ops by their types, and checks little else. A copy breaks such a chain.

#include <algorithm>
#include <utility>

#include "translator/infermeta/dims.h"
#include "translator/reverse/lite/respelling.h"

namespace pirbridge::lite {
namespace {

/// What the optimiser makes one convolution of, up to some variable.
struct FusedConvolution {
  /// Null if the variable does not come from one.
  const LegacyCall* convolution = nullptr;
  bool hasActivation = false;
};

bool isFusedActivation(std::string_view type) { return isOneOf(type, {"relu", "relu6", "leaky_relu", "hard_swish"}); }

const LegacyCall* convolutionThatMakes(const Respelling& program, Variable var) {
  return program.makerOf(var, {"conv2d", "depthwise_conv2d", "conv2d_transpose", "depthwise_conv2d_transpose"});
}

FusedConvolution fusedBefore(const Respelling& program, Variable var) {
  FusedConvolution fused;
  while (program.isReadOnce(var)) {
    const LegacyCall* step =
        program.makerOf(var, {"batch_norm", "elementwise_add", "relu", "relu6", "leaky_relu", "hard_swish"});
    if (step == nullptr || (step->type == "elementwise_add" && !variableIn(*step, "Y")->persistable)) {
      fused.convolution = convolutionThatMakes(program, var);
      break;
    }
    fused.hasActivation = fused.hasActivation || isFusedActivation(step->type);
    var = variableIn(*step, "X");
  }
  return fused;
}

/// The optimiser makes a parameter of an unsqueezed one on ARM.
bool countsAsParameter(const Respelling& program, Variable var) {
  while (const LegacyCall* unsqueeze = program.makerOf(var, {"unsqueeze2"})) {
    var = variableIn(*unsqueeze, "X");
  }
  return var->persistable;
}

/// The parameter that `addend` reshapes to one number for each channel of `image`; null if it is anything else.
Variable channelBias(const Respelling& program, Variable image, Variable addend) {
  const LegacyCall* reshape = program.makerOf(addend, {"reshape2", "unsqueeze2"});
  Variable bias = reshape == nullptr ? nullptr : variableIn(*reshape, "X");
  const int64_t channels = image->dims.at(1);
  const bool isByChannel = addend->dims == Ints{1, channels, 1, 1} || addend->dims == Ints{channels, 1, 1};
  const bool isOwn = bias != nullptr && program.isOwnParameter(bias) && program.isReadOnce(addend);
  return isByChannel && isOwn && bias->dims == Ints{channels} ? bias : nullptr;
}

/// Any parameter that is added to a convolution is taken for its bias, if it is the second operand.
void shieldBiasOfConvolution(Respelling& program, LegacyCall& call) {
  Variable x = variableIn(call, "X");
  Variable y = variableIn(call, "Y");
  const FusedConvolution fused = fusedBefore(program, x);
  if (fused.convolution == nullptr || fused.hasActivation) {
    return;
  }
  if (Variable bias = channelBias(program, x, y)) {
    call.input("Y", {bias});
    call.set("axis", 1);
  } else if (countsAsParameter(program, y)) {
    call.input("X", {y});
    call.input("Y", {x});
  }
}

/// On ARM a product to which a parameter is added becomes a linear layer, whose matrix is read only once.
void shieldBiasOfProduct(Respelling& program, LegacyCall& call, std::string_view slot, Variable other) {
  Variable product = variableIn(call, slot);
  const LegacyCall* matmul = program.makerOf(product, {"matmul_v2"});
  if (matmul == nullptr || !countsAsParameter(program, other)) {
    return;
  }
  Variable matrix = variableIn(*matmul, "Y");
  const bool isLinear = slot == "X" && matrix->persistable && other->dims == Ints{dimAt(matrix->dims, -1)};
  if (!isLinear && matrix->dims.size() == 2) {
    call.input(slot, {program.copy(product)});
  }
}

/// It is folded into the filter and into its own bias, whoever else reads them.
bool spoilsBatchNorm(const Respelling& program, const LegacyCall& call) {
  const FusedConvolution fused = fusedBefore(program, variableIn(call, "X"));
  if (fused.convolution == nullptr || fused.hasActivation) {
    return false;
  }
  const auto isOwn = [&](std::string_view slot) { return program.isOwnParameter(variableIn(call, slot)); };
  return !program.isOwnParameter(variableIn(*fused.convolution, "Filter")) || !isOwn("Scale") || !isOwn("Bias") ||
         !isOwn("Mean") || !isOwn("Variance");
}

/// A transpose, a softmax and any other transpose become one softmax.
bool spoilsTranspose(const Respelling& program, const LegacyCall& call) {
  const LegacyCall* softmax = program.makerOf(variableIn(call, "X"), {"softmax"});
  const LegacyCall* first = softmax == nullptr ? nullptr : program.makerOf(variableIn(*softmax, "X"), {"transpose2"});
  return first != nullptr;
}

/// A reshape, a transpose that swaps the axes 1 and 2 of five or more, and a reshape become a shuffle of channels.
bool spoilsShuffle(const Respelling& program, const LegacyCall& call) {
  const LegacyCall* transpose = program.makerOf(variableIn(call, "X"), {"transpose2"});
  const LegacyCall* first = transpose == nullptr ? nullptr : program.makerOf(variableIn(*transpose, "X"), {"reshape2"});
  const Ints& result = variableIn(call, "Out")->dims;
  if (first == nullptr || result.size() < 4) {
    return false;
  }
  const Ints order = attributeOf(*transpose, "axis").asInts();
  if (order.size() < 5 || order[1] != 2 || order[2] != 1) {
    return false;
  }
  const Ints& image = variableIn(*first, "X")->dims;
  const Ints& groups = variableIn(*first, "Out")->dims;
  const bool keepsImage = image == result && image.size() == 4 && allKnown(subDims(image, 1, 4));
  return !keepsImage || order != Ints{0, 2, 1, 3, 4} || subDims(groups, 3, 5) != subDims(image, 2, 4) ||
         multiplyDims(groups[1], groups[2]) != image[1];
}

/// The reshape of a softmax is dropped if both are declared alike, even with unknown dims.
bool spoilsReshape(const Respelling& program, const LegacyCall& call) {
  Variable x = variableIn(call, "X");
  const bool seemsIdle = program.makerOf(x, {"softmax"}) != nullptr && x->dims == variableIn(call, "Out")->dims;
  return seemsIdle || spoilsShuffle(program, call);
}

/// On ARM a linear layer drops the flatten before it, and then flattens all but the first axis.
bool spoilsProduct(const Respelling& program, const LegacyCall& call) {
  Variable x = variableIn(call, "X");
  const LegacyCall* flatten = program.makerOf(x, {"flatten_contiguous_range"});
  return flatten != nullptr && (x->dims.size() != 2 || attributeOf(*flatten, "start_axis").asInt() != 1);
}

/// Whether the fusion of the op with what makes its first operand would go wrong.
bool spoilsFirstOperand(const Respelling& program, const LegacyCall& call, Variable x) {
  if (call.type == "conv2d") {
    const FusedConvolution fused = fusedBefore(program, x);
    return fused.convolution != nullptr && !fused.hasActivation;
  }
  if (call.type == "scale") {
    // It would be applied before the convolution's activation, and two scales would round as one.
    return fusedBefore(program, x).convolution != nullptr || program.makerOf(x, {"scale"}) != nullptr;
  }
  if (isFusedActivation(call.type)) {
    // It would replace an earlier activation, and a transposed convolution lacks hard_swish.
    const FusedConvolution fused = fusedBefore(program, x);
    return fused.convolution != nullptr &&
           (fused.hasActivation || (call.type == "hard_swish" && fused.convolution->type.ends_with("transpose")));
  }
  if (call.type == "pad3d") {
    // Between an unsqueeze and a squeeze it becomes a pad2d, which takes the paddings in another order.
    return program.makerOf(x, {"unsqueeze2"}) != nullptr;
  }
  if (isOneOf(call.type, {"abs", "tanh"})) {
    // On x86 the fused kernels lack abs, and their tanh overflows.
    return program.makerOf(x, {"elementwise_add", "elementwise_sub", "elementwise_mul"}) != nullptr;
  }
  return (call.type == "batch_norm" && spoilsBatchNorm(program, call)) ||
         (call.type == "transpose2" && spoilsTranspose(program, call)) ||
         (call.type == "reshape2" && spoilsReshape(program, call)) ||
         (call.type == "matmul_v2" && spoilsProduct(program, call));
}

/// A product with ones is dropped, even if they broadcast the other operand or an output loses its name.
void shieldOnes(Respelling& program, LegacyCall& call) {
  Variable y = variableIn(call, "Y");
  const LegacyCall* fill = program.makerOf(y, {"fill_constant"});
  if (fill != nullptr && attributeOf(*fill, "value").asFloat() == 1) {
    call.input("Y", {program.copy(y)});
  }
}

}  // namespace

void shieldFromFusions(Respelling& program, LegacyCall& call) {
  const std::string_view first = call.type == "conv2d" ? "Input" : "X";
  Variable x = variableIn(call, first);
  if (call.type == "elementwise_add") {
    shieldBiasOfProduct(program, call, "X", variableIn(call, "Y"));
    shieldBiasOfProduct(program, call, "Y", x);
    shieldBiasOfConvolution(program, call);
  } else if (call.type == "elementwise_mul") {
    shieldOnes(program, call);
  } else if (x != nullptr && spoilsFirstOperand(program, call, x)) {
    call.input(first, {program.copy(x)});
  }
}

}  // namespace pirbridge::lite
