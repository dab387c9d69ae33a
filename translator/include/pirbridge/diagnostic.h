#pragma once

#include <cstddef>
#include <string>

namespace pirbridge {

/// Something that a translation has to say, and where in the program it applies.
struct Diagnostic {
  enum class Severity { Note, Warning, Error };

  Severity severity = Severity::Error;
  std::string message;
  /// The block, and the op's position in it; -1 where the message is about no one op.
  int block = -1;
  int op = -1;
  std::string opType = {};
  /// The variable that it concerns, if there is one.
  std::string variable = {};
  /// How many ops have this message; the position is that of the first.
  size_t count = 1;
};

}  // namespace pirbridge
