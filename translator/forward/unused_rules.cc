#include "translator/forward/unused_rules.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <string>

#include "compat/quoted.h"
#include "compat/table.h"
#include "translator/builtin_table.h"

namespace pirbridge {
namespace {

using compat::LegacyOp;
/// Ops' names, by their letters and digits in lower case.
using Spellings = std::map<std::string, std::string_view>;

constexpr size_t kMostRulesNamed = 20;
constexpr size_t kMostRulelessOps = 1000;

bool hasUsersRules(const compat::Table& table) { return &table.contents() != &builtinTable().contents(); }

std::string lettersOf(std::string_view name) {
  std::string letters;
  for (const char letter : name) {
    if (letter >= 'A' && letter <= 'Z') {
      letters += static_cast<char>(letter - 'A' + 'a');
    } else if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
      letters += letter;
    }
  }
  return letters;
}

/// Whether one letter was added, dropped or changed, or two were swapped. Short names are all near each other.
bool isOneSlipApart(std::string_view a, std::string_view b) {
  constexpr size_t kShortest = 4;
  if (std::max(a.size(), b.size()) < kShortest) {
    return false;
  }
  while (!a.empty() && !b.empty() && a.front() == b.front()) {
    a.remove_prefix(1);
    b.remove_prefix(1);
  }
  while (!a.empty() && !b.empty() && a.back() == b.back()) {
    a.remove_suffix(1);
    b.remove_suffix(1);
  }
  return std::max(a.size(), b.size()) <= 1 || (a.size() == 2 && b.size() == 2 && a[0] == b[1] && a[1] == b[0]);
}

/// Empty if none is near.
std::string_view nearestOf(const Spellings& spellings, std::string_view name) {
  const std::string letters = lettersOf(name);
  if (const auto same = spellings.find(letters); same != spellings.end()) {
    return same->second;
  }
  std::string_view nearest;
  for (const auto& [theirs, op] : spellings) {
    // A swap is likelier than the other slips.
    if (isOneSlipApart(theirs, letters) && (nearest.empty() || std::ranges::is_permutation(theirs, letters))) {
      nearest = op;
    }
  }
  return nearest;
}

bool hasTarget(const LegacyOp& entry, const std::function<bool(const compat::PirOp&)>& test) {
  return std::ranges::any_of(entry.rules, [&](const compat::Rule& rule) { return rule.to && test(*rule.to); });
}

class RuleAudit {
 public:
  /// `ruleless` are the program's ops that the table lacks.
  RuleAudit(const compat::Table& table, std::function<bool(const LegacyOp&)> isUsed, Spellings ruleless)
      : table_(table), isUsed_(std::move(isUsed)), ruleless_(std::move(ruleless)) {
    for (const auto& entry : builtin_.contents().legacyOps.elements) {
      paddles_.emplace(lettersOf(entry->name), entry->name);
    }
    for (const auto& definition : builtin_.contents().definitions.elements) {
      paddles_.emplace(lettersOf(definition->name), definition->name);
    }
  }

  std::vector<Diagnostic> run() const {
    std::vector<Diagnostic> diagnostics;
    std::vector<std::string_view> unused;
    for (const auto& entry : table_.contents().legacyOps.elements) {
      if (entry.get() == builtin_.legacyOp(entry->name) || isUsed_(*entry)) {
        continue;
      }
      if (const std::string_view meant = meantBy(*entry); !meant.empty()) {
        diagnostics.push_back(
            {.severity = Diagnostic::Severity::Warning,
             .message = fmt::format("{}:{}: the rule for {} is not used, as no op has that name; did you mean {}?",
                                    entry->file.view(), entry->line, quoted(entry->name), quoted(meant))});
      } else if (entry->forward.empty() && !usesGradientOf(*entry)) {
        // An inference model lacks every gradient, so a gradient's rule goes with its forward op's.
        unused.push_back(entry->name);
      }
    }
    if (!unused.empty()) {
      diagnostics.push_back(noteOn(unused));
    }
    return diagnostics;
  }

 private:
  bool usesGradientOf(const LegacyOp& entry) const {
    return std::ranges::any_of(entry.backward,
                               [&](const compat::Text& name) { return isUsed_(*table_.legacyOp(name)); });
  }

  /// The op that the entry's name is a misspelling of; empty if there is none.
  std::string_view meantBy(const LegacyOp& entry) const {
    if (builtin_.legacyOp(entry.name) != nullptr || builtin_.definition(entry.name) != nullptr) {
      return {};
    }
    if (const std::string_view meant = nearestOf(ruleless_, entry.name); !meant.empty()) {
      return meant;
    }
    // A custom op may be named like one of Paddle's, and a gradient is only as misspelt as its forward op.
    const bool isCustom = hasTarget(entry, [&](const compat::PirOp& op) { return builtin_.pirOp(op.name) == nullptr; });
    const bool followsForward =
        !entry.forward.empty() && entry.name.view().starts_with(std::string(entry.forward.view()) + "_grad");
    const bool isDeclared = entry.forward.empty() && entry.definition;
    return isCustom || isDeclared || followsForward ? std::string_view() : nearestOf(paddles_, entry.name);
  }

  static Diagnostic noteOn(const std::vector<std::string_view>& unused) {
    std::string names;
    for (size_t index = 0; index < std::min(unused.size(), kMostRulesNamed); ++index) {
      names += fmt::format("{}{}", index == 0 ? "" : ", ", quoted(unused[index]));
    }
    if (unused.size() > kMostRulesNamed) {
      names += fmt::format(" and {} more", unused.size() - kMostRulesNamed);
    }
    return {.severity = Diagnostic::Severity::Note,
            .message = fmt::format("this program has no op for {} of your rules: {}", unused.size(), names)};
  }

  const compat::Table& table_;
  const compat::Table builtin_ = builtinTable();
  std::function<bool(const LegacyOp&)> isUsed_;
  Spellings ruleless_;
  Spellings paddles_;
};

}  // namespace

std::vector<Diagnostic> unusedRules(const compat::Table& table, const legacy::Program& program) {
  if (!hasUsersRules(table)) {
    return {};
  }
  std::set<const LegacyOp*> used;
  Spellings ruleless;
  for (const legacy::Block& block : program.blocks) {
    for (const legacy::Op& op : block.ops) {
      if (const LegacyOp* entry = table.legacyOp(op.type)) {
        used.insert(entry);
      } else if (ruleless.size() < kMostRulelessOps) {
        ruleless.emplace(lettersOf(op.type), op.type);
      }
    }
  }
  const auto isUsed = [&](const LegacyOp& entry) { return used.contains(&entry); };
  return RuleAudit(table, isUsed, std::move(ruleless)).run();
}

std::vector<Diagnostic> unusedRules(const compat::Table& table, const pir::Program& program) {
  if (!hasUsersRules(table)) {
    return {};
  }
  std::set<std::string_view> names;
  pir::walk(program.top, [&](const pir::Op& op) {
    names.insert(op.name());
    names.insert(op.signature->op->pureName());
  });
  const compat::Table builtin = builtinTable();
  // An entry is read backwards for its PIR op. Paddle's own PIR ops go back only to legacy ops that are declared.
  const auto isUsed = [&](const LegacyOp& entry) {
    return hasTarget(entry, [&](const compat::PirOp& op) {
      return names.contains(op.name) && (entry.definition || builtin.pirOp(op.name) == nullptr);
    });
  };
  return RuleAudit(table, isUsed, {}).run();
}

}  // namespace pirbridge
