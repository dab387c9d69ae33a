#include "translator/jobs/job.h"

#include <algorithm>

#include "compat/refusal.h"
#include "translator/builtin_table.h"
#include "translator/files/content.h"
#include "translator/files/file.h"
#include "translator/jobs/input_dims.h"
#include "translator/jobs/other_destinations.h"
#include "translator/jobs/pir_result.h"
#include "translator/jobs/targeting.h"
#include "translator/jobs/to_legacy.h"
#include "translator/legacy/release_span.h"
#include "translator/output/seal.h"

namespace pirbridge::jobs {
namespace {

constexpr uint64_t kMaxRuleFileSize = uint64_t{16} << 20;

compat::Table tableWith(const Strings& rulePaths) {
  if (rulePaths.empty()) {
    return builtinTable();
  }
  std::vector<compat::RuleFile> ruleFiles;
  ruleFiles.reserve(rulePaths.size());
  for (const std::string& path : rulePaths) {
    ruleFiles.push_back({path, files::readFile(path, kMaxRuleFileSize)});
  }
  return builtinTable().with(ruleFiles);
}

std::optional<int64_t> writerNamed(const std::string& name, const compat::Table& table) {
  if (name.empty()) {
    return {};
  }
  const int64_t series = compat::seriesNamed(name).value_or(0);
  const auto isOf = [&](int major, int lastMinor) {
    return series >= legacy::versionNumber(major, 0) && series <= legacy::versionNumber(major, lastMinor);
  };
  refuseIf(!isOf(1, 8) && !isOf(2, 6) && !table.releaseNamed(legacy::showSeries(series)),
           "the writer {} is not one of 1.0 to 1.8, 2.0 to 2.6, or {} to {}", pirbridge::quoted(name),
           nameOf(table.oldestRelease()), nameOf(table.newestRelease()));
  return series;
}

/// A plan without any records is a program that was converted alone; one that lacks only some cannot be run.
void reportMissingWeights(Job& job) {
  const std::vector<Weight>& weights = job.result.weights;
  const auto isMissing = [](const Weight& weight) { return weight.pieces.empty(); };
  const auto first = std::find_if(weights.begin(), weights.end(), isMissing);
  if (first == weights.end()) {
    return;
  }
  if (job.weights.exists()) {
    job.result.diagnostics.push_back(
        {.message = fmt::format("{} has no weights for it; {} of the program's {} parameters are missing",
                                pirbridge::quoted(job.weights.path), std::count_if(first, weights.end(), isMissing),
                                weights.size()),
         .variable = first->name});
  } else if (!job.programPath.empty()) {
    job.result.diagnostics.push_back(
        {.severity = Diagnostic::Severity::Warning,
         .message =
             "no weights were found beside the program, so only the program is converted; --weights names them"});
  }
}

void dropIfRefused(Job& job) {
  if (!job.result.ok()) {
    job.result = {.diagnostics = std::move(job.result.diagnostics)};
    job.finished.reset();
  }
}

void translateAsAsked(Job& job) {
  job.result.format = job.settings.options.to;
  guarded(job.result.diagnostics, [&] {
    if (files::requireProgram(job.program) == Format::Legacy) {
      translateFromLegacy(job);
    } else {
      translateFromPir(job);
    }
    fitWeightsToRuntime(job);
    reportMissingWeights(job);
  });
  dropIfRefused(job);
}

}  // namespace

Settings::Settings(const AllOptions& given)
    : options(given),
      table(tableWith(given.ruleFiles)),
      writer(writerNamed(given.writer, table)),
      inputShapes(inputShapesOf(given)) {
  aim();
  if (!target && !given.target.empty()) {
    refuse("the target {} is not one of {} to {}", pirbridge::quoted(given.target), nameOf(table.oldestRelease()),
           nameOf(table.newestRelease()));
  }
  refuseIf(!given.inference && !given.feeds.empty(), "feeds can be named only when an inference model is cut out");
  checkDestination(given);
}

void Settings::aim() {
  runtime = runtimeOf(options, table);
  options.to = formatOf(options);
  // paddle2onnx misreads some attributes of the later formats.
  target = runtime == nullptr ? table.releaseNamed(options.target) : table.oldestRelease();
}

void guarded(std::vector<Diagnostic>& diagnostics, const std::function<void()>& action) {
  try {
    action();
  } catch (const std::exception& failure) {
    diagnostics.push_back({.message = messageFor(failure)});
  }
}

bool hasError(std::span<const Diagnostic> diagnostics) {
  return std::any_of(diagnostics.begin(), diagnostics.end(),
                     [](const Diagnostic& diagnostic) { return diagnostic.severity == Diagnostic::Severity::Error; });
}

std::vector<files::Record> loadWeights(Job& job, std::span<const files::SavedVar> saved, bool exported) {
  if (!job.programPath.empty() && !job.weights.exists()) {
    job.weights.path = files::findWeights(job.programPath, saved, exported);
  } else if (!job.programPath.empty()) {
    // The model's own weights stay its own when others are named.
    std::vector<Diagnostic> ignored;
    guarded(ignored, [&] { job.inputFiles.push_back(files::findWeights(job.programPath, saved, exported)); });
  }
  if (!job.weights.exists()) {
    return {};
  }
  // Also if they turn out not to fit.
  job.inputFiles.push_back(job.weights.path);
  files::StoredWeights stored = files::readWeights(job.weights, saved);
  job.inputFiles.insert(job.inputFiles.end(), stored.paths.begin(), stored.paths.end());
  job.result.diagnostics.insert(job.result.diagnostics.end(), stored.diagnostics.begin(), stored.diagnostics.end());
  return std::move(stored.records);
}

void planWeight(Job& job, std::string_view name, files::Record record) {
  job.result.weights.push_back({std::string(name),
                                std::string(longNameOf(record.type.dtype)),
                                {record.type.dims.begin(), record.type.dims.end()},
                                std::move(record.pieces)});
}

void translate(Job& job) {
  translateAsAsked(job);
  if (!job.result.ok() && job.settings.runtime != nullptr) {
    suggestOtherDestinations(job, translateAsAsked);
  }
}

void write(Job& job) {
  if (!job.result.ok()) {
    return;
  }
  guarded(job.result.diagnostics, [&] {
    if (job.finished) {
      writePir(*job.finished, job.result);
      job.finished.reset();
    }
    output::sealProgram(job.result.program, job.result.format, job.suffixSize);
  });
  dropIfRefused(job);
}

AllOptions optionsForFurtherMethods(AllOptions options) {
  options.weights.clear();
  options.fetches.clear();
  options.feeds.clear();
  options.inputShapes.clear();
  options.inference = false;
  options.nameMap = false;
  return options;
}

Job translateFile(const Settings& settings, const std::string& programPath, size_t suffixSize) {
  const std::string program = files::readProgramBytes(programPath);
  Job job = {.settings = settings,
             .program = program,
             .programPath = programPath,
             .weights = {settings.options.weights},
             .suffixSize = suffixSize,
             .inputFiles = {programPath}};
  translate(job);
  job.program = {};
  return job;
}

Job runOnFile(const Settings& settings, const std::string& programPath) {
  Job job = translateFile(settings, programPath);
  write(job);
  return job;
}

}  // namespace pirbridge::jobs
