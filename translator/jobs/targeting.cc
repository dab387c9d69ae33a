#include "translator/jobs/targeting.h"

#include <fmt/format.h>

#include <algorithm>

#include "compat/refusal.h"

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

std::vector<std::string> destinationNames() { return {"onednn", "no-onednn"}; }

void checkDestination(const AllOptions& options) {
  if (options.destination.empty()) {
    return;
  }
  const std::vector<std::string> names = destinationNames();
  refuseIf(std::ranges::count(names, options.destination) == 0, "the destination {} is not one of {}",
           pirbridge::quoted(options.destination), fmt::join(names, ", "));
  refuseIf(options.forOnnx || options.to == Format::Legacy,
           "--for {} is for the predictor of Paddle 3, so it does not go with {}", options.destination,
           options.forOnnx ? "--for-onnx" : "--to legacy");
}

std::string_view destinationOf(const AllOptions& options, bool isInferenceModel) {
  if (options.forOnnx) {
    return "onnx";
  }
  if (!isInferenceModel) {
    return "";
  }
  return options.destination == "no-onednn" ? "predictor" : "onednn";
}

}  // namespace pirbridge::jobs
