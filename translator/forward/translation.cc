#include "translator/forward/translation.h"

#include <algorithm>

#include "compat/table.h"
#include "translator/forward/control/flow.h"
#include "translator/forward/declared.h"
#include "translator/forward/fold_shapes.h"
#include "translator/forward/inference_cut.h"
#include "translator/forward/lowering.h"

namespace pirbridge {
namespace {

using Severity = Diagnostic::Severity;

constexpr int kDeepestLowering = 200;
constexpr size_t kMostErrors = 100'000;
/// A loop's body is lowered again until its types settle.
constexpr size_t kPassesPerOp = 16;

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

Translation::Translation(const legacy::Program& source, const compat::Table& table, const ForwardOptions& options,
                         std::optional<Release> target, ForwardResult& result)
    : source_(source),
      options_(options),
      result_(result),
      builder_(result.program, table, target),
      scope_(source.vars.size()),
      fed_(source.vars.size()),
      budget_(100'000) {
  constexpr size_t kValuesPerOpOrVar = 100;
  size_t sourceSize = source.vars.size();
  for (const legacy::Block& block : source.blocks) {
    budget_ += block.ops.size() * kPassesPerOp;
    sourceSize += block.ops.size();
  }
  result.program.limitValues(500'000 + (sourceSize * kValuesPerOpOrVar));
}

Translation::~Translation() = default;

control::Flow& Translation::flow() {
  if (!flow_) {
    flow_ = std::make_unique<control::Flow>(control::Flow{{source_, options_.fetches, absorbed_}});
  }
  return *flow_;
}

void Translation::run() {
  const InferenceCut cut = options_.inference ? cutForInference(source_, table(), options_) : InferenceCut();
  for (size_t i = 0; i < cut.keepsOp.size(); ++i) {
    if (!cut.keepsOp[i]) {
      absorb(source_.blocks[0].ops[i]);
    }
  }
  for (const legacy::Var* var : options_.inference ? cut.feeds : source_.feeds()) {
    hasFeeds_ = true;
    if (!fed_[var->id]) {
      fed_[var->id] = true;
      declareInput(*var);
    }
  }
  isStartup_ = createsState();
  declareParameters(cut.keepsVar);
  lowerBlock(0);
  declareOutputs();
  if (!failed()) {
    setParameters();
    assemble();
    if (options_.foldShapes) {
      foldShapes(builder_);
    }
  }
}

void Translation::lowerBlock(int index) {
  refuseIf(index < 0 || index >= source_.blocks.size(), "there is no block {}", index);
  refuseIf(index == 0 && depth_ > 0, "block 0 cannot be the body of an op");
  refuseIf(depth_ > kDeepestLowering, "block {} holds itself", index);
  for (const legacy::Op& op : source_.blocks[index].ops) {
    if (absorbed_.empty() || absorbed_.erase(&op) == 0) {
      lowerOp(op);
    }
  }
}

void Translation::lowerOp(const legacy::Op& op) {
  refuseIf(budget_ == 0,
           "the program's blocks hold each other, or its loops do not settle on types within the limit of {} passes "
           "over its ops",
           kPassesPerOp);
  refuseIf(errorCount_ >= kMostErrors, "the translation stops after {} refused ops", kMostErrors);
  --budget_;
  pir::Block& block = builder_.block();
  const int regions = scope_.depth();
  const int depth = depth_++;
  bool refused = true;
  try {
    const compat::LegacyOp* entry = table().legacyOp(op.type);
    refuseIf(entry == nullptr, "no rule translates this op");
    Lowering(*this, op, *entry).lower();
    refused = false;
  } catch (const ShapeError& error) {
    // After a refusal, types are only what the file declares.
    if (!failed()) {
      report(Severity::Error, &op, error.what(), firstOutputOf(op));
    }
  } catch (const Refusal& refusal) {
    report(Severity::Error, &op, refusal.what());
  } catch (const std::out_of_range&) {
    report(Severity::Error, &op, "its operands or attributes do not have the lengths that it needs");
  }
  depth_ = depth;
  for (std::string& warning : builder_.takeWarnings()) {
    report(Severity::Warning, &op, std::move(warning));
  }
  if (refused) {
    builder_.setBlock(block);
    scope_.abandonTo(regions);
    recover(op);
  }
}

void Translation::recover(const legacy::Op& op) {
  for (const legacy::Slot& slot : op.outputs) {
    for (const legacy::Var* var : slot.vars) {
      if (var != nullptr && !isState(*var)) {
        Type type = declaredTypeOf(*var);
        type.dtype = var->typed ? type.dtype : DType::F32;
        scope_.bind(*var, {Binding::State::Value, &builder_.program().addArgument(standIns_, std::move(type)), &op});
      }
    }
  }
}

bool Translation::isState(const legacy::Var& var) const {
  const bool isTensor = var.kind == legacy::VarKind::Dense || var.kind == legacy::VarKind::SelectedRows;
  return var.persistable && isTensor && !fed_[var.id] && !isStartup_;
}

bool Translation::isBound(const legacy::Var& var) const { return scope_.at(var).state == Binding::State::Value; }

bool Translation::canBeInput(const legacy::Var& var) const {
  return !hasFeeds_ && !var.persistable && var.typed && var.kind == legacy::VarKind::Dense &&
         scope_.at(var).state == Binding::State::Unset;
}

Tensor Translation::read(const legacy::Var& var, bool shapeSuffices) {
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
    return control::standIn(*this, control::jointOf(*this, {}, &var).type);
  }
  refuseIf(hasFeeds_ && options_.inference, "it reads {}, which is neither fed nor computed", quoted(var.name));
  refuseIf(hasFeeds_ || var.persistable || !var.typed, "it reads {}, which nothing has written", quoted(var.name));
  return declareInput(var);
}

void Translation::write(const legacy::Var& var, Tensor tensor, const legacy::Op& writer) {
  if (tensor.type().kind == Type::Kind::Dense && tensor.rank() == 0 && hasNoScalar(source_, var)) {
    tensor = reshape(tensor, Ints{1});
  }
  if (isState(var)) {
    writeState(var, tensor, writer);
    return;
  }
  if (!control::isPlaceholder(tensor.value())) {
    checkDeclaration(var, tensor.type(), writer);
  }
  if (tensor.value().persistable && tensor.type().kind == Type::Kind::Dense) {
    // The state may be updated while this variable still holds the old elements.
    tensor = copy(tensor);
  }
  pir::Value& value = tensor.value();
  if (!value.named) {
    value.named = true;
    value.stopGradient = var.stopGradient;
  }
  scope_.bind(var, {Binding::State::Value, &value, &writer});
}

void Translation::writeState(const legacy::Var& var, Tensor tensor, const legacy::Op& writer) {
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

void Translation::checkDeclaration(const legacy::Var& var, const Type& type, const legacy::Op& writer) {
  if (failed() || !contradicts(source_, var, type)) {
    return;
  }
  // Paddle gives no dims to a by-product that it does not need, such as batch_norm's saved mean in test mode.
  if (var.dims.empty() && var.name != firstOutputOf(writer)) {
    return;
  }
  Contradiction contradiction = {&var, &writer, type};
  if (options_.strict) {
    report(Severity::Error, &writer, contradiction.diagnostic(Severity::Error).message, var.name);
  } else {
    contradictions_.push_back(std::move(contradiction));
  }
}

const legacy::Op& Translation::forwardOf(const legacy::Op& gradient, std::string_view forwardType) {
  if (writers_.empty()) {
    writers_.resize(source_.vars.size());
    for (const legacy::Block& block : source_.blocks) {
      for (const legacy::Op& op : block.ops) {
        forEachVar(op.outputs, [&](const legacy::Var& var) { writers_[var.id].push_back(&op); });
      }
    }
  }
  // The gradient op names the forward op's outputs, or their gradients, under the forward op's slots.
  for (const legacy::Slot& slot : gradient.inputs) {
    const std::string_view forwardSlot = slot.name.substr(0, slot.name.find("@GRAD"));
    for (const legacy::Var* named : slot.vars) {
      if (named == nullptr) {
        continue;
      }
      const size_t end = slot.name == forwardSlot ? std::string_view::npos : named->name.rfind("@GRAD");
      const legacy::Var* var = source_.findVar(gradient.block, named->name.substr(0, end));
      if (var == nullptr) {
        continue;
      }
      for (auto writer = writers_[var->id].rbegin(); writer != writers_[var->id].rend(); ++writer) {
        const bool isLater = (*writer)->block == gradient.block && (*writer)->index > gradient.index;
        if ((*writer)->type == forwardType && !isLater && std::ranges::count((*writer)->output(forwardSlot), var) > 0) {
          return **writer;
        }
      }
    }
  }
  refuse("it needs its forward op, {}, which the program does not hold", forwardType);
}

void Translation::report(Severity severity, const legacy::Op* op, std::string message, std::string_view variable) {
  Diagnostic diagnostic{.severity = severity, .message = std::move(message), .variable = std::string(variable)};
  if (op != nullptr) {
    diagnostic.block = op->block;
    diagnostic.op = op->index;
    diagnostic.opType = op->type;
  }
  errorCount_ += severity == Severity::Error ? 1 : 0;
  result_.diagnostics.push_back(std::move(diagnostic));
}

void Translation::discardDiagnostics(Mark mark) {
  contradictions_.resize(mark.contradictions);
  std::vector<Diagnostic>& diagnostics = result_.diagnostics;
  while (diagnostics.size() > mark.diagnostics) {
    errorCount_ -= diagnostics.back().severity == Severity::Error ? 1 : 0;
    diagnostics.pop_back();
  }
}

}  // namespace pirbridge
