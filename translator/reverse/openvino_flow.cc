#include "translator/reverse/openvino_flow.h"

#include <algorithm>

#include "translator/infermeta/dims.h"

namespace pirbridge {
namespace {

/// An elementwise op whose result is declared as x is.
Variable combined(LegacyBuilder& builder, std::string_view type, Variable x, Variable y) {
  return builder.emit({type, {{"X", {x}}, {"Y", {y}}}}, typeOf(x));
}

Variable sizesOf(LegacyBuilder& builder, Variable x) {
  return builder.emit({"shape", {{"Input", {x}}}}, Type::dense(DType::I32, {std::ssize(x->dims)}));
}

Variable sizeConstant(LegacyBuilder& builder, int64_t value) {
  return builder.constant(Type::dense(DType::I32, {1}), value);
}

/// At most `count` elements, as a vector.
Variable firstElements(LegacyBuilder& builder, Variable x, Variable count) {
  Variable all = builder.reshape(x, {kUnknown});
  return builder.emit({"slice",
                       {{"Input", {all}}, {"EndsTensorList", {count}}},
                       {},
                       {{"axes", Ints{0}}, {"starts", Ints{0}}, {"ends", Ints{-1}}, {"infer_flags", Ints{-1}}}},
                      typeOf(all));
}

/// Tells OpenVINO the dims that are known.
Variable withKnownDims(LegacyBuilder& builder, Variable x, const Ints& dims) {
  Ints pattern = dims;
  std::ranges::replace(pattern, kUnknown, 0);
  return builder.reshapeBy("reshape2", x, {"shape", pattern}, dims);
}

}  // namespace

Variable hiddenZero(LegacyBuilder& builder, Variable input) {
  Variable first = builder.cast(firstElements(builder, input, sizeConstant(builder, 1)), DType::F32);
  Variable never = builder.emit({"less_than", {{"X", {first}}, {"Y", {first}}}}, typeOf(first).withDType(DType::Bool));
  // The input may be empty.
  return builder.emit({"reduce_sum", {{"X", {builder.cast(never, DType::I32)}}}, {}, {{"keep_dim", true}}},
                      Type::dense(DType::I32, {1}));
}

Variable hiddenCopy(LegacyBuilder& builder, Variable var, const Ints& dims, Variable zero) {
  if (allKnown(dims)) {
    return combined(builder, var->dtype == DType::Bool ? "logical_and" : "elementwise_max", var, var);
  }
  Variable ones = builder.constant(Type::dense(DType::I32, {std::ssize(dims)}), 1);
  Variable repeats = combined(builder, "elementwise_add", ones, zero);
  const Type unknown = typeOf(var).withDims(unknownDims(std::ssize(dims)));
  return withKnownDims(builder, builder.emit({"tile", {{"X", {var}}, {"RepeatTimes", {repeats}}}}, unknown), dims);
}

Variable hiddenCondition(LegacyBuilder& builder, Variable condition, Variable zero) {
  // OpenVINO may know only that it has at most one element.
  Variable single = builder.reshape(condition, Ints(condition->dims.size(), 1));
  return combined(builder, "logical_or", single, builder.cast(zero, DType::Bool));
}

Variable eitherOf(LegacyBuilder& builder, Variable condition, Variable whenTrue, Variable whenFalse) {
  Variable isTrue = builder.cast(condition, DType::I32);
  Variable isFalse = combined(builder, "elementwise_sub", sizeConstant(builder, 1), isTrue);
  const auto times = [&](Variable x, Variable y) { return combined(builder, "elementwise_mul", x, y); };
  Variable all = sizeConstant(builder, INT32_MAX);
  const Variables parts = {firstElements(builder, whenTrue, times(all, isTrue)),
                           firstElements(builder, whenFalse, times(all, isFalse))};
  Variable elements = builder.emit({"concat", {{"X", parts}}}, typeOf(parts.front()));
  const Ints& dims = whenTrue->dims;
  if (allKnown(dims)) {
    return builder.reshape(elements, dims);
  }
  Variable trueSizes = times(sizesOf(builder, whenTrue), isTrue);
  Variable sizes = combined(builder, "elementwise_add", trueSizes, times(sizesOf(builder, whenFalse), isFalse));
  // A size of 0 copies the operand's dim, so an empty result needs an operand that is empty along each axis.
  Variable isFilled = combined(builder, "elementwise_min", sizes, sizeConstant(builder, 1));
  Ints column(dims.size(), 1);
  column.front() = kUnknown;
  const Type unknown = typeOf(elements).withDims(unknownDims(std::ssize(dims)));
  Variable spread =
      builder.emit({"tile", {{"X", {builder.reshape(elements, column)}}, {"RepeatTimes", {isFilled}}}}, unknown);
  return withKnownDims(builder, builder.emit({"reshape2", {{"X", {spread}}, {"Shape", {sizes}}}}, unknown), dims);
}

OwnCopies::OwnCopies(Reversal& reversal, const pir::Block& region) : reversal_(reversal) {
  if (reversal.isFor("openvino")) {
    pir::walk(region, [&](const pir::Op& op) { std::ranges::for_each(op.operands, [&](auto* each) { copy(each); }); });
  }
}

OwnCopies::~OwnCopies() {
  for (auto& [value, vars] : originals_) {
    reversal_.exchange(*value, std::move(vars));
  }
}

void OwnCopies::copy(const pir::Value* value) {
  if (value == nullptr || value->type.kind != Type::Kind::Dense || reversal_.held(*value).size() != 1) {
    return;
  }
  LegacyBuilder& builder = reversal_.builder();
  Variable var = reversal_.held(*value).front();
  const bool isNarrowed = var->dtype == DType::I64 || var->dtype == DType::F64 || var->dtype == DType::Bool;
  if (isNarrowed && allKnown(var->dims) && !builder.isLocal(var)) {
    originals_.emplace_back(value, reversal_.exchange(*value, {hiddenCopy(builder, var, var->dims, nullptr)}));
  }
}

}  // namespace pirbridge
