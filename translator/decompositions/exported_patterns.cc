#include "translator/decompositions/exported_patterns.h"

#include <algorithm>

#include "translator/infermeta/dims.h"

namespace pirbridge::decompositions {

const pir::Op* soleMakerOf(const Decomposing& op, Tensor tensor, std::string_view name) {
  const pir::Op* maker = Decomposing::makerOf(tensor, name);
  return maker != nullptr && op.isReadOnce(tensor) ? maker : nullptr;
}

std::optional<double> numberIn(const Decomposing& op, Tensor tensor) {
  // Another reader might overwrite the constant.
  const pir::Op* constant = soleMakerOf(op, tensor, "full");
  if (constant == nullptr || product(tensor.dims()) != 1) {
    return std::nullopt;
  }
  return constant->attr("value").asFloat();
}

bool isConvolved(Tensor tensor) {
  const pir::Op* maker = tensor ? tensor.value().op : nullptr;
  return maker != nullptr &&
         (maker->name() == "conv2d" || maker->name() == "depthwise_conv2d" || maker->name() == "conv2d_transpose");
}

bool followsConvolution(const Decomposing& op, Tensor tensor) {
  constexpr int kMostOpsBetween = 8;
  const auto holdsImages = [](const pir::Value* value) {
    return value != nullptr && (value->type.rank() == 4 || value->type.kind == Type::Kind::List);
  };
  for (int between = 0; tensor && between <= kMostOpsBetween; ++between) {
    if (isConvolved(tensor)) {
      return true;
    }
    const pir::Op* maker = tensor.value().op;
    if (maker == nullptr || maker->name() == "transpose") {
      return false;
    }
    const auto images = std::ranges::find_if(maker->operands, holdsImages);
    tensor = {op.builder(), images == maker->operands.end() ? nullptr : *images};
  }
  return false;
}

void absorb(std::initializer_list<Tensor> tensors) {
  for (const Tensor tensor : tensors) {
    if (tensor) {
      tensor.value().named = false;
    }
  }
}

}  // namespace pirbridge::decompositions
