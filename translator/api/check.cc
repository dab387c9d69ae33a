#include <algorithm>

#include "translator/api/calls.h"
#include "translator/api/converter.h"
#include "translator/api/survey.h"
#include "translator/builtin_table.h"
#include "translator/files/content.h"
#include "translator/files/discovery.h"
#include "translator/jobs/targeting.h"
#include "translator/pir/json_reader.h"
#include "translator/pir/loadable.h"

namespace pirbridge::api {
namespace {

/// Warns of what the predictor of that release would get wrong in the file as it is.
void addPredictorFaults(jobs::AllOptions options, const std::string& release, const std::string& path,
                        Verdict& verdict) {
  options.target = release;
  options.reportsCures = true;
  const jobs::Settings settings(options);
  const Result result = jobs::runOnFile(settings, path).result;
  for (const Diagnostic& found : result.diagnostics) {
    const auto isTheSame = [&](const Diagnostic& said) {
      return said.message == found.message && said.opType == found.opType;
    };
    if (found.severity == Diagnostic::Severity::Warning && std::ranges::none_of(verdict.diagnostics, isTheSame)) {
      verdict.diagnostics.push_back(found);
    }
  }
}

void checkAsWritten(const jobs::Settings& settings, const std::string& path, Verdict& verdict) {
  const pir::Program program = pir::readJson(files::readProgramBytes(path), settings.table);
  verdict.releases.clear();
  for (const Release release : settings.table.releases()) {
    const std::string obstacle = pir::obstacleIn(release, program);
    if (obstacle.empty()) {
      verdict.releases.emplace_back(nameOf(release));
    } else if (release == settings.target) {
      verdict.diagnostics.push_back(
          {.message =
               fmt::format("Paddle {0} cannot load it: {1}; convert it with --target {0}", nameOf(release), obstacle)});
    }
  }
  // Rewriting it for its own release checks every op's types, and the weights.
  jobs::AllOptions own = settings.options;
  own.target = nameOf(program.release);
  own.reportsCures = settings.options.target.empty() || settings.options.target == own.target;
  const jobs::Settings ownSettings(own);
  const Result result = jobs::runOnFile(ownSettings, path).result;
  verdict.diagnostics.insert(verdict.diagnostics.end(), result.diagnostics.begin(), result.diagnostics.end());
  verdict.lacksWeights = verdict.lacksWeights || jobs::lacksWeights(result);
  for (const std::string& release : verdict.releases) {
    if (result.ok() && release != own.target && (!settings.target || release == settings.options.target)) {
      addPredictorFaults(settings.options, release, path, verdict);
    }
  }
}

bool asksForAnotherFile(const Request& request) {
  const jobs::AllOptions& options = request.options;
  return options.to == Format::Legacy || jobs::runtimeOf(options, builtinTable()) != nullptr || options.inference ||
         !options.fetches.empty() || !request.destination.kit.name.empty() || !request.destination.output.empty();
}

class Checker {
 public:
  Checker(const trees::Tree& tree, const Request& request) : request_(request), converter_(tree, request) {}

  Verdict examine(const trees::Member& member) {
    const files::Model model = files::findModel(member.path, jobs::formatOf(request_.options));
    const bool isPir = files::contentOfFile(model.methods.front().programPath) == files::Content::PirProgram;
    return isPir && !asksForAnotherFile(request_) ? verdictAsWritten(model) : verdictOnConversion(member);
  }

 private:
  Verdict verdictAsWritten(const files::Model& model) const {
    Verdict verdict;
    verdict.asWritten = true;
    const jobs::AllOptions further = jobs::optionsForFurtherMethods(request_.options);
    // The main program goes last, so that the releases are its own.
    for (auto method = model.methods.rbegin(); method != model.methods.rend(); ++method) {
      const bool isMain = method + 1 == model.methods.rend();
      checkAsWritten(jobs::Settings(isMain ? request_.options : further), method->programPath, verdict);
    }
    return verdict;
  }

  Verdict verdictOnConversion(const trees::Member& member) {
    Converted converted = converter_.rehearse(member);
    Verdict verdict;
    verdict.diagnostics = std::move(converted.diagnostics);
    verdict.lacksWeights = converted.lacksWeights;
    const compat::Table& table = converter_.table();
    if (const std::optional<Release> release = table.releaseNamed(converted.target)) {
      const bool servesAll = request_.options.target.empty() && *release == table.oldestRelease();
      verdict.releases = servesAll ? namesOf(table.releases()) : Strings{converted.target};
    }
    return verdict;
  }

  const Request& request_;
  Converter converter_;
};

}  // namespace

TreeOutcome checkEach(const Request& request, const std::string& path, const Visitor<Verdict>& visit) {
  return survey<Checker>(request, path, Reach::Sources, visit);
}

Verdict checkOne(const Request& request, const std::string& model) { return surveyOne(request, model, checkEach); }

}  // namespace pirbridge::api
