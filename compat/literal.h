#pragma once

#include <cstdint>

#include "compat/attribute.h"
#include "compat/flat.h"

namespace pirbridge::compat {

/// A value written in the table.
struct Literal {
  Attribute::Kind kind = Attribute::Kind::None;
  List<int64_t> ints;
  List<double> floats;
  List<Text> strings;

  explicit operator bool() const { return kind != Attribute::Kind::None; }
  Attribute value() const;
};

struct NamedLiteral {
  Text name;
  Literal literal;
};

}  // namespace pirbridge::compat
