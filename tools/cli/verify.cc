#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <charconv>
#include <cstring>
#include <filesystem>
#include <memory>

#include "compat/refusal.h"
#include "tools/cli/survey.h"
#include "tools/cli/translation_arguments.h"
#include "translator/api/job.h"
#include "translator/files/content.h"
#include "translator/files/discovery.h"
#include "verify_scripts.h"

namespace pirbridge::cli {
namespace {

constexpr const char* kVerifyExamples = R"(Examples:
  pirbridge verify ch_PP-OCRv3_det_infer                         with the Paddle 3 of python3, old executor and new
  pirbridge verify old/ --old-python venv26/bin/python --shape image=1,3,608,608
  pirbridge verify old/ --inputs sample.npz --lod words=0,4,9)";

struct VerifyArguments {
  TranslationArguments translation;
  std::string oldPython;
  std::string newPython = "python3";
  std::string arrays;
  Strings shapes;
  Strings lods;
  std::string size = "64";
  std::string tolerance = "1e-4";
};

double positiveNumber(const std::string& text, std::string_view flag) {
  double number = 0;
  const char* end = text.data() + text.size();
  const bool isNumber = std::from_chars(text.data(), end, number).ptr == end;
  refuseIf(!isNumber || !(number > 0 && number < 1e9), "{} takes a positive number, not {}", flag,
           pirbridge::quoted(text));
  return number;
}

void addFlags(Strings& flags, std::string_view flag, const Strings& values) {
  for (const std::string& value : values) {
    if (!value.empty()) {
      flags.push_back(fmt::format("{}={}", flag, value));
    }
  }
}

/// The arguments that make `convert` do what the options say.
Strings flagsFor(const Options& options) {
  refuseIf(options.inference, "the original of an inference cut does not exist as a file, so it cannot be run");
  Strings flags = {options.to == Format::Legacy ? "--to=legacy" : "--to=pir"};
  addFlags(flags, "--target", {options.target});
  addFlags(flags, "--weights", {options.weights});
  addFlags(flags, "--fetch", options.fetches);
  addFlags(flags, "--rules", options.ruleFiles);
  if (options.forOnnx) {
    flags.emplace_back("--for-onnx");
  }
  if (options.foldShapes) {
    flags.emplace_back("--fold-shapes");
  }
  return flags;
}

std::string settingsFor(const VerifyArguments& given, const api::Job& job) {
  const Options& options = job.settings.options;
  pir::JsonText out(1);
  JsonObject object(out);
  const auto list = [&](std::string_view key, const Strings& texts) {
    object.member(key).array(texts, [&](const std::string& text) { out.string(text); });
  };
  Strings rules;
  addFlags(rules, "--rules", options.ruleFiles);
  object.text("command", std::filesystem::read_symlink("/proc/self/exe").string());
  object.text("program", job.programPath);
  object.flag("from_legacy", options.to == Format::Pir);
  // A checkpoint is never unpickled: the original then runs on the converted weights.
  object.text("weights", files::contentOfFile(job.weights.path) == files::Content::Pickle ? "" : job.weights.path);
  object.text("old_python", given.oldPython.empty() ? given.newPython : given.oldPython);
  object.text("new_python", given.newPython);
  object.text("arrays", given.arrays);
  object.number("size", static_cast<int64_t>(positiveNumber(given.size, "--size")));
  object.member("tolerance").real(positiveNumber(given.tolerance, "--tolerance"));
  list("flags", flagsFor(options));
  list("rules", rules);
  list("shapes", given.shapes);
  list("lods", given.lods);
  object.close();
  return out.take();
}

int runProcess(Strings command) {
  std::vector<char*> words;
  for (std::string& word : command) {
    words.push_back(word.data());
  }
  words.push_back(nullptr);
  pid_t child = 0;
  const int failure = posix_spawnp(&child, words[0], nullptr, nullptr, words.data(), environ);
  refuseIf(failure != 0, "cannot start {}: {}; name a Python that has Paddle 3 with --new-python",
           pirbridge::quoted(command[0]), std::strerror(failure));
  int status = 0;
  return waitpid(child, &status, 0) == child && status == 0 ? kDone : kRefused;
}

Finding verify(const VerifyArguments& given, const Options& options, const std::string& model) {
  const api::Settings settings(options);
  const std::string path = files::findModel(model, options.to).methods.front().programPath;
  refuseIf(files::formatOf(files::contentOfFile(path)) == options.to,
           "the model has that format already; verify compares a legacy model with a PIR one");
  const api::Job job = api::runOnFile(settings, path);
  if (!job.result.ok()) {
    return {kRefusedModel, job.result.diagnostics};
  }
  refuseIf(!job.result.hasWeights(), "the model cannot be run without its weights");
  const trees::ScratchFolder scratch;
  scratch.put("run_model.py", kRunModelScript);
  const int code =
      runProcess({given.newPython, "-B", scratch.put("verify.py", kVerifyScript), settingsFor(given, job)});
  return {code == kDone ? kOk : kRefusedModel, job.result.diagnostics};
}

int runVerify(const VerifyArguments& given) {
  const Options options = given.translation.options();
  const Survey what = {.command = "verify", .done = "verified", .model = given.translation.model(), .to = options.to};
  return survey(what, {}, [&](const trees::Tree& /*tree*/) -> Examine {
    return [&](const trees::Member& member) { return verify(given, options, member.path); };
  });
}

}  // namespace

Command verifyCommand() {
  const auto given = std::make_shared<VerifyArguments>();
  std::vector<Argument> arguments = given->translation.arguments();
  arguments.insert(
      arguments.end(),
      {{"--old-python", &given->oldPython, "Runs the legacy model (default: the old executor of --new-python)",
        "PYTHON"},
       {"--new-python", &given->newPython, "Has Paddle 3, and runs the PIR model (default: python3)", "PYTHON"},
       {"--inputs", &given->arrays, "Inputs by name, as numpy.savez writes them (default: drawn at random)", "NPZ"},
       {"--shape", &given->shapes, "The shape at which an input is drawn; may be repeated", "NAME=1,3,224,224"},
       {"--lod", &given->lods, "The offsets of an input's sequences; may be repeated", "NAME=0,4,9"},
       {"--size", &given->size, "What is drawn for any other unknown dim but the batch (default: 64)", "N"},
       {"--tolerance", &given->tolerance, "The difference allowed, as a share of the largest value (default: 1e-4)",
        "X"}});
  return {"verify", "Run a model and its conversion on real Paddle, and compare the outputs", kVerifyExamples,
          std::move(arguments), [given] { return runVerify(*given); }};
}

}  // namespace pirbridge::cli
