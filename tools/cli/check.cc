#include <fmt/core.h>

#include <algorithm>
#include <memory>

#include "tools/cli/command.h"
#include "tools/cli/given_model.h"
#include "tools/cli/json_output.h"
#include "tools/cli/translation_arguments.h"
#include "translator/api/job.h"
#include "translator/files/content.h"
#include "translator/files/discovery.h"
#include "translator/pir/json_reader.h"
#include "translator/pir/loadable.h"

namespace pirbridge::cli {
namespace {

constexpr const char* kCheckExamples = R"(Examples:
  pirbridge check ch_PP-OCRv3_det_infer                 would it convert?
  pirbridge check inference.json --target 3.0           does Paddle 3.0 load this file as it is?
  pirbridge check inference.json --to legacy --json     would it convert back?)";

struct CheckArguments {
  TranslationArguments translation;
  bool json = false;
};

struct Verdict {
  /// Whether the PIR file itself was checked, and not a conversion.
  bool isAsWritten = false;
  /// The releases that load it, or that would load its conversion.
  std::vector<Release> releases;
  std::vector<Diagnostic> diagnostics;
};

std::vector<Release> releasesThatLoad(const pir::Program& program) {
  std::vector<Release> releases(kReleases.begin(), kReleases.end());
  std::erase_if(releases, [&](Release release) { return !pir::obstacleIn(release, program).empty(); });
  return releases;
}

void checkAsWritten(const api::Settings& settings, const std::string& path, Verdict& verdict) {
  const pir::Program program = pir::readJson(api::readProgramFile(path), settings.table);
  verdict.isAsWritten = true;
  verdict.releases = releasesThatLoad(program);
  if (const std::string obstacle = pir::obstacleIn(settings.target.value_or(program.release), program);
      !obstacle.empty()) {
    verdict.diagnostics.push_back(
        {.message = fmt::format("Paddle {0} cannot load it: {1}; convert it with --target {0}",
                                nameOf(*settings.target), obstacle)});
  }
  // Rewriting it for its own release checks every op's types, and the weights.
  Options own = settings.options;
  own.target = nameOf(program.release);
  const api::Settings ownSettings(own);
  const api::Job job = api::runOnFile(ownSettings, path);
  verdict.diagnostics.insert(verdict.diagnostics.end(), job.result.diagnostics.begin(), job.result.diagnostics.end());
}

void checkConversion(const api::Settings& settings, const std::string& path, Verdict& verdict) {
  const api::Job job = api::runOnFile(settings, path);
  verdict.diagnostics.insert(verdict.diagnostics.end(), job.result.diagnostics.begin(), job.result.diagnostics.end());
  if (const auto release = releaseNamed(job.result.target); release && job.result.ok()) {
    const bool servesAll = !settings.target && *release == kOldestRelease;
    verdict.releases = servesAll ? std::vector(kReleases.begin(), kReleases.end()) : std::vector{*release};
  }
}

Verdict check(const std::string& model, const Options& options) {
  Verdict verdict;
  api::guarded(verdict.diagnostics, [&] {
    const GivenModel given(model);
    const files::Model found = files::findModel(given.one(options.to), options.to);
    const Options further = api::optionsForFurtherMethods(options);
    // The main program goes last, so that the releases are its own.
    for (auto method = found.methods.rbegin(); method != found.methods.rend(); ++method) {
      const api::Settings settings(method + 1 == found.methods.rend() ? options : further);
      const bool isPir = files::contentOfFile(method->programPath) == files::Content::PirProgram;
      (isPir && options.to == Format::Pir ? checkAsWritten : checkConversion)(settings, method->programPath, verdict);
    }
    verdict.diagnostics = given.shown(verdict.diagnostics);
  });
  return verdict;
}

void printJson(const Verdict& verdict) {
  pir::JsonText out(1);
  JsonObject object(out);
  object.flag("ok", !api::hasError(verdict.diagnostics));
  object.member("releases").array(verdict.releases, [&](Release release) { out.string(nameOf(release)); });
  object.diagnostics(verdict.diagnostics);
  object.close();
  fmt::print("{}\n", out.take());
}

int runCheck(const CheckArguments& given) {
  const Verdict verdict = check(given.translation.model(), given.translation.options());
  if (given.json) {
    printJson(verdict);
    return api::hasError(verdict.diagnostics) ? kRefused : kDone;
  }
  const int code = report(verdict.diagnostics);
  std::string releases;
  for (const Release release : verdict.releases) {
    releases += fmt::format("{}{}", releases.empty() ? " for Paddle " : ", ", nameOf(release));
  }
  if (code == kDone) {
    fmt::print("{}{}\n", verdict.isAsWritten ? "it is valid" : "it would convert", releases);
  }
  return code;
}

}  // namespace

Command checkCommand() {
  const auto given = std::make_shared<CheckArguments>();
  std::vector<Argument> arguments = given->translation.arguments();
  arguments.push_back({"--json", &given->json, "Print the verdict and the diagnostics as JSON"});
  return {"check", "Say whether a model would convert, or a PIR file is valid for a release; writes nothing",
          kCheckExamples, std::move(arguments), [given] { return runCheck(*given); }};
}

}  // namespace pirbridge::cli
