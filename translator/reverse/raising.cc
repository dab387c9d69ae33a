// The part of Raising that reads a PIR op's operands, and folds the constant ones.

#include "translator/reverse/raising.h"

#include <algorithm>
#include <cmath>

#include "compat/rule.h"
#include "translator/builtin_table.h"
#include "translator/infermeta/content.h"

namespace pirbridge {
namespace {

using Values = std::vector<const pir::Value*>;

Attribute constantIn(const pir::Value& value, const pir::Aliases& aliases) {
  if (restsOnDims(value) || aliases.isOverwritten(value)) {
    return {};
  }
  if (value.op != nullptr && value.op->name() == "full_int_array") {
    return value.op->attr("value");
  }
  if (!value.content.floats.empty()) {
    return value.content.floats;
  }
  const std::optional<PartialInts> partial = intsIn(value);
  if (!partial || std::ranges::count(*partial, std::optional<int64_t>()) > 0) {
    return {};
  }
  Ints ints(partial->size());
  std::ranges::transform(*partial, ints.begin(), [](const auto& element) { return *element; });
  return ints;
}

/// The one-element tensors that a list or a vector was put together from; none if it was made otherwise.
Values partsOf(const pir::Value& value, const pir::Aliases& aliases) {
  const bool isJoined = value.op != nullptr && (value.op->name() == "stack" || value.op->name() == "concat");
  const Values parts = valuesIn(isJoined && !aliases.isOverwritten(value) ? *value.op->operands.front() : value);
  const auto isElement = [&](const pir::Value* part) {
    return (part->type.dims.empty() || part->type.dims == Ints{1}) && !aliases.isOverwritten(*part);
  };
  return std::ranges::all_of(parts, isElement) ? parts : Values();
}

/// Sizes or bounds in int32. OpenVINO must know how many there are, and infers less than the variable declares.
Variable asSizes(LegacyBuilder& builder, Variable var) {
  const bool isRestated = builder.isFor("openvino") && var->dims.size() == 1 && var->dims[0] > 0;
  return builder.cast(isRestated ? builder.reshape(var, var->dims) : var, DType::I32);
}

Variable elementOf(LegacyBuilder& builder, Variable vector, int64_t index) {
  return builder.emit(
      {"slice",
       {{"Input", {vector}}},
       {},
       {{"axes", Ints{0}}, {"starts", Ints{index}}, {"ends", Ints{index + 1}}, {"infer_flags", Ints{1}}}},
      Type::dense(vector->dtype, {1}));
}

}  // namespace

void Raising::raise() {
  const compat::Function& rewrite = op_.signature->op->reverse;
  if (rewrite) {
    reverseFunctions()[rewrite.index](*this);
  } else {
    const Route route = chooseRoute();
    refuseIf(!route.rule->isPlain(), "the rule of {} cannot be read backwards", route.entry->name.view());
    finish(mapped());
  }
  for (const pir::Value* result : op_.results) {
    for (Variable var : op_.ordered ? reversal_.held(*result) : Variables()) {
      builder().need(var);
    }
  }
}

std::string_view Raising::word() const {
  const auto& words = op_.signature->op->reverse.arguments;
  return words.empty() ? std::string_view() : words[0];
}

const pir::Value& Raising::operand(std::string_view name) const {
  refuseIf(!has(name), "its operand {} is absent", name);
  return *op_.operand(name);
}

Attribute Raising::constant(std::string_view name) const {
  if (op_.signature->attrs.find(name) != nullptr) {
    return op_.attr(name);
  }
  return has(name) ? constantIn(operand(name), reversal_.aliases()) : Attribute();
}

Variable Raising::wideAs(std::string_view name, DType dtype) const {
  // Paddle 3 writes Python's numbers as float64. Such a constant is written in the wanted dtype, without a cast.
  if (const Attribute value = type(name).dtype == DType::F64 ? constant(name) : Attribute(); value.size() == 1) {
    const double number = value.asFloat();
    const Type converted = wideType(type(name)).withDType(dtype);
    if (dtype == DType::F32) {
      return builder().constant(converted, number);
    }
    if ((dtype == DType::I32 || dtype == DType::I64) && std::abs(number) <= INT32_MAX) {
      return builder().constant(converted, static_cast<int64_t>(number));
    }
  }
  return builder().cast(wide(name), dtype);
}

Attribute Raising::clamped(const Attribute& value) const {
  if (!clamps_ || value.kind() != Attribute::Kind::Ints) {
    return value;
  }
  Ints bounds = value.asInts();
  for (int64_t& bound : bounds) {
    bound = std::clamp<int64_t>(bound, -INT32_MAX, INT32_MAX);
  }
  return bounds;
}

void Raising::passInts(LegacyCall& call, const pir::Value& value, std::string_view attribute,
                       std::string_view tensorSlot, std::string_view listSlot) const {
  const auto known = [&](const pir::Value& each) {
    const Attribute constant = constantIn(each, reversal_.aliases());
    return constant.isNone() ? std::nullopt : std::optional(clamped(constant).asInts());
  };
  if (const std::optional<Ints> all = known(value); all && !attribute.empty()) {
    call.set(attribute, *all);
    return;
  }
  refuseIf(tensorSlot.empty() && listSlot.empty(), "{} takes its {} only as a constant", call.type, attribute);
  // Some kernels and other readers take only int32 here. The attribute gets -1 for each computed element.
  const bool isList = value.type.kind == Type::Kind::List;
  const Values parts = partsOf(value, reversal_.aliases());
  Variables elements;
  Ints stated;
  for (const pir::Value* part : parts) {
    const std::optional<Ints> constant = known(*part);
    elements.push_back(constant ? builder().constant(Type::dense(DType::I32, {1}), *constant)
                                : asSizes(builder(), reversal_.wide(*part)));
    stated.push_back(constant ? constant->at(0) : kUnknown);
  }
  if (parts.empty() && isList) {
    for (Variable var : reversal_.held(value)) {
      elements.push_back(asSizes(builder(), reversal_.widened(var)));
    }
  }
  if (!isList && (parts.empty() || listSlot.empty())) {
    Variable vector = asSizes(builder(), reversal_.wide(value));
    if (!tensorSlot.empty()) {
      call.input(tensorSlot, {vector});
      return;
    }
    refuseIf(vector->dims.size() != 1 || !isKnown(vector->dims[0]) || vector->dims[0] > kLongestContent,
             "the length of its {} is not known", attribute);
    for (int64_t index = 0; index < vector->dims[0]; ++index) {
      elements.push_back(elementOf(builder(), vector, index));
    }
  }
  if (listSlot.empty()) {
    const Type joined = Type::dense(DType::I32, {static_cast<int64_t>(elements.size())});
    call.input(tensorSlot, {builder().emit({"concat", {{"X", elements}}}, joined)});
    return;
  }
  call.input(listSlot, elements);
  if (!attribute.empty()) {
    stated.resize(elements.size(), kUnknown);
    call.set(attribute, stated);
  }
}

}  // namespace pirbridge
