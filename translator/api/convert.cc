#include "compat/refusal.h"
#include "pirbridge/pirbridge.h"
#include "translator/api/job.h"
#include "translator/files/content.h"
#include "translator/files/discovery.h"
#include "translator/files/output.h"
#include "translator/files/paths.h"
#include "translator/files/pieces.h"
#include "translator/files/side_files.h"
#include "translator/kits/kit.h"

namespace pirbridge {
namespace {

std::string outputPrefix(const files::Model& model, const Destination& destination) {
  const std::string& output = destination.output;
  if (!destination.kit.name.empty()) {
    return files::join(output.empty() ? files::folderOf(model.prefix) : output, kits::kPrefix);
  }
  if (output.empty()) {
    return model.prefix;
  }
  return output.ends_with('/') || files::isFolder(output) ? files::join(output, files::fileNameOf(model.prefix))
                                                          : output;
}

struct Translations {
  /// By method.
  std::vector<Result> results;
  std::vector<std::string> inputFiles;
};

Translations translateMethods(const files::Model& model, const Options& options, std::vector<Diagnostic>& diagnostics) {
  Translations translations = {.inputFiles = options.ruleFiles};
  const Options further = api::optionsForFurtherMethods(options);
  for (const files::Method& method : model.methods) {
    const api::Settings settings(translations.results.empty() ? options : further);
    api::Job job = api::runOnFile(settings, method.programPath);
    for (Diagnostic& diagnostic : job.result.diagnostics) {
      if (model.methods.size() > 1) {
        diagnostic.message += fmt::format(" (in {})", pirbridge::quoted(files::fileNameOf(method.programPath)));
      }
      diagnostics.push_back(diagnostic);
    }
    translations.inputFiles.insert(translations.inputFiles.end(), job.inputFiles.begin(), job.inputFiles.end());
    translations.results.push_back(std::move(job.result));
  }
  return translations;
}

/// Stages one program and its weights, and lists them in `written`.
void stage(Result result, const std::string& prefix, files::Output& output, Conversion& written) {
  const std::string weightsPath = prefix + ".pdiparams";
  if (result.hasWeights()) {
    output.write(weightsPath, files::piecesOf(result.weights));
    written.weights.push_back(weightsPath);
  } else {
    output.remove(weightsPath);
  }
  written.programs.push_back(prefix + std::string(files::extensionOf(result.format)));
  output.write(written.programs.back(), std::move(result.program));
}

}  // namespace

Conversion convert(const std::string& model, const Destination& destination, const Options& options) {
  Conversion conversion;
  api::guarded(conversion.diagnostics, [&] {
    kits::checkRequest(destination.kit, options.to);
    const files::Model found = files::findModel(model, options.to);
    Options mainOptions = options;
    mainOptions.nameMap = !destination.nameMap.empty();
    Translations translations = translateMethods(found, mainOptions, conversion.diagnostics);
    if (!conversion.ok()) {
      return;
    }
    files::Output output(std::move(translations.inputFiles), destination.progress);
    if (mainOptions.nameMap) {
      output.write(destination.nameMap, nameMapJson(translations.results.front()));
    }
    const std::string prefix = outputPrefix(found, destination);
    if (!destination.kit.name.empty()) {
      refuseIf(!found.methods.front().suffix.empty(), "a kit runs a model's main program, and this has none");
      kits::stageConfig(destination.kit, translations.results.front(), api::Settings(options).table,
                        files::folderOf(found.prefix), files::folderOf(prefix), output, conversion.diagnostics);
    }
    for (size_t index = 0; index < found.methods.size(); ++index) {
      stage(std::move(translations.results[index]), prefix + found.methods[index].suffix, output, conversion);
    }
    files::stageSideFiles(files::folderOf(found.prefix), files::folderOf(prefix), files::isFolder(model), output);
    output.commit();
  });
  if (!conversion.ok()) {
    conversion.programs.clear();
    conversion.weights.clear();
  }
  return conversion;
}

}  // namespace pirbridge
