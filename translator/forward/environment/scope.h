#pragma once

#include <cstdint>
#include <vector>

#include "translator/legacy/program.h"
#include "translator/pir/program.h"

namespace pirbridge {

/// What a legacy variable stands for at one point of the program.
struct Binding {
  enum class State : uint8_t {
    Unset,
    Value,
    /// It records only the shape of `value`, as XShape does, and only a gradient may read it.
    ShapeOnly,
    /// `writer` has it as an output, but nothing computes it.
    Dropped,
  };

  State state = State::Unset;
  pir::Value* value = nullptr;
  const legacy::Op* writer = nullptr;
};

/// Binds legacy variables, which ops overwrite freely, to PIR values, which never change.
class Scope {
 public:
  struct Change {
    const legacy::Var* var;
    Binding binding;
  };

  explicit Scope(size_t varCount) : bindings_(varCount) {}

  const Binding& at(const legacy::Var& var) const { return bindings_[var.id]; }
  void bind(const legacy::Var& var, Binding binding);
  /// Binds an input or parameter, which is there from the program's start whichever region first reads it.
  void bindFromStart(const legacy::Var& var, Binding binding);

  /// Call before lowering a region.
  size_t enter();
  /// Undoes what was bound since enter(). Gives each such variable's last binding, in the order of first writes.
  std::vector<Change> leave(size_t mark);
  /// How many regions have been entered and not left.
  int depth() const { return depth_; }
  /// After a refusal that cut regions short.
  void abandonTo(int depth) { depth_ = depth; }

 private:
  std::vector<Binding> bindings_;
  /// The earlier binding of each variable that was bound inside a region.
  std::vector<Change> undo_;
  /// By Var::id, and all false except inside leave().
  std::vector<bool> isSeen_;
  int depth_ = 0;
};

}  // namespace pirbridge
