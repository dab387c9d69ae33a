#pragma once

#include <vector>

#include "translator/forward/forward.h"

namespace pirbridge {

/// The part of a program that computes some variables from others at test time.
struct InferenceCut {
  /// By position in block 0.
  std::vector<bool> keepsOp;
  /// By Var::id: what the kept ops read.
  std::vector<bool> keepsVar;
  /// Those that the user names, else those of the program's own that are needed.
  std::vector<const legacy::Var*> feeds;
};

InferenceCut cutForInference(const legacy::Program& program, const compat::Table& table, const ForwardOptions& options);

}  // namespace pirbridge
