#pragma once

// A legacy gradient block runs in the scope that its forward block left behind, and reads any variable there. In PIR
// the forward region pushes those values on a stack, and the gradient region pops them.

#include <vector>

#include "translator/forward/environment/scope.h"

namespace pirbridge::control {

struct Flow;

/// What one run of a forward region leaves behind.
struct Tape {
  pir::Op* stack = nullptr;
  /// The `if` or `while`, and which of its regions.
  pir::Op* owner = nullptr;
  size_t region = 0;
  std::vector<Scope::Change> kept = {};
  /// What playBack has added to that region.
  std::vector<pir::Op*> added = {};
};

/// Whether a gradient op reads the variable that holds a forward op's scopes. If so, it prepares that variable's tape.
/// Call it before the forward op is emitted.
bool startTape(Flow& flow, std::span<const legacy::Var* const> scopes);
void record(Flow& flow, const legacy::Var& scopes, pir::Op& owner, size_t region, std::vector<Scope::Change> kept);

/// Whether the op stands in a gradient block, and so gets the values of its forward op from a stack.
bool readsTape(const legacy::Program& program, const legacy::Op& op);

/// Brings a forward region's variables back in a gradient region.
class Playback {
 public:
  Playback(Flow& flow, const legacy::Var& scopes);

  const std::vector<Scope::Change>& kept() const { return tape_.kept; }
  /// Binds all the variables, at the start of the region.
  void begin();
  /// When the region is whole: has the forward region push the values that this one has turned out to use.
  void end(pir::Block& region);

 private:
  struct Entry {
    pir::Value* forward;
    /// The forward value's sequence lengths travel in its place.
    bool isLengths = false;
  };

  pir::Value* pop(Entry entry, Type type);

  Flow& flow_;
  Tape& tape_;
  pir::Op* pop_ = nullptr;
  /// One for each of its results.
  std::vector<Entry> entries_;
  /// The ops that give popped values their LoD again.
  std::vector<pir::Op*> restorers_;
};

}  // namespace pirbridge::control
