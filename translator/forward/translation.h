#pragma once

#include <memory>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "translator/build/builder.h"
#include "translator/forward/declared.h"
#include "translator/forward/forward.h"
#include "translator/forward/scope.h"

namespace pirbridge {

namespace control {
struct Flow;
}

/// One pass over a legacy program for one target: it walks the blocks, and knows what each variable stands for.
///
/// A persistable variable is *state*: the memory of its parameter op. It is written in place, at once, in whatever
/// region the writing op stands, and so no region yields it. Every other variable is just a name for a value.
class Translation {
 public:
  Translation(const legacy::Program& source, const compat::Table& table, const ForwardOptions& options,
              std::optional<Release> target, ForwardResult& result);
  ~Translation();

  void run();

  const legacy::Program& source() const { return source_; }
  const ForwardOptions& options() const { return options_; }
  const compat::Table& table() const { return builder_.table(); }
  Builder& builder() { return builder_; }
  Scope& scope() { return scope_; }
  /// Made when the first branch, loop or array needs it.
  control::Flow& flow();

  /// Lowers a block's ops into the builder's current block. An op that is refused is reported, and the rest go on.
  void lowerBlock(int index);
  void lowerOp(const legacy::Op& op);
  /// Makes lowerBlock pass over an op, once, that an earlier op's rewrite has dealt with.
  void absorb(const legacy::Op& op) { absorbed_.insert(&op); }

  /// Whether the program names its inputs, as a model that was exported for inference does.
  bool hasFeeds() const { return hasFeeds_; }
  bool isState(const legacy::Var& var) const;
  /// Whether the variable has a value by now.
  bool isBound(const legacy::Var& var) const;
  /// Whether reading the variable now would make it an input.
  bool canBeInput(const legacy::Var& var) const;
  /// The variable's value. In a program without feed ops, one that nothing has written becomes an input.
  Tensor read(const legacy::Var& var, bool shapeSuffices = false);
  void write(const legacy::Var& var, Tensor tensor, const legacy::Op& writer);
  /// Makes the variable's present value an output of the program.
  void addOutput(const legacy::Var& var, int64_t column);
  /// The op that a gradient op differentiates. Refuses if the program does not hold it.
  const legacy::Op& forwardOf(const legacy::Op& gradient, std::string_view forwardType);

  void report(Diagnostic::Severity severity, const legacy::Op* op, std::string message, std::string_view variable = {});
  bool failed() const { return errorCount_ > 0; }
  /// What is not as declared, unless that is an error.
  const std::vector<Contradiction>& contradictions() const { return contradictions_; }

  struct Mark {
    size_t diagnostics;
    size_t contradictions;
  };
  /// For a trial lowering, as of a loop body whose types have not settled: forgets what was reported since the mark.
  Mark diagnosticMark() const { return {result_.diagnostics.size(), contradictions_.size()}; }
  void discardDiagnostics(Mark mark);

 private:
  struct Output {
    int64_t column;
    const legacy::Var* var;
    Tensor tensor;
  };

  // The program's inputs, parameters and outputs: in interface.cc.
  bool createsState() const;
  /// `needed` is by Var::id; empty for all.
  void declareParameters(const std::vector<bool>& needed);
  Tensor declareInput(const legacy::Var& var);
  void declareOutputs();
  void setParameters();
  void assemble();

  void writeState(const legacy::Var& var, Tensor tensor, const legacy::Op& writer);
  void recover(const legacy::Op& op);
  void checkDeclaration(const legacy::Var& var, const Type& type, const legacy::Op& writer);

  const legacy::Program& source_;
  const ForwardOptions& options_;
  ForwardResult& result_;
  Builder builder_;
  Scope scope_;
  std::unique_ptr<control::Flow> flow_;
  // These go before everything else.
  pir::Block inputs_;
  pir::Block parameters_;
  std::vector<Output> outputs_;
  /// Values of the declared types, in place of the results of refused ops.
  pir::Block standIns_;
  std::unordered_set<const legacy::Op*> absorbed_;
  /// By Var::id.
  std::vector<bool> fed_;
  /// By Var::id: the ops that write it. Filled when a gradient first asks.
  std::vector<std::vector<const legacy::Op*>> writers_;
  bool hasFeeds_ = false;
  /// It reads no state, and is there to create some.
  bool isStartup_ = false;
  size_t errorCount_ = 0;
  std::vector<Contradiction> contradictions_;
  /// How many more ops may be lowered. Blocks that hold each other would never end.
  size_t budget_ = 0;
  int depth_ = 0;
};

}  // namespace pirbridge
