#pragma once

// A PIR op has no role, so what only training runs is known by what it is and by what it reads.

#include <unordered_set>
#include <vector>

#include "compat/signature.h"
#include "translator/pir/program.h"

namespace pirbridge::pir {

/// Whether the op belongs to a backward pass by its kind, whatever it reads.
bool isGradient(const Op& op);
/// The first such op; null in an inference program.
const Op* firstGradient(const Program& program);

/// Whether the op brings in a tensor that the weights hold: a parameter, or the persistable `data` that Paddle 3 makes
/// of an accumulator or a global variable.
bool isSaved(const Op& op);
/// Whether it brings in a tensor that the user feeds.
bool isInput(const Op& op);
/// Whether it brings in a tensor of any kind by name.
bool isSource(const Op& op);
/// The name of that tensor, or of a fetch's output.
const std::string& nameIn(const Op& op);

bool hasOutputs(const Program& program);

/// The gradient ops, the optimizers, and all that is computed from their results.
class TrainingPart {
 public:
  explicit TrainingPart(const Program& program);

  /// A branch or loop belongs to it only if its condition does.
  bool holds(const Op& op) const;
  /// Whether it changes a persistable tensor once the gradients have begun, as optimizers, schedules and averages do.
  /// What reads that tensor later is not part of training.
  bool updatesState(const Op& op) const { return updates_.contains(&op) && op.signature->op->overwrites; }

 private:
  void trace(const Block& block);
  void traceRegions(const Op& op);
  bool holds(const Value* value) const { return value != nullptr && held_[value->id]; }
  bool isState(const Value* value) const { return value != nullptr && state_[value->id]; }

  bool isPastForward_ = false;
  std::unordered_set<const Op*> updates_;
  // By Value::id.
  std::vector<bool> held_;
  std::vector<bool> state_;
};

}  // namespace pirbridge::pir
