// The part of Lowering that reads a legacy op's slots and attributes, and keeps count of what has been consumed.

#include "translator/forward/lowering.h"

#include <algorithm>

#include "compat/table.h"
#include "translator/forward/control/usage.h"
#include "translator/forward/environment/declared.h"
#include "translator/forward/quantization_notes.h"
#include "translator/forward/translation.h"

namespace pirbridge {
namespace {

/// Its position; -1 if the op lacks it.
int slotIndex(std::span<const legacy::Slot> slots, std::string_view name) {
  const auto found = std::ranges::find_if(slots, [&](const legacy::Slot& slot) { return sameName(slot.name, name); });
  return found == slots.end() ? -1 : static_cast<int>(found - slots.begin());
}

uint64_t slotBit(int index) { return index < 0 ? 0 : uint64_t{1} << static_cast<unsigned>(index); }

std::span<const legacy::Var* const> varsAt(std::span<const legacy::Slot> slots, int index) {
  return index < 0 ? std::span<const legacy::Var* const>() : slots[index].vars;
}

bool isFilled(std::span<const legacy::Var* const> vars) {
  return std::ranges::any_of(vars, [](const legacy::Var* var) { return var != nullptr; });
}

bool lists(const compat::List<compat::Text>& names, std::string_view name) {
  return std::ranges::any_of(names, [&](const compat::Text& each) { return each == name; });
}

const compat::AttrDefinition* declaredAttr(const compat::LegacyOp& entry, std::string_view name) {
  return entry.definition ? entry.definition->inAnyRelease.attrs.find(name) : nullptr;
}

/// At its default, an attribute that Paddle 3 added leaves the op as it was.
bool isIdleAddition(const compat::LegacyOp& entry, const legacy::Attr& attr) {
  const compat::AttrDefinition* declared = declaredAttr(entry, attr.name);
  return declared != nullptr && declared->since >= compat::kPaddle30 && declared->since > entry.definition->since &&
         declared->byDefault && attr.value().sameAs(declared->byDefault.value());
}

}  // namespace

Lowering::Lowering(Translation& translation, const legacy::Op& op, const compat::LegacyOp& entry)
    : translation_(translation),
      environment_(translation.environment()),
      op_(op),
      entry_(entry),
      usedAttrs_((op.attrs.size() + 63) / 64) {}

std::string_view Lowering::type() const { return op_.type; }

bool Lowering::writtenBefore(int major, int minor) const {
  return translation_.writtenBefore(legacy::versionNumber(major, minor), op_);
}

size_t Lowering::argumentCount() const { return rule_->rewrite.arguments.size(); }

std::string_view Lowering::argument(size_t index) const {
  refuseIf(index >= argumentCount(), "its rewrite needs {} words in its brackets", index + 1);
  return rule_->rewrite.arguments[index];
}

Builder& Lowering::builder() const { return translation_.builder(); }

control::Flow& Lowering::flow() const { return translation_.flow(); }

int Lowering::takeBody() {
  ignore("sub_block");
  const int body = control::bodyOf(op_);
  refuseIf(body <= 0 || body >= environment_.source().blocks.size(), "it names no block as its body");
  return body;
}

Results Lowering::emit(std::string_view name, std::initializer_list<NamedArgument> arguments) {
  return builder().op(name, arguments);
}

void Lowering::warn(std::string message) {
  environment_.diagnostics().report(Diagnostic::Severity::Warning, &op_, std::move(message));
}

bool Lowering::hasInput(std::string_view slot) const { return isFilled(op_.input(slot)); }

Tensor Lowering::read(const legacy::Var* var, std::string_view /*slot*/) {
  if (var == nullptr) {
    return {builder(), nullptr};
  }
  // In a block, Paddle leaves out the zeros for the gradient of a result that nothing uses, such as an rnn's state.
  if (!var->typed && op_.block > 0 && environment_.scope().at(*var).state == Binding::State::Unset) {
    if (const Tensor primal = environment_.primalOf(*var, op_.block);
        primal && primal.type().kind == Type::Kind::Dense) {
      return fullLike(primal, 0);
    }
  }
  const Tensor value = environment_.read(*var, !entry_.forward.empty());
  return var->persistable ? withNotedScales(op_, *var, value) : value;
}

Tensor Lowering::input(std::string_view slot) {
  const Tensor tensor = optionalInput(slot);
  refuseIf(!tensor, "its input {} is missing", slot);
  return tensor;
}

Tensor Lowering::inputOfRank(std::string_view slot, int rank) {
  const Tensor x = input(slot);
  refuseIf(x.rank() != rank, "{} is {}, and must have {} dims", slot, showDims(x.dims()), rank);
  return x;
}

Tensor Lowering::optionalInput(std::string_view slot) {
  const int index = slotIndex(op_.inputs, slot);
  usedInputs_ |= slotBit(index);
  const auto vars = varsAt(op_.inputs, index);
  refuseIf(vars.size() > 1, "its input {} names {} variables, not one", slot, vars.size());
  return read(vars.empty() ? nullptr : vars[0], slot);
}

Tensors Lowering::inputs(std::string_view slot) {
  const int index = slotIndex(op_.inputs, slot);
  usedInputs_ |= slotBit(index);
  Tensors tensors;
  for (const legacy::Var* var : varsAt(op_.inputs, index)) {
    tensors.push_back(read(var, slot));
  }
  return tensors;
}

Tensor Lowering::forward(std::string_view slot) {
  const Tensors tensors = forwardList(slot);
  return tensors.empty() ? Tensor(builder(), nullptr) : tensors.front();
}

Tensors Lowering::forwardList(std::string_view slot) {
  if (hasInput(slot)) {
    return inputs(slot);
  }
  const legacy::Op& forwardOp = translation_.forwardOf(op_, entry_.forward);
  Tensors tensors;
  for (const legacy::Var* var : forwardOp.input(slot).empty() ? forwardOp.output(slot) : forwardOp.input(slot)) {
    tensors.push_back(read(var, slot));
  }
  return tensors;
}

const legacy::Var* Lowering::firstVar(std::string_view slot) const {
  const auto vars = op_.input(slot).empty() ? op_.output(slot) : op_.input(slot);
  return vars.empty() ? nullptr : vars[0];
}

int Lowering::declaredLodLevel(std::string_view slot) const {
  const legacy::Var* var = firstVar(slot);
  return var == nullptr ? 0 : var->lodLevel;
}

Type Lowering::declaredType(std::string_view slot) const {
  const legacy::Var* var = firstVar(slot);
  return var == nullptr ? Type() : declaredTypeOf(*var);
}

bool Lowering::hasAttr(std::string_view name) const { return op_.attr(name) != nullptr; }

Attribute Lowering::defaultOf(std::string_view name) const {
  // Conditions read attributes before a rule is chosen.
  const compat::Rule& rule = rule_ != nullptr ? *rule_ : entry_.rules[entry_.rules.size() - 1];
  if (const compat::NamedLiteral* own = rule.defaults.find(name)) {
    return own->literal.value();
  }
  const compat::AttrDefinition* declared = declaredAttr(entry_, name);
  return declared == nullptr ? Attribute() : declared->byDefault.value();
}

Attribute Lowering::attr(std::string_view name) {
  Argument argument = attrOrTensor(name);
  refuseIf(!argument, "its attribute {} is missing", name);
  Attribute value = argument.isConstant() ? Attribute(argument.takeConstant()) : argument.folded();
  refuseIf(value.isNone(), "its attribute {} is computed at run time, and Paddle 3 needs a constant", name);
  return value;
}

Argument Lowering::argumentOf(std::string_view slot, bool asList) {
  const compat::SlotDefinition* declared =
      entry_.definition ? entry_.definition->inAnyRelease.inputs.find(slot) : nullptr;
  if (asList || op_.input(slot).size() > 1 || (declared != nullptr && declared->list)) {
    return inputs(slot);
  }
  return input(slot);
}

Argument Lowering::attrOrTensor(std::string_view name, std::initializer_list<std::string_view> slots) {
  Argument argument;
  for (const std::string_view slot : slots) {
    if (!argument && hasInput(slot)) {
      argument = argumentOf(slot, false);
    }
    usedInputs_ |= slotBit(slotIndex(op_.inputs, slot));
  }
  const legacy::Attr* found = op_.attr(name);
  if (found != nullptr) {
    markUsed(*found);
  }
  if (argument) {
    return argument;
  }
  if (translation_.options().inference && name == "is_test") {
    return true;
  }
  if (found == nullptr) {
    return defaultOf(name);
  }
  if (found->type != LegacyType::Var && found->type != LegacyType::Vars) {
    return found->value();
  }
  Tensors tensors;
  for (const std::string& variable : found->value().asStrings()) {
    const legacy::Var* var = translation_.source().findVar(op_.block, variable);
    refuseIf(var == nullptr, "its attribute {} names {}, which is not declared", name, quoted(variable));
    tensors.push_back(read(var, name));
  }
  refuseIf(found->type == LegacyType::Var && tensors.empty(), "its attribute {} names no variable", name);
  return found->type == LegacyType::Var ? Argument(tensors.at(0)) : Argument(std::move(tensors));
}

void Lowering::markUsed(const legacy::Attr& attr) {
  const size_t index = &attr - op_.attrs.data();
  usedAttrs_[index / 64] |= uint64_t{1} << (index % 64);
}

void Lowering::ignore(std::string_view name) {
  usedInputs_ |= slotBit(slotIndex(op_.inputs, name));
  if (const legacy::Attr* found = op_.attr(name)) {
    markUsed(*found);
  }
}

bool Lowering::hasOutput(std::string_view slot, size_t index) const {
  const auto vars = op_.output(slot);
  return index < vars.size() && vars[index] != nullptr;
}

size_t Lowering::outputCount(std::string_view slot) const { return op_.output(slot).size(); }

void Lowering::boundElsewhere(std::string_view slot) { claimOutput(slotIndex(op_.outputs, slot)); }

void Lowering::claimOutput(int index) {
  usedOutputs_ |= slotBit(index);
  outputs_.eraseIf([&](const Output& given) { return given.slot == static_cast<size_t>(index); });
}

void Lowering::output(std::string_view slot, Tensor tensor) {
  const int index = slotIndex(op_.outputs, slot);
  const auto vars = varsAt(op_.outputs, index);
  refuseIf(vars.size() > 1, "its output {} names {} variables, not one", slot, vars.size());
  claimOutput(index);
  if (isFilled(vars)) {
    outputs_.push_back({vars[0], tensor, static_cast<size_t>(index)});
  }
}

void Lowering::outputs(std::string_view slot, const Tensors& tensors) {
  const int index = slotIndex(op_.outputs, slot);
  const auto vars = varsAt(op_.outputs, index);
  refuseIf(isFilled(vars) && vars.size() != tensors.size(), "its output {} names {} variables for {} results", slot,
           vars.size(), tensors.size());
  claimOutput(index);
  for (size_t i = 0; i < vars.size(); ++i) {
    if (vars[i] != nullptr) {
      outputs_.push_back({vars[i], tensors[i], static_cast<size_t>(index)});
    }
  }
}

void Lowering::drop(std::string_view slot) { outputs(slot, Tensors(outputCount(slot))); }

void Lowering::checkRequired() {
  for (const compat::NamedLiteral& required : rule_->required) {
    const legacy::Attr* found = op_.attr(required.name);
    const Attribute value = found != nullptr ? attr(required.name) : defaultOf(required.name);
    if (!value.isNone() && !value.sameAs(required.literal.value())) {
      refuse("its attribute {} is {}, and only {} can be translated", required.name.view(), show(value),
             show(required.literal.value()));
    }
  }
}

void Lowering::checkConsumed() const {
  for (size_t i = 0; i < op_.attrs.size(); ++i) {
    if (((usedAttrs_[i / 64] >> (i % 64)) & 1U) != 0) {
      continue;
    }
    const legacy::Attr& attr = op_.attrs[i];
    const compat::NamedLiteral* harmless = translation_.table().harmless(attr.name);
    if ((harmless != nullptr && (!harmless->literal || attr.value().sameAs(harmless->literal.value()))) ||
        lists(rule_->ignored, attr.name) || op_.attr(attr.name) != &attr || isIdleAddition(entry_, attr) ||
        isQuantizationNote(op_, attr)) {
      continue;
    }
    constexpr size_t kLongestShown = 60;
    const std::string value = show(attr.value());
    refuse("no rule consumes its attribute {}{}", quoted(attr.name), value.size() > kLongestShown ? "" : " = " + value);
  }
  for (size_t i = 0; i < op_.inputs.size(); ++i) {
    const legacy::Slot& slot = op_.inputs[i];
    if (((usedInputs_ >> i) & 1U) == 0 && isFilled(slot.vars) && !lists(rule_->ignored, slot.name)) {
      refuse("no rule consumes its input {}", quoted(slot.name));
    }
  }
  for (size_t i = 0; i < op_.outputs.size(); ++i) {
    const legacy::Slot& slot = op_.outputs[i];
    if (((usedOutputs_ >> i) & 1U) == 0 && isFilled(slot.vars) && rule_->shapeOf.find(slot.name) == nullptr) {
      refuse("no rule computes its output {}", quoted(slot.name));
    }
  }
}

}  // namespace pirbridge
