#include "translator/passes/fit.h"

#include <algorithm>

#include "compat/refusal.h"
#include "translator/pir/tidy.h"

namespace pirbridge {
namespace {

void addWithIncluded(Fitting& fitting, std::string_view name) {
  const compat::Destination* destination = fitting.table.destination(name);
  refuseIf(destination == nullptr, "there is no destination {}", quoted(name));
  if (!fitting.isFor(name)) {
    fitting.destinations.push_back(destination);
    for (const compat::Text& included : destination->includes) {
      addWithIncluded(fitting, included);
    }
  }
}

}  // namespace

bool Fitting::isFor(std::string_view destination) const {
  return std::ranges::any_of(destinations, [&](const compat::Destination* each) { return each->name == destination; });
}

void Fitting::noteCure(const pir::Op& op, std::string_view fault) const {
  if (reportsCures) {
    report.add(Diagnostic::Severity::Warning, op, fmt::format("{}; a conversion of this model avoids that", fault));
  }
}

void fit(Fitting fitting, std::string_view destination) {
  if (!destination.empty()) {
    addWithIncluded(fitting, destination);
  }
  if (fitting.program.release) {
    matchParametersToRecords(fitting);
  }
  if (!std::ranges::all_of(fitting.destinations, &compat::Destination::knowsLod)) {
    dropUnreadLod(fitting);
  }
  if (fitting.reportsCures && fitting.isFor("onednn")) {
    reportWrongFusions(fitting);
  }
  applyRows(fitting);
  if (fitting.foldsShapes) {
    foldShapes(fitting);
  }
  if (fitting.isFor("predictor") && !fitting.report.failed()) {
    shieldFromPredictor(fitting);
  }
  fitSignatures(fitting);
  fitting.program.release = fitting.targets.first;
  if (fitting.hasRewritten && !fitting.report.failed()) {
    pir::removeUnused(fitting.program);
  }
  if (fitting.isFor("onednn") && !fitting.report.failed()) {
    fenceWrongFusions(fitting);
  }
}

}  // namespace pirbridge
