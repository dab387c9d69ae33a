#pragma once

#include <string>
#include <string_view>

#include "compat/loader/words.h"

namespace pirbridge::compat {

/// 1 for a gradient op, 2 for a double gradient, 3 for a triple one.
int gradientOrder(std::string_view op);

/// Finds the legacy names for a PIR op's arguments and results: the entry's own words first, then the conventions.
class LegacyNames {
 public:
  /// `forward` is null for a forward op; `definition` is the forward op's, or null.
  LegacyNames(const Words& words, const Words* forward, const Parts* definition)
      : words_(words), forward_(forward), definition_(definition) {}

  /// In the order of their priority.
  Strings inputSlots(std::string_view operand, bool isTensor) const;
  /// One name, which is empty if there is none; a double or triple gradient has each release's spelling.
  Strings outputSlots(std::string_view result) const;
  /// Empty if there is none.
  std::string attribute(std::string_view argument) const;

 private:
  Strings slotsIn(const Words& words, bool amongInputs, std::string_view name) const;
  Strings forwardSlots(std::string_view name) const;
  Strings gradientSlots(std::string_view name) const;

  const Words& words_;
  const Words* forward_;
  const Parts* definition_;
};

}  // namespace pirbridge::compat
