#include <fmt/core.h>

#include <algorithm>
#include <memory>

#include "cli/command.h"
#include "cli/survey.h"
#include "cli/translation_arguments.h"

namespace pirbridge::cli {
namespace {

constexpr const char* kInspectExamples = R"(Examples:
  pirbridge inspect ch_PP-OCRv3_det_infer         who wrote it, its inputs, outputs, parameters and ops
  pirbridge inspect inference.json --ir           the whole program as text
  pirbridge inspect old/__model__ --json
  pirbridge inspect zoo --recursive --json        every model below zoo)";

struct InspectArguments {
  std::string model;
  bool ir = false;
  SurveyArguments survey;
  Options options;
};

std::string typeLines(std::string_view role, const std::vector<VariableInfo>& all) {
  std::string lines;
  for (const VariableInfo& each : all) {
    lines += fmt::format("{}: {} {}\n", role, inQuotes(each.name), each.type);
  }
  return lines;
}

std::string summaryText(const Inspection& summary) {
  std::string text = fmt::format("program: {}\n", inQuotes(summary.program));
  text += fmt::format("format: {}, written {} Paddle {}\n", summary.format == Format::Legacy ? "legacy" : "PIR",
                      summary.format == Format::Legacy ? "by" : "for", summary.writer);
  text += typeLines("input", summary.inputs);
  text += typeLines("output", summary.outputs);
  text += typeLines("likely loss", summary.likelyLosses);
  text += typeLines("likely output", summary.likelyOutputs);
  text += fmt::format("parameters: {}, of {} bytes\n", summary.parameters.size(), summary.parameterBytes);
  std::vector<std::pair<std::string, size_t>> counts(summary.ops.begin(), summary.ops.end());
  std::ranges::stable_sort(counts, std::greater(), &std::pair<std::string, size_t>::second);
  text += "ops:\n";
  for (const auto& [name, count] : counts) {
    text += fmt::format("{:>7} {}\n", count, plain(name));
  }
  return summary.ir.empty() ? text : text + "\n" + summary.ir;
}

Json typesJson(const std::vector<VariableInfo>& all) {
  Json types = Json::array();
  for (const VariableInfo& each : all) {
    types.push_back({{"name", each.name}, {"dtype", each.dtype}, {"dims", each.dims}});
  }
  return types;
}

Json summaryJson(const Inspection& summary) {
  Json object = {{"program", summary.program},
                 {"format", summary.format == Format::Legacy ? "legacy" : "pir"},
                 {"writer", summary.writer},
                 {"inputs", typesJson(summary.inputs)},
                 {"outputs", typesJson(summary.outputs)},
                 {"parameters", typesJson(summary.parameters)},
                 {"likely_losses", typesJson(summary.likelyLosses)},
                 {"likely_outputs", typesJson(summary.likelyOutputs)}};
  // Appended directly, since a search for each key would be quadratic in a file with many op names.
  Json::object_t counts;
  for (const auto& [name, count] : summary.ops) {
    counts.emplace_back(plain(name), count);
  }
  object["ops"] = std::move(counts);
  if (!summary.ir.empty()) {
    object["ir"] = summary.ir;
  }
  return object;
}

Finding findingOfInspection(const Inspection& summary) {
  if (!summary.ok()) {
    return {kRefusedModel, summary.diagnostics};
  }
  return {kOk, summary.diagnostics, summaryText(summary), summaryJson(summary)};
}

int runInspect(const InspectArguments& given) {
  const Translator translator = given.survey.applyTo(Translator(given.options)).enable("ir", given.ir);
  return survey({.command = "inspect", .done = "inspected"}, given.survey, [&](const AddFinding& add) {
    return translator.inspectEach(given.model,
                                  [&](const Inspection& summary) { add(summary.model, findingOfInspection(summary)); });
  });
}

}  // namespace

Command inspectCommand() {
  const auto given = std::make_shared<InspectArguments>();
  std::vector<Argument> arguments = {
      {.names = "model", .value = &given->model, .help = kModelHelp, .valueName = "MODEL", .required = true},
      {"--ir", &given->ir, "Show the program as text"},
      {"--rules", &given->options.ruleFiles, "A rule file with the signatures of custom ops", "FILE"}};
  given->survey.addTo(arguments);
  return {"inspect", "Say what a model of either format is", kInspectExamples, std::move(arguments),
          [given] { return runInspect(*given); }};
}

}  // namespace pirbridge::cli
