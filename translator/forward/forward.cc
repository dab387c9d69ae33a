#include "translator/forward/forward.h"

#include <algorithm>
#include <iterator>

#include "compat/refusal.h"
#include "translator/forward/translation.h"
#include "translator/forward/unused_rules.h"
#include "translator/pir/tidy.h"
#include "translator/pir/training.h"

namespace pirbridge {
namespace {

bool isExportWithoutInputs(const legacy::Program& source, const pir::Program& result) {
  const auto isFetch = [](const legacy::Op& op) { return op.type == "fetch"; };
  const auto isInput = [](const pir::Op* op) { return pir::isInput(*op); };
  return !source.blocks.empty() && std::ranges::any_of(source.blocks[0].ops, isFetch) &&
         std::ranges::none_of(result.top.ops, isInput);
}

}  // namespace

ForwardResult translateForward(const legacy::Program& source, const compat::Table& table,
                               const ForwardOptions& options) {
  ForwardResult result;
  Translation translation(source, table, options, result);
  Diagnostics& diagnostics = translation.environment().diagnostics();
  try {
    translation.run();
  } catch (const Refusal& refusal) {
    diagnostics.report(Diagnostic::Severity::Error, nullptr, refusal.what());
  }
  if (!diagnostics.failed()) {
    pir::removeUnused(result.program);
    // It was one of a loop's trial passes.
    result.misfit.reset();
  }
  result.inputs = translation.environment().inputVars();
  result.hasFeeds = translation.environment().hasFeeds() || isExportWithoutInputs(source, result.program);
  result.diagnostics = diagnostics.grouped();
  std::ranges::move(unusedRules(table, source), std::back_inserter(result.diagnostics));
  std::ranges::move(diagnostics.notesOnDeclarations(), std::back_inserter(result.diagnostics));
  return result;
}

}  // namespace pirbridge
