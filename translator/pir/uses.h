#pragma once

#include <vector>

#include "translator/pir/program.h"

namespace pirbridge::pir {

/// By Value::id: whether some op has the value as an operand.
std::vector<bool> readValues(const Program& program);

/// Which values are one piece of memory, because an in-place op gave one as its result and took the other.
class Aliases {
 public:
  explicit Aliases(const Program& program);

  /// The first of the values that share this one's memory.
  const Value& origin(const Value& value) const { return origins_[value.id] == nullptr ? value : *origins_[value.id]; }
  /// Whether its elements may change after it has been computed.
  bool isOverwritten(const Value& value) const { return overwritten_[origin(value).id]; }

 private:
  // By Value::id.
  std::vector<const Value*> origins_;
  std::vector<bool> overwritten_;
};

}  // namespace pirbridge::pir
