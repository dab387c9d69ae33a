#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "translator/build/builder.h"
#include "translator/passes/decomposing.h"
#include "translator/passes/fit.h"

namespace pirbridge {

/// One walk over a program, in which ops stay or give way to others. The new ops are visited too, before later ones.
class Pass {
 public:
  explicit Pass(Fitting& fitting);
  Pass(const Pass&) = delete;
  Pass& operator=(const Pass&) = delete;
  virtual ~Pass() = default;

  void run();

 protected:
  /// A quick test; the other ops stay as they are.
  virtual bool concerns(pir::Op& op) = 0;
  /// Gives whether the op stays. It may refuse.
  virtual bool rewrite(pir::Op& op) = 0;

  /// Runs `emit`, which may use builder() and replace(), and puts the ops that it emits before the present one.
  void insert(const std::function<void()>& emit);
  /// Makes the readers of the op's results read these. A result that has none here must have no reader.
  void replace(const pir::Op& op, const Tensors& results);
  /// Whether a row applies to the ops that come from one to which it was applied.
  enum class Again : uint8_t { Never, ForOtherOps };
  /// Applies the decomposition of a row of the table.
  Decomposed decompose(pir::Op& op, const compat::Function& decomposition, int row, Again again = Again::Never);
  /// Gives what `change` gives. If it or one of the ops that it emits refuses, so does this, and all is as before.
  bool tryOut(pir::Op& op, const std::function<bool()>& change);
  /// The warning is given when the walk ends, unless its op has been taken back.
  void warn(const pir::Op& op, std::string message) { warnings_.emplace_back(&op, std::move(message)); }

  Fitting& fitting() const { return fitting_; }
  const Targets& targets() const { return fitting_.targets; }
  Builder& builder() { return builder_; }
  /// For a pass that asks who reads a value or where it comes from; call it before run().
  void trackValues();
  const Provenance& provenance() const { return facts_.provenance; }
  ValueFacts& facts() { return facts_; }

 private:
  void visitAll(pir::Block& block);
  void visit(pir::Op& op, pir::Block& block);
  void followReplacements(pir::Op& op);

  Fitting& fitting_;
  Builder builder_;
  ValueFacts facts_;
  bool tracksValues_ = false;
  /// The op that is being rewritten, and the block that it goes to.
  pir::Op* present_ = nullptr;
  pir::Block* output_ = nullptr;
  struct Applied {
    int row = 0;
    /// Null if the row applies to no op again.
    const compat::PirOp* op = nullptr;
    bool operator==(const Applied&) const = default;
  };
  /// The rows that were applied to the present op, and to those that it comes from.
  std::vector<Applied> applied_;
  /// For the observer: all rows that have changed something.
  std::vector<int> usedRows_;
  std::vector<std::pair<const pir::Op*, std::string>> warnings_;
  bool isTrying_ = false;
  /// The values from this Value::id on are those of the ops that are being inserted.
  size_t firstNewValue_ = 0;
  bool hasReplaced_ = false;
};

}  // namespace pirbridge
