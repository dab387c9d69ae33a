// Derives the legacy definition of a custom op from its signature.

#include <array>

#include "compat/loader/draft.h"

namespace pirbridge::compat {
namespace {

LegacyType legacyTypeOf(AttrKind kind) {
  using enum LegacyType;
  // In the order of AttrKind.
  constexpr std::array kTypes = {Bool,   Int,   Long, Float, Float64, String,   Int,     Int,
                                 Scalar, Longs, Ints, Longs, Floats,  Float64s, Strings, Scalars};
  return kTypes.at(static_cast<size_t>(kind));
}

}  // namespace

void defineCustomOp(Draft& draft, LegacyOp& op, const Where& where) {
  const Rule& rule = op.rules[op.rules.size() - 1];
  if (op.definition || !rule.to || !rule.to->name.view().starts_with("custom_op.")) {
    return;
  }
  const Signature& signature = *rule.to->middle;
  std::vector<SlotDefinition> inputs;
  std::vector<SlotDefinition> outputs;
  std::vector<AttrDefinition> attrs;
  for (const ArgumentRule& argument : rule.arguments) {
    const ValueSpec* operand = signature.operands.find(argument.name);
    const AttrSpec* attr = signature.attrs.find(argument.name);
    if (operand != nullptr && !argument.slots.empty()) {
      inputs.push_back({argument.slots[0], operand->kind == ValueKind::List, operand->optional});
    } else if (attr != nullptr && !argument.attribute.empty()) {
      attrs.push_back({.name = argument.attribute, .type = legacyTypeOf(attr->kind)});
    }
  }
  for (const ResultRule& result : rule.results) {
    const ValueSpec& spec = *signature.results.find(result.name);
    if (!result.slot.empty()) {
      outputs.push_back({result.slot, spec.kind == ValueKind::List, spec.optional});
    }
  }
  Definition& definition = draft.definitions.add(draft.arena, op.name, where);
  definition.inputs = draft.arena.list(inputs);
  definition.outputs = draft.arena.list(outputs);
  definition.attrs = draft.arena.list(attrs);
  definition.inAnyRelease = definition;
  op.definition = &definition;
}

}  // namespace pirbridge::compat
