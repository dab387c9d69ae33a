#pragma once

// What the table says about the ops that a runtime runs. docs/runtime-tables.md describes the words.

#include <algorithm>
#include <string_view>

#include "compat/flat.h"
#include "compat/function.h"

namespace pirbridge::compat {

/// A word, or a range of numbers. A bool is 0 or 1.
struct Choice {
  /// As the table spells it.
  Text text;
  bool isNumber = false;
  double low = 0;
  double high = 0;
};

/// The values that something about an op may have.
struct Limit {
  /// An operand, attribute or result; empty for the op's data.
  Text name;
  List<Choice> choices;

  bool allows(std::string_view word) const {
    return std::ranges::any_of(choices, [&](const Choice& choice) { return choice.text == word; });
  }
  /// Many attributes are stored as float32.
  bool allows(double number) const {
    return std::ranges::any_of(choices, [&](const Choice& choice) {
      return choice.isNumber && ((choice.low <= number && number <= choice.high) ||
                                 static_cast<double>(static_cast<float>(choice.low)) == number);
    });
  }
};

/// A row of `runs`: a form of some ops that was proved to run rightly at a destination.
struct Form {
  Text destination;
  /// In the destination's file.
  int line = 0;
  List<Limit> dtypes;
  List<Limit> ranks;
  List<Limit> attrs;
  /// The IntArray and Scalar operands that need not be constants.
  List<Text> computed;
  /// The optional operands that may be there, and those that must.
  List<Text> with;
  List<Text> needs;
  /// The results after the first that may be read.
  List<Text> gives;
  /// The operands that must not depend on the inputs.
  List<Text> constant;
  /// The operands whose dims must all be known.
  List<Text> staticDims;
  bool takesEmpty = false;
  /// A decomposition that changes nothing, and refuses an op that the row does not cover.
  Function check;
  /// If not empty, the form is right only for some data.
  Text warning;
};

/// A way to write an op from others, for any runtime that does not run it as it is.
struct Expansion {
  /// As Change::row.
  int row = 0;
  Function decomposition;
};

}  // namespace pirbridge::compat
