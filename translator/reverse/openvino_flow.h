#pragma once

// What makes a loop reliable in OpenVINO. It infers the body from the shapes and constants that enter it, and keeps
// some of that for later turns. A loop of no turns leaves its results undefined.

#include <utility>
#include <vector>

#include "translator/reverse/reversal.h"

namespace pirbridge {

/// An int32 [1] that holds 0. It is computed from the input, so that no reader knows its value beforehand.
Variable hiddenZero(LegacyBuilder& builder, Variable input);

/// A copy that OpenVINO does not optimise away, and of which it knows only the dims that `dims` gives.
Variable hiddenCopy(LegacyBuilder& builder, Variable var, const Ints& dims, Variable zero);
/// The same bool [1], whose value OpenVINO does not know beforehand.
Variable hiddenCondition(LegacyBuilder& builder, Variable condition, Variable zero);

/// One of two tensors that are declared alike. The other may have any shape and elements.
Variable eitherOf(LegacyBuilder& builder, Variable condition, Variable whenTrue, Variable whenFalse);

/// While it lives, the open block reads its own copies of the outer tensors that OpenVINO narrows to another dtype. It
/// mixes constants up when it narrows one that two blocks share. For another reader it does nothing.
class OwnCopies {
 public:
  OwnCopies(Reversal& reversal, const pir::Block& region);
  OwnCopies(const OwnCopies&) = delete;
  OwnCopies& operator=(const OwnCopies&) = delete;
  ~OwnCopies();

 private:
  void copy(const pir::Value* value);

  Reversal& reversal_;
  std::vector<std::pair<const pir::Value*, Variables>> originals_;
};

}  // namespace pirbridge
