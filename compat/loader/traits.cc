// The `traits` section.

#include <algorithm>
#include <array>

#include "compat/loader/draft.h"

namespace pirbridge::compat {
namespace {

struct TraitWord {
  std::string_view word;
  Trait trait;
};

constexpr auto kTraitWords = std::to_array<TraitWord>({
    {"pure", Trait::Pure},
    {"has_effect", Trait::HasEffect},
    {"reads_lod", Trait::ReadsLod},
    {"selects", Trait::Selects},
    {"hint", Trait::Hint},
    {"may_round", Trait::MayRound},
    {"non_negative", Trait::NonNegative},
    {"keeps_sign", Trait::KeepsSign},
});

bool hasPart(const PirOp& op, std::string_view part) {
  return std::ranges::any_of(op.signatures, [&](const Ref<Signature>& signature) {
    return signature && (signature->takes(part) || signature->results.find(part) != nullptr);
  });
}

/// An item is `op`, or `op:part` for one of its operands, attributes or results.
void declareTrait(Draft& draft, const Node& item, Trait trait) {
  const std::string text = item.text();
  const size_t colon = text.find(':');
  if (colon == std::string::npos) {
    draft.amend(text, item.where(), [&](PirOp& op) { op.traits |= 1U << static_cast<unsigned>(trait); });
    return;
  }
  const std::string name = text.substr(0, colon);
  const std::string part = text.substr(colon + 1);
  if (!hasPart(draft.pirOp(name, item.where()), part)) {
    item.where().fail("{} has no operand, attribute or result {}", name, pirbridge::quoted(part));
  }
  draft.amend(name, item.where(),
              [&](PirOp& op) { draft.arena.append(op.partTraits, {draft.arena.text(part), trait}); });
}

}  // namespace

void loadTraits(Draft& draft, const Node& section) {
  for (const Field& field : section.fields()) {
    const auto* known = std::ranges::find(kTraitWords, field.key, &TraitWord::word);
    if (known == kTraitWords.end()) {
      field.failUnknown();
    }
    for (const Node& item : field.value.items()) {
      declareTrait(draft, item, known->trait);
    }
  }
}

}  // namespace pirbridge::compat
