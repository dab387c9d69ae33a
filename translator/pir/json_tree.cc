#include "translator/pir/json_tree.h"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "compat/quoted.h"
#include "translator/pir/json_limits.h"

namespace pirbridge::pir {

class JsonTree::Builder final : public nlohmann::json::json_sax_t {
 public:
  Builder(JsonTree& tree, std::string_view text) : tree_(tree), text_(text) {}

  bool null() override { return add({.kind = Kind::Null}); }
  bool boolean(bool value) override { return add({.integer = value ? 1 : 0, .kind = Kind::Bool}); }
  bool number_integer(int64_t value) override { return add({.integer = value, .kind = Kind::Integer}); }
  bool number_unsigned(uint64_t value) override { return number_integer(static_cast<int64_t>(value)); }
  bool number_float(double value, const std::string& /*text*/) override {
    return add({.real = value, .kind = Kind::Real});
  }
  bool string(std::string& text) override { return add({.extent = keep(text), .kind = Kind::Text}); }
  bool binary(binary_t& /*bytes*/) override { return null(); }
  bool start_array(size_t /*size*/) override { return open(Kind::Array); }
  bool start_object(size_t /*size*/) override { return open(Kind::Object); }
  bool end_array() override { return close(); }
  bool end_object() override { return close(); }

  bool key(std::string& text) override {
    // No key that is asked for is so long.
    key_ = keep(std::string_view(text).substr(0, UINT16_MAX));
    return true;
  }

  bool parse_error(size_t bytesRead, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    constexpr size_t kShown = 20;
    refuseIf(bytesRead > text_.size(), "damaged PIR: the file is cut short, at byte {}", text_.size());
    const size_t at = std::max<size_t>(bytesRead, 1) - 1;
    refuse("damaged PIR: it is not JSON at byte {}, where it has {}", at, pirbridge::quoted(text_.substr(at, kShown)));
  }

 private:
  Node::Extent keep(std::string_view text) {
    tree_.letters_ += text;
    return {static_cast<uint32_t>(tree_.letters_.size() - text.size()), static_cast<uint32_t>(text.size())};
  }

  bool add(Node node) {
    if (!open_.empty()) {
      ++tree_.nodes_[open_.back()].extent.size;
    }
    node.keyPlace = key_.place;
    node.keySize = key_.size;
    tree_.nodes_.push_back(node);
    return true;
  }

  bool open(Kind kind) {
    add({.extent = {0, 0}, .kind = kind});
    open_.push_back(tree_.nodes_.size() - 1);
    return true;
  }

  bool close() {
    tree_.nodes_[open_.back()].extent.place = tree_.nodes_.size();
    open_.pop_back();
    return true;
  }

  JsonTree& tree_;
  std::string_view text_;
  Node::Extent key_ = {0, 0};
  /// The arrays and objects that have not ended, the innermost last.
  std::vector<size_t> open_;
};

JsonTree::JsonTree(std::string_view text) {
  nodes_.reserve(measureJson(text));
  Builder builder(*this, text);
  nlohmann::json::sax_parse(text, &builder);
}

JsonValue JsonTree::root() const { return {*this, 0}; }

const JsonTree::Node& JsonValue::expect(Kind kind) const {
  // In the order of Kind.
  static constexpr std::array<std::string_view, 7> kNames = {
      "null", "true or false", "an integer", "a real number", "a string", "an array", "an object",
  };
  if (node().kind != kind) {
    fail("is {}, where {} belongs", kNames[static_cast<size_t>(node().kind)], kNames[static_cast<size_t>(kind)]);
  }
  return node();
}

bool JsonValue::boolean() const { return expect(Kind::Bool).integer != 0; }
int64_t JsonValue::integer() const { return expect(Kind::Integer).integer; }
double JsonValue::real() const { return isInteger() ? static_cast<double>(integer()) : expect(Kind::Real).real; }

std::string_view JsonValue::text() const {
  const auto [place, size] = expect(Kind::Text).extent;
  return {tree_->letters_.data() + place, size};
}

std::string_view JsonValue::key() const { return {tree_->letters_.data() + node().keyPlace, node().keySize}; }

JsonValue::Range JsonValue::children(Kind kind) const { return {{*tree_, index_ + 1}, expect(kind).extent.size}; }

std::optional<JsonValue> JsonValue::find(std::string_view key) const {
  std::optional<JsonValue> found;
  for (const JsonValue child : children(Kind::Object)) {
    if (child.key() == key) {
      found = child;
    }
  }
  return found;
}

JsonValue JsonValue::member(std::string_view key) const {
  const std::optional<JsonValue> found = find(key);
  if (!found) {
    fail("lacks the field \"{}\"", key);
  }
  return *found;
}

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
