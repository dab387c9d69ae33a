#include "translator/jobs/to_legacy.h"

#include "compat/refusal.h"
#include "translator/legacy/writer.h"
#include "translator/reverse/reverse.h"

namespace pirbridge::jobs {

void checkOptionsForLegacy(const Options& options) {
  refuseIf(!options.target.empty(),
           "a target is a release of Paddle 3, and the legacy format is written for Paddle 2.6");
  refuseIf(options.nameMap || options.forOnnx, "a name map and the form for ONNX go with PIR, not with --to legacy");
}

void writeLegacy(pir::Program& source, Job& job, pir::Report& report) {
  const std::string_view destination = job.settings.runtime == nullptr ? "legacy" : job.settings.runtime->name.view();
  const legacy::Program program = translateReverse(source, job.settings.table, report, destination, job.observer);
  if (report.failed()) {
    return;
  }
  job.result.program = legacy::writeProgram(program);
  for (const legacy::Var* var : program.feeds()) {
    job.result.inputs.emplace_back(var->name);
  }
  for (const legacy::Var* var : program.fetches()) {
    job.result.outputs.emplace_back(var->name);
  }
}

}  // namespace pirbridge::jobs
