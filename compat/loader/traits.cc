// The `traits` and `legacy_traits` sections.

#include <algorithm>
#include <array>

#include "compat/loader/draft.h"

namespace pirbridge::compat {
namespace {

template <typename Kind>
struct TraitWord {
  std::string_view word;
  Kind trait;
};

constexpr auto kTraitWords = std::to_array<TraitWord<Trait>>({
    {"pure", Trait::Pure},
    {"has_effect", Trait::HasEffect},
    {"gradient", Trait::Gradient},
    {"optimizer", Trait::Optimizer},
    {"finds_scale", Trait::FindsScale},
    {"reads_lod", Trait::ReadsLod},
    {"selects", Trait::Selects},
    {"fixed_dtype", Trait::FixedDType},
    {"elementwise", Trait::Elementwise},
    {"hint", Trait::Hint},
    {"may_round", Trait::MayRound},
    {"non_negative", Trait::NonNegative},
    {"keeps_sign", Trait::KeepsSign},
    {"always_runs", Trait::AlwaysRuns},
    {"draws", Trait::Draws},
    {"fills_results", Trait::FillsResults},
    {"commutes", Trait::Commutes},
    {"moves_elements", Trait::MovesElements},
    {"needs_blank_result", Trait::NeedsBlankResult},
    {"on_onednn", Trait::OnOneDnn},
    {"maybe_on_onednn", Trait::MaybeOnOneDnn},
    {"may_find_nothing", Trait::MayFindNothing},
    {"needs_elements", Trait::NeedsElements},
    {"once_needed_elements", Trait::OnceNeededElements},
    {"sized_as_first", Trait::SizedAsFirst},
    {"picks_order", Trait::PicksOrder},
    {"keeps_order", Trait::KeepsOrder},
});

constexpr auto kLegacyTraitWords = std::to_array<TraitWord<LegacyTrait>>({
    {"interface", LegacyTrait::Interface},
    {"loops", LegacyTrait::Loops},
    {"repeats_block", LegacyTrait::RepeatsBlock},
    {"copies", LegacyTrait::Copies},
    {"updates_outputs", LegacyTrait::UpdatesOutputs},
    {"ignores_elements", LegacyTrait::IgnoresElements},
    {"movable", LegacyTrait::Movable},
    {"statistic", LegacyTrait::Statistic},
    {"pins_dims", LegacyTrait::PinsDims},
    {"numbers", LegacyTrait::Numbers},
    {"reduces_all", LegacyTrait::ReducesAll},
    {"reduces", LegacyTrait::Reduces},
    {"broadcasts", LegacyTrait::Broadcasts},
    {"rank_free", LegacyTrait::RankFree},
    {"follows_rank", LegacyTrait::FollowsRank},
    {"sets_rank", LegacyTrait::SetsRank},
    {"unverified", LegacyTrait::Unverified},
});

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

void addLegacyTrait(Draft& draft, std::string_view name, LegacyTrait trait, const Where& where) {
  LegacyTraits* own = draft.legacyTraits.findOwn(name);
  if (own == nullptr) {
    const LegacyTraits* inherited = draft.legacyTraits.find(name);
    own = &draft.legacyTraits.add(draft.arena, name, where);
    own->bits = inherited == nullptr ? 0 : inherited->bits;
  }
  own->bits |= 1U << static_cast<unsigned>(trait);
}

bool declaresSlot(const Definition& definition, std::string_view slot) {
  return definition.inputs.find(slot) != nullptr || definition.outputs.find(slot) != nullptr;
}

/// An item is `op`, `op:Slot` or `any:Slot`.
void declareTrait(Draft& draft, const Node& item, LegacyTrait trait) {
  const std::string text = item.text();
  const size_t colon = text.find(':');
  const std::string name = text.substr(0, colon);
  const std::string slot = colon == std::string::npos ? std::string() : text.substr(colon + 1);
  const Definition* definition = draft.definitions.find(name);
  if (definition == nullptr && draft.legacyOps.find(name) == nullptr && (name != kAnyOp || slot.empty())) {
    item.where().fail("there is no legacy op {}", pirbridge::quoted(name));
  }
  if (definition != nullptr && !slot.empty() && !declaresSlot(*definition, slot)) {
    item.where().fail("{} has no input or output {}", name, pirbridge::quoted(slot));
  }
  addLegacyTrait(draft, text, trait, item.where());
}

template <typename Kind, size_t Count>
void declareTraits(Draft& draft, const Node& section, const std::array<TraitWord<Kind>, Count>& words) {
  for (const Field& field : section.fields()) {
    const auto known = std::ranges::find(words, field.key, &TraitWord<Kind>::word);
    if (known == words.end()) {
      field.failUnknown();
    }
    for (const Node& item : field.value.items()) {
      declareTrait(draft, item, known->trait);
    }
  }
}

}  // namespace

void loadTraits(Draft& draft, const Node& section) { declareTraits(draft, section, kTraitWords); }

void loadLegacyTraits(Draft& draft, const Node& section) { declareTraits(draft, section, kLegacyTraitWords); }

void declareUsersOpsRankFree(Draft& draft) {
  for (const auto& [name, entry] : draft.legacyOps.all()) {
    const auto isData = [](const Rule& rule) { return !rule.rewrite && !rule.broadcasts; };
    if (draft.legacyOps.findOwn(name) != nullptr && std::ranges::all_of(entry->rules, isData)) {
      addLegacyTrait(draft, name, LegacyTrait::RankFree, {entry->file.view(), entry->line});
    }
  }
}

}  // namespace pirbridge::compat
