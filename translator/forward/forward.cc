#include "translator/forward/forward.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <tuple>

#include "compat/refusal.h"
#include "translator/build/portability.h"
#include "translator/forward/translation.h"
#include "translator/forward/unused_rules.h"
#include "translator/pir/tidy.h"

namespace pirbridge {
namespace {

/// One diagnostic for all the ops of a type that have the same to say.
std::vector<Diagnostic> grouped(std::vector<Diagnostic> all) {
  std::vector<Diagnostic> groups;
  std::map<std::tuple<Diagnostic::Severity, std::string, std::string, std::string>, size_t> positions;
  for (Diagnostic& each : all) {
    const auto [found, isNew] =
        positions.try_emplace({each.severity, each.opType, each.message, each.variable}, groups.size());
    if (isNew) {
      groups.push_back(std::move(each));
    } else {
      ++groups[found->second].count;
    }
  }
  return groups;
}

ForwardResult translateFor(std::optional<Release> target, const legacy::Program& source, const compat::Table& table,
                           const ForwardOptions& options) {
  ForwardResult result;
  Translation translation(source, table, options, target, result);
  try {
    translation.run();
  } catch (const Refusal& refusal) {
    translation.report(Diagnostic::Severity::Error, nullptr, refusal.what());
  }
  if (!translation.failed()) {
    pir::removeUnused(result.program);
  }
  result.diagnostics = grouped(std::move(result.diagnostics));
  std::ranges::move(unusedRules(table, source), std::back_inserter(result.diagnostics));
  std::ranges::move(notesOn(translation.contradictions()), std::back_inserter(result.diagnostics));
  return result;
}

}  // namespace

ForwardResult translateForward(const legacy::Program& source, const compat::Table& table,
                               const ForwardOptions& options) {
  try {
    return translateFor(options.target, source, table, options);
  } catch (const NotPortable& why) {
    ForwardResult result = translateFor(kNewestRelease, source, table, options);
    if (std::ranges::count(result.diagnostics, Diagnostic::Severity::Error, &Diagnostic::severity) == 0) {
      result.diagnostics.push_back(noteOnNewestOnly(why));
    }
    return result;
  }
}

}  // namespace pirbridge
