#include "translator/pir/json_tree.h"

#include <array>

namespace pirbridge::pir {

JsonValue JsonTree::root() const { return {*this, 0}; }

void JsonValue::failToBe(Kind kind) const {
  // In the order of Kind.
  static constexpr std::array<std::string_view, 7> kNames = {
      "null", "true or false", "an integer", "a real number", "a string", "an array", "an object",
  };
  fail("is {}, where {} belongs", kNames[static_cast<size_t>(node().kind)], kNames[static_cast<size_t>(kind)]);
}

void JsonValue::failToHave(std::string_view key) const { fail("lacks the field \"{}\"", key); }

bool JsonValue::boolean() const { return expect(Kind::Bool).integer != 0; }
double JsonValue::real() const { return isInteger() ? static_cast<double>(integer()) : expect(Kind::Real).real; }

JsonValue::Range JsonValue::elementsOf(std::string_view key) const {
  const std::optional<JsonValue> found = find(key);
  return found ? found->elements() : Range(*this, 0);
}

JsonValue::Range JsonValue::elements() const { return children(Kind::Array); }

JsonValue JsonValue::element(size_t position) const {
  Range rest = elements();
  if (position >= rest.size()) {
    fail("has {} elements, and needs at least {}", rest.size(), position + 1);
  }
  for (; position > 0; --position) {
    ++rest;
  }
  return *rest;
}

std::string JsonValue::path() const {
  std::string path;
  for (JsonValue outer = tree_->root(); outer.index_ != index_;) {
    JsonValue inner(*tree_, outer.index_ + 1);
    size_t position = 0;
    for (; inner.next().index_ <= index_; inner = inner.next()) {
      ++position;
    }
    // Each key on the way was asked for, so none is the file's own text.
    path += outer.node().kind == Kind::Array ? fmt::format("[{}]", position)
                                             : fmt::format("{}{}", path.empty() ? "" : ".", inner.key());
    outer = inner;
  }
  return path.empty() ? "the JSON" : path;
}

}  // namespace pirbridge::pir
