#include <fmt/core.h>

#include <algorithm>
#include <memory>

#include "tools/cli/command.h"
#include "tools/cli/survey.h"
#include "tools/cli/translation_arguments.h"
#include "translator/api/summary.h"
#include "translator/files/content.h"
#include "translator/files/discovery.h"
#include "translator/infermeta/dims.h"
#include "translator/jobs/job.h"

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

/// As declared; a dim that is unknown counts as 1.
int64_t byteCount(const std::vector<jobs::NamedType>& parameters) {
  int64_t total = 0;
  for (const jobs::NamedType& parameter : parameters) {
    Ints dims = parameter.type.dims;
    std::ranges::replace(dims, kUnknown, 1);
    total = addDims(total, multiplyDims(product(dims), byteSizeOf(parameter.type.dtype)));
  }
  return total;
}

/// An op's name needs no quotes, unless it is not one.
std::string plain(const std::string& name) {
  const std::string safe = pirbridge::quoted(name);
  return safe.size() == name.size() + 2 ? name : safe;
}

std::string typeLines(std::string_view role, const std::vector<jobs::NamedType>& all) {
  std::string lines;
  for (const jobs::NamedType& each : all) {
    lines += fmt::format("{}: {} {}\n", role, pirbridge::quoted(each.name), show(each.type));
  }
  return lines;
}

std::string summaryText(const std::string& path, const api::Summary& summary) {
  std::string text = fmt::format("program: {}\n", pirbridge::quoted(path));
  text += fmt::format("format: {}, written {} Paddle {}\n", summary.format == Format::Legacy ? "legacy" : "PIR",
                      summary.format == Format::Legacy ? "by" : "for", summary.writer);
  text += typeLines("input", summary.inputs);
  text += typeLines("output", summary.outputs);
  text += typeLines("likely loss", summary.likelyLosses);
  text += typeLines("likely output", summary.likelyOutputs);
  text += fmt::format("parameters: {}, of {} bytes\n", summary.parameters.size(), byteCount(summary.parameters));
  std::vector<std::pair<std::string, size_t>> counts(summary.opCounts.begin(), summary.opCounts.end());
  std::ranges::stable_sort(counts, std::greater(), &std::pair<std::string, size_t>::second);
  text += "ops:\n";
  for (const auto& [name, count] : counts) {
    text += fmt::format("{:>7} {}\n", count, plain(name));
  }
  return summary.text.empty() ? text : text + "\n" + summary.text;
}

void writeTypes(JsonObject& object, std::string_view key, const std::vector<jobs::NamedType>& all) {
  pir::JsonText& out = object.member(key);
  out.array(all, [&](const jobs::NamedType& each) {
    JsonObject named(out);
    named.text("name", each.name);
    named.text("dtype", longNameOf(each.type.dtype));
    named.member("dims").array(each.type.dims, [&](int64_t dim) { out.integer(dim); });
    named.close();
  });
}

void writeSummary(JsonObject& object, const std::string& path, const api::Summary& summary) {
  object.text("program", path);
  object.text("format", summary.format == Format::Legacy ? "legacy" : "pir");
  object.text("writer", summary.writer);
  writeTypes(object, "inputs", summary.inputs);
  writeTypes(object, "outputs", summary.outputs);
  writeTypes(object, "parameters", summary.parameters);
  writeTypes(object, "likely_losses", summary.likelyLosses);
  writeTypes(object, "likely_outputs", summary.likelyOutputs);
  JsonObject counts(object.member("ops"));
  for (const auto& [name, count] : summary.opCounts) {
    counts.number(plain(name), static_cast<int64_t>(count));
  }
  counts.close();
  if (!summary.text.empty()) {
    object.text("ir", summary.text);
  }
}

Finding inspect(const trees::Tree& tree, const trees::Member& member, const jobs::Settings& settings, bool withText) {
  const std::string path = files::findModel(member.path, Format::Pir).methods.front().programPath;
  api::Summary summary = api::summarize(files::readProgramBytes(path), settings.table, withText);
  const std::string name = tree.nameOf(path);
  Finding finding = {.text = summaryText(name, summary)};
  finding.members = [name, summary = std::move(summary)](JsonObject& object) { writeSummary(object, name, summary); };
  return finding;
}

int runInspect(const InspectArguments& given) {
  const Survey what = {.command = "inspect", .done = "inspected", .model = given.model, .takesBothFormats = true};
  return survey(what, given.survey, [&](const trees::Tree& tree) -> Examine {
    return [&, settings = jobs::Settings({given.options})](const trees::Member& member) {
      return inspect(tree, member, settings, given.ir);
    };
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
