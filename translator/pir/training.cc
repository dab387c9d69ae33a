#include "translator/pir/training.h"

#include <algorithm>

namespace pirbridge::pir {

bool isGradient(const Op& op) {
  const compat::PirOp& facts = *op.signature->op;
  // A forward pass counts the rows of its sequences with the gradient of sequence_expand, on integers.
  return facts.has(compat::Trait::Gradient) &&
         (facts.variadic || op.results.empty() || !isInteger(op.results.front()->type.dtype));
}

const Op* firstGradient(const Program& program) {
  const Op* first = nullptr;
  walk(program.top, [&](const Op& op) { first = first == nullptr && isGradient(op) ? &op : first; });
  return first;
}

bool isSource(const Op& op) { return op.name() == "builtin.parameter" || op.name() == "data" || op.name() == "feed"; }

// An RNN's dropout state is a parameter that is not saved.
bool isSaved(const Op& op) { return isSource(op) && op.name() != "feed" && op.results.front()->persistable; }
bool isInput(const Op& op) { return isSource(op) && op.name() != "builtin.parameter" && !isSaved(op); }

const std::string& nameIn(const Op& op) {
  return op.attr(op.name() == "builtin.parameter" ? "parameter_name" : "name").asString();
}

bool hasOutputs(const Program& program) {
  return std::ranges::any_of(program.top.ops, [](const Op* op) { return op->name() == "fetch"; });
}

TrainingPart::TrainingPart(const Program& program) : held_(program.valueCount()), state_(program.valueCount()) {
  trace(program.top);
}

bool TrainingPart::holds(const Op& op) const {
  if (!op.regions.empty()) {
    return !op.operands.empty() && holds(op.operands.front());
  }
  return isGradient(op) || op.signature->op->has(compat::Trait::Optimizer) ||
         std::ranges::any_of(op.operands, [&](const Value* operand) { return holds(operand); });
}

void TrainingPart::trace(const Block& block) {
  for (const Op* op : block.ops) {
    const bool isHeld = holds(*op);
    isPastForward_ = isPastForward_ || isHeld;
    for (const Value* result : op->results) {
      held_[result->id] = isHeld;
      state_[result->id] = isSaved(*op);
    }
    for (const compat::InPlace& pair : op->signature->inPlace) {
      if (op->signature->op->overwrites && isState(op->operands[pair.operand])) {
        held_[op->results[pair.result]->id] = false;
        state_[op->results[pair.result]->id] = true;
        if (isPastForward_) {
          updates_.insert(op);
        }
      }
    }
    traceRegions(*op);
  }
}

void TrainingPart::traceRegions(const Op& op) {
  const size_t first = firstPassed(op);
  const auto passOn = [&](const Op* from, const auto& values) {
    for (size_t index = 0; from != nullptr && index < values.size() && first + index < from->operands.size(); ++index) {
      held_[values[index]->id] = holds(values[index]) || holds(from->operands[first + index]);
    }
  };
  for (const Block& region : op.regions) {
    passOn(&op, region.arguments);
    trace(region);
    passOn(yieldOf(region), op.results);
  }
}

}  // namespace pirbridge::pir
