#include "tools/cli/verification.h"

#include <algorithm>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "compat/refusal.h"
#include "pirbridge/pirbridge.h"
#include "tools/cli/verify_process.h"
#include "translator/api/summary.h"
#include "translator/files/content.h"
#include "translator/files/discovery.h"
#include "translator/files/paths.h"
#include "translator/jobs/job.h"
#include "translator/legacy/reader.h"

namespace pirbridge::cli {
namespace {

using nlohmann::json;

class NoWeights : public Refusal {
 public:
  using Refusal::Refusal;
};

/// The arguments with which the scripts convert probed copies of a program.
Strings convertFlagsFor(const Options& options) {
  Strings flags = {options.to == Format::Legacy ? "--to=legacy" : "--to=pir"};
  if (!options.target.empty()) {
    flags.push_back("--target=" + options.target);
  }
  for (const std::string& name : options.fetches) {
    flags.push_back("--fetch=" + name);
  }
  for (const std::string& path : options.ruleFiles) {
    flags.push_back("--rules=" + path);
  }
  if (options.forOnnx) {
    flags.emplace_back("--for-onnx");
  }
  if (options.foldShapes) {
    flags.emplace_back("--fold-shapes");
  }
  return flags;
}

Strings namesAmong(const std::vector<jobs::NamedType>& all) {
  Strings names;
  std::ranges::transform(all, std::back_inserter(names), &jobs::NamedType::name);
  return names;
}

json inputsToDraw(const api::Summary& pirSide, std::string_view original, Format format) {
  const legacy::Program program = format == Format::Legacy ? legacy::readProgram(original) : legacy::Program();
  json inputs = json::array();
  for (const jobs::NamedType& input : pirSide.inputs) {
    const legacy::Var* var = format == Format::Legacy ? program.findVar(0, input.name) : nullptr;
    inputs.push_back({{"name", input.name},
                      {"dtype", longNameOf(input.type.dtype)},
                      {"dims", input.type.dims},
                      {"has_lod", var != nullptr && var->lodLevel > 0}});
  }
  return inputs;
}

std::string_view whyNotForPredictor(const api::Summary& pirSide) {
  if (std::ranges::any_of(pirSide.opCounts,
                          [](const auto& op) { return op.first.find("_grad") != std::string::npos; })) {
    return "since it does not run training programs";
  }
  return pirSide.inputs.empty() ? "since it does not run programs without inputs" : "";
}

/// Gives the original the names that Paddle's loaders look for, beside its conversion.
std::string linkOriginal(const jobs::Job& job, Format format, const std::string& convertedPath) {
  const std::string convertedPrefix = files::withoutExtension(convertedPath);
  const std::string prefix = convertedPrefix + "-original";
  const std::string program = prefix + std::string(files::extensionOf(format));
  std::filesystem::create_symlink(std::filesystem::absolute(job.programPath), program);
  // A checkpoint is never unpickled, and PIR's loader reads only a combined file. Those run on the converted weights.
  const std::string& own = job.weights.path;
  const bool loadsOwn =
      files::contentOfFile(own) == files::Content::Records || (format == Format::Legacy && files::isFolder(own));
  std::filesystem::create_symlink(std::filesystem::absolute(loadsOwn ? own : convertedPrefix + ".pdiparams"),
                                  prefix + ".pdiparams");
  return program;
}

json planOfMethod(const files::Method& method, const std::string& convertedPath, const Options& options) {
  const jobs::Settings settings({options});
  const jobs::Job job = jobs::runOnFile(settings, method.programPath);
  if (jobs::lacksWeights(job.result)) {
    throw NoWeights(fmt::format("{} cannot be run without its weights; --weights names them",
                                pirbridge::quoted(files::fileNameOf(method.programPath))));
  }
  const std::string bytes = files::readProgramBytes(method.programPath);
  const api::Summary original = api::summarize(bytes, settings.table, false);
  const api::Summary converted = api::summarize(files::readProgramBytes(convertedPath), settings.table, false);
  // A legacy program need not say what its inputs and outputs are.
  const api::Summary& pirSide = converted.format == Format::Pir ? converted : original;
  return {{"name", method.suffix.empty() ? "" : method.suffix.substr(1)},
          {"original", linkOriginal(job, original.format, convertedPath)},
          {"converted", convertedPath},
          {"source", original.format == Format::Pir ? original.writer : ""},
          {"target", converted.format == Format::Pir ? converted.writer : ""},
          {"original_saved", namesAmong(original.parameters)},
          {"converted_saved", namesAmong(converted.parameters)},
          {"inputs", inputsToDraw(pirSide, bytes, original.format)},
          {"outputs", namesAmong(pirSide.outputs)},
          {"flags", convertFlagsFor(options)},
          {"not_for_predictor", whyNotForPredictor(pirSide)}};
}

std::string planOf(const files::Model& model, const Conversion& conversion, const Options& options,
                   const VerifySettings& settings) {
  json methods = json::array();
  for (size_t index = 0; index < model.methods.size(); ++index) {
    methods.push_back(planOfMethod(model.methods[index], conversion.programs.at(index),
                                   index == 0 ? options : jobs::optionsForFurtherMethods({options})));
  }
  const json plan = {{"command", std::filesystem::read_symlink("/proc/self/exe").string()},
                     {"old_python", settings.oldPython},
                     {"new_python", settings.newPython},
                     {"arrays", settings.arrays},
                     {"shapes", settings.shapes},
                     {"lods", settings.lods},
                     {"size", settings.size},
                     {"tolerance", settings.tolerance},
                     {"predictor", settings.predictor},
                     {"pass_over_unknown_names", settings.passOverUnknownNames},
                     {"named_target", options.target},
                     {"methods", std::move(methods)}};
  return plan.dump(-1, ' ', false, json::error_handler_t::replace);
}

MethodVerification methodFrom(const json& reported) {
  const auto number = [](const json& value) {
    return value.is_null() ? std::nullopt : std::optional(value.get<double>());
  };
  MethodVerification method = {.name = reported.at("name"), .remarks = reported.at("remarks")};
  for (const json& input : reported.at("inputs")) {
    method.inputs.push_back({input.at("name"), input.at("given"), input.at("dtype"), input.at("dims")});
  }
  for (const json& each : reported.at("comparisons")) {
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

void takeReport(const json& reported, Verification& verification) {
  verification.originalPaddle = reported.at("original_paddle");
  verification.convertedPaddle = reported.at("converted_paddle");
  std::ranges::transform(reported.at("methods"), std::back_inserter(verification.methods), methodFrom);
  for (const json& message : reported.at("errors")) {
    verification.diagnostics.push_back({.message = message});
  }
  for (const json& message : reported.at("warnings")) {
    verification.diagnostics.push_back({.severity = Diagnostic::Severity::Warning, .message = message});
  }
  for (const Agreement each : {Agreement::Same, Agreement::Uninformative, Agreement::Refused, Agreement::Differs}) {
    if (reported.at("agreement").get<std::string>() == agreementName(each)) {
      verification.agreement = each;
    }
  }
}

}  // namespace

Verification verifyModel(const std::string& modelPath, const Options& options, const VerifySettings& settings) {
  // The agreement is at each step what a refusal there would mean.
  Verification verification = {.agreement = Agreement::Refused};
  jobs::guarded(verification.diagnostics, [&] {
    refuseIf(options.inference, "the original of an inference cut does not exist as a file, so it cannot be run");
    const files::Model model = files::findModel(modelPath, options.to);
    const auto format = files::formatOf(files::contentOfFile(model.methods.front().programPath));
    refuseIf(format == Format::Legacy && options.to == Format::Legacy, "the model is in the legacy format already");
    refuseIf(format == Format::Pir && !options.fetches.empty(),
             "a PIR original runs with its own outputs; add others with convert --fetch, and verify the result");
    const trees::ScratchFolder scratch;
    const Conversion conversion = convert(modelPath, {files::join(scratch.path(), "models/model")}, options);
    verification.diagnostics = conversion.diagnostics;
    if (conversion.ok()) {
      verification.agreement = Agreement::CouldNotRun;
      try {
        const std::string plan = planOf(model, conversion, options, settings);
        takeReport(json::parse(runVerifyScripts(settings.newPython, scratch, plan)), verification);
      } catch (const NoWeights&) {
        verification.lacksWeights = true;
        throw;
      }
    }
  });
  return verification;
}

}  // namespace pirbridge::cli
