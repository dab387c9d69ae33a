#include "translator/passes/fit.h"

#include <algorithm>

#include "compat/refusal.h"
#include "translator/infermeta/check_types.h"
#include "translator/passes/passed_ranks.h"
#include "translator/pir/tidy.h"
#include "translator/pir/training.h"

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

/// Far more than real models need, and little enough that a model which unrolls without end is refused quickly.
constexpr size_t kMostValuesForRuntime = 1'500'000;

/// A runtime gives only the outputs.
void forgetNames(const pir::Program& program) {
  pir::walk(program.top, [](const pir::Op& op) {
    for (pir::Value* result : op.results) {
      result->named = pir::isSource(op) || op.name() == "fetch";
    }
  });
}

/// Leaves only pure ops on typed values, unless it reports an error.
void simplifyForRuntime(Fitting& fitting) {
  pir::Program& program = fitting.program;
  forgetNames(program);
  if (program.release) {
    pir::removeUnused(program);
    checkTypes(program, pir::Aliases(program), fitting.report);
  }
  if (fitting.report.failed()) {
    return;
  }
  replaceInPlaceOps(fitting);
  if (fitting.report.failed()) {
    return;
  }
  dropUnreadState(program);
  if (program.release) {
    correctTypes(program);
  }
  matchPassedRanks(fitting);
  replaceArrays(fitting);
}

void fitToRuntime(Fitting& fitting) {
  pir::Program& program = fitting.program;
  program.limitValues(program.valueCount() + kMostValuesForRuntime);
  simplifyForRuntime(fitting);
  if (fitting.report.failed()) {
    return;
  }
  if (fitting.foldsShapes) {
    foldShapes(fitting);
  }
  expandUnlisted(fitting);
  dropUnreadState(program);
  fitSignatures(fitting);
  program.release = fitting.targets.first;
  pir::removeUnused(program);
  refuseUnlisted(fitting);
  if (fitting.isFor("onnx")) {
    giveOutputsOwnNames(fitting);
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
    fitting.runtime = fitting.destinations.front()->isRuntime() ? fitting.destinations.front() : nullptr;
  }
  if (fitting.program.release) {
    matchParametersToRecords(fitting);
  }
  if (!std::ranges::all_of(fitting.destinations, &compat::Destination::knowsLod)) {
    dropUnreadLod(fitting);
  }
  if (fitting.runtime != nullptr) {
    fitToRuntime(fitting);
    return;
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
