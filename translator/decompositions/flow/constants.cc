// What is known before run time needs no op of the runtime. The inputs' declared dims count as known.

#include <algorithm>

#include "translator/infermeta/content.h"
#include "translator/infermeta/dims.h"
#include "translator/passes/decomposing.h"
#include "translator/pir/tidy.h"

namespace pirbridge::decompositions {
namespace {

/// None unless every element is known.
Attribute knownElementsOf(const pir::Value& value) {
  if (!value.content.floats.empty()) {
    return value.content.floats;
  }
  const PartialInts partial = intsIn(value).value_or(PartialInts());
  if (partial.empty() || std::ranges::count(partial, std::optional<int64_t>()) > 0) {
    return {};
  }
  Ints elements(partial.size());
  std::ranges::transform(partial, elements.begin(), [](const auto& element) { return *element; });
  return elements;
}

Tensor constantOf(Builder& builder, const Type& type, const Attribute& elements) {
  if (elements.size() > 1) {
    return builder.constant(type.dims, elements, type.dtype);
  }
  const bool isWhole = elements.kind() == Attribute::Kind::Ints;
  return builder.full(type.dims, isWhole ? Attribute(elements.asInt()) : Attribute(elements.asFloat()), type.dtype);
}

bool isFoldable(const pir::Op& op) {
  return !op.operands.empty() && op.results.size() == 1 && op.results[0]->type.kind == Type::Kind::Dense &&
         pir::isPure(op) && op.name() != "fetch";
}

}  // namespace

void known_result(Decomposing& op) {
  const pir::Op& source = op.source();
  if (!isFoldable(source)) {
    return;
  }
  if (const Attribute elements = knownElementsOf(*source.results[0]); !elements.isNone()) {
    op.replace(constantOf(op.builder(), op.resultType(), elements));
  }
}

/// A result without elements needs only its dims.
void empty_result(Decomposing& op) {
  const pir::Op& source = op.source();
  if (isFoldable(source) && allKnown(op.resultType().dims) && product(op.resultType().dims) == 0) {
    op.replace(op.builder().full(op.resultType().dims, 0, op.resultType().dtype));
  }
}

void known_operands(Decomposing& op) {
  for (const compat::ValueSpec& spec : op.source().signature->operands) {
    const Tensor operand = op[spec.name];
    const Attribute elements = operand && restsOnDims(operand.value()) ? knownElementsOf(operand.value()) : Attribute();
    if (elements.isNone()) {
      continue;
    }
    if (spec.kind == compat::ValueKind::IntArray) {
      op.set(spec.name, op.builder().intArray(elements.asInts()));
    } else if (spec.kind == compat::ValueKind::Scalar) {
      op.set(spec.name, constantOf(op.builder(), operand.type(), elements));
    }
  }
}

}  // namespace pirbridge::decompositions
