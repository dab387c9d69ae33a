// `while` and its gradient.

#include <algorithm>

#include "translator/forward/control/arrays.h"
#include "translator/forward/control/loop.h"
#include "translator/forward/environment/declared.h"
#include "translator/forward/lowering.h"
#include "translator/forward/translation.h"

namespace pirbridge::rewrites {
namespace {

using control::onlyVar;
using control::valueOf;
using VarSet = std::unordered_set<const legacy::Var*>;

/// From 2.0, a turn's gradient sees the loop's inputs as they were when the turn began. That leaves out those which
/// an op updates in place, such as a counter, which the gradient block steps back itself.
std::vector<const legacy::Var*> rememberedInputs(Lowering& op, int body) {
  Environment& environment = op.environment();
  const control::Usage& usage = op.flow().usage;
  VarSet updatedInPlace;
  for (const legacy::Op& inner : environment.source().blocks[body].ops) {
    VarSet outputs;
    forEachVar(inner.outputs, [&](const legacy::Var& var) { outputs.insert(&var); });
    forEachVar(inner.inputs, [&](const legacy::Var& var) {
      if (outputs.contains(&var)) {
        updatedInPlace.insert(&var);
      }
    });
  }
  std::vector<const legacy::Var*> vars;
  for (const legacy::Var* var : op.source().input("X")) {
    if (var != nullptr && var->kind == legacy::VarKind::Dense && !op.writtenBefore(2, 0) &&
        !updatedInPlace.contains(var) && usage.isWritten(*var, {.begin = usage.spanOf(op.source()).begin})) {
      vars.push_back(var);
    }
  }
  return vars;
}

/// The gradient of one of the loop's inputs.
struct InputGradient {
  /// What a turn of the gradient block computes.
  const legacy::Var* inner;
  const legacy::Var* outer;
  /// The loop overwrote the input, so each turn hands this on to the one before. Any other is summed over the turns.
  bool isHandedOn;
  size_t position;
};

/// The gradient that comes in for a variable. Zeros if nothing has computed it.
Tensor incoming(Lowering& op, const legacy::Var& gradient) {
  Environment& environment = op.environment();
  if (environment.isBound(gradient) || gradient.kind == legacy::VarKind::TensorArray) {
    return environment.read(gradient);
  }
  const Tensor primal = environment.primalOf(gradient, op.source().block);
  return primal ? control::zerosLike(op.flow(), primal) : Tensor();
}

}  // namespace

void while_op(Lowering& op) {
  Environment& environment = op.environment();
  const int body = op.takeBody();
  const legacy::Var& condition = onlyVar(op.source().input("Condition"), "Condition");
  const Tensor first = op.input("Condition");
  op.boundElsewhere("Out");
  op.boundElsewhere("StepScopes");
  const bool hasGradient = control::startTape(op.flow(), op.source().output("StepScopes"));
  const auto remembered = hasGradient ? rememberedInputs(op, body) : std::vector<const legacy::Var*>();

  control::Loop loop(op.flow(), op.source());
  loop.carryOuterWrites();
  const size_t turns = hasGradient ? loop.carry(op.builder().full({1}, 0, DType::I64)) : 0;
  std::vector<Scope::Change> kept;
  const Tensors results = loop.emit(first, [&](Tensors& carried) {
    kept.clear();
    for (const legacy::Var* var : remembered) {
      if (environment.isBound(*var)) {
        kept.push_back({var, environment.scope().at(*var)});
      }
    }
    op.translation().lowerBlock(body);
    if (hasGradient) {
      carried[turns] = carried[turns] + 1;
    }
    return environment.read(condition);
  });
  if (hasGradient) {
    std::ranges::copy_if(loop.changes(), std::back_inserter(kept), [&](const Scope::Change& change) {
      return op.flow().usage.isInside(*change.var, op.source());
    });
    const legacy::Var& scopes = *op.source().output("StepScopes")[0];
    control::record(op.flow(), scopes, loop.emitted(), 0, std::move(kept));
    // What is left of the scopes is their number.
    environment.scope().bind(scopes, {Binding::State::Value, &results[turns].value(), &op.source()});
  }
}

void while_grad(Lowering& op) {
  Environment& environment = op.environment();
  const legacy::Program& program = environment.source();
  const int body = op.takeBody();
  const auto inputs = op.source().input("X");
  const auto outputs = op.source().output("X@GRAD");
  const auto outerIncoming = op.source().input("Out@GRAD");
  const Strings innerNames = op.attr("original_output_grad").asStrings();
  refuseIf(outputs.size() != inputs.size() || innerNames.size() != outerIncoming.size(),
           "its lists of gradients do not match those of its inputs and outputs");
  op.boundElsewhere("X@GRAD");
  control::Playback playback(op.flow(), onlyVar(op.source().input("StepScopes"), "StepScopes"));

  // Writes to these stay in a turn's own scope.
  VarSet local;
  for (const Scope::Change& change : playback.kept()) {
    local.insert(change.var);
  }
  std::vector<const legacy::Var*> innerIncoming;
  Tensors given;
  for (size_t i = 0; i < innerNames.size(); ++i) {
    innerIncoming.push_back(program.findVar(body, innerNames[i]));
    local.insert(innerIncoming.back());
    given.push_back(outerIncoming[i] == nullptr ? Tensor() : incoming(op, *outerIncoming[i]));
  }

  control::Loop loop(op.flow(), op.source());
  std::vector<InputGradient> gradients;
  std::unordered_map<size_t, size_t> carriedIncoming;
  for (size_t i = 0; i < inputs.size(); ++i) {
    if (inputs[i] == nullptr || outputs[i] == nullptr) {
      continue;
    }
    const legacy::Var* inner = program.findVar(body, std::string(inputs[i]->name) + "@GRAD");
    refuseIf(inner == nullptr, "its block has no gradient of {}", quoted(inputs[i]->name));
    local.insert(inner);
    const bool isArray = inputs[i]->kind == legacy::VarKind::TensorArray;
    const size_t index = std::ranges::find(innerIncoming, inner) - innerIncoming.begin();
    const bool isHandedOn = index < innerIncoming.size() && given[index];
    refuseIf(isHandedOn && !isArray && (op.writtenBefore(2, 0) || outerIncoming[index] != outputs[i]),
             "the loop overwrites {}, and the Paddle that wrote it has no defined gradient for that in this form",
             quoted(inputs[i]->name));
    Tensor initial = isHandedOn ? given[index] : Tensor();
    if (isArray) {
      initial = control::copyArray(op.flow(), initial ? initial : environment.read(*outputs[i]), outputs[i]);
    } else if (!isHandedOn) {
      initial = control::zerosLike(op.flow(), environment.read(*inputs[i]));
    }
    gradients.push_back({inner, outputs[i], isHandedOn, loop.carry(initial)});
    if (isHandedOn) {
      carriedIncoming.emplace(index, gradients.back().position);
    }
  }
  loop.carryOuterWrites(local);

  const Tensors results = loop.emitCounted(op.input("StepScopes"), [&](Tensor /*turn*/, Tensors& carried) {
    playback.begin();
    for (const InputGradient& gradient : gradients) {
      environment.scope().bind(*gradient.inner, {});
    }
    for (size_t i = 0; i < given.size(); ++i) {
      const auto found = carriedIncoming.find(i);
      const Tensor tensor = found == carriedIncoming.end() ? given[i] : carried[found->second];
      if (innerIncoming[i] != nullptr && tensor) {
        environment.scope().bind(*innerIncoming[i], {Binding::State::Value, &tensor.value(), &op.source()});
      }
    }
    op.translation().lowerBlock(body);
    for (const InputGradient& gradient : gradients) {
      if (!environment.isBound(*gradient.inner)) {
        continue;
      }
      Tensor& total = carried[gradient.position];
      const Tensor share = environment.read(*gradient.inner);
      refuseIf(share.type().kind == Type::Kind::Rows, "the gradient {} is sparse", quoted(gradient.inner->name));
      if (gradient.isHandedOn) {
        total = share;
      } else {
        total = control::isArray(share) ? control::sumOfArrays(op.flow(), {total, share}) : total + share;
      }
    }
  });
  playback.end(loop.emitted().regions[0]);
  for (const InputGradient& gradient : gradients) {
    environment.write(*gradient.outer, results[gradient.position], op.source());
  }
}

}  // namespace pirbridge::rewrites
