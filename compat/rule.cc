#include "compat/rule.h"

namespace pirbridge::compat {

Attribute Literal::value() const {
  switch (kind) {
    case Attribute::Kind::Bool:
      return ints[0] != 0;
    case Attribute::Kind::Int:
      return ints[0];
    case Attribute::Kind::Float:
      return floats[0];
    case Attribute::Kind::String:
      return strings[0].view();
    case Attribute::Kind::Ints:
      return Ints(ints.begin(), ints.end());
    case Attribute::Kind::Floats:
      return Floats(floats.begin(), floats.end());
    case Attribute::Kind::Strings: {
      Strings texts;
      for (const Text& text : strings) {
        texts.emplace_back(text.view());
      }
      return texts;
    }
    default:
      return {};
  }
}

}  // namespace pirbridge::compat
