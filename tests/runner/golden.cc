#include "tests/runner/golden.h"

#include <fmt/core.h>

#include "compat/table.h"
#include "tests/runner/listing.h"
#include "tests/support/command.h"
#include "tests/support/cursor.h"
#include "translator/builtin_table.h"
#include "translator/pir/json_reader.h"

namespace pirbridge::test {
namespace {

/// The files that `--rules` names lie beside the golden files.
std::vector<compat::RuleFile> ruleFilesOf(const TextModel& model) {
  std::vector<compat::RuleFile> files;
  for (size_t at = 1; at < model.flags.size(); ++at) {
    if (model.flags[at - 1] == "--rules") {
      files.push_back({model.flags[at], readFile(sourcePath("tests/golden/" + model.flags[at]))});
    }
  }
  return files;
}

Outcome convert(const TextModel& model, const std::string& folder) {
  model.save(folder + "/model");
  for (const compat::RuleFile& rules : ruleFilesOf(model)) {
    writeFile(folder + "/" + rules.name, rules.text);
  }
  Strings arguments = {"convert", "model" + model.extension(), "-o", "out/model"};
  arguments.insert(arguments.end(), model.flags.begin(), model.flags.end());
  return runPirbridge(folder, arguments);
}

void checkReviewable(const CaseFile& file, const Case& golden, const TextModel& model, const std::string& result) {
  constexpr size_t kMostLines = 120;
  if (const size_t lines = splitLines(golden.source + result).size(); lines > kMostLines) {
    throw Malformed(fmt::format("{}:{}: the case has {} lines, and the limit is {}; split it", file.path, golden.line,
                                lines, kMostLines));
  }
  if (!model.norun.empty() && result.find("\n-- abridged") != std::string::npos) {
    throw Malformed(fmt::format("{}:{}: the case is neither run nor shown in full; split it", file.path, golden.line));
  }
}

std::string describeSamples(const std::vector<Sample>& samples, const std::string& folder, std::string_view role) {
  std::string json;
  for (size_t index = 0; index < samples.size(); ++index) {
    const Sample& sample = samples[index];
    const std::string file = fmt::format("{}{}.bin", role, index);
    writeFile(fmt::format("{}/{}", folder, file), sample.bytes());
    std::string lod;
    for (const Ints& level : sample.lod) {
      lod += (lod.empty() ? "" : ", ") + show(Attribute(level));
    }
    json += fmt::format(R"({}{{"name": {}, "dtype": "{}", "shape": {}, "lod": [{}], "file": "{}"}})",
                        index == 0 ? "" : ", ", quoted(sample.name), longNameOf(sample.dtype),
                        show(Attribute(sample.dims)), lod, file);
  }
  return "[" + json + "]";
}

}  // namespace

TextModel modelOf(const CaseFile& file, const Case& golden, Purpose purpose) {
  if (!golden.source.starts_with("== ")) {
    throw Malformed(fmt::format("{}:{}: a case begins with `== TITLE`", file.path, golden.line));
  }
  return parseModel(golden.source.substr(golden.source.find('\n') + 1), file.path, golden.line + 1, purpose);
}

std::string runGolden(const CaseFile& file, const Case& golden, const std::string& keptIn) {
  const TextModel model = modelOf(file, golden);
  const TempFolder folder;
  const Outcome outcome = convert(model, folder.path());
  std::string text = fmt::format("-- exit {}\n", outcome.exitCode);
  if (!outcome.err.empty()) {
    text += "-- stderr\n" + outcome.err;
  }
  if (fileExists(folder / "out/model.pdmodel")) {
    text += "-- " + legacyListing(readFile(folder / "out/model.pdmodel"));
  } else if (outcome.exitCode == 0) {
    const std::vector<compat::RuleFile> rules = ruleFilesOf(model);
    const compat::Table table = rules.empty() ? builtinTable() : builtinTable().with(rules);
    text += "-- " + pirListing(pir::readJson(readFile(folder / "out/model.json"), table));
  }
  if (outcome.exitCode == 0 && model.back) {
    const Outcome back =
        runPirbridge(folder.path(), {"convert", "out/model.json", "-o", "back/model", "--to", "legacy"});
    text += fmt::format("-- back, exit {}\n{}", back.exitCode, back.err);
    text += back.exitCode == 0 ? legacyListing(readFile(folder / "back/model.pdmodel")) : "";
  }
  checkReviewable(file, golden, model, text);
  for (const std::string& path : keptIn.empty() ? Strings() : filesBelow(folder.path())) {
    writeFile(keptIn + path.substr(folder.path().size()), readFile(path));
  }
  return text;
}

void exportGolden(const CaseFile& file, const Case& golden, const std::string& folder) {
  const TextModel model = modelOf(file, golden, Purpose::Run);
  modelOf(file, golden).save(folder + "/model");
  writeFile(folder + "/runnable" + model.extension(), model.programBytes());
  for (const compat::RuleFile& rules : ruleFilesOf(model)) {
    writeFile(folder + "/" + rules.name, rules.text);
  }
  Strings state;
  for (const legacy::Var* var : model.program.savedVars()) {
    if (model.steps > 0 && var->kind == legacy::VarKind::Dense) {
      state.emplace_back(var->name);
    }
  }
  const bool isRefusal = !golden.expected.empty() && !golden.expected.starts_with("-- exit 0");
  writeFile(
      folder + "/case.json",
      fmt::format(R"({{"title": {}, "place": "{}:{}", "writer": {}, "flags": {}, "refused": {}, "norun": {},
 "back": {}, "runs": {}, "state": {}, "inputs": {}, "parameters": {}}})",
                  quoted(golden.title), file.path, golden.line, quoted(model.writer), show(Attribute(model.flags)),
                  isRefusal, quoted(model.norun), model.back, model.steps > 0 ? model.steps : 2, show(Attribute(state)),
                  describeSamples(model.inputs, folder, "input"),
                  describeSamples(model.parameters, folder, "parameter")));
}

}  // namespace pirbridge::test
