#include <algorithm>
#include <deque>

#include "compat/refusal.h"
#include "translator/build/builder.h"
#include "translator/forward/forward.h"
#include "translator/forward/unused_rules.h"
#include "translator/infermeta/check_types.h"
#include "translator/jobs/job.h"
#include "translator/jobs/pir_cut.h"
#include "translator/jobs/targeting.h"
#include "translator/jobs/to_legacy.h"
#include "translator/passes/fit.h"
#include "translator/pir/json_reader.h"
#include "translator/pir/training.h"
#include "translator/pir/uses.h"

namespace pirbridge::jobs {
namespace {

/// Sorted by name, as both formats store them.
std::vector<files::SavedVar> savedVarsOf(const pir::Program& program) {
  std::vector<files::SavedVar> saved;
  for (const pir::Op* op : program.top.ops) {
    if (pir::isSaved(*op)) {
      saved.push_back({pir::nameIn(*op), op->results.at(0)->type});
    }
  }
  std::ranges::sort(saved, {}, &files::SavedVar::name);
  saved.erase(std::ranges::unique(saved, {}, &files::SavedVar::name).begin(), saved.end());
  return saved;
}

/// What the weights hold, whatever becomes of the program.
class StoredParameters {
 public:
  explicit StoredParameters(const pir::Program& program)
      : saved_(savedVarsOf(program)), isExported_(pir::hasOutputs(program)) {
    // The names lie in ops that may be rewritten.
    for (files::SavedVar& var : saved_) {
      var.name = names_.emplace_back(var.name);
    }
  }

  /// Records go by position, so all are read, and then those of the parameters that are left are planned.
  void plan(Job& job, const pir::Program& program) const {
    std::vector<files::Record> records =
        saved_.empty() ? std::vector<files::Record>() : loadWeights(job, saved_, isExported_);
    for (const files::SavedVar& var : savedVarsOf(program)) {
      const size_t index = std::ranges::lower_bound(saved_, var.name, {}, &files::SavedVar::name) - saved_.begin();
      const bool isStored = index < records.size() && !records[index].type.isNone();
      planWeight(job, var.name, isStored ? std::move(records[index]) : files::Record{var.declared, {}});
    }
  }

 private:
  std::deque<std::string> names_;
  std::vector<files::SavedVar> saved_;
  bool isExported_;
};

/// Paddle 3.0's predictor loads no model without weights.
void addPlaceholder(Job& job, pir::Program& program) {
  const std::string name = std::string(kReservedPrefix) + "placeholder";
  files::Record record = files::placeholderRecord();
  Builder builder(program, job.settings.table);
  builder.variadic("builtin.parameter", {}, {record.type}, {name}).results.front()->persistable = true;
  std::rotate(program.top.ops.begin(), program.top.ops.end() - 1, program.top.ops.end());
  planWeight(job, name, std::move(record));
}

/// A user may fetch any value that no op reads, so only what a pass leaves unread may go.
void keepUnreadValues(const pir::Program& program) {
  const std::vector<bool> isRead = pir::readValues(program);
  pir::walk(program.top, [&](const pir::Op& op) {
    for (pir::Value* result : op.results) {
      result->named = !isRead[result->id] || pir::isSource(op);
    }
  });
}

void writeFor(Job& job, const Targets& targets) {
  const compat::Table& table = job.settings.table;
  std::vector<int64_t> fileIds;
  pir::Program program = pir::readJson(job.program, table, &fileIds);
  const StoredParameters stored(program);
  const std::vector<Diagnostic> onRules = unusedRules(table, program);
  pir::numberOps(program);
  pir::Report report;
  selectInterface(program, fileIds, job.settings, report);
  const bool isLegacy = job.settings.options.to == Format::Legacy;
  if (isLegacy) {
    makeParametersOfSavedData(program, table);
    writeLegacy(program, job, report);
  } else {
    keepUnreadValues(program);
    const bool isInferenceModel = pir::hasOutputs(program) && pir::firstGradient(program) == nullptr;
    const AllOptions& options = job.settings.options;
    fit({.program = program,
         .table = table,
         .targets = targets,
         .report = report,
         .reportsCures = options.reportsCures,
         .observer = job.observer},
        destinationOf(options, isInferenceModel));
  }
  addDiagnostics(job, onRules);
  addDiagnostics(job, report.diagnostics());
  if (!job.result.ok()) {
    return;
  }
  stored.plan(job, program);
  if (isLegacy) {
    return;
  }
  // For a runtime they are correct already, and some say less than inference would, on purpose.
  if (job.settings.runtime == nullptr) {
    correctTypes(program);
  }
  if (job.result.weights.empty() && program.release->needsWeights) {
    addPlaceholder(job, program);
  }
  job.finished = {std::move(program)};
}

}  // namespace

void translateFromPir(Job& job) {
  const AllOptions& options = job.settings.options;
  refuseIf(options.nameMap || options.foldShapes,
           "the program is PIR, and --name-map and --fold-shapes apply only to legacy programs");
  refuseIf(!options.writer.empty() || !options.inputShapes.empty(),
           "the program is PIR, and --writer and --input-shape apply only to legacy programs");
  if (options.to == Format::Legacy) {
    checkOptionsForLegacy(options);
  }
  forTargets(job, [&](const Targets& targets) { writeFor(job, targets); });
}

}  // namespace pirbridge::jobs
