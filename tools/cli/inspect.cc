#include <fmt/core.h>

#include <algorithm>
#include <memory>

#include "tools/cli/command.h"
#include "tools/cli/given_model.h"
#include "tools/cli/json_output.h"
#include "translator/api/job.h"
#include "translator/api/summary.h"
#include "translator/files/discovery.h"
#include "translator/infermeta/dims.h"

namespace pirbridge::cli {
namespace {

constexpr const char* kInspectExamples = R"(Examples:
  pirbridge inspect ch_PP-OCRv3_det_infer         who wrote it, its inputs, outputs, parameters and ops
  pirbridge inspect inference.json --ir           the whole program as text
  pirbridge inspect old/__model__ --json)";

struct InspectArguments {
  std::string model;
  bool ir = false;
  bool json = false;
  Options options;
};

/// As declared; a dim that is unknown counts as 1.
int64_t byteCount(const std::vector<api::NamedType>& parameters) {
  int64_t total = 0;
  for (const api::NamedType& parameter : parameters) {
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

void printSummaryText(const std::string& path, const api::Summary& summary) {
  fmt::print("program: {}\n", pirbridge::quoted(path));
  fmt::print("format: {}, written {} Paddle {}\n", summary.format == Format::Legacy ? "legacy" : "PIR",
             summary.format == Format::Legacy ? "by" : "for", summary.writer);
  for (const api::NamedType& input : summary.inputs) {
    fmt::print("input: {} {}\n", pirbridge::quoted(input.name), show(input.type));
  }
  for (const api::NamedType& output : summary.outputs) {
    fmt::print("output: {} {}\n", pirbridge::quoted(output.name), show(output.type));
  }
  fmt::print("parameters: {}, of {} bytes\n", summary.parameters.size(), byteCount(summary.parameters));
  std::vector<std::pair<std::string, size_t>> counts(summary.opCounts.begin(), summary.opCounts.end());
  std::ranges::stable_sort(counts, std::greater(), &std::pair<std::string, size_t>::second);
  fmt::print("ops:\n");
  for (const auto& [name, count] : counts) {
    fmt::print("{:>7} {}\n", count, plain(name));
  }
  fmt::print("{}{}", summary.text.empty() ? "" : "\n", summary.text);
}

void writeTypes(JsonObject& object, std::string_view key, const std::vector<api::NamedType>& all) {
  pir::JsonText& out = object.member(key);
  out.array(all, [&](const api::NamedType& each) {
    JsonObject named(out);
    named.text("name", each.name);
    named.text("dtype", longNameOf(each.type.dtype));
    named.member("dims").array(each.type.dims, [&](int64_t dim) { out.integer(dim); });
    named.close();
  });
}

void printSummaryJson(const std::string& path, const api::Summary& summary) {
  pir::JsonText out(1);
  JsonObject object(out);
  object.text("program", path);
  object.text("format", summary.format == Format::Legacy ? "legacy" : "pir");
  object.text("writer", summary.writer);
  writeTypes(object, "inputs", summary.inputs);
  writeTypes(object, "outputs", summary.outputs);
  writeTypes(object, "parameters", summary.parameters);
  JsonObject counts(object.member("ops"));
  for (const auto& [name, count] : summary.opCounts) {
    counts.number(plain(name), static_cast<int64_t>(count));
  }
  counts.close();
  if (!summary.text.empty()) {
    object.text("ir", summary.text);
  }
  object.close();
  fmt::print("{}\n", out.take());
}

int runInspect(const InspectArguments& given) {
  const api::Settings settings(given.options);
  const GivenModel model(given.model);
  const std::string path = files::findModel(model.one(Format::Pir), Format::Pir).methods.front().programPath;
  const api::Summary summary = api::summarize(api::readProgramFile(path), settings.table, given.ir);
  (given.json ? printSummaryJson : printSummaryText)(model.shown(path), summary);
  return kDone;
}

}  // namespace

Command inspectCommand() {
  const auto given = std::make_shared<InspectArguments>();
  return {"inspect",
          "Say what a model of either format is",
          kInspectExamples,
          {{.names = "model",
            .value = &given->model,
            .help = "A program file, a prefix, a folder, or a .tar or .tar.gz archive",
            .valueName = "MODEL",
            .required = true},
           {"--ir", &given->ir, "Show the program as text"},
           {"--json", &given->json, "Print JSON"},
           {"--rules", &given->options.ruleFiles, "A rule file with the signatures of custom ops", "FILE"}},
          [given] { return runInspect(*given); }};
}

}  // namespace pirbridge::cli
