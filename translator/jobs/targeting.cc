#include "translator/jobs/targeting.h"

#include <fmt/core.h>

namespace pirbridge::jobs {

void forTargets(Job& job, const std::function<void(const Targets&)>& translate) {
  const compat::Table& table = job.settings.table;
  try {
    translate(Targets::of(table, job.settings.target));
  } catch (const NotPortable& why) {
    translate(Targets::of(table, table.newestRelease()));
    if (job.result.ok()) {
      job.result.diagnostics.push_back(
          {Diagnostic::Severity::Note,
           fmt::format("this is for Paddle {} only, because {}; --target chooses another release",
                       nameOf(table.newestRelease()), why.what())});
    }
  }
}

std::string_view destinationOf(const Options& options, bool isInferenceModel) {
  if (options.forOnnx) {
    return "onnx";
  }
  return isInferenceModel ? "predictor" : "";
}

}  // namespace pirbridge::jobs
