#include "translator/forward/control/arrays.h"

#include <algorithm>

#include "translator/build/tensor_ops.h"
#include "translator/forward/control/loop.h"

namespace pirbridge::control {

Type arrayOf(Type element) {
  element.kind = Type::Kind::Array;
  return element;
}

Tensor lengthOf(Tensor array) { return array.builder().op("array_length", {{"x", array}}); }

Tensor elementAt(Tensor array, Tensor index) {
  return array.builder().op("array_read", {{"array", array}, {"i", index}});
}

Tensor written(Tensor array, Tensor index, Tensor x) {
  return array.builder().op("array_write_", {{"array", array}, {"x", x}, {"i", index}});
}

Tensor collected(Flow& flow, Tensor array, Tensor index, Tensor x) {
  return written(isBlank(flow, array) ? standIn(flow, arrayOf(x.type())) : array, index, x);
}

Tensor stacked(Tensor array, int64_t axis) {
  const int at = normalAxis(axis, array.rank() + 1);
  return array.builder().op("array_to_tensor", {{"x", array}, {"axis", at}, {"use_stack", true}});
}

Tensor concatenated(Flow& flow, const legacy::Op& op, Tensor array, int64_t axis) {
  const int at = normalAxis(axis, array.rank());
  if (isKnown(array.dim(at))) {
    return flow.builder().op("array_to_tensor", {{"x", array}, {"axis", at}, {"use_stack", false}});
  }
  // array_to_tensor fails on elements of different sizes.
  Loop loop(flow, op);
  const size_t joined = loop.carry(elementAt(array, flow.builder().full({1}, 0, DType::I64)));
  return loop.emitCounted(lengthOf(array) - 1, [&](Tensor turn, Tensors& carried) {
    carried[joined] = concat({carried[joined], elementAt(array, turn + 1)}, at);
  })[joined];
}

Tensor sumOfArrays(Flow& flow, const Tensors& arrays) {
  refuseIf(arrays.empty(), "it has no array to add");
  Tensors filled = arrays;
  filled.eraseIf([&](Tensor array) { return isBlank(flow, array); });
  if (filled.empty()) {
    return standIn(flow, arrays.at(0).type());
  }
  return flow.builder().op("add_n_array", {{"inputs", filled}});
}

Tensor copyArray(Flow& flow, Tensor array, const legacy::Var* var) {
  // A gradient's array is filled from its end, and assign_array fails on the gaps.
  if (isBlank(flow, array) || (var != nullptr && var->name.find("@GRAD") != std::string_view::npos)) {
    return sumOfArrays(flow, {array});
  }
  return unary("assign_array", array);
}

Tensor handedOver(Flow& flow, Tensor tensor, const legacy::Var& source, const legacy::Op& op) {
  const bool needsCopy =
      isArray(tensor) && std::ranges::count(op.output("Out"), &source) == 0 && flow.usage.isLiveAfter(source, op);
  return needsCopy ? copyArray(flow, tensor, &source) : tensor;
}

Tensor zerosLike(Flow& flow, Tensor tensor) {
  if (!isArray(tensor)) {
    return fullLike(tensor, 0);
  }
  if (isBlank(flow, tensor)) {
    return standIn(flow, tensor.type());
  }
  return flow.builder().op("create_array_like", {{"input", tensor}, {"val", 0.0}});
}

}  // namespace pirbridge::control
