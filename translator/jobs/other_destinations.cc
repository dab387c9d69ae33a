#include "translator/jobs/other_destinations.h"

#include <fmt/format.h>

#include "translator/jobs/targeting.h"

namespace pirbridge::jobs {
namespace {

bool isTakenBy(const std::string& destination, const Job& refused, const std::function<void(Job&)>& translate) {
  Settings settings = refused.settings;
  settings.options.to = Format::Pir;
  settings.options.forOnnx = false;
  settings.options.destination = destination;
  settings.aim();
  Job job = {
      .settings = settings, .program = refused.program, .programPath = refused.programPath, .weights = refused.weights};
  translate(job);
  return job.result.ok();
}

}  // namespace

void suggestOtherDestinations(Job& job, const std::function<void(Job&)>& translate) {
  Strings flags;
  for (const std::string& name : destinationNames()) {
    const compat::Destination* other = job.settings.table.destination(name);
    if (other != nullptr && other->isRuntime() && other != job.settings.runtime && isTakenBy(name, job, translate)) {
      flags.push_back("--for " + name);
    }
  }
  const auto note = [&](std::string message) {
    job.result.diagnostics.push_back({Diagnostic::Severity::Note, std::move(message)});
  };
  if (!flags.empty()) {
    note(fmt::format("this model converts with {}", fmt::join(flags, " and with ")));
  } else if (isTakenBy("", job, translate)) {
    note("no other runtime takes this model either; it converts for the predictor of Paddle 3 with --for onednn");
  }
}

}  // namespace pirbridge::jobs
