#pragma once

// Parsed JSON in one array, in the order of its text. It takes a sixth of the memory of nlohmann's tree, and a value
// can say where it stands.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "compat/refusal.h"
#include "compat/same_name.h"

namespace pirbridge::pir {

class JsonValue;

class JsonTree {
 public:
  /// Refuses text that is beyond the JsonLimits or is not JSON, with the byte. The text must outlive the tree.
  explicit JsonTree(std::string_view text);

  JsonValue root() const;

 private:
  friend class JsonValue;
  class Parser;

  enum class Kind : uint8_t { Null, Bool, Integer, Real, Text, Array, Object };

  struct Node {
    /// Of a text, its range for letters(). Of an array or object, the node after its last, and its count of members.
    struct Extent {
      uint32_t place;
      uint32_t size;
    };

    union {
      int64_t integer;
      double real;
      Extent extent;
    };
    /// For a member of an object: its key's range for letters().
    uint32_t keyPlace;
    uint16_t keySize;
    Kind kind;
  };

  /// Places beyond the text count on in `decoded_`.
  std::string_view letters(size_t place, size_t size) const {
    return {place < text_.size() ? text_.data() + place : decoded_.data() + (place - text_.size()), size};
  }

  std::string_view text_;
  /// The strings that the text does not hold letter for letter.
  std::string decoded_;
  std::vector<Node> nodes_;
};

/// A value in a tree, which must outlive it. Asking for what the value is not refuses, with its path.
class JsonValue {
 public:
  class Range;

  JsonValue(const JsonTree& tree, uint32_t index) : tree_(&tree), index_(index) {}

  bool isBool() const { return node().kind == Kind::Bool; }
  bool isInteger() const { return node().kind == Kind::Integer; }
  bool boolean() const;
  int64_t integer() const { return expect(Kind::Integer).integer; }
  /// An integer will do.
  double real() const;
  std::string_view text() const { return tree_->letters(expect(Kind::Text).extent.place, node().extent.size); }

  // Of an object. The last of two members with one key counts.
  std::optional<JsonValue> find(std::string_view key) const;
  JsonValue member(std::string_view key) const;
  /// The elements of a member that may be left out.
  Range elementsOf(std::string_view key) const;

  // Of an array.
  Range elements() const;
  JsonValue element(size_t position) const;

  /// Refuses with the value's path, such as `program.regions[0]`, followed by these words.
  template <typename... Args>
  [[noreturn]] void fail(fmt::string_view format, const Args&... arguments) const {
    refuse("{} {}", path(), fmt::vformat(format, fmt::make_format_args(arguments...)));
  }

 private:
  using Kind = JsonTree::Kind;

  const JsonTree::Node& node() const { return tree_->nodes_[index_]; }
  const JsonTree::Node& expect(Kind kind) const {
    if (node().kind != kind) {
      failToBe(kind);
    }
    return node();
  }
  [[noreturn]] void failToBe(Kind kind) const;
  [[noreturn]] void failToHave(std::string_view key) const;
  std::string_view key() const { return tree_->letters(node().keyPlace, node().keySize); }
  /// The value that follows this one and all that it holds.
  JsonValue next() const { return {*tree_, node().kind >= Kind::Array ? node().extent.place : index_ + 1}; }
  Range children(Kind kind) const;
  std::string path() const;

  const JsonTree* tree_;
  uint32_t index_;
};

/// Values that follow each other. It is its own iterator.
class JsonValue::Range {
 public:
  Range(JsonValue first, size_t size) : first_(first), size_(size) {}

  size_t size() const { return size_; }
  Range begin() const { return *this; }
  Range end() const { return {first_, 0}; }

  JsonValue operator*() const { return first_; }
  void operator++() { *this = {first_.next(), size_ - 1}; }
  bool operator==(const Range& other) const { return size_ == other.size_; }

 private:
  JsonValue first_;
  size_t size_;
};

inline JsonValue::Range JsonValue::children(Kind kind) const {
  return {{*tree_, index_ + 1}, expect(kind).extent.size};
}

// Inlined, a search compares with a constant key.
[[gnu::always_inline]] inline std::optional<JsonValue> JsonValue::find(std::string_view key) const {
  std::optional<JsonValue> found;
  for (const JsonValue child : children(Kind::Object)) {
    if (child.node().keySize == key.size() && sameName(child.key(), key)) {
      found = child;
    }
  }
  return found;
}

[[gnu::always_inline]] inline JsonValue JsonValue::member(std::string_view key) const {
  const std::optional<JsonValue> found = find(key);
  if (!found) {
    failToHave(key);
  }
  return *found;
}

}  // namespace pirbridge::pir
