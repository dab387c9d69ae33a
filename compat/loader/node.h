#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "compat/attribute.h"
#include "compat/refusal.h"

namespace YAML {
class Node;
}

namespace pirbridge::compat {

struct RuleFile;

/// A place in a rule file.
struct Where {
  std::string_view file;
  int line = 0;

  template <typename... Args>
  [[noreturn]] void fail(fmt::string_view format, const Args&... arguments) const {
    refuse("{}:{}: {}", file, line, fmt::vformat(format, fmt::make_format_args(arguments...)));
  }
};

struct Field;

/// A YAML node that refuses, with its file and line, when it is not what is asked of it.
class Node {
 public:
  /// `file` must outlive the node.
  static Node parse(const RuleFile& file);

  const Where& where() const { return where_; }
  bool isNull() const;
  bool isMap() const;
  bool isList() const;

  /// A null node gives an empty string.
  std::string text() const;
  /// Refuses all but `true` and `false`.
  bool flag() const;
  /// Refuses all but a small whole number that is not negative.
  int count() const;
  /// The text, split at white space.
  Strings words() const;
  /// The items of a list; a single value counts as a list of one.
  std::vector<Node> items() const;
  Strings texts() const;
  /// In the file's order. A key may stand only once.
  std::vector<Field> fields() const;
  /// A value, typed by its spelling; null gives none.
  Attribute value() const;

 private:
  Node(const YAML::Node& node, const Where& around);

  std::shared_ptr<const YAML::Node> node_;
  Where where_;
};

struct Field {
  std::string key;
  Node value;
  Where where;

  [[noreturn]] void failUnknown() const { where.fail("unknown key {}", pirbridge::quoted(key)); }
};

/// Refuses a word that names no dtype.
DType parseDType(const std::string& word, const Where& where);

/// A value as the derived files spell defaults, which is JSON.
Attribute parseValue(const std::string& text, const Where& where);

}  // namespace pirbridge::compat
