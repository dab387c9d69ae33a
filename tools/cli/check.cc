#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "tools/cli/conversion_arguments.h"
#include "translator/builtin_table.h"
#include "translator/files/content.h"
#include "translator/files/discovery.h"
#include "translator/jobs/job.h"
#include "translator/pir/json_reader.h"
#include "translator/pir/loadable.h"

namespace pirbridge::cli {
namespace {

constexpr const char* kCheckExamples = R"(Examples:
  pirbridge check ch_PP-OCRv3_det_infer                 would it convert?
  pirbridge check inference.json --target 3.0           does Paddle 3.0 load this file as it is?
  pirbridge check inference.json --to legacy --json     would it convert back?
  pirbridge check zoo --recursive                       which models below zoo would convert?)";

struct Verdict {
  /// Whether the PIR file itself was checked, and not a conversion.
  bool isAsWritten = false;
  /// The releases that load it, or that would load its conversion.
  std::vector<Release> releases;
  api::Converted outcome;
};

std::vector<Release> releasesThatLoad(const pir::Program& program, const compat::Table& table) {
  std::vector<Release> releases = table.releases();
  std::erase_if(releases, [&](Release release) { return !pir::obstacleIn(release, program).empty(); });
  return releases;
}

void checkAsWritten(const jobs::Settings& settings, const std::string& path, Verdict& verdict) {
  const pir::Program program = pir::readJson(files::readProgramBytes(path), settings.table);
  verdict.isAsWritten = true;
  verdict.releases = releasesThatLoad(program, settings.table);
  if (const std::string obstacle = pir::obstacleIn(settings.target.value_or(program.release), program);
      !obstacle.empty()) {
    verdict.outcome.diagnostics.push_back(
        {.message = fmt::format("Paddle {0} cannot load it: {1}; convert it with --target {0}",
                                nameOf(*settings.target), obstacle)});
  }
  // Rewriting it for its own release checks every op's types, and the weights.
  jobs::AllOptions own = settings.options;
  own.target = nameOf(program.release);
  const jobs::Settings ownSettings(own);
  const jobs::Job job = jobs::runOnFile(ownSettings, path);
  verdict.outcome.diagnostics.insert(verdict.outcome.diagnostics.end(), job.result.diagnostics.begin(),
                                     job.result.diagnostics.end());
  verdict.outcome.lacksWeights = verdict.outcome.lacksWeights || jobs::lacksWeights(job.result);
}

Verdict verdictOn(api::Converter& converter, const trees::Member& member, const Options& options, bool onlyConverts) {
  Verdict verdict;
  const files::Model found = files::findModel(member.path, options.to);
  if (onlyConverts || files::contentOfFile(found.methods.front().programPath) != files::Content::PirProgram) {
    verdict.outcome = converter.rehearse(member);
    const compat::Table table = builtinTable();
    if (const auto release = table.releaseNamed(verdict.outcome.target)) {
      const bool servesAll = options.target.empty() && *release == table.oldestRelease();
      verdict.releases = servesAll ? table.releases() : std::vector{*release};
    }
    return verdict;
  }
  const Options further = jobs::optionsForFurtherMethods({options});
  // The main program goes last, so that the releases are its own.
  for (auto method = found.methods.rbegin(); method != found.methods.rend(); ++method) {
    checkAsWritten(jobs::Settings({method + 1 == found.methods.rend() ? options : further}), method->programPath,
                   verdict);
  }
  return verdict;
}

Finding findingOfVerdict(const Verdict& verdict) {
  Strings releases(verdict.releases.size());
  std::ranges::transform(verdict.releases, releases.begin(), [](Release release) { return nameOf(release); });
  Finding finding = findingOf(verdict.outcome);
  if (verdict.outcome.ok()) {
    finding.text = fmt::format("{}{}{}\n", verdict.isAsWritten ? "it is valid" : "it would convert",
                               releases.empty() ? "" : " for Paddle ", fmt::join(releases, ", "));
  }
  finding.members = [releases](JsonObject& object) { object.texts("releases", releases); };
  return finding;
}

int runCheck(const ConversionArguments& given) {
  const Options options = given.translation.options();
  const Destination destination = given.destination();
  // Unless these ask for another file, a PIR program is judged as it is.
  const bool onlyConverts = options.to == Format::Legacy || options.inference || !options.fetches.empty() ||
                            !destination.kit.name.empty() || !destination.output.empty();
  const Survey what = {.command = "check",
                       .done = "accepted",
                       .model = given.translation.model(),
                       .to = options.to,
                       .output = destination.output,
                       .statuses = {kWithoutWeights},
                       .membersOfRefused = findingOfVerdict({}).members};
  return survey(what, given.survey, [&](const trees::Tree& tree) -> Examine {
    return [&, converter = given.converterFor(tree, destination)](const trees::Member& member) {
      return findingOfVerdict(verdictOn(*converter, member, options, onlyConverts));
    };
  });
}

}  // namespace

Command checkCommand() {
  const auto given = std::make_shared<ConversionArguments>();
  return {"check", "Say whether a model would convert, or a PIR file is valid for a release; writes nothing",
          kCheckExamples, given->arguments(), [given] { return runCheck(*given); }};
}

}  // namespace pirbridge::cli
