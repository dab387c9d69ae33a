// The sections that describe legacy ops and attributes: `definitions` and `harmless`.

#include <algorithm>

#include "compat/loader/draft.h"
#include "compat/loader/version.h"

namespace pirbridge::compat {
namespace {

/// `Name`, then `[]` for a list, then `?` if it is optional.
std::vector<SlotDefinition> readSlots(Arena& arena, const Node& node) {
  std::vector<SlotDefinition> slots;
  for (const std::string& word : node.words()) {
    const std::string name = word.substr(0, word.find_first_of("[?"));
    slots.push_back({arena.text(name), word.find("[]") != std::string::npos, word.ends_with('?')});
  }
  return slots;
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

/// For the name of a slot or attribute, the release that added it.
using Additions = std::map<std::string, int64_t, std::less<>>;

Additions readAdditions(const Node& node) {
  Additions additions;
  for (const Field& field : node.fields()) {
    for (const std::string& name : field.value.words()) {
      additions[name] = readVersion(field.key, field.where);
    }
  }
  return additions;
}

/// Dates the parts, and lays them out with those of Paddle 3 last, so that the others are a list too.
template <typename Part>
void layOut(Arena& arena, std::vector<Part> parts, const Additions& additions, Definition& definition,
            List<Part> Parts::* list) {
  for (Part& part : parts) {
    const auto added = additions.find(part.name.view());
    part.since = added == additions.end() ? definition.since : added->second;
  }
  const auto later = std::ranges::stable_partition(parts, [](const Part& part) { return part.since < kPaddle30; });
  definition.inAnyRelease.*list = arena.list(parts);
  definition.*list = {(definition.inAnyRelease.*list).begin(), parts.size() - later.size()};
}

void loadDefinition(Arena& arena, const Node& node, Definition& definition) {
  std::vector<SlotDefinition> inputs;
  std::vector<SlotDefinition> outputs;
  std::vector<AttrDefinition> attrs;
  Additions additions;
  for (const Field& field : node.fields()) {
    if (field.key == "inputs") {
      inputs = readSlots(arena, field.value);
    } else if (field.key == "outputs") {
      outputs = readSlots(arena, field.value);
    } else if (field.key == "attrs" || field.key == "extra") {
      readAttrs(arena, field, attrs);
    } else if (field.key == "since") {
      definition.since = readVersion(field.value.text(), field.where);
    } else if (field.key == "added") {
      additions = readAdditions(field.value);
    } else if (field.key == "removed") {
      definition.removed = field.value.text() == "true";
    } else {
      field.failUnknown();
    }
  }
  layOut(arena, inputs, additions, definition, &Parts::inputs);
  layOut(arena, outputs, additions, definition, &Parts::outputs);
  layOut(arena, attrs, additions, definition, &Parts::attrs);
}

}  // namespace

void loadDefinitions(Draft& draft, const Node& section) {
  for (const Field& entry : section.fields()) {
    loadDefinition(draft.arena, entry.value, draft.definitions.add(draft.arena, entry.key, entry.where));
  }
}

void loadHarmless(Draft& draft, const Node& section) {
  for (const Field& field : section.fields()) {
    draft.harmless.add(draft.arena, field.key, field.where).literal = draft.arena.literal(field.value.value());
  }
}

}  // namespace pirbridge::compat
