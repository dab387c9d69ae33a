// Decides which legacy op a PIR op is written as. Neither the names of files nor the order of entries play a part.

#include <algorithm>

#include "compat/loader/draft.h"

namespace pirbridge::compat {
namespace {

void appendIfNew(Strings& names, std::string_view name) {
  if (std::ranges::count(names, name) == 0) {
    names.emplace_back(name);
  }
}

/// For each PIR op, the entries of the files being loaded that can be read backwards from it, ordered by name.
std::map<std::string, Strings> candidatesOf(const Draft& draft) {
  std::map<std::string, Strings> candidates;
  for (const auto& [name, entry] : draft.legacyOps.all()) {
    for (const Rule& rule : entry->rules) {
      if (draft.legacyOps.findOwn(name) != nullptr && canGoBack(*entry, rule)) {
        appendIfNew(candidates[std::string(rule.to->pureName())], name);
      }
    }
  }
  return candidates;
}

}  // namespace

void declareWayBack(Draft& draft, const PirOp& target, const std::string& legacyOp, const Where& where) {
  const auto& [first, firstPlace] =
      draft.waysBack.try_emplace(std::string(target.pureName()), legacyOp, where).first->second;
  if (first != legacyOp) {
    where.fail("{} is already the way back of {}, at {}:{}", pirbridge::quoted(first), target.pureName(),
               firstPlace.file, firstPlace.line);
  }
}

void settleWaysBack(Draft& draft) {
  std::map<std::string, Strings> candidates = candidatesOf(draft);
  for (const auto& [pirOp, declared] : draft.waysBack) {
    const auto& [legacyOp, where] = declared;
    if (std::ranges::count(candidates[pirOp], legacyOp) == 0) {
      where.fail("{} cannot be the way back of {}: Paddle 2.6 has no such op or form", pirbridge::quoted(legacyOp),
                 pirOp);
    }
  }
  for (auto& [pirOp, names] : candidates) {
    const LegacyOp& entry = *draft.legacyOps.find(names.front());
    const Where where{entry.file, entry.line};
    Strings ways;
    if (const auto declared = draft.waysBack.find(pirOp); declared != draft.waysBack.end()) {
      ways.push_back(declared->second.first);
    } else if (names.size() > 1 && !draft.reverse.closed) {
      where.fail("{} and {} both lead to {}, so one needs `reverse`", names[0], names[1], pirOp);
    }
    for (const Text& inherited : draft.pirOp(pirOp, where).waysBack) {
      appendIfNew(ways, inherited);
    }
    // An op that a user defines serves only where Paddle has none.
    std::ranges::stable_partition(names, [&](const auto& name) { return draft.definitions.findOwn(name) == nullptr; });
    for (const std::string& name : names) {
      appendIfNew(ways, name);
    }
    const List<Text> list = draft.arena.texts(ways);
    draft.amend(pirOp, where, [&](PirOp& op) { op.waysBack = list; });
  }
}

}  // namespace pirbridge::compat
