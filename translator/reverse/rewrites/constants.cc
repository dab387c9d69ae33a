// Ops that make a tensor.

#include <utility>

#include "translator/reverse/raising.h"

namespace pirbridge::reverse_rewrites {

void full(Raising& op) { op.result(op.builder().constant(wideType(op.resultType()), op.constant("value"))); }

void assign_value(Raising& op) {
  const Type type = Type::dense(op.constant("dtype").asDType(), op.constant("shape").asInts());
  const Attribute values = op.constant("values");
  refuseIf(product(type.dims) != values.size(), "it has {} values for the shape {}", values.size(),
           showDims(type.dims));
  op.result(op.builder().constant(wideType(type), values));
}

void full_with_tensor(Raising& op) {
  const Type type = wideType(op.resultType());
  LegacyCall call = {"fill_constant", {}, {}, {{"shape", Ints{1}}, {"dtype", type.dtype}}};
  if (op.resultType().rank() > 0) {
    call.set("shape", Ints());
    op.passInts(call, op.operand("shape"), "shape", "ShapeTensor", "ShapeTensorList");
  }
  const Attribute given = op.constant("value");
  const Attribute value = given.size() == 1 && given.kind() == Attribute::Kind::Ints ? Attribute(given.asInt()) : given;
  if (value.size() == 1 && op.builder().canFill(value, type.dtype)) {
    setFillValue(call, value, type.dtype);
  } else {
    call.input("ValueTensor", {op.builder().cast(op.wide("value"), type.dtype)});
  }
  op.result(op.builder().emit(call, type));
}

/// The legacy op holds its value as a float32. Any other is added to zeros.
void full_like(Raising& op) {
  op.widen();
  const Attribute value = op.constant("value");
  if (value.size() == 1 &&
      (value.asFloat() == static_cast<float>(value.asFloat()) || op.resultType().dtype == DType::F32)) {
    op.replace("value", double{static_cast<float>(value.asFloat())});
    op.replace("dtype", op.resultType().dtype);
    op.finish(op.mapped());
    return;
  }
  const Type type = wideType(op.resultType());
  Variable zeros = op.builder().emit({"fill_any_like", {{"X", {op.wide("x")}}}, {}, {{"dtype", type.dtype}}}, type);
  Variable addend = op.wideAs("value", type.dtype);
  op.result(op.builder().emit({"elementwise_add", {{"X", {zeros}}, {"Y", {addend}}}}, type));
}

/// The legacy op takes its dtype from its bounds.
void arange(Raising& op) {
  op.replace("dtype");
  LegacyCall call = op.mapped();
  for (const auto& [operand, slot] : {std::pair{"start", "Start"}, {"end", "End"}, {"step", "Step"}}) {
    call.input(slot, {op.wideAs(operand, op.resultType().dtype)});
  }
  op.finish(call);
}

void shape64(Raising& op) {
  const Type& type = op.resultType();
  Variable dims = op.builder().emit({"shape", {{"Input", {op.exact("input")}}}}, type.withDType(DType::I32));
  op.result(op.builder().cast(dims, type.dtype));
}

}  // namespace pirbridge::reverse_rewrites
