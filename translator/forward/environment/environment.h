#pragma once

#include <vector>

#include "translator/build/builder.h"
#include "translator/forward/environment/diagnostics.h"
#include "translator/forward/environment/open_ranks.h"
#include "translator/forward/environment/scope.h"
#include "translator/forward/environment/shared_memory.h"

namespace pirbridge {

/// Knows what each legacy variable stands for while a program is translated, and reads and writes the variables.
///
/// A persistable variable is *state*: the memory of its parameter op. It is written in place, at once, in whatever
/// region the writing op stands, and so no region yields it. Every other variable is just a name for a value.
class Environment {
 public:
  /// `isCut` says that only the part of the program between the user's feeds and fetches is translated.
  Environment(const legacy::Program& source, Builder& builder, Diagnostics diagnostics, bool isCut);

  const legacy::Program& source() const { return source_; }
  Builder& builder() const { return builder_; }
  Scope& scope() { return scope_; }
  Diagnostics& diagnostics() { return diagnostics_; }
  OpenRanks& openRanks() { return openRanks_; }
  SharedMemory& sharedMemory() { return sharedMemory_; }

  /// Makes the variable an input, unless it is one already. Call it before any op is lowered.
  void declareFeed(const legacy::Var& var);
  /// Makes what a reader gives an input. In a program with feed ops, it becomes one only if it is used.
  void declareRead(const legacy::Var& var);
  /// Whether the program names its inputs, as a model that was exported for inference does.
  bool hasFeeds() const { return hasFeeds_; }
  /// The inputs' `data` ops, which go before everything else.
  std::vector<pir::Op*> inputs() const;
  const std::vector<const legacy::Var*>& inputVars() const { return inputVars_; }

  /// A startup program has no state: it only computes the first values of the persistable variables.
  void markAsStartup() { isStartup_ = true; }
  bool isStartup() const { return isStartup_; }

  bool isState(const legacy::Var& var) const;
  /// Whether the variable has a value at this point.
  bool isBound(const legacy::Var& var) const { return scope_.at(var).state == Binding::State::Value; }
  /// Whether reading the variable at this point would make it an input.
  bool canBeInput(const legacy::Var& var) const;
  /// The variable's value. In a program without feed ops, one that nothing has written becomes an input.
  Tensor read(const legacy::Var& var, bool shapeSuffices = false);
  /// The value of the variable whose gradient this one is by its name, as a block sees it. Absent if it has none.
  Tensor primalOf(const legacy::Var& gradient, int block);
  void write(const legacy::Var& var, Tensor tensor, const legacy::Op& writer);

 private:
  Tensor declareInput(const legacy::Var& var);
  void writeAlone(const legacy::Var& var, Tensor tensor, const legacy::Op& writer);
  void writeState(const legacy::Var& var, Tensor tensor, const legacy::Op& writer);
  void checkDeclaration(const legacy::Var& var, const Type& type, const legacy::Op& writer);

  const legacy::Program& source_;
  Builder& builder_;
  Scope scope_;
  Diagnostics diagnostics_;
  OpenRanks openRanks_;
  SharedMemory sharedMemory_;
  pir::Block inputs_;
  /// The variable of each op in `inputs_`.
  std::vector<const legacy::Var*> inputVars_;
  // By Var::id.
  std::vector<bool> fed_;
  std::vector<bool> comesFromReader_;
  bool isCut_;
  bool hasFeeds_ = false;
  bool isStartup_ = false;
};

}  // namespace pirbridge
