#pragma once

#include "translator/build/builder.h"

namespace pirbridge {

/// Sends the builder's ops to another block for a while.
class Detour {
 public:
  Detour(Builder& builder, pir::Block& block) : builder_(builder), usual_(builder.block()) { builder.setBlock(block); }
  Detour(const Detour&) = delete;
  Detour& operator=(const Detour&) = delete;
  ~Detour() { builder_.setBlock(usual_); }

 private:
  Builder& builder_;
  pir::Block& usual_;
};

}  // namespace pirbridge
