#pragma once

#include <unordered_map>

#include "translator/pir/uses.h"

namespace pirbridge {

/// Paddle 3 declares a list's array before it has elements, and so gives what is taken from it no dims.
/// This follows a program's ops in their order, and gives those values the rank of what was written.
class ArrayElements {
 public:
  explicit ArrayElements(const pir::Aliases& aliases) : aliases_(aliases) {}

  /// For an op with an array among its operands.
  void visit(pir::Op& op);

 private:
  const pir::Aliases& aliases_;
  /// By the array's origin; kUnknown where the elements differ in rank.
  std::unordered_map<const pir::Value*, int64_t> ranks_;
};

}  // namespace pirbridge
