#include "tools/cli/survey.h"

#include <algorithm>
#include <memory>

#include "compat/refusal.h"
#include "tools/cli/report.h"
#include "translator/forward/environment/stale_declarations.h"
#include "translator/jobs/job.h"

namespace pirbridge::cli {
namespace {

Finding examined(const Survey& what, const Examine& examine, const trees::Member& member) {
  Finding finding = {.status = kRefusedModel, .members = what.membersOfRefused};
  jobs::guarded(finding.diagnostics, [&] {
    refuseIf(!member.fault.empty(), "{}", member.fault);
    finding = examine(member);
  });
  return finding;
}

int codeOf(const Tally& tally) {
  // A refusal outweighs the rest, and a model that could not be judged at all one that was judged too little.
  int code = jobs::hasError(tally.diagnostics) ? kRefused : kDone;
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

int survey(const Survey& what, const SurveyArguments& given,
           const std::function<Examine(const trees::Tree&)>& prepare) {
  const std::unique_ptr<Report> report = reportFor(what, given);
  trees::Tree tree(what.model, trees::AfterKill::Removed);
  Tally tally;
  jobs::guarded(tally.diagnostics, [&] {
    const Examine examine = prepare(tree);
    const trees::Visit visit = [&](const trees::Member& member) {
      Finding finding = examined(what, examine, member);
      finding.diagnostics = tree.shown(std::move(finding.diagnostics));
      std::erase_if(finding.diagnostics, [&](const Diagnostic& said) { return !given.verbose && isDetail(said); });
      report->add(member.name, finding);
      std::erase_if(finding.diagnostics,
                    [](const Diagnostic& said) { return said.severity != Diagnostic::Severity::Error; });
      tally.models.push_back({member.name, finding.status, std::move(finding.diagnostics)});
    };
    if (!given.recursive) {
      visit(tree.only(what.to));
    } else if (what.takesBothFormats) {
      tree.forEach(what.to, visit);
      refuseIf(tally.models.empty(), "there is no model below {}", pirbridge::quoted(what.model));
    } else {
      tally.passedOver = tree.forEachSource(what.to, what.output, visit);
    }
  });
  tally.diagnostics.insert(tally.diagnostics.end(), tree.remarks().begin(), tree.remarks().end());
  tally.code = codeOf(tally);
  report->finish(tally);
  return tally.code;
}

}  // namespace pirbridge::cli
