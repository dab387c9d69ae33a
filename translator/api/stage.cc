// Lays a model and its conversion out for a caller that runs both.

#include <memory>

#include "translator/api/calls.h"
#include "translator/api/summary.h"
#include "translator/api/survey.h"
#include "translator/files/content.h"
#include "translator/files/discovery.h"
#include "translator/files/paths.h"
#include "translator/jobs/targeting.h"
#include "translator/legacy/reader.h"
#include "translator/platform/links.h"

namespace pirbridge::api {
namespace {

struct StagedWithFolder : StagedModel {
  std::unique_ptr<trees::ScratchFolder> scratch;
};

/// Gives the original the names that Paddle's loaders look for, beside its conversion.
std::string linkOriginal(const jobs::Job& job, Format format, const std::string& convertedPath) {
  const std::string convertedPrefix = files::withoutExtension(convertedPath);
  const std::string prefix = convertedPrefix + "-original";
  const std::string program = prefix + std::string(files::extensionOf(format));
  platform::makeAlias(job.programPath, program);
  // A checkpoint is never unpickled, and PIR's loader reads only a combined file. Those run on the converted weights.
  const std::string& own = job.weights.path;
  const bool loadsOwn =
      files::contentOfFile(own) == files::Content::Records || (format == Format::Legacy && files::isFolder(own));
  platform::makeAlias(loadsOwn ? own : convertedPrefix + ".pdiparams", prefix + ".pdiparams");
  return program;
}

void copyLodLevels(const legacy::Program& original, std::vector<VariableInfo>& inputs) {
  for (VariableInfo& input : inputs) {
    const legacy::Var* var = original.findVar(0, input.name);
    input.lodLevel = var == nullptr ? 0 : var->lodLevel;
  }
}

void stageMethod(const files::Method& method, const std::string& convertedPath, const jobs::Settings& settings,
                 StagedModel& staged) {
  const jobs::Job job = jobs::translateFile(settings, method.programPath);
  staged.lacksWeights = jobs::lacksWeights(job.result);
  refuseIf(staged.lacksWeights, "{} cannot be run without its weights; --weights names them",
           pirbridge::quoted(files::fileNameOf(method.programPath)));
  const std::string bytes = files::readProgramBytes(method.programPath);
  StagedMethod both = {.name = method.suffix.empty() ? "" : method.suffix.substr(1),
                       .original = summarize(bytes, settings.table, false),
                       .converted = summarize(files::readProgramBytes(convertedPath), settings.table, false)};
  both.original.program = linkOriginal(job, both.original.format, convertedPath);
  both.converted.program = convertedPath;
  if (both.original.format == Format::Legacy) {
    copyLodLevels(legacy::readProgram(bytes), both.converted.inputs);
  }
  staged.methods.push_back(std::move(both));
}

class Stager {
 public:
  Stager(const trees::Tree& /*tree*/, const Request& request) : request_(request) {}

  StagedWithFolder examine(const trees::Member& member) const {
    StagedWithFolder staged;
    jobs::guarded(staged.diagnostics, [&] { stage(member.path, staged); });
    return staged;
  }

 private:
  files::Model runnableModel(const std::string& path) const {
    const jobs::AllOptions& options = request_.options;
    refuseIf(options.inference, "the original of an inference cut does not exist as a file, so it cannot be run");
    files::Model model = files::findModel(path, jobs::formatOf(options));
    const auto format = files::formatOf(files::contentOfFile(model.methods.front().programPath));
    refuseIf(format == Format::Legacy && options.to == Format::Legacy && options.destination.empty(),
             "the model is in the legacy format already");
    refuseIf(format == Format::Pir && !options.fetches.empty(),
             "a PIR original runs with its own outputs; add others with convert --fetch, and verify the result");
    return model;
  }

  void stage(const std::string& path, StagedWithFolder& staged) const {
    const files::Model model = runnableModel(path);
    staged.scratch = std::make_unique<trees::ScratchFolder>(afterKillOf(request_));
    staged.folder = staged.scratch->path();
    const Request inner = {.options = request_.options,
                           .destination = {files::join(staged.folder, "models/model")},
                           .flagsInMessages = true};
    const Conversion conversion = convertAll(inner, path);
    staged.diagnostics = conversion.diagnostics;
    staged.isConverted = conversion.ok();
    for (size_t index = 0; index < conversion.programs.size(); ++index) {
      const jobs::Settings settings(index == 0 ? request_.options : jobs::optionsForFurtherMethods(request_.options));
      stageMethod(model.methods.at(index), conversion.programs[index], settings, staged);
    }
  }

  const Request& request_;
};

}  // namespace

TreeOutcome stageEach(const Request& request, const std::string& path, const Visitor<StagedModel>& visit) {
  return survey<Stager>(request, path, Reach::Sources, visit);
}

}  // namespace pirbridge::api
