#include <algorithm>

#include "compat/refusal.h"
#include "translator/api/job.h"
#include "translator/api/name_map.h"
#include "translator/build/portability.h"
#include "translator/infermeta/check_types.h"
#include "translator/legacy/writer.h"
#include "translator/pir/json_reader.h"
#include "translator/pir/json_writer.h"
#include "translator/retarget/retarget.h"
#include "translator/reverse/reverse.h"

namespace pirbridge::api {
namespace {

void checkOptions(const Options& options) {
  refuseIf(!options.fetches.empty() || options.inference || options.nameMap || options.foldShapes || options.forOnnx,
           "the program is PIR, and the options for variables, shapes and ONNX apply only to legacy programs");
  refuseIf(options.to == Format::Legacy && !options.target.empty(),
           "a target is a release of Paddle 3, and the legacy format is written for Paddle 2.6");
}

/// Both formats store the parameters in the order of their names, so the weights stay as they are.
void planWeights(Job& job, const pir::Program& program) {
  std::vector<files::SavedVar> saved;
  for (const pir::Op* op : program.top.ops) {
    // An RNN's dropout state is a parameter that is not saved.
    if (op->name() == "builtin.parameter" && op->results.at(0)->persistable) {
      saved.push_back({op->attrs.at(0).asString(), op->results.at(0)->type});
    }
  }
  std::ranges::sort(saved, {}, &files::SavedVar::name);
  saved.erase(std::ranges::unique(saved, {}, &files::SavedVar::name).begin(), saved.end());
  std::vector<files::Record> records = saved.empty() ? std::vector<files::Record>() : loadWeights(job, saved, true);
  for (size_t index = 0; index < saved.size(); ++index) {
    const bool isStored = index < records.size() && !records[index].type.isNone();
    planWeight(job, saved[index].name, isStored ? std::move(records[index]) : files::Record{saved[index].declared, {}});
  }
}

/// Paddle 3.0's predictor loads no model without weights.
void addPlaceholder(Job& job, pir::Program& program) {
  const std::string name = std::string(kReservedPrefix) + "placeholder";
  files::Record record = files::placeholderRecord();
  Builder builder(program, job.settings.table, program.release);
  builder.variadic("builtin.parameter", {}, {record.type}, {name}).results.front()->persistable = true;
  std::rotate(program.top.ops.begin(), program.top.ops.end() - 1, program.top.ops.end());
  planWeight(job, name, std::move(record));
}

void addDiagnostics(Job& job, const pir::Report& report) {
  std::vector<Diagnostic>& all = job.result.diagnostics;
  all.insert(all.end(), report.diagnostics().begin(), report.diagnostics().end());
}

void writeLegacy(Job& job) {
  pir::Program source = pir::readJson(job.program, job.settings.table);
  planWeights(job, source);
  pir::Report report(source);
  const legacy::Program program = translateReverse(source, job.settings.table, report);
  addDiagnostics(job, report);
  if (!job.result.ok()) {
    return;
  }
  job.result.program = legacy::writeProgram(program);
  for (const legacy::Var* var : program.feeds()) {
    job.result.inputs.emplace_back(var->name);
  }
  for (const legacy::Var* var : program.fetches()) {
    job.result.outputs.emplace_back(var->name);
  }
}

void writePir(Job& job, std::optional<Release> target) {
  pir::Program program = pir::readJson(job.program, job.settings.table);
  pir::Report report(program);
  retarget(program, job.settings.table, target, report);
  if (!report.failed()) {
    correctTypes(program);
  }
  addDiagnostics(job, report);
  if (!job.result.ok()) {
    return;
  }
  planWeights(job, program);
  if (job.result.weights.empty() && program.release == Release::V3_0) {
    addPlaceholder(job, program);
  }
  describeProgram(program, job.result);
  job.result.program = pir::writeJson(program);
}

}  // namespace

void translateFromPir(Job& job) {
  checkOptions(job.settings.options);
  if (job.settings.options.to == Format::Legacy) {
    writeLegacy(job);
    return;
  }
  try {
    writePir(job, job.settings.target);
  } catch (const NotPortable& why) {
    writePir(job, kNewestRelease);
    if (job.result.ok()) {
      job.result.diagnostics.push_back(noteOnNewestOnly(why));
    }
  }
}

}  // namespace pirbridge::api
