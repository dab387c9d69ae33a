#include "cli/verification.h"

#include <algorithm>

#include "cli/verify_process.h"
#include "translator/platform/process.h"

namespace pirbridge::cli {
namespace {

std::vector<std::string> namesAmong(const std::vector<VariableInfo>& all) {
  std::vector<std::string> names;
  std::ranges::transform(all, std::back_inserter(names), &VariableInfo::name);
  return names;
}

/// A file for Paddle-Lite may leave dims open that the model needs, and may declare a narrower dtype.
VariableInfo asInOriginal(VariableInfo input, const Inspection& original) {
  const auto found = std::ranges::find(original.inputs, input.name, &VariableInfo::name);
  if (found != original.inputs.end() && found->dims.size() == input.dims.size()) {
    input.dtype = found->dtype;
    std::ranges::transform(input.dims, found->dims, input.dims.begin(),
                           [](int64_t own, int64_t declared) { return own < 0 ? declared : own; });
  }
  return input;
}

Json inputsToDraw(const Inspection& declaring, const Inspection& original) {
  Json inputs = Json::array();
  for (const VariableInfo& declared : declaring.inputs) {
    const VariableInfo input = declaring.format == Format::Legacy ? asInOriginal(declared, original) : declared;
    inputs.push_back(
        {{"name", input.name}, {"dtype", input.dtype}, {"dims", input.dims}, {"has_lod", input.lodLevel > 0}});
  }
  return inputs;
}

std::string_view whyNotForPredictor(const Inspection& declaring) {
  if (std::ranges::any_of(declaring.ops, [](const auto& op) { return op.first.find("_grad") != std::string::npos; })) {
    return "since it does not run training programs";
  }
  return declaring.inputs.empty() ? "since it does not run programs without inputs" : "";
}

Json planOfMethod(const StagedMethod& method, const std::vector<std::string>& flags) {
  const Inspection& original = method.original;
  const Inspection& converted = method.converted;
  // A legacy original need not say what its inputs and outputs are.
  const bool asksOriginal = original.format == Format::Pir && converted.format == Format::Legacy;
  const Inspection& declaring = asksOriginal ? original : converted;
  return {{"name", method.name},
          {"original", original.program},
          {"converted", converted.program},
          {"source", original.format == Format::Pir ? original.writer : ""},
          {"target", converted.format == Format::Pir ? converted.writer : ""},
          {"original_saved", namesAmong(original.parameters)},
          {"converted_saved", namesAmong(converted.parameters)},
          {"inputs", inputsToDraw(declaring, original)},
          {"outputs", namesAmong(declaring.outputs)},
          {"flags", flags},
          {"not_for_predictor", whyNotForPredictor(declaring)}};
}

std::string planOf(const StagedModel& staged, const Options& options, const VerifySettings& settings) {
  Json methods = Json::array();
  for (const StagedMethod& method : staged.methods) {
    methods.push_back(planOfMethod(method, methods.empty() ? settings.mainFlags : settings.furtherFlags));
  }
  const Json plan = {{"command", platform::ownProgram()},
                     {"old_python", settings.oldPython},
                     {"new_python", settings.newPython},
                     {"runtime_python", settings.runtimePython},
                     {"runtime", settings.isForRuntime() ? settings.destination : ""},
                     {"arrays", settings.arrays},
                     {"shapes", settings.shapes},
                     {"lods", settings.lods},
                     {"size", settings.size},
                     {"tolerance", settings.tolerance},
                     {"predictor", settings.predictor.empty() ? settings.destination : settings.predictor},
                     {"pass_over_unknown_names", settings.ignoresUnknownNames},
                     {"named_target", options.target},
                     {"methods", std::move(methods)}};
  return plan.dump(-1, ' ', false, Json::error_handler_t::replace);
}

MethodVerification methodFrom(const Json& reported) {
  const auto number = [](const Json& value) {
    return value.is_null() ? std::nullopt : std::optional(value.get<double>());
  };
  MethodVerification method = {.name = reported.at("name"), .remarks = reported.at("remarks")};
  for (const Json& input : reported.at("inputs")) {
    method.inputs.push_back({input.at("name"), input.at("given"), input.at("dtype"), input.at("dims")});
  }
  for (const Json& each : reported.at("comparisons")) {
    method.comparisons.push_back({.name = each.at("name"),
                                  .enters = each.at("enters"),
                                  .runner = each.at("runner"),
                                  .drawnScores = each.at("drawn_scores"),
                                  .same = each.at("same"),
                                  .informative = each.at("informative"),
                                  .largestDifference = number(each.at("largest_difference")),
                                  .scale = number(each.at("scale")),
                                  .words = each.at("words")});
  }
  return method;
}

void takeReport(const Json& reported, Verification& verification) {
  verification.originalPaddle = reported.at("original_paddle");
  verification.convertedPaddle = reported.at("converted_paddle");
  verification.runtime = reported.at("runtime");
  std::ranges::transform(reported.at("methods"), std::back_inserter(verification.methods), methodFrom);
  for (const Json& message : reported.at("errors")) {
    verification.diagnostics.push_back({.message = message});
  }
  for (const Json& message : reported.at("warnings")) {
    verification.diagnostics.push_back({.severity = Diagnostic::Severity::Warning, .message = message});
  }
  for (const Agreement each : {Agreement::Same, Agreement::Uninformative, Agreement::Refused, Agreement::Differs}) {
    if (reported.at("agreement").get<std::string>() == agreementName(each)) {
      verification.agreement = each;
    }
  }
}

}  // namespace

Verification verifyModel(const StagedModel& staged, const Options& options, const VerifySettings& settings) {
  Verification verification = {.agreement = staged.isConverted ? Agreement::CouldNotRun : Agreement::Refused,
                               .diagnostics = staged.diagnostics,
                               .lacksWeights = staged.lacksWeights};
  if (!staged.ok()) {
    return verification;
  }
  try {
    const std::string plan = planOf(staged, options, settings);
    takeReport(Json::parse(runVerifyScripts(settings.newPython, staged.folder, plan)), verification);
  } catch (const CannotRun& why) {
    verification.diagnostics.push_back({.message = why.what()});
  } catch (const std::exception& failure) {
    verification.diagnostics.push_back({.message = std::string("unexpected failure: ") + failure.what()});
  }
  return verification;
}

}  // namespace pirbridge::cli
