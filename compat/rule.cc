#include "compat/rule.h"

#include <algorithm>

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

bool canGoBack(const LegacyOp& entry, const Rule& rule) {
  using Test = Condition::Test;
  const auto isOtherForm = [](const Condition& condition) {
    return condition.test != Test::Has && condition.test != Test::Lacks && condition.test != Test::Equals;
  };
  return rule.to && entry.forward.empty() && entry.definition && entry.definition->isInPaddle26() &&
         std::ranges::none_of(rule.when, isOtherForm);
}

}  // namespace pirbridge::compat
