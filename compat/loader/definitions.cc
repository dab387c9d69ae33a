// The sections that describe legacy ops and attributes: `definitions` and `harmless`.

#include "compat/loader/draft.h"

namespace pirbridge::compat {
namespace {

/// `Name`, then `[]` for a list, then `?` if it is optional.
List<SlotDefinition> readSlots(Arena& arena, const Node& node) {
  std::vector<SlotDefinition> slots;
  for (const std::string& word : node.words()) {
    const std::string name = word.substr(0, word.find_first_of("[?"));
    slots.push_back({arena.text(name), word.find("[]") != std::string::npos, word.ends_with('?')});
  }
  return arena.list(slots);
}

/// `name:type`, then `=default` if it has one.
void readAttrs(Arena& arena, const Field& field, std::vector<AttrDefinition>& attrs) {
  for (const std::string& word : field.value.words()) {
    const size_t colon = word.find(':');
    const size_t equals = word.find('=');
    const auto type = colon < equals ? legacyTypeNamed(word.substr(colon + 1, equals - colon - 1)) : std::nullopt;
    if (!type) {
      field.where.fail("{} is not `name:type` or `name:type=default`", pirbridge::quoted(word));
    }
    const Attribute value = equals == word.npos ? Attribute() : parseValue(word.substr(equals + 1), field.where);
    // A file would hold the default as float32.
    const bool narrows = *type == LegacyType::Float && !value.isNone();
    const Literal byDefault = arena.literal(narrows ? Attribute(double{static_cast<float>(value.asFloat())}) : value);
    attrs.push_back({arena.text(word.substr(0, colon)), *type, byDefault, field.key == "extra"});
  }
}

}  // namespace

void loadDefinitions(Draft& draft, const Node& section) {
  for (const Field& entry : section.fields()) {
    Definition& definition = draft.definitions.add(draft.arena, entry.key, entry.where);
    std::vector<AttrDefinition> attrs;
    for (const Field& field : entry.value.fields()) {
      if (field.key == "inputs") {
        definition.inputs = readSlots(draft.arena, field.value);
      } else if (field.key == "outputs") {
        definition.outputs = readSlots(draft.arena, field.value);
      } else if (field.key == "attrs" || field.key == "extra") {
        readAttrs(draft.arena, field, attrs);
      } else if (field.key == "removed") {
        definition.removed = field.value.text() == "true";
      } else {
        field.failUnknown();
      }
    }
    definition.attrs = draft.arena.list(attrs);
  }
}

void loadHarmless(Draft& draft, const Node& section) {
  for (const Field& field : section.fields()) {
    draft.harmless.add(draft.arena, field.key, field.where).literal = draft.arena.literal(field.value.value());
  }
}

}  // namespace pirbridge::compat
