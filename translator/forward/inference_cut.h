#pragma once

#include <string_view>
#include <vector>

#include "translator/forward/forward.h"

namespace pirbridge {

inline constexpr std::string_view kNothingFetched = "an inference model needs an output: name one with --fetch";

/// What an op reads and writes, the ops of its blocks included.
struct Footprint {
  /// The rest is empty for a feed, a fetch, and an op that only training runs.
  bool isForward = false;
  std::vector<const legacy::Var*> reads;
  std::vector<const legacy::Var*> writes;
  bool holdsBlocks = false;
};

/// By position in block 0.
std::vector<Footprint> forwardFootprints(const legacy::Program& program, const compat::Table& table);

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
