#include "translator/forward/forward.h"

#include <algorithm>
#include <iterator>

#include "compat/refusal.h"
#include "compat/table.h"
#include "translator/build/portability.h"
#include "translator/forward/translation.h"
#include "translator/forward/unused_rules.h"
#include "translator/pir/tidy.h"

namespace pirbridge {
namespace {

ForwardResult translateFor(std::optional<Release> target, const legacy::Program& source, const compat::Table& table,
                           const ForwardOptions& options) {
  ForwardResult result;
  Translation translation(source, table, options, target, result);
  Diagnostics& diagnostics = translation.environment().diagnostics();
  try {
    translation.run();
  } catch (const Refusal& refusal) {
    diagnostics.report(Diagnostic::Severity::Error, nullptr, refusal.what());
  }
  if (!diagnostics.failed()) {
    pir::removeUnused(result.program);
  }
  result.diagnostics = diagnostics.grouped();
  std::ranges::move(unusedRules(table, source), std::back_inserter(result.diagnostics));
  std::ranges::move(diagnostics.notesOnDeclarations(), std::back_inserter(result.diagnostics));
  return result;
}

}  // namespace

ForwardResult translateForward(const legacy::Program& source, const compat::Table& table,
                               const ForwardOptions& options) {
  try {
    return translateFor(options.target, source, table, options);
  } catch (const NotPortable& why) {
    ForwardResult result = translateFor(table.newestRelease(), source, table, options);
    if (std::ranges::count(result.diagnostics, Diagnostic::Severity::Error, &Diagnostic::severity) == 0) {
      result.diagnostics.push_back(noteOnNewestOnly(why, table.newestRelease()));
    }
    return result;
  }
}

}  // namespace pirbridge
