// The part of Translation that gives a program its parameters and outputs.

#include <algorithm>

#include "compat/refusal.h"
#include "translator/build/tensor_ops.h"
#include "translator/forward/environment/declared.h"
#include "translator/forward/environment/detour.h"
#include "translator/forward/translation.h"
#include "translator/legacy/lookup.h"

namespace pirbridge {
namespace {

using Severity = Diagnostic::Severity;

pir::Value& addParameter(Builder& builder, std::string_view name, Type type) {
  std::vector<Type> results(1);
  results[0] = std::move(type);
  std::vector<Attribute> attrs(1);
  attrs[0] = name;
  pir::Value& value = *builder.variadic("builtin.parameter", {}, std::move(results), std::move(attrs)).results[0];
  value.persistable = true;
  value.named = true;
  return value;
}

}  // namespace

bool Translation::createsState() const {
  if (options_.hasWeights || environment_.hasFeeds() || options_.inference) {
    return false;
  }
  std::vector<bool> written(source_.vars.size());
  bool readsState = false;
  bool writesState = false;
  for (const legacy::Block& block : source_.blocks) {
    for (const legacy::Op& op : block.ops) {
      forEachVar(op.inputs, [&](const legacy::Var& var) { readsState |= var.isSaved() && !written[var.id]; });
      forEachVar(op.outputs, [&](const legacy::Var& var) {
        written[var.id] = true;
        writesState |= var.isSaved() && op.type != "fetch";
      });
    }
  }
  return writesState && !readsState;
}

void Translation::declareParameters(const std::vector<bool>& needed) {
  const Detour detour(builder_, parameters_);
  const StoredVar nothingStored;
  for (const legacy::Var* var : source_.savedVars()) {
    if (!environment_.isState(*var) || (!needed.empty() && !needed[var->id])) {
      continue;
    }
    const StoredVar& stored = var->id < options_.stored.size() ? options_.stored[var->id] : nothingStored;
    Type type = stored.type.isNone() ? declaredTypeOf(*var) : stored.type;
    checkDeclared(*var, type);
    pir::Value& value = addParameter(builder_, var->name, std::move(type));
    const bool canLearn = isFloating(value.type.dtype) || isComplex(value.type.dtype);
    value.stopGradient = !canLearn || stored.stopGradient.value_or(var->stopGradient);
    value.trainable = stored.trainable.value_or(!value.stopGradient);
    environment_.scope().bindFromStart(*var, {Binding::State::Value, &value});
    result_.parameters.push_back(var);
  }
  if (result_.parameters.empty() && !environment_.isStartup()) {
    result_.placeholder = std::string(kReservedPrefix) + "placeholder";
    while (source_.findVar(0, result_.placeholder) != nullptr) {
      result_.placeholder += '_';
    }
    addParameter(builder_, result_.placeholder, Type::dense(DType::F32, {1}));
  }
}

void Translation::addOutput(const legacy::Var& var, int64_t column) {
  Tensor tensor = environment_.read(var);
  refuseIf(tensor.type().kind != Type::Kind::Dense && !failed(),
           "the output {} is {}, and PIR fetches only dense tensors", quoted(var.name), show(tensor.type()));
  // Fetches go last, and by then state may have been updated again.
  outputs_.push_back({column, &var, tensor.value().persistable ? copy(tensor) : tensor});
}

void Translation::declareOutputs() {
  Diagnostics& diagnostics = environment_.diagnostics();
  std::ranges::stable_sort(outputs_, {}, &Output::column);
  for (const std::string& name : options_.fetches) {
    try {
      const legacy::Var& var = legacy::outerVar(source_, name);
      if (std::ranges::count(outputs_, &var, &Output::var) == 0) {
        refuseIf(environment_.scope().at(var).state == Binding::State::Unset, "no op gives it a value");
        addOutput(var, 0);
      }
    } catch (const Refusal& refusal) {
      diagnostics.report(Severity::Error, nullptr, fmt::format("cannot fetch it: {}", refusal.what()), name);
    }
  }
  for (size_t i = 0; i < outputs_.size() && !failed(); ++i) {
    const legacy::Var& var = *outputs_[i].var;
    const Tensor fetched = builder_.op("fetch", {{"x", outputs_[i].tensor}, {"name", var.name}, {"col", int64_t(i)}});
    fetched.value().persistable = true;
    fetched.value().named = true;
  }
}

void Translation::setParameters() {
  for (const legacy::Var* var : environment_.isStartup() ? source_.savedVars() : std::vector<const legacy::Var*>()) {
    if (environment_.isBound(*var)) {
      Tensor tensor = environment_.read(*var);
      tensor = tensor.value().persistable ? copy(tensor) : tensor;
      tensor.value().persistable = true;
      builder_.variadic("builtin.set_parameter", {tensor}, {}, {var->name});
    }
  }
}

void Translation::assemble() {
  const std::vector<pir::Op*> inputs = environment_.inputs();
  std::vector<pir::Op*>& ops = result_.program.top.ops;
  ops.insert(ops.begin(), parameters_.ops.begin(), parameters_.ops.end());
  ops.insert(ops.begin(), inputs.begin(), inputs.end());
  result_.names.reserve(source_.blocks[0].vars.size());
  for (const legacy::Var* var : source_.blocks[0].vars) {
    if (environment_.isBound(*var)) {
      pir::Value* value = environment_.scope().at(*var).value;
      value->named = true;
      result_.names.push_back({var->name, value});
    }
  }
}

}  // namespace pirbridge
