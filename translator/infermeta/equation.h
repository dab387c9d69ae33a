#pragma once

#include <string>
#include <string_view>

#include "compat/attribute.h"

namespace pirbridge {

/// An einsum equation such as `ij,jk->ik`, in its terms.
struct Equation {
  /// Refuses unless it has an arrow and a term for each operand, of which Paddle's kernel takes one or two.
  Equation(std::string_view text, size_t operandCount);

  /// Puts unused letters in place of each `...`, given the operands' ranks. Their last axes line up.
  void spellOutEllipses(const Ints& ranks);
  std::string text() const;

  Strings operands;
  std::string result;
};

}  // namespace pirbridge
