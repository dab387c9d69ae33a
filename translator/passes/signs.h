#pragma once

#include <string_view>
#include <unordered_map>

#include "translator/pir/program.h"

namespace pirbridge {

/// Follows tensors back to constants and to ops that give positions, by the traits `non_negative` and `keeps_sign`.
class Signs {
 public:
  bool cannotBeNegative(const pir::Value& value);

 private:
  bool isNonNegative(const pir::Value* value);
  bool isNonNegative(const pir::Op& op, std::string_view argument);

  /// Many ops may share a large constant, whose elements are looked through only once.
  std::unordered_map<const Attribute*, bool> constants_;
  /// How many more ops the present search may follow.
  int budget_ = 0;
};

}  // namespace pirbridge
