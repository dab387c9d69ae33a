#include "translator/passes/fit.h"

#include "translator/pir/tidy.h"

namespace pirbridge {

void fit(Fitting fitting, std::string_view destination) {
  if (fitting.program.release) {
    matchParametersToRecords(fitting);
  }
  if (!destination.empty()) {
    fitToDestination(fitting, destination);
  }
  keepMeanings(fitting);
  if (fitting.foldsShapes) {
    foldShapes(fitting);
  }
  fitSignatures(fitting);
  fitting.program.release = fitting.targets.first;
  if (fitting.hasRewritten && !fitting.report.failed()) {
    pir::removeUnused(fitting.program);
  }
}

}  // namespace pirbridge
