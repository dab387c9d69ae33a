#include "compat/refusal.h"
#include "translator/files/parameter_info.h"
#include "translator/forward/forward.h"
#include "translator/forward/inference_cut.h"
#include "translator/jobs/input_dims.h"
#include "translator/jobs/job.h"
#include "translator/jobs/likely_fetches.h"
#include "translator/jobs/targeting.h"
#include "translator/jobs/to_legacy.h"
#include "translator/legacy/dating.h"
#include "translator/legacy/reader.h"
#include "translator/passes/fit.h"
#include "translator/pir/training.h"

namespace pirbridge::jobs {
namespace {

Type declaredTypeOf(const legacy::Var& var) {
  return {var.kind == legacy::VarKind::SelectedRows ? Type::Kind::Rows : Type::Kind::Dense, var.dtype, var.dims};
}

/// The records of the program's variables, by Var::id; none at all if there are no weights.
std::vector<files::Record> recordsOf(Job& job, const legacy::Program& source) {
  const std::vector<const legacy::Var*> vars = source.savedVars();
  std::vector<files::SavedVar> saved;
  saved.reserve(vars.size());
  for (const legacy::Var* var : vars) {
    if (var->kind == legacy::VarKind::Vocab) {
      refuse("the variable {} is a tokenizer's vocabulary, which PIR has no type for", pirbridge::quoted(var->name));
    }
    saved.push_back({var->name, declaredTypeOf(*var)});
  }
  std::vector<files::Record> found = loadWeights(job, saved, !source.fetches().empty());
  std::vector<files::Record> records(found.empty() ? 0 : source.vars.size());
  for (size_t index = 0; index < found.size(); ++index) {
    records[vars[index]->id] = std::move(found[index]);
  }
  return records;
}

/// A damaged info file changes no result, so it is only worth a warning.
void addParameterInfo(Job& job, const legacy::Program& source, std::vector<StoredVar>& stored) {
  const std::string path = files::findParameterInfo(job.programPath, job.weights.path);
  if (path.empty()) {
    return;
  }
  job.inputFiles.push_back(path);
  stored.resize(source.vars.size());
  try {
    for (const auto& [name, info] : files::readParameterInfo(path)) {
      if (const legacy::Var* var = source.findVar(0, name)) {
        stored[var->id].stopGradient = info.stopGradient;
        stored[var->id].trainable = info.trainable;
      }
    }
  } catch (const Refusal& refusal) {
    job.result.diagnostics.push_back(
        {.severity = Diagnostic::Severity::Warning,
         .message = fmt::format("frozen parameters may not stay frozen, since {} cannot be read: {}",
                                pirbridge::quoted(path), refusal.what())});
  }
}

ForwardOptions forwardOptionsOf(Job& job, const legacy::Program& source, const std::vector<files::Record>& records) {
  const AllOptions& options = job.settings.options;
  ForwardOptions forward = {.fetches = options.fetches,
                            .inference = options.inference,
                            .feeds = options.feeds,
                            .strict = options.strict,
                            .forOnnx = options.forOnnx || options.destination == "onnx",
                            .hasWeights = !records.empty()};
  forward.stored.reserve(records.size());
  for (const files::Record& record : records) {
    forward.stored.push_back({record.type});
  }
  addParameterInfo(job, source, forward.stored);
  return forward;
}

void planWeights(Job& job, const ForwardResult& forward, std::vector<files::Record> records) {
  job.result.weights.reserve(forward.parameters.size());
  for (const legacy::Var* var : forward.parameters) {
    const bool stored = var->id < records.size() && !records[var->id].type.isNone();
    planWeight(job, var->name, stored ? std::move(records[var->id]) : files::Record{declaredTypeOf(*var), {}});
  }
  if (!forward.placeholder.empty()) {
    planWeight(job, forward.placeholder, files::placeholderRecord());
  }
}

/// Throws NotPortable before it changes the job.
void translateFor(const Targets& targets, Job& job, InputDims& inputDims, const ForwardOptions& forwardOptions,
                  std::vector<files::Record>& records) {
  const AllOptions& options = job.settings.options;
  ForwardResult forward = inputDims.translate(forwardOptions);
  if (hasError(forward.diagnostics)) {
    addDiagnostics(job, forward.diagnostics);
    return;
  }
  pir::Report report;
  Fitting fitting = {forward.program, job.settings.table, targets, report, options.foldShapes};
  fitting.observer = job.observer;
  if (options.to == Format::Pir) {
    // A checkpoint has no feed ops, and gets its outputs from --fetch.
    const bool isDeployed = forward.hasFeeds || !options.fetches.empty();
    fit(fitting, destinationOf(options, isDeployed && pir::firstGradient(forward.program) == nullptr));
  } else {
    if (options.foldShapes) {
      foldShapes(fitting);
    }
    writeLegacy(forward.program, job, report);
  }
  addDiagnostics(job, report.diagnostics());
  addDiagnostics(job, forward.diagnostics);
  if (report.failed()) {
    return;
  }
  planWeights(job, forward, std::move(records));
  if (options.to == Format::Pir) {
    job.finished = {std::move(forward.program)};
  }
  if (options.nameMap) {
    for (const auto& [name, value] : forward.names) {
      job.finished->variables.emplace_back(name, &value->latest());
    }
  }
}

/// People feed a recogniser that was exported for one width with others, and an expansion may rest on a known dim.
bool mayGetOtherSizes(const Settings& settings) {
  return settings.runtime != nullptr && !settings.runtime->checksDims && !settings.options.foldShapes;
}

}  // namespace

void translateFromLegacy(Job& job) {
  const Options& options = job.settings.options;
  if (options.to == Format::Legacy) {
    refuseIf(!options.inference && job.settings.runtime == nullptr,
             "the program is in the legacy format already; --inference cuts a model out of it");
    checkOptionsForLegacy(options);
  }
  legacy::Program source = legacy::readProgram(job.program);
  const std::optional<int64_t> writer = job.settings.writer;
  source.writer = writer ? legacy::ReleaseSpan::only(*writer) : legacy::dateWriter(source, job.settings.table).writer;
  if (options.inference && options.fetches.empty()) {
    refuse("{}{}", kNothingFetched, likelyFetches(source, job.settings.table).listed());
  }
  std::vector<files::Record> records = recordsOf(job, source);
  if (!job.result.ok()) {
    return;
  }
  const ForwardOptions forwardOptions = forwardOptionsOf(job, source, records);
  InputDims inputDims(source, job.settings);
  if (mayGetOtherSizes(job.settings) && inputDims.openSizes()) {
    const Result before = job.result;
    std::vector<files::Record> copies = records;
    forTargets(job, [&](const Targets& targets) { translateFor(targets, job, inputDims, forwardOptions, copies); });
    if (job.result.ok()) {
      return;
    }
    job.result = before;
    inputDims.closeSizes(job.settings.runtime->title);
  }
  forTargets(job, [&](const Targets& targets) { translateFor(targets, job, inputDims, forwardOptions, records); });
}

}  // namespace pirbridge::jobs
