#pragma once

// The walk over one model or a tree of them, which convert, check, inspect and stage share.

#include <functional>
#include <optional>
#include <string>

#include "compat/refusal.h"
#include "pirbridge/translator.h"
#include "translator/api/request.h"
#include "translator/api/wording.h"
#include "translator/trees/tree.h"

namespace pirbridge::api {

/// Whether a tree's models that have the wanted format already are visited.
enum class Reach { Sources, BothFormats };

trees::AfterKill afterKillOf(const Request& request);

/// Calls what `prepare` gives on each model. `prepare` may refuse.
TreeOutcome walkModels(const Request& request, const std::string& path, Reach reach,
                       const std::function<trees::Visit(const trees::Tree&)>& prepare);

/// An Examiner is made from the tree and the request, and its examine() gives the outcome of a member. Both may refuse.
template <typename Examiner, typename Outcome>
TreeOutcome survey(const Request& request, const std::string& path, Reach reach, const Visitor<Outcome>& visit) {
  std::optional<Examiner> examiner;
  return walkModels(request, path, reach, [&](const trees::Tree& tree) -> trees::Visit {
    examiner.emplace(tree, request);
    return [&](const trees::Member& member) {
      decltype(examiner->examine(member)) outcome;
      jobs::guarded(outcome.diagnostics, [&] {
        refuseIf(!member.fault.empty(), "{}", member.fault);
        outcome = examiner->examine(member);
      });
      outcome.model = member.name;
      outcome.diagnostics = tree.shown(std::move(outcome.diagnostics));
      present(outcome.diagnostics, request);
      visit(outcome);
    };
  });
}

/// The outcome of a walk over one model, with the walk's own diagnostics.
template <typename Outcome>
Outcome surveyOne(Request request, const std::string& model,
                  TreeOutcome (*each)(const Request&, const std::string&, const Visitor<Outcome>&)) {
  request.manner.recursive = false;
  Outcome only;
  only.model = model;
  const TreeOutcome walk = each(request, model, [&](const Outcome& outcome) { only = outcome; });
  only.diagnostics.insert(only.diagnostics.end(), walk.diagnostics.begin(), walk.diagnostics.end());
  return only;
}

}  // namespace pirbridge::api
