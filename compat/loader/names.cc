#include "compat/loader/names.h"

#include <algorithm>
#include <cctype>

namespace pirbridge::compat {
namespace {

std::string folded(std::string_view name) {
  std::string letters;
  for (const unsigned char letter : name) {
    if (letter != '_') {
      letters += static_cast<char>(std::tolower(letter));
    }
  }
  return letters;
}

std::string camelCase(std::string_view name) {
  std::string camel;
  bool startsWord = true;
  for (const unsigned char letter : name) {
    if (letter != '_') {
      camel += static_cast<char>(startsWord ? std::toupper(letter) : letter);
    }
    startsWord = letter == '_';
  }
  return camel;
}

Strings keysFor(const Pairs& pairs, std::string_view target) {
  Strings keys;
  for (const Pair& pair : pairs) {
    if (pair.target() == target) {
      keys.push_back(pair.key);
    }
  }
  return keys;
}

void append(Strings& to, const Strings& more) { to.insert(to.end(), more.begin(), more.end()); }

}  // namespace

int gradientOrder(std::string_view op) {
  if (op.ends_with("_triple_grad")) {
    return 3;
  }
  return op.ends_with("_grad_grad") || op.ends_with("_double_grad") ? 2 : 1;
}

Strings LegacyNames::slotsIn(const Words& words, bool amongInputs, std::string_view name) const {
  const Pairs& pairs = amongInputs ? words.inputs : words.outputs;
  Strings slots = keysFor(pairs, name);
  if (definition_ != nullptr) {
    for (const SlotDefinition& slot : amongInputs ? definition_->inputs : definition_->outputs) {
      const bool isTaken = findPair(pairs, slot.name) != nullptr || findPair(words.shapeOf, slot.name) != nullptr;
      if (!isTaken && folded(slot.name) == folded(name)) {
        slots.emplace_back(slot.name.view());
      }
    }
  }
  return slots;
}

Strings LegacyNames::forwardSlots(std::string_view name) const {
  Strings slots = slotsIn(*forward_, true, name);
  append(slots, slotsIn(*forward_, false, name));
  for (const Words& variant : forward_->variants) {
    append(slots, slots.empty() ? keysFor(variant.inputs, name) : Strings());
    append(slots, slots.empty() ? keysFor(variant.outputs, name) : Strings());
  }
  if (slots.empty() && definition_ == nullptr && name.find("grad") == std::string_view::npos) {
    slots.push_back(camelCase(name));
  }
  return slots;
}

Strings LegacyNames::gradientSlots(std::string_view name) const {
  constexpr size_t kAffix = 5;
  const bool isHigher = gradientOrder(words_.op) > 1;
  const bool hasPrefix = isHigher && name.starts_with("grad_");
  const std::string_view rest = name.substr(hasPrefix ? kAffix : 0);
  const bool hasSuffix = rest.ends_with("_grad");
  Strings slots = forwardSlots(name);
  if (!slots.empty()) {
    return slots;
  }
  for (const std::string& slot : forwardSlots(rest.substr(0, rest.size() - (hasSuffix ? kAffix : 0)))) {
    if (isHigher) {
      slots.push_back((hasPrefix && hasSuffix ? "DD" : "D") + slot);
    }
    if (!hasPrefix) {
      slots.push_back(slot + "@GRAD");
    }
  }
  // Ops that Paddle 2.4 and later generate name these slots as PIR does.
  if (isHigher) {
    slots.push_back(hasSuffix ? std::string(name.substr(0, name.size() - kAffix)) + "@GRAD" : std::string(name));
  }
  return slots;
}

Strings LegacyNames::inputSlots(std::string_view operand, bool isTensor) const {
  Strings slots = forward_ == nullptr ? slotsIn(words_, true, operand) : keysFor(words_.inputs, operand);
  if (forward_ != nullptr) {
    for (const std::string& slot : gradientSlots(operand)) {
      append(slots, findPair(words_.inputs, slot) == nullptr ? Strings{slot} : Strings());
    }
  } else if (slots.empty() && definition_ == nullptr && isTensor) {
    slots.push_back(camelCase(operand));
  }
  std::erase_if(slots, [&](const std::string& slot) {
    return std::ranges::count(words_.ignore, slot) > 0 && findPair(words_.inputs, slot) == nullptr;
  });
  return slots;
}

Strings LegacyNames::outputSlots(std::string_view result) const {
  const bool isHigher = forward_ != nullptr && gradientOrder(words_.op) > 1;
  Strings slots = forward_ == nullptr ? slotsIn(words_, false, result) : keysFor(words_.outputs, result);
  if (isHigher || (slots.empty() && (forward_ != nullptr || definition_ == nullptr))) {
    Strings usual = forward_ == nullptr ? Strings{camelCase(result)} : gradientSlots(result);
    std::erase_if(usual, [&](const std::string& slot) { return findPair(words_.outputs, slot) != nullptr; });
    append(slots, usual);
  }
  if (!isHigher || slots.empty()) {
    slots.resize(1);
  }
  return slots;
}

std::string LegacyNames::attribute(std::string_view argument) const {
  const Pair* fixed = findPair(words_.set, argument);
  for (const Pair& pair : words_.attrs) {
    const bool isOverruled = pair.inherited && fixed != nullptr && !fixed->inherited;
    if (pair.target() == argument && !isOverruled) {
      return pair.key;
    }
  }
  if (fixed != nullptr) {
    return {};
  }
  if (definition_ != nullptr) {
    for (const AttrDefinition& attr : definition_->attrs) {
      if (folded(attr.name) == folded(argument) && findPair(words_.attrs, attr.name) == nullptr) {
        return std::string(attr.name.view());
      }
    }
  }
  const bool isUndeclared = definition_ == nullptr || findPair(words_.defaults, argument) != nullptr;
  return isUndeclared ? std::string(argument) : std::string();
}

}  // namespace pirbridge::compat
