#include "translator/kits/yaml_text.h"

#include <fmt/format.h>

#include <algorithm>

#include "compat/refusal.h"
#include "translator/pir/json_text.h"

namespace pirbridge::kits {

bool isUtf8(std::string_view text) {
  try {
    pir::JsonText(text.size()).string(text);
    return true;
  } catch (const Refusal&) {
    return false;
  }
}

std::string yamlList(const Strings& items, int indent) {
  std::string list;
  for (const std::string& item : items) {
    // Every escape that quoted() writes means the same in YAML, and it leaves nothing bare that PyYAML would fold.
    list += fmt::format("\n{:{}}- {}", "", indent, pirbridge::quoted(item));
  }
  return list;
}

std::string yamlFloat(double value) {
  std::string text = fmt::format("{}", value);
  // Without a point, 1 is an integer and 1e-05 a string.
  return text.find('.') == std::string::npos ? text.insert(std::min(text.find('e'), text.size()), ".0") : text;
}

std::string yamlFloats(const Floats& values) {
  Strings texts(values.size());
  std::ranges::transform(values, texts.begin(), yamlFloat);
  return fmt::format("[{}]", fmt::join(texts, ", "));
}

}  // namespace pirbridge::kits
