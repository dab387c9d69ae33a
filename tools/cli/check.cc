#include <fmt/format.h>

#include <memory>

#include "cli/conversion_arguments.h"

namespace pirbridge::cli {
namespace {

constexpr const char* kCheckExamples = R"(Examples:
  pirbridge check ch_PP-OCRv3_det_infer                 would it convert?
  pirbridge check inference.json --target 3.0           does Paddle 3.0 load this file as it is?
  pirbridge check inference.json --to legacy --json     would it convert back?
  pirbridge check det --for lite                        would it run in Paddle-Lite?
  pirbridge check zoo --recursive                       which models below zoo would convert?)";

Finding findingOfVerdict(const Verdict& verdict) {
  Finding finding = {.status = statusOfConversion(verdict, verdict.lacksWeights),
                     .diagnostics = verdict.diagnostics,
                     .members = {{"releases", verdict.releases}}};
  if (verdict.ok()) {
    finding.text = fmt::format("{}{}{}\n", verdict.asWritten ? "it is valid" : "it would convert",
                               verdict.releases.empty() ? "" : " for Paddle ", fmt::join(verdict.releases, ", "));
  }
  return finding;
}

int runCheck(const ConversionArguments& given) {
  const Translator translator = given.translator();
  const std::string model = given.translation.model();
  const Survey what = {.command = "check",
                       .done = "accepted",
                       .to = given.translation.options().to,
                       .statuses = {kWithoutWeights},
                       .membersOfRefused = findingOfVerdict({}).members};
  return survey(what, given.survey, [&](const AddFinding& add) {
    return translator.checkEach(model, [&](const Verdict& verdict) { add(verdict.model, findingOfVerdict(verdict)); });
  });
}

}  // namespace

Command checkCommand() {
  const auto given = std::make_shared<ConversionArguments>();
  return {"check", "Say whether a model would convert, or a PIR file is valid for a release; writes nothing",
          kCheckExamples, given->arguments(), [given] { return runCheck(*given); }};
}

}  // namespace pirbridge::cli
