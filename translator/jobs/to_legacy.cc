#include "translator/jobs/to_legacy.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "compat/refusal.h"
#include "translator/files/converted_record.h"
#include "translator/legacy/writer.h"
#include "translator/reverse/lite/lite.h"
#include "translator/reverse/reverse.h"

namespace pirbridge::jobs {
namespace {

bool isForLite(const Job& job) { return job.settings.runtime != nullptr && job.settings.runtime->name == "lite"; }

}  // namespace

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
  job.result.program =
      isForLite(job) ? legacy::writeProgram(lite::respell(program, job.settings.table)) : legacy::writeProgram(program);
  for (const legacy::Var* var : program.feeds()) {
    job.result.inputs.emplace_back(var->name);
  }
  for (const legacy::Var* var : program.fetches()) {
    job.result.outputs.emplace_back(var->name);
  }
}

void fitWeightsToRuntime(Job& job) {
  if (!isForLite(job) || !job.result.ok()) {
    return;
  }
  std::vector<Weight> planned = std::exchange(job.result.weights, {});
  for (Weight& weight : planned) {
    const DType dtype = dtypeNamed(weight.dtype).value_or(DType::Undefined);
    files::Record record = {Type::dense(dtype, {weight.dims.begin(), weight.dims.end()}), std::move(weight.pieces)};
    if (std::ranges::count(weight.dims, 0) > 0) {
      // Lite cannot load an empty weight, such as a recurrent layer's dropout state. No op that it runs reads one.
      record = files::placeholderRecord();
    } else if (lite::storedAs(dtype) != dtype) {
      record = files::convertedRecord(record, lite::storedAs(dtype), job.weights.bytes.value_or(""));
    }
    planWeight(job, weight.name, std::move(record));
  }
  if (planned.empty()) {
    planWeight(job, lite::placeholderName(), files::placeholderRecord());
  }
}

}  // namespace pirbridge::jobs
