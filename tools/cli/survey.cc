#include "cli/survey.h"

#include <algorithm>
#include <iterator>
#include <memory>

#include "cli/report.h"

namespace pirbridge::cli {
namespace {

bool isError(const Diagnostic& said) { return said.severity == Diagnostic::Severity::Error; }

int codeOf(const Tally& tally) {
  // A refusal outweighs the rest, and a model that could not be judged at all one that was judged too little.
  int code = std::ranges::any_of(tally.diagnostics, isError) ? kRefused : kDone;
  for (const Tally::Model& model : tally.models) {
    code = code == kRefused || model.status.code == kRefused ? kRefused : std::max(code, model.status.code);
  }
  return code;
}

}  // namespace

void SurveyArguments::addTo(std::vector<Argument>& arguments) {
  arguments.insert(arguments.end(),
                   {{"--recursive", &recursive, "Take every model and archive below a folder, and go on past refusals"},
                    {"--json", &json, "Print JSON, with the messages in it"},
                    {"--verbose", &verbose, "Name each variable whose declared type is stale"}});
}

Translator SurveyArguments::applyTo(Translator translator) const {
  translator.enable("recursive", recursive).enable("brief", !verbose);
  return translator.enable("flags_in_messages").enable("clean_after_kill");
}

int survey(const Survey& what, const SurveyArguments& given,
           const std::function<TreeOutcome(const AddFinding&)>& walk) {
  const std::unique_ptr<Report> report = reportFor(what, given);
  Tally tally;
  try {
    TreeOutcome outcome = walk([&](const std::string& name, const Finding& finding) {
      report->add(name, finding);
      Tally::Model& model = tally.models.emplace_back(Tally::Model{name, finding.status, {}});
      std::ranges::copy_if(finding.diagnostics, std::back_inserter(model.errors), isError);
    });
    tally.skipped = std::move(outcome.skipped);
    tally.diagnostics = std::move(outcome.diagnostics);
  } catch (const std::runtime_error& failure) {
    tally.diagnostics.push_back({.message = failure.what()});
  }
  tally.code = codeOf(tally);
  report->finish(tally);
  return tally.code;
}

}  // namespace pirbridge::cli
