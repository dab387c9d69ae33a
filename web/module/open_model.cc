#include "web/module/open_model.h"

#include <algorithm>
#include <array>
#include <set>

#include "translator/api/calls.h"
#include "translator/api/converter.h"
#include "translator/api/survey.h"
#include "translator/jobs/targeting.h"
#include "web/module/flags.h"

namespace pirbridge::web {
namespace {

Json mentionsJson(const std::vector<Diagnostic>& diagnostics) {
  std::set<api::Mention> mentions;
  for (const Diagnostic& diagnostic : diagnostics) {
    const std::vector<api::Mention> named = api::flagsNamedIn(diagnostic.message);
    mentions.insert(named.begin(), named.end());
  }
  Json all = Json::array();
  for (const auto& [flag, value] : mentions) {
    all.push_back({{"flag", flag}, {"value", value}});
  }
  return all;
}

Json outcomeJson(const ModelOutcome& outcome) {
  constexpr std::array kLists = {"notes", "warnings", "errors"};
  Json object = {{"mentions", mentionsJson(outcome.diagnostics)}};
  for (const char* list : kLists) {
    object[list] = Json::array();
  }
  for (const Diagnostic& diagnostic : outcome.diagnostics) {
    object[kLists.at(static_cast<size_t>(diagnostic.severity))].push_back(describe(diagnostic));
  }
  return object;
}

Json variablesJson(const std::vector<VariableInfo>& variables) {
  Json all = Json::array();
  for (const VariableInfo& variable : variables) {
    all.push_back({{"name", cli::plain(variable.name)}, {"type", variable.type}});
  }
  return all;
}

Json opsJson(const std::map<std::string, size_t>& ops) {
  Json all = Json::array();
  for (const auto& [name, count] : ops) {
    all.push_back({{"name", cli::plain(name)}, {"count", count}});
  }
  return all;
}

/// ConvertedModel lacks the kit's call.
struct Written : ModelOutcome {
  Strings programs;
  Strings weights;
  std::string kitCall;
};

class Writer {
 public:
  Writer(const trees::Tree& tree, const api::Request& request) : converter_(tree, request) {}

  Written examine(const trees::Member& member) {
    api::Converted converted = converter_.convert(member);
    return {{.diagnostics = std::move(converted.diagnostics)},
            std::move(converted.programs),
            std::move(converted.weights),
            std::move(converted.kitCall)};
  }

 private:
  api::Converter converter_;
};

TreeOutcome writeEach(const api::Request& request, const std::string& path, const Visitor<Written>& visit) {
  return api::survey<Writer>(request, path, api::Reach::Sources, visit);
}

}  // namespace

api::Request OpenModel::requestOnTree(const Strings& flags) {
  api::Request request = requestFor(flags);
  request.openTree = &tree_;
  return request;
}

std::string OpenModel::sourceFor(Format to) {
  return tree_.nameOf(files::findModel(tree_.only(to).path, to).methods.front().programPath);
}

Json OpenModel::inspect() {
  const Inspection inspection = api::inspectOne(requestOnTree({}), path());
  Json object = outcomeJson(inspection);
  object.update({{"program", cli::plain(inspection.program)},
                 {"format", inspection.format == Format::Legacy ? "legacy" : "pir"},
                 {"writer", inspection.writer},
                 {"inputs", variablesJson(inspection.inputs)},
                 {"outputs", variablesJson(inspection.outputs)},
                 {"parameterCount", inspection.parameters.size()},
                 {"parameterBytes", inspection.parameterBytes},
                 {"ops", opsJson(inspection.ops)},
                 {"trains", !inspection.likelyLosses.empty()}});
  return object;
}

Json OpenModel::check(const Strings& flags) {
  const api::Request request = requestOnTree(flags);
  const Verdict verdict = api::checkOne(request, path());
  Json object = outcomeJson(verdict);
  object["releases"] = verdict.releases;
  object["program"] = verdict.ok() ? cli::plain(sourceFor(jobs::formatOf(request.options))) : "";
  return object;
}

Json OpenModel::convert(const Strings& flags) {
  const Written written = api::surveyOne(requestOnTree(flags), path(), writeEach);
  Json object = outcomeJson(written);
  object.update({{"programs", written.programs}, {"weights", written.weights}, {"kitCall", written.kitCall}});
  return object;
}

Json answerOnFailure(const std::string& message) { return {{"failure", describe({.message = message})}}; }

}  // namespace pirbridge::web
