#include "translator/forward/environment/open_ranks.h"

#include <algorithm>

#include "translator/forward/environment/declared.h"

namespace pirbridge {

bool OpenRanks::holds(std::span<const legacy::Var* const> vars) const {
  const auto isOpen = [&](const legacy::Var* var) { return var != nullptr && isOpen_[var->id]; };
  return !isOpen_.empty() && std::ranges::any_of(vars, isOpen);
}

void OpenRanks::openAt(const legacy::Op& squeeze) {
  isOpen_.resize(source_.vars.size());
  squeeze_ = &squeeze;
}

void OpenRanks::noteWrite(const legacy::Var& var, const legacy::Op& writer, Diagnostics& diagnostics) {
  if (isOpen_.empty()) {
    return;
  }
  const bool follows = readsOpenRank(writer) && !table_.has(compat::LegacyTrait::SetsRank, writer.type);
  const bool passesOn = follows && servesEveryRank(writer);
  if (follows && !passesOn && var.name == firstOutputOf(writer)) {
    diagnostics.report(Diagnostic::Severity::Warning, &writer,
                       "it follows a squeeze of an unknown dim, and is translated for inputs on which that dim is 1");
  }
  isOpen_[var.id] = passesOn || &writer == squeeze_;
}

bool OpenRanks::readsOpenRank(const legacy::Op& op) const {
  const auto isOpenData = [&](const legacy::Slot& slot) {
    return holds(slot.vars) && !table_.has(compat::LegacyTrait::Numbers, op.type, slot.name);
  };
  // A gradient's forward op has been judged, and so have the ops inside a branch or loop.
  const auto isJudged = [&] {
    const compat::LegacyOp* entry = table_.legacyOp(op.type);
    return entry == nullptr || !entry->forward.empty() || op.attr("sub_block") != nullptr;
  };
  return std::ranges::any_of(op.inputs, isOpenData) && !isJudged();
}

bool OpenRanks::servesEveryRank(const legacy::Op& op) const {
  const auto traits = {compat::LegacyTrait::RankFree, compat::LegacyTrait::Broadcasts, compat::LegacyTrait::Reduces,
                       compat::LegacyTrait::FollowsRank};
  return std::ranges::any_of(traits, [&](compat::LegacyTrait trait) { return table_.has(trait, op.type); });
}

}  // namespace pirbridge
