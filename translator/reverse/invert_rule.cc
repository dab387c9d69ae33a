// The part of Raising that reads a rule of the table backwards.

#include <algorithm>
#include <utility>

#include "compat/table.h"
#include "translator/passes/respelling.h"
#include "translator/reverse/raising.h"

namespace pirbridge {
namespace {

using compat::ValueKind;

/// The first of an argument's slots that Paddle declares, and declares as a list or not; empty if there is none.
std::string_view slotOf(const compat::Definition& definition, const compat::ArgumentRule& rule, bool list) {
  for (const compat::Text& name : rule.slots) {
    const compat::SlotDefinition* slot = definition.inputs.find(name);
    if (slot != nullptr && slot->list == list) {
      return name;
    }
  }
  return {};
}

bool isNarrow(LegacyType type) { return type == LegacyType::Float || type == LegacyType::Floats; }

std::string spelled(const Attribute& value) {
  if (value.kind() == Attribute::Kind::String) {
    return value.asString();
  }
  return value.kind() == Attribute::Kind::DType ? std::string(longNameOf(value.asDType()))
                                                : fmt::format("{}", value.asFloat());
}

/// The dtype that selects the op's kernel: that of the operand which the signature names, else of the last tensor.
DType keyDType(const pir::Op& op) {
  const pir::Value* value = op.results.at(0);
  for (size_t index = 0; index < op.operands.size(); ++index) {
    const compat::ValueSpec& spec = op.signature->operands[index];
    const bool isTensor = spec.kind != ValueKind::IntArray && spec.kind != ValueKind::Scalar;
    if (op.operands[index] != nullptr &&
        (op.signature->key.empty() ? isTensor : spec.name == op.signature->key.view())) {
      value = op.operands[index];
    }
  }
  return value->type.elements.empty() ? value->type.dtype : value->type.elements.front().dtype;
}

/// Computes in int32, and gives the outputs the dtype that they would have had.
void emitWidened(LegacyBuilder& builder, LegacyCall call, DType narrow) {
  for (LegacyCall::Slot& slot : call.inputs) {
    for (Variable& var : slot.vars) {
      const bool selects = slot.name == "Condition" || slot.name == "Mask";
      var = var->dtype == narrow && !selects ? builder.cast(var, DType::I32) : var;
    }
  }
  Variable& output = call.outputs.at(0).vars.at(0);
  Variable intended = std::exchange(output, builder.temporary(typeOf(output).withDType(DType::I32)));
  builder.emit(call);
  builder.emit({"cast", {{"X", {output}}}, {{"Out", {intended}}}, {{"in_dtype", DType::I32}, {"out_dtype", narrow}}});
}

/// The value that the op has in effect where the legacy op does not say.
Attribute impliedValue(const Route& route, const compat::ArgumentRule& argument) {
  const compat::NamedLiteral* own = route.rule->defaults.find(argument.attribute);
  if (own != nullptr) {
    return own->literal.value();
  }
  const compat::AttrDefinition* later = route.entry->definition->inAnyRelease.attrs.find(argument.attribute);
  return (later != nullptr && !argument.fixed ? later->byDefault : argument.fixed).value();
}

const Variables* find(const std::vector<LegacyCall::Slot>& slots, std::string_view name) {
  const auto found = std::ranges::find(slots, name, &LegacyCall::Slot::name);
  return found == slots.end() ? nullptr : &found->vars;
}

}  // namespace

bool Raising::fits(const Route& route) const {
  if (!word().empty()) {
    return route.entry->name == word();
  }
  return std::ranges::all_of(route.rule->arguments, [&](const compat::ArgumentRule& argument) {
    const compat::SlotDefinition* slot =
        argument.slots.empty() ? nullptr : route.entry->definition->inputs.find(argument.slots[0]);
    return slot == nullptr || slot->optional || op_.signature->operands.find(argument.name) == nullptr ||
           has(argument.name);
  });
}

std::string_view Raising::pureName() const { return op_.signature->op->pureName(); }

Route Raising::chooseRoute() const {
  Route first;
  for (const compat::Text& name : op_.signature->op->waysBack) {
    const compat::LegacyOp& entry = *reversal_.table().legacyOp(name);
    // An entry's own rule is its last, and comes before its variants.
    for (size_t i = entry.rules.size(); i-- > 0;) {
      const Route route = {&entry, &entry.rules[i]};
      if (!canGoBack(entry, *route.rule) || route.rule->to->pureName() != pureName()) {
        continue;
      }
      if (fits(route)) {
        return route;
      }
      first = first.rule == nullptr ? route : first;
    }
  }
  refuseIf(first.rule == nullptr && op_.name().starts_with("custom_op."),
           "no entry under `ops` of the --rules leads to it");
  refuseIf(first.rule == nullptr, "no legacy op does this");
  return first;
}

const Attribute* Raising::replacement(std::string_view name) const {
  const auto found = std::ranges::find(replaced_, name, &LegacyCall::Attr::name);
  return found == replaced_.end() ? nullptr : &found->value;
}

/// False if the legacy op has no attribute that holds the value.
bool Raising::mapConstant(LegacyCall& call, const compat::ArgumentRule& rule, const Attribute& value) const {
  const compat::AttrDefinition* declared = route_.entry->definition->attrs.find(rule.attribute);
  if (declared == nullptr) {
    return value.kind() == Attribute::Kind::Place || value.sameAs(impliedValue(route_, rule));
  }
  if (isNarrow(declared->type) && suffersFromNarrowing(op_, value)) {
    return false;
  }

  if (declared->type == LegacyType::String) {
    call.set(rule.attribute, spelled(value));
  } else if (value.kind() != Attribute::Kind::Place) {
    call.set(rule.attribute, rule.slots.empty() ? value : clamped(value));
  }
  return true;
}

void Raising::mapOperand(LegacyCall& call, const compat::ArgumentRule& rule, const compat::ValueSpec& spec) const {
  const compat::Definition& definition = *route_.entry->definition;
  const pir::Value& value = operand(rule.name);
  const std::string_view tensorSlot = slotOf(definition, rule, false);
  const std::string_view listSlot = slotOf(definition, rule, true);
  const bool hasAttribute = definition.attrs.find(rule.attribute) != nullptr;
  if (hasAttribute && !definition.attrs.find(rule.attribute)->byDefault) {
    // The op demands the attribute even where a tensor takes its place.
    call.set(rule.attribute, spec.kind == ValueKind::IntArray ? Attribute(Ints()) : Attribute(0));
  }
  if (spec.kind == ValueKind::IntArray && (hasAttribute || !rule.fixed)) {
    passInts(call, value, hasAttribute ? rule.attribute.view() : "", tensorSlot, listSlot);
    return;
  }
  const bool mayFold = spec.kind == ValueKind::Scalar || spec.kind == ValueKind::IntArray || rule.fixed;
  const Attribute folded = mayFold ? constant(rule.name) : Attribute();
  if (!folded.isNone() && mapConstant(call, rule, folded)) {
    return;
  }
  const bool isList = value.type.kind == Type::Kind::List;
  const std::string_view slot = tensorSlot.empty() || (isList && !listSlot.empty()) ? listSlot : tensorSlot;
  refuseIf(slot.empty() && mayFold && folded.isNone(), "{} takes its {} only as a constant", call.type,
           rule.name.view());
  refuseIf(slot.empty(), "{} has no place for its {}", call.type, rule.name.view());
  const bool takesWide = !isList && (widens_ || spec.kind == ValueKind::Scalar);
  call.input(slot, takesWide ? Variables{reversal_.wide(value)} : reversal_.exactList(value));
}

void Raising::mapResults(LegacyCall& call) const {
  const compat::Rule& rule = *route_.rule;
  for (const pir::Value* result : op_.results) {
    const std::string_view name = op_.signature->results[result->index].name;
    const compat::ResultRule* mapping = rule.results.find(name);
    if (mapping == nullptr || route_.entry->definition->outputs.find(mapping->slot) == nullptr ||
        result->type.isNone()) {
      refuseIf(reversal_.isRead(*result) && replacement(name) == nullptr, "{} does not compute its result {}",
               call.type, name);
      continue;
    }
    if (const compat::PirOp& facts = *op_.signature->op;
        facts.overwrites && !facts.pureTwin && !reversal_.held(*result).empty()) {
      // An op that exists only in place may count on that.
      call.output(mapping->slot, reversal_.held(*result));
      continue;
    }
    Variables vars;
    for (const Type& type : result->type.kind == Type::Kind::List ? result->type.elements : std::vector{result->type}) {
      vars.push_back(builder().temporary(widens_ ? wideType(type) : type));
    }
    call.output(mapping->slot, std::move(vars));
  }
  for (const compat::SlotPair& pair : rule.shapeOf) {
    Variable input = find(call.inputs, pair.input) == nullptr ? nullptr : find(call.inputs, pair.input)->at(0);
    refuseIf(input == nullptr, "nothing gives {} its input {}", call.type, pair.input.view());
    call.output(pair.name, {builder().temporary(Type::dense(input->dtype, joined({0}, input->dims)))});
  }
}

LegacyCall Raising::mapped() {
  route_ = chooseRoute();
  const compat::Rule& rule = *route_.rule;
  const compat::Definition& definition = *route_.entry->definition;
  LegacyCall call = {route_.entry->name};
  if (definition.attrs.find("is_test") != nullptr) {
    call.set("is_test", true);
  }
  for (const compat::ArgumentRule& argument : rule.arguments) {
    const compat::ValueSpec* spec = op_.signature->operands.find(argument.name);
    const Attribute* value = replacement(argument.name);
    if (value == nullptr && op_.signature->attrs.find(argument.name) != nullptr) {
      value = &op_.attr(argument.name);
    }
    if (value != nullptr) {
      if (!value->isNone() && !mapConstant(call, argument, *value)) {
        refuse("{} cannot express {} = {}", call.type, argument.name.view(), show(*value));
      }
    } else if (spec != nullptr && has(argument.name)) {
      mapOperand(call, argument, *spec);
    }
  }
  const auto demand = [&](std::string_view name, const compat::Literal& literal) {
    const Attribute* given = call.attr(name);
    if (given != nullptr && !given->sameAs(literal.value())) {
      refuse("{} needs {} = {}", call.type, name, show(literal.value()));
    }
    if (definition.attrs.find(name) != nullptr) {
      call.set(name, literal.value());
    }
  };
  for (const compat::NamedLiteral& required : rule.required) {
    demand(required.name, required.literal);
  }
  for (const compat::Condition& condition : rule.when) {
    if (condition.test == compat::Condition::Test::Equals) {
      demand(condition.name, condition.literal);
    }
  }
  mapResults(call);
  return call;
}

void Raising::emit(const LegacyCall& call) const {
  const DType dtype = op_.results.empty() ? DType::Undefined : keyDType(op_);
  const bool mayLackKernel = dtype != DType::Undefined && !isFloating(dtype) && op_.signature->runsOnCpu(dtype);
  const compat::PirOp* older = mayLackKernel ? reversal_.table().pirOp(fmt::format("legacy.{}", pureName())) : nullptr;
  const compat::Signature* kernels = older == nullptr ? nullptr : older->middle.get();
  if (kernels == nullptr || kernels->runsOnCpu(dtype)) {
    builder().emit(call);
    return;
  }
  refuseIf(
      byteSizeOf(dtype) >= byteSizeOf(DType::I32) || !kernels->runsOnCpu(DType::I32) || resultType().dtype != dtype,
      "Paddle 2.6 has no CPU kernel of {} for {}", call.type, nameOf(dtype));
  emitWidened(builder(), call, dtype);
}

void Raising::finish(const LegacyCall& call) {
  emit(call);
  for (const pir::Value* result : op_.results) {
    const compat::ResultRule* mapping = route_.rule->results.find(op_.signature->results[result->index].name);
    const Variables* vars = mapping == nullptr ? nullptr : find(call.outputs, mapping->slot);
    if (vars != nullptr && !result->type.isNone()) {
      reversal_.bind(*result, *vars);
    }
  }
}

}  // namespace pirbridge
