#pragma once

#include <memory>
#include <string>
#include <unordered_set>
#include <vector>

#include "translator/forward/environment/environment.h"
#include "translator/forward/forward.h"

namespace pirbridge {

namespace control {
struct Flow;
}

/// One pass over a legacy program: it walks the blocks, lowers each op, and gives the result its parameters and
/// outputs.
class Translation {
 public:
  Translation(const legacy::Program& source, const compat::Table& table, const ForwardOptions& options,
              ForwardResult& result);
  ~Translation();

  void run();

  const legacy::Program& source() const { return source_; }
  const ForwardOptions& options() const { return options_; }
  const compat::Table& table() const { return builder_.table(); }
  Builder& builder() { return builder_; }
  Environment& environment() { return environment_; }
  /// Made when the first branch, loop or array needs it.
  control::Flow& flow();

  /// As Lowering::writtenBefore().
  bool writtenBefore(int64_t series, const legacy::Op& op);

  /// Lowers a block's ops into the builder's current block. An op that is refused is reported, and the rest go on.
  void lowerBlock(int index);
  void lowerOp(const legacy::Op& op);
  /// Makes lowerBlock skip an op, once, that an earlier op's rewrite has dealt with.
  void absorb(const legacy::Op& op) { absorbed_.insert(&op); }

  /// Makes the variable's present value an output of the program.
  void addOutput(const legacy::Var& var, int64_t column);
  /// The op that a gradient op differentiates. Refuses if the program does not hold it.
  const legacy::Op& forwardOf(const legacy::Op& gradient, std::string_view forwardType);

 private:
  struct Output {
    int64_t column;
    const legacy::Var* var;
    Tensor tensor;
  };

  // The program's parameters and outputs: in interface.cc.
  bool createsState() const;
  /// `needed` is by Var::id; empty for all.
  void declareParameters(const std::vector<bool>& needed);
  void declareOutputs();
  void setParameters();
  void assemble();

  void recover(const legacy::Op& op);
  bool failed() { return environment_.diagnostics().failed(); }

  const legacy::Program& source_;
  const ForwardOptions& options_;
  ForwardResult& result_;
  Builder builder_;
  Environment environment_;
  std::unique_ptr<control::Flow> flow_;
  /// These go right after the inputs.
  pir::Block parameters_;
  std::vector<Output> outputs_;
  /// Values of the declared types, in place of the results of refused ops.
  pir::Block standIns_;
  std::unordered_set<const legacy::Op*> absorbed_;
  /// By Var::id: the ops that write it. Filled when a gradient first asks.
  std::vector<std::vector<const legacy::Op*>> writers_;
  /// How many ops may be lowered. Blocks that hold each other would never end.
  size_t budget_ = 0;
  size_t lowered_ = 0;
  int depth_ = 0;
};

}  // namespace pirbridge
