#include "translator/infermeta/inference.h"

#include <algorithm>

#include "compat/signature.h"
#include "translator/builtin_table.h"
#include "translator/infermeta/content.h"

namespace pirbridge {
namespace {

using compat::ValueKind;

bool fits(ValueKind kind, const Type& type) {
  switch (kind) {
    case ValueKind::List:
      return type.kind == Type::Kind::List;
    case ValueKind::IntArray:
      return type.kind == Type::Kind::List || type.kind == Type::Kind::Dense;
    case ValueKind::Rows:
      return type.kind == Type::Kind::Rows;
    case ValueKind::Array:
      return type.kind == Type::Kind::Array;
    default:
      return type.kind == Type::Kind::Dense;
  }
}

void checkOperands(const pir::Op& op) {
  const compat::Signature& signature = *op.signature;
  refuseIf(op.operands.size() != signature.operands.size() || op.results.size() != signature.results.size(),
           "{} takes {} operands and gives {} results, not {} and {}", op.name(), signature.operands.size(),
           signature.results.size(), op.operands.size(), op.results.size());
  for (size_t i = 0; i < op.operands.size(); ++i) {
    const compat::ValueSpec& spec = signature.operands[i];
    const pir::Value* operand = op.operands[i];
    if (operand == nullptr || operand->type.isNone()) {
      refuseIf(!spec.optional, "{} needs its operand {}", op.name(), spec.name.view());
    } else if (!fits(spec.kind, operand->type)) {
      refuse("{} does not take {} as its operand {}", op.name(), show(operand->type), spec.name.view());
    }
  }
}

std::string showOperands(const pir::Op& op) {
  std::string text;
  for (size_t i = 0; i < op.operands.size(); ++i) {
    if (op.operands[i] != nullptr) {
      text += fmt::format("{}{}: {}", text.empty() ? "" : ", ", op.signature->operands[i].name.view(),
                          show(op.operands[i]->type));
    }
  }
  return text;
}

}  // namespace

std::string_view Inference::name() const { return op_.signature->op->pureName(); }

size_t Inference::argumentCount() const { return op_.signature->op->infermeta.arguments.size(); }

std::string_view Inference::argument(size_t index) const {
  refuseIf(index >= argumentCount(), "the infermeta function of {} needs {} words in its brackets", name(), index + 1);
  return op_.signature->op->infermeta.arguments[index];
}

bool Inference::has(std::string_view name) const {
  const int index = op_.signature->operands.indexOf(name);
  if (index < 0) {
    return op_.signature->attrs.find(name) != nullptr;
  }
  return op_.operands[index] != nullptr && !op_.operands[index]->type.isNone();
}

const pir::Value& Inference::operand(std::string_view name) const {
  const pir::Value* value = op_.operand(name);
  expect(value != nullptr, "the operand {} is missing", name);
  return *value;
}

const Ints& Inference::dims(std::string_view name, int rank) const {
  const Ints& found = dims(name);
  expect(found.size() == rank, "{} has rank {}, not {}", name, found.size(), rank);
  return found;
}

DType Inference::dtype(std::string_view name) const {
  const int index = op_.signature->attrs.indexOf(name);
  return index >= 0 ? op_.attrs.at(index).asDType() : type(name).dtype;
}

const std::vector<Type>& Inference::list(std::string_view name) const {
  const std::vector<Type>& elements = type(name).elements;
  expect(!elements.empty(), "the list {} is empty", name);
  return elements;
}

std::vector<const pir::Value*> Inference::listed(std::string_view name) const { return valuesIn(operand(name)); }

Ints Inference::ints(std::string_view name, size_t size) const {
  Ints found = ints(name);
  expect(found.size() == size, "{} has {} elements, not {}", name, found.size(), size);
  return found;
}

std::optional<int64_t> Inference::knownInt(std::string_view name) const {
  const std::optional<Ints> ints = knownInts(name);
  return ints && ints->size() == 1 ? std::optional(ints->front()) : std::nullopt;
}

std::optional<double> Inference::knownReal(std::string_view name) const {
  const std::optional<Floats> floats = knownFloats(name);
  return floats && floats->size() == 1 ? std::optional(floats->front()) : std::nullopt;
}

std::optional<Ints> Inference::knownInts(std::string_view name) const {
  if (op_.signature->attrs.find(name) != nullptr) {
    return ints(name);
  }
  if (!has(name)) {
    return std::nullopt;
  }
  const pir::Value& value = operand(name);
  if (value.op != nullptr && value.op->name() == "full_int_array") {
    return value.op->attr("value").asInts();
  }
  const std::optional<PartialInts> partial = intsIn(value);
  if (!partial || std::ranges::count(*partial, std::optional<int64_t>()) > 0) {
    return std::nullopt;
  }
  Ints known(partial->size());
  std::ranges::transform(*partial, known.begin(), [](const auto& element) { return *element; });
  return known;
}

std::optional<Floats> Inference::knownFloats(std::string_view name) const {
  if (op_.signature->attrs.find(name) != nullptr) {
    return floats(name);
  }
  return has(name) ? floatsIn(operand(name)) : std::nullopt;
}

PartialInts Inference::partialInts(std::string_view name) const {
  std::optional<PartialInts> partial =
      op_.signature->attrs.find(name) != nullptr ? std::nullopt : intsIn(operand(name));
  if (partial) {
    return std::move(*partial);
  }
  const std::optional<Ints> known = knownInts(name);
  expect(known.has_value(), "the length of {} is not known, and so neither is the result's rank", name);
  return {known->begin(), known->end()};
}

Ints Inference::shape(std::string_view name) const {
  const PartialInts partial = partialInts(name);
  Ints dims(partial.size());
  std::ranges::transform(partial, dims.begin(), [](const auto& element) { return element.value_or(kUnknown); });
  return dims;
}

void Inference::result(size_t index, Type type) {
  refuseIf(index >= op_.results.size(), "{} has no result {}", name(), index);
  op_.results[index]->type = std::move(type);
}

void Inference::result(std::string_view name, Type type) { op_.result(name)->type = std::move(type); }

void Inference::content(pir::Content content) { op_.results.at(0)->content = std::move(content); }

void inferResults(pir::Op& op) {
  const compat::PirOp& facts = *op.signature->op;
  refuseIf(!facts.infermeta, "no infermeta function types the PIR op {}", op.name());
  checkOperands(op);
  try {
    Inference inference(op);
    infermetaFunctions()[facts.infermeta.index](inference);
    for (const pir::Value* result : op.results) {
      if (!isPossible(result->type)) {
        throw ShapeError(faultOf(result->type));
      }
    }
  } catch (const ShapeError& error) {
    throw ShapeError(fmt::format("{}, in {}({})", error.what(), op.name(), showOperands(op)));
  }
  for (size_t i = 0; i < op.results.size(); ++i) {
    const compat::ValueSpec& spec = op.signature->results[i];
    const bool mayBeAbsent = spec.optional || facts.has(compat::Trait::Gradient);
    refuseIf(op.results[i]->type.isNone() && !mayBeAbsent, "{} gives its result {} no type", op.name(),
             spec.name.view());
  }
}

}  // namespace pirbridge
