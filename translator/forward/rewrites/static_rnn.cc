// StaticRNN: a block that runs once for each slice of its inputs along their first axis.

#include <algorithm>

#include "translator/forward/control/arrays.h"
#include "translator/forward/control/loop.h"
#include "translator/forward/lowering.h"
#include "translator/forward/translation.h"

namespace pirbridge::rewrites {
namespace {

using Vars = std::vector<const legacy::Var*>;

/// What the step block calls by these names. Null for a name that it does not have.
Vars innerVars(Lowering& op, int body, const Strings& names, std::string_view suffix = "") {
  Vars vars;
  vars.reserve(names.size());
  for (const std::string& name : names) {
    vars.push_back(op.environment().source().findVar(body, name + std::string(suffix)));
  }
  return vars;
}

Strings namesOf(std::span<const legacy::Var* const> vars) {
  Strings names;
  names.reserve(vars.size());
  for (const legacy::Var* var : vars) {
    names.emplace_back(var == nullptr ? "" : var->name);
  }
  return names;
}

Strings stateNames(Lowering& op, std::string_view attribute) {
  const Attribute names = op.attr(attribute);
  // Files older than `has_states` always had them.
  const bool hasStates = op.flag("has_states") || !op.hasAttr("has_states");
  Strings strings = hasStates ? names.asStrings() : Strings();
  refuseIf(hasStates && strings.size() != op.source().input("initial_states").size(),
           "its {} do not match its initial states", attribute);
  return strings;
}

void bindInner(Lowering& op, const legacy::Var* var, Tensor tensor) {
  if (var != nullptr && tensor) {
    refuseIf(op.environment().isState(*var), "its block has no variable of its own for {}", quoted(var->name));
    op.environment().scope().bind(*var, {Binding::State::Value, &tensor.value(), &op.source()});
  }
}

Tensor innerValue(Lowering& op, const legacy::Var* var) {
  return var != nullptr && op.environment().isBound(*var) ? op.environment().read(*var) : Tensor();
}

/// The steps of a recurrent op, or of its gradient.
class Steps {
 public:
  Steps(Tensor sequence, bool runsBackward)
      : count_(sequence.dim(0)), runsBackward_(runsBackward), turns_(slice(shapeOf(sequence), 0, 0, 1)) {}

  Tensor turns() const { return turns_; }

  Tensor sliceOf(Tensor sequence, Tensor turn) const {
    expect(mayEqual(sequence.dim(0), count_), "its sequences have {} and {} steps", count_, sequence.dim(0));
    return element(sequence, 0, Extent(runsBackward_ ? turns_ - turn - 1 : turn));
  }

  /// The sequence whose slices were collected turn by turn.
  Tensor sequenceOf(Tensor array) const {
    const Tensor sequence = control::stacked(array, 0);
    sequence.value().type.dims.at(0) = count_;
    return runsBackward_ ? flip(sequence, {0}) : sequence;
  }

 private:
  int64_t count_;
  bool runsBackward_;
  Tensor turns_;
};

std::unordered_set<const legacy::Var*> unionOf(std::initializer_list<Vars> lists) {
  std::unordered_set<const legacy::Var*> vars;
  for (const Vars& list : lists) {
    vars.insert(list.begin(), list.end());
  }
  return vars;
}

/// Makes the loop carry each tensor, and gives the position of the first.
size_t carryAll(control::Loop& loop, const Tensors& tensors) {
  size_t end = 0;
  for (const Tensor& tensor : tensors) {
    end = loop.carry(tensor) + 1;
  }
  return end - tensors.size();
}

Tensors zerosLikeAll(Lowering& op, const Tensors& tensors) {
  Tensors zeros;
  zeros.reserve(tensors.size());
  for (const Tensor& tensor : tensors) {
    zeros.push_back(control::zerosLike(op.flow(), tensor));
  }
  return zeros;
}

}  // namespace

void recurrent(Lowering& op) {
  const int body = op.takeBody();
  const Tensors sequences = op.inputs("inputs");
  Tensors initial = op.inputs("initial_states");
  const Vars slices = innerVars(op, body, namesOf(op.source().input("inputs")));
  const Vars outputs = innerVars(op, body, namesOf(op.source().output("outputs")));
  const Vars before = innerVars(op, body, stateNames(op, "ex_states"));
  const Vars after = innerVars(op, body, stateNames(op, "states"));
  initial.resize(before.size());
  refuseIf(sequences.empty(), "it has no inputs");
  op.boundElsewhere("step_scopes");
  const bool hasGradient = control::startTape(op.flow(), op.source().output("step_scopes"));

  const Steps steps(sequences[0], op.flag("reverse"));
  control::Loop loop(op.flow(), op.source());
  const size_t states = carryAll(loop, initial);
  const size_t arrays = carryAll(loop, Tensors(outputs.size()));
  const auto own = unionOf({slices, outputs, before, after});
  loop.carryOuterWrites(own);
  const Tensors results = loop.emitCounted(steps.turns(), [&](Tensor turn, Tensors& carried) {
    for (size_t i = 0; i < slices.size(); ++i) {
      bindInner(op, slices[i], steps.sliceOf(sequences[i], turn));
    }
    for (size_t i = 0; i < before.size(); ++i) {
      bindInner(op, before[i], carried[states + i]);
    }
    op.translation().lowerBlock(body);
    for (size_t i = 0; i < after.size(); ++i) {
      carried[states + i] = innerValue(op, after[i]);
      refuseIf(!carried[states + i], "its block does not compute state {}", i);
    }
    for (size_t i = 0; i < outputs.size(); ++i) {
      if (const Tensor output = innerValue(op, outputs[i])) {
        carried[arrays + i] = control::collected(op.flow(), carried[arrays + i], turn, output);
      }
    }
  });
  Tensors stacked(outputs.size());
  for (size_t i = 0; i < outputs.size(); ++i) {
    stacked[i] = control::isArray(results[arrays + i]) ? steps.sequenceOf(results[arrays + i]) : Tensor();
  }
  op.outputs("outputs", stacked);
  if (hasGradient) {
    std::vector<Scope::Change> kept = loop.changes();
    std::erase_if(kept, [&](const Scope::Change& change) {
      return !own.contains(change.var) && !op.flow().usage.isInside(*change.var, op.source());
    });
    control::record(op.flow(), *op.source().output("step_scopes")[0], loop.emitted(), 0, std::move(kept));
  }
}

void recurrent_grad(Lowering& op) {
  Environment& environment = op.environment();
  const int body = op.takeBody();
  const Tensors sequences = op.inputs("inputs");
  Tensors initial = op.inputs("initial_states");
  const auto outerIncoming = op.source().input("outputs@GRAD");
  const Vars incoming = innerVars(op, body, namesOf(outerIncoming));
  const Vars ofSlices = innerVars(op, body, namesOf(op.source().input("inputs")), "@GRAD");
  const Vars ofParameters = innerVars(op, body, namesOf(op.source().input("parameters")), "@GRAD");
  const Vars ofBefore = innerVars(op, body, stateNames(op, "ex_states"), "@GRAD");
  const Vars ofAfter = innerVars(op, body, stateNames(op, "states"), "@GRAD");
  initial.resize(ofBefore.size());
  refuseIf(sequences.empty(), "it has no inputs");
  control::Playback playback(op.flow(), control::onlyVar(op.source().input("step_scopes"), "step_scopes"));

  Tensors given;
  for (const legacy::Var* var : outerIncoming) {
    refuseIf(var != nullptr && std::ranges::count(ofAfter, incoming[given.size()]) > 0,
             "one variable is both a state and an output");
    given.push_back(control::valueOf(op.flow(), var));
  }
  const Steps steps(sequences[0], !op.flag("reverse"));
  control::Loop loop(op.flow(), op.source());
  const size_t states = carryAll(loop, zerosLikeAll(op, initial));
  const size_t arrays = carryAll(loop, Tensors(ofSlices.size()));
  const size_t totals = carryAll(loop, zerosLikeAll(op, op.inputs("parameters")));
  const auto own = unionOf({incoming, ofSlices, ofParameters, ofBefore, ofAfter});
  loop.carryOuterWrites(own);
  const Tensors results = loop.emitCounted(steps.turns(), [&](Tensor turn, Tensors& carried) {
    playback.begin();
    for (const legacy::Var* var : own) {
      if (var != nullptr && !environment.isState(*var)) {
        environment.scope().bind(*var, {});
      }
    }
    for (size_t i = 0; i < incoming.size(); ++i) {
      bindInner(op, incoming[i], given[i] ? steps.sliceOf(given[i], turn) : Tensor());
    }
    for (size_t i = 0; i < ofAfter.size(); ++i) {
      bindInner(op, ofAfter[i], carried[states + i]);
    }
    op.translation().lowerBlock(body);
    for (size_t i = 0; i < ofBefore.size(); ++i) {
      const Tensor gradient = innerValue(op, ofBefore[i]);
      carried[states + i] = gradient ? gradient : control::zerosLike(op.flow(), carried[states + i]);
    }
    for (size_t i = 0; i < ofSlices.size(); ++i) {
      if (const Tensor gradient = innerValue(op, ofSlices[i]); gradient && op.hasOutput("inputs@GRAD", i)) {
        carried[arrays + i] = control::collected(op.flow(), carried[arrays + i], turn, gradient);
      }
    }
    for (size_t i = 0; i < ofParameters.size(); ++i) {
      if (const Tensor gradient = innerValue(op, ofParameters[i])) {
        refuseIf(gradient.type().kind != Type::Kind::Dense, "the gradient {} is sparse", quoted(ofParameters[i]->name));
        carried[totals + i] = carried[totals + i] + gradient;
      }
    }
  });
  playback.end(loop.emitted().regions[0]);

  Tensors ofSequences;
  for (size_t i = 0; i < sequences.size(); ++i) {
    const Tensor array = results[arrays + i];
    ofSequences.push_back(control::isArray(array) ? steps.sequenceOf(array) : fullLike(sequences[i], 0));
  }
  const auto part = [&](size_t first, size_t count) {
    const auto tensors = std::span(results).subspan(first, count);
    return Tensors(tensors.begin(), tensors.end());
  };
  op.outputs("inputs@GRAD", ofSequences);
  op.outputs("initial_states@GRAD", part(states, initial.size()));
  op.outputs("parameters@GRAD", part(totals, ofParameters.size()));
}

void rnn_memory_helper_grad(Lowering& op) {
  const auto incoming = op.source().input("Out@GRAD");
  const Tensor gradient = innerValue(op, incoming.empty() ? nullptr : incoming[0]);
  op.output("X@GRAD", gradient ? gradient : fullLike(op.input("X"), 0));
}

}  // namespace pirbridge::rewrites
