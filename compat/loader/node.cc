#include "compat/loader/node.h"

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <array>
#include <bit>
#include <iterator>
#include <sstream>
#include <unordered_set>

#include "compat/loader/yaml_limits.h"
#include "compat/table.h"

namespace pirbridge::compat {
namespace {

constexpr size_t kLargestFile = size_t{1} << 20U;

/// yaml-cpp gives the escapes \N and \_ as the bare bytes 0x85 and 0xA0, without the byte that makes them UTF-8.
std::string textOf(const YAML::Node& scalar) {
  if (scalar.Tag() == "?") {
    return scalar.Scalar();
  }
  std::string text;
  int owed = 0;
  for (const unsigned char byte : scalar.Scalar()) {
    if (owed == 0 && (byte == 0x85 || byte == 0xA0)) {
      text += '\xC2';
    }
    const int ones = std::countl_one(byte);
    owed = std::max(ones == 1 ? owed - 1 : ones - 1, 0);
    text += static_cast<char>(byte);
  }
  return text;
}

Attribute scalarValue(const YAML::Node& node) {
  const bool isPlain = node.Tag() == "?";
  std::string text = textOf(node);
  bool flag = false;
  int64_t integer = 0;
  double real = 0;
  // Not y, n, on and off, which are names of arguments and modes.
  if (isPlain && text.size() > 3 && YAML::convert<bool>::decode(node, flag)) {
    return flag;
  }
  if (isPlain && YAML::convert<int64_t>::decode(node, integer)) {
    return integer;
  }
  if (isPlain && YAML::convert<double>::decode(node, real)) {
    return real;
  }
  return text;
}

Attribute valueOf(const YAML::Node& node, const Where& where) {
  if (node.IsNull()) {
    return {};
  }
  if (node.IsScalar()) {
    return scalarValue(node);
  }
  if (!node.IsSequence()) {
    where.fail("expected a value or a list of values");
  }
  Ints ints;
  Floats floats;
  Strings strings;
  for (const YAML::Node& item : node) {
    if (!item.IsScalar()) {
      where.fail("a list may hold only numbers, or only strings");
    }
    const Attribute value = scalarValue(item);
    if (value.kind() == Attribute::Kind::String) {
      strings.push_back(value.asString());
      continue;
    }
    floats.push_back(value.asFloat());
    if (value.kind() != Attribute::Kind::Float) {
      ints.push_back(value.asInt());
    }
  }
  if (!strings.empty() && !floats.empty()) {
    where.fail("a list may hold only numbers, or only strings");
  }
  if (!strings.empty()) {
    return strings;
  }
  return ints.size() == floats.size() ? Attribute(ints) : Attribute(floats);
}

/// What editors and web pages put into a file, and a syntax error at a later place does not show.
void refuseLookalikes(std::string_view text, const Where& start) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 3> kCauses = {{
      {"\n\t", "a tab indents this line; use spaces"},
      {":\u00a0", "a no-break space follows the colon; use a plain one"},
      {"```", "remove the Markdown fence"},
  }};
  for (const auto& [found, cause] : kCauses) {
    if (const size_t at = text.find(found); at != std::string_view::npos) {
      const auto line = static_cast<int>(std::ranges::count(text.substr(0, at + 1), '\n'));
      Where{start.file, start.line + line}.fail("not valid YAML: {}", cause);
    }
  }
}

YAML::Node load(const std::string& text, const Where& start) {
  try {
    checkYamlLimits(text, start);
    std::vector<YAML::Node> documents = YAML::LoadAll(text);
    std::erase_if(documents, [](const YAML::Node& document) { return document.IsNull(); });
    if (documents.size() > 1) {
      Where{start.file, start.line + documents[1].Mark().line}.fail("a rule file is one YAML document");
    }
    return documents.empty() ? YAML::Node() : documents.front();
  } catch (const YAML::Exception& error) {
    refuseLookalikes(text, start);
    Where{start.file, start.line + std::max(error.mark.line, 0)}.fail("not valid YAML: {}",
                                                                      pirbridge::quoted(error.msg));
  }
}

}  // namespace

Node::Node(const YAML::Node& node, const Where& around) : node_(std::make_shared<YAML::Node>(node)), where_(around) {
  // The mark of a value that is left out points at whatever comes next.
  if (!node.IsNull() && node.Mark().line >= 0) {
    where_.line = node.Mark().line + 1;
  }
}

Node Node::parse(const RuleFile& file) {
  const Where start{file.name, 1};
  if (file.text.size() > kLargestFile) {
    start.fail("a YAML file may have at most {} MB", kLargestFile >> 20U);
  }
  // yaml-cpp would read such a file as one line, and may find no fault in it.
  if (file.text.find('\n') == std::string_view::npos && file.text.find('\r') != std::string_view::npos) {
    start.fail("lines end in a bare carriage return; save the file with LF or CRLF");
  }
  return {load(file.text, start), start};
}

bool Node::isNull() const { return node_->IsNull(); }
bool Node::isMap() const { return node_->IsMap(); }

bool Node::isList() const { return node_->IsSequence(); }

std::string Node::text() const {
  if (!isNull() && !node_->IsScalar()) {
    where_.fail("expected a single value");
  }
  return isNull() ? std::string() : textOf(*node_);
}

bool Node::flag() const {
  if (value().kind() != Attribute::Kind::Bool) {
    where_.fail("expected true or false");
  }
  return value().asBool();
}

int Node::count() const {
  const Attribute number = value();
  if (number.kind() != Attribute::Kind::Int || number.asInt() < 0 || number.asInt() > INT16_MAX) {
    where_.fail("expected a whole number from 0 to {}", INT16_MAX);
  }
  return static_cast<int>(number.asInt());
}

Strings Node::words() const {
  std::istringstream stream(text());
  return {std::istream_iterator<std::string>(stream), std::istream_iterator<std::string>()};
}

std::vector<Node> Node::items() const {
  if (!node_->IsSequence()) {
    return isNull() ? std::vector<Node>() : std::vector<Node>{*this};
  }
  std::vector<Node> items;
  items.reserve(node_->size());
  for (const YAML::Node& item : *node_) {
    items.push_back(Node(item, where_));
  }
  return items;
}

Strings Node::texts() const {
  Strings texts;
  for (const Node& item : items()) {
    texts.push_back(item.text());
  }
  return texts;
}

std::vector<Field> Node::fields() const {
  if (!isNull() && !isMap()) {
    where_.fail("expected `key: value` pairs");
  }
  std::vector<Field> fields;
  std::unordered_set<std::string> seen;
  for (const auto& pair : *node_) {
    const Node key(pair.first, where_);
    if (!seen.insert(key.text()).second) {
      key.where().fail("the key {} stands twice", pirbridge::quoted(key.text()));
    }
    fields.push_back({key.text(), Node(pair.second, key.where()), key.where()});
  }
  return fields;
}

Attribute Node::value() const { return valueOf(*node_, where_); }

DType parseDType(const std::string& word, const Where& where) {
  const auto dtype = dtypeNamed(word);
  if (!dtype) {
    where.fail("unknown dtype {}", pirbridge::quoted(word));
  }
  return *dtype;
}

Attribute parseValue(const std::string& text, const Where& where) { return valueOf(load(text, where), where); }

}  // namespace pirbridge::compat
