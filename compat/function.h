#pragma once

#include "compat/flat.h"

namespace pirbridge::compat {

/// A C++ function that the table names, with the words in its brackets: `like(x, y)`.
struct Function {
  /// Its place among the table's function names; -1 for none.
  int index = -1;
  List<Text> arguments;

  explicit operator bool() const { return index >= 0; }
};

}  // namespace pirbridge::compat
