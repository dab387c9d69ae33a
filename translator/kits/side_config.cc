#include "translator/kits/side_config.h"

#include <algorithm>
#include <cmath>

#include "translator/files/file.h"
#include "translator/kits/yaml_text.h"

namespace pirbridge::kits {
namespace {

constexpr uint64_t kLargestConfig = uint64_t{4} << 20U;

/// A list's items. PaddleSeg once wrote a Python tuple, which is one text to YAML.
Strings spellingsIn(const compat::Node& node) {
  Strings texts = node.texts();
  const std::string tuple = texts.size() == 1 ? texts.front() : "";
  const size_t comma = tuple.find(',');
  if (tuple.starts_with('(') && tuple.ends_with(')') && comma != std::string::npos) {
    return {tuple.substr(1, comma - 1), tuple.substr(comma + 1, tuple.size() - comma - 2)};
  }
  return texts;
}

/// `count` numbers, for which one may stand.
Floats numbersIn(const compat::Node& node, std::string_view key, size_t count) {
  Floats numbers;
  for (const std::string& text : spellingsIn(node)) {
    // Parsed again, because a number may be in quotes.
    const Attribute value = compat::parseValue(text, node.where());
    const bool isNumber = value.kind() == Attribute::Kind::Int || value.kind() == Attribute::Kind::Float;
    if (!isNumber || !std::isfinite(value.asFloat())) {
      node.where().fail("{} has {}, which is not a number", key, pirbridge::quoted(text));
    }
    numbers.push_back(value.asFloat());
  }
  if (numbers.size() != 1 && numbers.size() != count) {
    node.where().fail("{} has {} numbers, not {}", key, numbers.size(), count);
  }
  numbers.resize(count, numbers.front());
  return numbers;
}

Ints integersIn(const compat::Node& node, std::string_view key, size_t count) {
  Ints integers;
  for (const double number : numbersIn(node, key, count)) {
    if (number != std::floor(number) || std::abs(number) > INT32_MAX) {
      node.where().fail("{} has {}, which is not a 32-bit integer", key, number);
    }
    integers.push_back(static_cast<int64_t>(number));
  }
  return integers;
}

}  // namespace

std::optional<compat::Node> Section::find(std::string_view key) const {
  const auto field = std::ranges::find(fields_, key, &compat::Field::key);
  return field == fields_.end() || field->value.isNull() ? std::nullopt : std::optional(field->value);
}

compat::Node Section::at(std::string_view key) const {
  const std::optional<compat::Node> node = find(key);
  if (!node) {
    where_.fail("{} is missing", key);
  }
  return *node;
}

void Section::allowOnly(std::initializer_list<std::string_view> keys) const {
  for (const compat::Field& field : fields_) {
    if (std::ranges::find(keys, field.key) == keys.end()) {
      field.where.fail("PaddleX 3 has nothing like {}", pirbridge::quoted(field.key));
    }
  }
}

std::string Section::text(std::string_view key, std::string_view otherwise) const {
  return find(key) ? at(key).text() : std::string(otherwise);
}

Strings Section::texts(std::string_view key) const {
  Strings texts;
  for (const compat::Node& item : find(key) ? at(key).items() : std::vector<compat::Node>()) {
    if (item.isNull()) {
      item.where().fail("item {} of {} is empty; a name such as null needs quotes", texts.size() + 1, key);
    }
    if (!isUtf8(item.text())) {
      item.where().fail("{} is not UTF-8 text; save the file as UTF-8", pirbridge::quoted(item.text()));
    }
    texts.push_back(item.text());
  }
  return texts;
}

bool Section::flag(std::string_view key, bool otherwise) const {
  std::string word = text(key, otherwise ? "true" : "false");
  std::ranges::transform(word, word.begin(), [](unsigned char letter) { return std::tolower(letter); });
  const bool isTrue = word == "true" || word == "yes" || word == "on" || word == "1";
  if (!isTrue && word != "false" && word != "no" && word != "off" && word != "0") {
    at(key).where().fail("{} is {}, not true or false", key, pirbridge::quoted(word));
  }
  return isTrue;
}

int64_t Section::integer(std::string_view key, std::optional<int64_t> otherwise) const {
  return otherwise && !find(key) ? *otherwise : integersIn(at(key), key, 1).front();
}

double Section::number(std::string_view key, double otherwise) const {
  return find(key) ? numbersIn(at(key), key, 1).front() : otherwise;
}

Ints Section::sides(std::string_view key) const {
  Ints sides = integersIn(at(key), key, 2);
  if (std::ranges::min(sides) <= 0) {
    at(key).where().fail("{} is not positive", key);
  }
  return sides;
}

Floats Section::channels(std::string_view key, std::optional<double> otherwise) const {
  return otherwise && !find(key) ? Floats(3, *otherwise) : numbersIn(at(key), key, 3);
}

SideConfig::SideConfig(const std::string& path)
    : file_{pirbridge::quoted(path), files::readFile(path, kLargestConfig)}, top_(compat::Node::parse(file_)) {}

}  // namespace pirbridge::kits
