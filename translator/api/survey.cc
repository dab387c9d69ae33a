#include "translator/api/survey.h"

#include "translator/builtin_table.h"
#include "translator/jobs/targeting.h"

namespace pirbridge::api {

trees::AfterKill afterKillOf(const Request& request) {
  return request.cleansAfterKill ? trees::AfterKill::Removed : trees::AfterKill::Stays;
}

TreeOutcome walkModels(const Request& request, const std::string& path, Reach reach,
                       const std::function<trees::Visit(const trees::Tree&)>& prepare) {
  const Format to = jobs::formatOf(request.options);
  trees::Tree own(path, afterKillOf(request));
  trees::Tree& tree = request.openTree == nullptr ? own : *request.openTree;
  if (request.manner.recursive && jobs::runtimeOf(request.options, builtinTable()) != nullptr) {
    tree.takeBothFormats(request.destination.output);
  }
  TreeOutcome outcome;
  jobs::guarded(outcome.diagnostics, [&] {
    refuseIfFaulty(request);
    const trees::Visit visit = prepare(tree);
    if (!request.manner.recursive) {
      visit(tree.only(to));
    } else if (reach == Reach::Sources) {
      outcome.skipped = tree.forEachSource(to, request.destination.output, visit);
    } else {
      bool hasModel = false;
      tree.forEach(to, [&](const trees::Member& member) {
        hasModel = true;
        visit(member);
      });
      refuseIf(!hasModel, "there is no model below {}", pirbridge::quoted(path));
    }
  });
  outcome.diagnostics.insert(outcome.diagnostics.end(), tree.remarks().begin(), tree.remarks().end());
  present(outcome.diagnostics, request);
  return outcome;
}

}  // namespace pirbridge::api
