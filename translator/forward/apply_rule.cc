// The part of Lowering that follows the table: it chooses the op's rule, maps the op, and binds its outputs.

#include <algorithm>

#include "compat/table.h"
#include "translator/builtin_table.h"
#include "translator/forward/broadcast.h"
#include "translator/forward/environment/declared.h"
#include "translator/forward/lowering.h"
#include "translator/forward/translation.h"
#include "translator/pir/tidy.h"

namespace pirbridge {
namespace {

bool hasKind(Lowering& op, std::string_view slot, Type::Kind kind) {
  Environment& environment = op.environment();
  const auto vars = op.source().input(slot);
  return std::ranges::any_of(vars, [&](const legacy::Var* var) {
    return var != nullptr &&
           (environment.isBound(*var) ? environment.read(*var).type().kind : declaredTypeOf(*var).kind) == kind;
  });
}

bool holds(Lowering& op, const compat::Condition& condition) {
  using Test = compat::Condition::Test;
  switch (condition.test) {
    case Test::Has:
    case Test::Lacks:
      return (op.hasInput(condition.name) || op.hasOutput(condition.name)) == (condition.test == Test::Has);
    case Test::Sparse:
      return hasKind(op, condition.name, Type::Kind::Rows);
    case Test::Array:
      return hasKind(op, condition.name, Type::Kind::Array);
    case Test::Equals:
      return op.attrOrTensor(condition.name).folded().sameAs(condition.literal.value());
    case Test::ForOnnx:
      return op.translation().options().forOnnx;
    case Test::WriterBefore:
      return op.translation().writtenBefore(condition.literal.ints[0], op.source());
  }
  return false;
}

/// The release of the last change to the PIR op that the program's writer had; none if it had no such change.
Release releaseOfMeaning(const Lowering& op, const compat::PirOp& target) {
  Release release;
  for (const compat::Change& change : target.changes) {
    const Release since(*change.since);
    // A change with no earlier meaning only admits new forms, so the writer is not in question.
    const bool isOlder =
        change.keepOld ? op.writtenBefore(since->major, since->minor)
                       : op.translation().source().writerVersion() < legacy::versionNumber(since->major, since->minor);
    if (since > release && !isOlder) {
      release = since;
    }
  }
  return release;
}

/// Paddle 1.x names the gradient of a result that has none, and the kernel then finds no such variable.
bool namesNothing(const Lowering& op, std::string_view slot) {
  return std::ranges::all_of(op.source().input(slot), [&](const legacy::Var* var) {
    return var == nullptr || (!var->typed && op.environment().scope().at(*var).state == Binding::State::Unset);
  });
}

bool names(std::span<const legacy::Slot> slots, const legacy::Var& wanted) {
  return std::ranges::any_of(slots, [&](const auto& slot) { return std::ranges::count(slot.vars, &wanted) > 0; });
}

/// Leaves the argument alone unless the file has the attribute under its earlier name.
void takeAliasedAttribute(Lowering& op, std::string_view alias, Argument& argument) {
  if (alias.empty() || !op.hasAttr(alias)) {
    return;
  }
  if (Attribute value = op.attr(alias); value.size() > 0) {
    argument = std::move(value);
  }
}

void applyFallback(Builder& builder, const compat::ArgumentRule& rule, Call& call) {
  using Kind = compat::Fallback::Kind;
  const compat::Fallback& fallback = rule.fallback;
  const Argument& given = call.get(rule.name);
  const bool isOpenDType =
      fallback.kind == Kind::DTypeOf && given.isConstant() && given.constant().asDType() == DType::Undefined;
  if (given && !isOpenDType) {
    return;
  }
  switch (fallback.kind) {
    case Kind::Operand:
      call.set(rule.name, call.get(fallback.name));
      break;
    case Kind::DTypeOf:
      call.set(rule.name, call.tensor(fallback.name).dtype());
      break;
    case Kind::ResultOf:
      call.set(rule.name, builder.emit(builder.callLike(fallback.name, call)).at(0));
      break;
    case Kind::Zeros:
      call.set(rule.name, builder.full(Ints(fallback.dims.begin(), fallback.dims.end()), 0, fallback.dtype));
      break;
    case Kind::None:
      break;
  }
}

}  // namespace

const compat::Rule& Lowering::chooseRule() {
  // The last rule has no condition.
  return *std::ranges::find_if(entry_.rules, [&](const compat::Rule& rule) {
    return std::ranges::all_of(rule.when, [&](const compat::Condition& each) { return holds(*this, each); });
  });
}

void Lowering::lower() {
  rule_ = &chooseRule();
  refuseIf(!rule_->refusal.empty(), "{}", rule_->refusal.view());
  checkRequired();
  std::vector<pir::Op*>& emitted = builder().block().ops;
  const size_t first = emitted.size();
  if (rule_->rewrite) {
    rewriteFunctions()[rule_->rewrite.index](*this);
  } else if (rule_->broadcasts) {
    finishBroadcasting(*this, mapped());
  } else if (rule_->to) {
    finish(mapped());
  }
  for (const compat::SlotPair& pair : rule_->sameAs) {
    output(pair.name, input(pair.input));
  }
  if (rule_->rewrite || rule_->broadcasts || rule_->fallsBack) {
    // Compilers evaluate a C++ expression's operands in different orders.
    pir::orderByUse(std::span(emitted).subspan(std::min(first, emitted.size())));
  }
  for (size_t i = first; rule_->ordered && i < emitted.size(); ++i) {
    emitted[i]->ordered = emitted[i]->ordered || i + 1 == emitted.size();
  }
  applyOutputRules();
  checkConsumed();
  commit();
}

Call Lowering::mapped() {
  refuseIf(!rule_->to, "its entry names no PIR op");
  Call call(builder().signature(rule_->to->name));
  const compat::Signature& signature = call.signature();
  for (const compat::ArgumentRule& source : rule_->arguments) {
    const bool readsSlots = !source.slots.empty() || !source.forwardSlot.empty();
    const compat::ValueSpec* operand = readsSlots ? signature.operands.find(source.name) : nullptr;
    const bool asList = operand != nullptr && operand->kind == compat::ValueKind::List;
    Argument argument;
    for (const compat::Text& slot : source.slots) {
      const bool mayLack = operand != nullptr && operand->optional && !entry_.forward.empty();
      if (!hasInput(slot)) {
        continue;
      }
      if (!argument && !(mayLack && namesNothing(*this, slot))) {
        argument = argumentOf(slot, asList);
      } else {
        ignore(slot);
      }
    }
    if (!argument && !source.forwardSlot.empty()) {
      Tensors tensors = forwardList(source.forwardSlot);
      argument = tensors.size() == 1 && !asList ? Argument(tensors[0]) : Argument(std::move(tensors));
    }
    takeAliasedAttribute(*this, source.attributeAlias, argument);
    if (argument) {
      if (!source.attribute.empty()) {
        ignore(source.attribute);
      }
      call.set(source.name, std::move(argument));
      continue;
    }
    Argument attribute = source.attribute.empty() ? Argument() : attrOrTensor(source.attribute);
    if (!attribute && source.fixed) {
      attribute = source.fixed.value();
    }
    call.set(source.name, std::move(attribute));
  }
  for (const compat::ValueSpec& result : signature.results) {
    const auto wantsIt = [&](const compat::ResultRule& rule) {
      const auto vars = op_.output(rule.slot);
      return rule.name.view() == result.name.view() && std::ranges::count(vars, nullptr) < std::ssize(vars);
    };
    if (!entry_.forward.empty() && std::ranges::none_of(rule_->results, wantsIt)) {
      call.omit(result.name);
    }
  }
  for (const compat::Text& result : rule_->kept) {
    call.keep(result);
  }
  for (const compat::ArgumentRule& source : rule_->arguments) {
    if (source.fallback && call.takes(source.name)) {
      applyFallback(builder(), source, call);
    }
  }
  return call;
}

Results Lowering::run(Call call) {
  const compat::Signature& signature = call.signature();
  const auto ownMemory = [&](Tensor tensor) {
    bool isUpdatedState = false;
    forEachVar(op_.outputs, [&](const legacy::Var& var) {
      isUpdatedState |= environment_.isState(var) && environment_.scope().at(var).value == &tensor.value();
    });
    return isUpdatedState || tensor.type().kind != Type::Kind::Dense ? tensor : copy(tensor);
  };
  for (size_t i = 0; signature.op->overwrites && i < signature.inPlace.size(); ++i) {
    Argument& argument = call.arguments()[signature.inPlace[i].operand];
    if (argument.isTensor()) {
      argument = ownMemory(argument.tensor());
    } else if (argument.isTensors()) {
      Tensors tensors = argument.tensors();
      std::ranges::transform(tensors, tensors.begin(), ownMemory);
      argument = std::move(tensors);
    }
  }
  call.meanAsIn(releaseOfMeaning(*this, *signature.op));
  return builder().emit(std::move(call));
}

void Lowering::bind(const Results& results) {
  for (const compat::ResultRule& result : rule_->results) {
    const int index = results.op().signature->results.indexOf(result.name);
    if (index < 0 || outputCount(result.slot) == 0) {
      continue;
    }
    const Tensor tensor = results.at(index);
    if (!tensor) {
      drop(result.slot);
    } else if (tensor.type().kind == Type::Kind::List) {
      outputs(result.slot, builder().separate(tensor));
    } else {
      output(result.slot, tensor);
    }
  }
}

void Lowering::applyOutputRules() {
  for (const compat::Text& slot : rule_->dropped) {
    const auto isGiven = [&](const Output& given) { return slot == op_.outputs[given.slot].name; };
    if (std::ranges::none_of(outputs_, isGiven)) {
      drop(slot);
    }
  }
  for (Output& given : outputs_) {
    const compat::SlotPair* lod = rule_->lodOf.find(op_.outputs[given.slot].name);
    if (lod != nullptr && given.tensor && hasInput(lod->input) &&
        (given.var->lodLevel > 0 || declaredLodLevel(lod->input) > 0)) {
      given.tensor = withLodOf(given.tensor, inputs(lod->input).front());
    }
  }
}

void Lowering::commit() {
  Scope& scope = environment_.scope();
  for (const compat::SlotPair& pair : rule_->shapeOf) {
    if (hasOutput(pair.name) && !environment_.isState(*op_.output(pair.name)[0])) {
      scope.bind(*op_.output(pair.name)[0], {Binding::State::ShapeOnly, &input(pair.input).value(), &op_});
    }
  }
  // State is written last, so that an output which is its old value has been copied by then.
  for (const bool writesState : {false, true}) {
    for (const Output& given : outputs_) {
      if (environment_.isState(*given.var) != writesState) {
        continue;
      }
      if (given.tensor) {
        environment_.write(*given.var, given.tensor, op_);
      } else if (!writesState) {
        scope.bind(*given.var, {Binding::State::Dropped, nullptr, &op_});
      } else if (!names(op_.inputs, *given.var)) {
        warn(fmt::format("Paddle 3 does not compute its output {}, so that variable keeps its saved value",
                         op_.outputs[given.slot].name));
      }
    }
  }
}

}  // namespace pirbridge
