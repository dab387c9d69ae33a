#include "translator/forward/environment/environment.h"

#include <algorithm>
#include <unordered_map>

#include "compat/refusal.h"
#include "compat/signature.h"
#include "translator/build/tensor_ops.h"
#include "translator/forward/environment/blanks.h"
#include "translator/forward/environment/declared.h"
#include "translator/forward/environment/detour.h"
#include "translator/legacy/lookup.h"

namespace pirbridge {
namespace {

/// The value whose memory an in-place op gave this result; null if it has memory of its own.
const pir::Value* overwrittenBy(const pir::Value& value) {
  if (value.op == nullptr) {
    return nullptr;
  }
  if (value.op->name() == "builtin.split") {
    const pir::Value* list = overwrittenBy(*value.op->operands.at(0));
    return list == nullptr || list->op == nullptr ? nullptr : list->op->operands.at(value.index);
  }
  for (const compat::InPlace& pair : value.op->signature->inPlace) {
    if (value.op->signature->op->overwrites && pair.result == value.index) {
      return value.op->operands[pair.operand];
    }
  }
  return nullptr;
}

}  // namespace

Environment::Environment(const legacy::Program& source, Builder& builder, Diagnostics diagnostics, bool isCut)
    : source_(source),
      builder_(builder),
      scope_(source.vars.size()),
      diagnostics_(std::move(diagnostics)),
      openRanks_(source, builder.table()),
      fed_(source.vars.size()),
      comesFromReader_(source.vars.size()),
      isCut_(isCut) {}

void Environment::declareFeed(const legacy::Var& var) {
  hasFeeds_ = true;
  if (!fed_[var.id]) {
    fed_[var.id] = true;
    declareInput(var);
  }
}

void Environment::declareRead(const legacy::Var& var) {
  refuseIf(comesFromReader_[var.id] || var.persistable || (isBound(var) && !fed_[var.id]),
           "it overwrites {}, and an input has one value in each run", quoted(var.name));
  comesFromReader_[var.id] = true;
  if (!hasFeeds_) {
    declareInput(var);
  }
}

std::vector<pir::Op*> Environment::inputs() const {
  if (hasFeeds_) {
    return inputs_.ops;
  }
  std::unordered_map<const legacy::Var*, pir::Op*> opOf;
  for (size_t index = 0; index < inputVars_.size(); ++index) {
    opOf[inputVars_[index]] = inputs_.ops[index];
  }
  std::vector<const legacy::Var*> vars = inputVars_;
  legacy::sortInputs(source_, vars);
  std::vector<pir::Op*> ops(vars.size());
  std::ranges::transform(vars, ops.begin(), [&](const legacy::Var* var) { return opOf[var]; });
  return ops;
}

Tensor Environment::declareInput(const legacy::Var& var) {
  const Type type = declaredTypeOf(var);
  refuseIf(type.kind != Type::Kind::Dense, "the input {} is not a dense tensor, and PIR has no other kind of input",
           quoted(var.name));
  checkDeclared(var, type);
  const Detour detour(builder_, inputs_);
  const Tensor input = builder_.op(
      "data", {{"name", var.name}, {"shape", type.dims}, {"dtype", type.dtype}, {"place", Place::Undefined}});
  inputVars_.push_back(&var);
  input.value().named = true;
  input.value().hasLod = var.lodLevel > 0;
  input.value().stopGradient = var.stopGradient;
  scope_.bindFromStart(var, {Binding::State::Value, &input.value()});
  return input;
}

bool Environment::isState(const legacy::Var& var) const {
  const bool isTensor = var.kind == legacy::VarKind::Dense || var.kind == legacy::VarKind::SelectedRows;
  return var.persistable && isTensor && !fed_[var.id] && !isStartup_;
}

bool Environment::canBeInput(const legacy::Var& var) const {
  return (!hasFeeds_ || comesFromReader_[var.id]) && !var.persistable && var.typed &&
         var.kind == legacy::VarKind::Dense && scope_.at(var).state == Binding::State::Unset;
}

Tensor Environment::read(const legacy::Var& var, bool shapeSuffices) {
  sharedMemory_.noteRead(var, diagnostics_);
  const Binding& binding = scope_.at(var);
  if (binding.state == Binding::State::Value || (binding.state == Binding::State::ShapeOnly && shapeSuffices)) {
    return {builder_, binding.value};
  }
  if (binding.state != Binding::State::Unset) {
    refuse("it reads {}, an output of {} that Paddle 3 does not compute", quoted(var.name),
           binding.writer == nullptr ? "an op" : binding.writer->type);
  }
  if (var.kind == legacy::VarKind::TensorArray && !var.persistable) {
    // An array begins empty.
    return emptyArray(builder_, guessedTypeOf(var));
  }
  refuseIf(hasFeeds_ && isCut_, "it reads {}, which is neither fed nor computed", quoted(var.name));
  refuseIf((hasFeeds_ && !comesFromReader_[var.id]) || var.persistable || !var.typed,
           "it reads {}, which nothing has written", quoted(var.name));
  return declareInput(var);
}

Tensor Environment::primalOf(const legacy::Var& gradient, int block) {
  const legacy::Var* primal = source_.findVar(block, gradient.name.substr(0, gradient.name.rfind("@GRAD")));
  return primal != nullptr && isBound(*primal) ? read(*primal) : Tensor();
}

void Environment::write(const legacy::Var& var, Tensor tensor, const legacy::Op& writer) {
  openRanks_.noteWrite(var, writer, diagnostics_);
  const pir::Value* before = scope_.at(var).value;
  const bool keepsType = !sharedMemory_.isEmpty() && before != nullptr && before->type == tensor.type();
  writeAlone(var, tensor, writer);
  for (const legacy::Var* other : sharedMemory_.noteWrite(var, writer, keepsType)) {
    writeAlone(*other, tensor, writer);
  }
}

void Environment::writeAlone(const legacy::Var& var, Tensor tensor, const legacy::Op& writer) {
  if (tensor.type().kind == Type::Kind::Dense && tensor.rank() == 0 && hasNoScalar(source_, var)) {
    tensor = reshape(tensor, Ints{1});
  }
  if (isState(var)) {
    writeState(var, tensor, writer);
    return;
  }
  if (!isPlaceholder(tensor.value())) {
    checkDeclaration(var, tensor.type(), writer);
  }
  if (tensor.value().persistable && tensor.type().kind == Type::Kind::Dense) {
    // The state may be updated while this variable still holds the old elements.
    tensor = copy(tensor);
  }
  pir::Value& value = tensor.value();
  value.hasLod = value.hasLod || var.lodLevel > 0;
  if (!value.named) {
    value.named = true;
    value.stopGradient = var.stopGradient;
  }
  scope_.bind(var, {Binding::State::Value, &value, &writer});
}

void Environment::writeState(const legacy::Var& var, Tensor tensor, const legacy::Op& writer) {
  pir::Value* memory = scope_.at(var).value;
  refuseIf(memory == nullptr, "the persistable variable {} is declared in more than one block", quoted(var.name));
  if (&tensor.value() == memory) {
    return;
  }
  if (overwrittenBy(tensor.value()) != memory) {
    tensor = builder_.op("assign_out_", {{"x", tensor}, {"output", Tensor(builder_, memory)}});
  }
  pir::Value& value = tensor.value();
  // Otherwise the executor hands the parameter's memory to a later op.
  value.persistable = true;
  if (value.op->name() == "builtin.split") {
    value.op->operands[0]->persistable = true;
  }
  value.named = true;
  value.stopGradient = memory->stopGradient;
  value.content = {};
  scope_.bind(var, {Binding::State::Value, &value, &writer});
}

void Environment::checkDeclaration(const legacy::Var& var, const Type& type, const legacy::Op& writer) {
  if (diagnostics_.failed() || !contradicts(source_, var, type)) {
    return;
  }
  // Paddle gives no dims to a by-product that it does not need, such as batch_norm's saved mean in test mode.
  if (var.dims.empty() && var.name != firstOutputOf(writer)) {
    return;
  }
  diagnostics_.reportContradiction(var, writer, type);
}

}  // namespace pirbridge
