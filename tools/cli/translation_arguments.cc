#include "tools/cli/translation_arguments.h"

#include "compat/release.h"

namespace pirbridge::cli {

std::vector<Argument> TranslationArguments::arguments() {
  std::vector<std::string> releases;
  releases.reserve(kReleases.size());
  for (const Release release : kReleases) {
    releases.emplace_back(nameOf(release));
  }
  return {
      {.names = "model",
       .value = &model_,
       .help = "A program file, a prefix or a folder",
       .valueName = "MODEL",
       .required = true},
      {"--weights", &options_.weights, "A combined file, a checkpoint or a folder (default: found beside the model)",
       "PATH"},
      {"--target", &options_.target, "The Paddle release to write for (default: all of them, if one file can)",
       "RELEASE", releases},
      {"--to", &to_, "The format to write (default: pir)", "FORMAT", {"pir", "legacy"}},
      {"--fetch", &options_.fetches, "Add this variable as an output; may be repeated", "NAME"},
      {"--inference", &options_.inference, "Cut out the inference model that computes the fetched variables"},
      {.names = "--feed",
       .value = &options_.feeds,
       .help = "Make this variable an input of that model; may be repeated",
       .valueName = "NAME",
       .needs = "--inference"},
      {"--strict", &options_.strict, "Refuse a program whose declared types contradict the inferred ones"},
      {"--no-lod", &noLod_, "Leave out the ops that only restore an output's LoD, which ONNX cannot express"},
      {"--fold-shapes", &options_.foldShapes,
       "Fix the inputs' declared dims, and make the shapes that follow constants"},
      {"--rules", &options_.ruleFiles, "Add or replace op rules from this YAML file; may be repeated", "FILE"},
  };
}

Options TranslationArguments::options() const {
  Options options = options_;
  options.to = to_ == "legacy" ? Format::Legacy : Format::Pir;
  options.keepLod = !noLod_;
  return options;
}

}  // namespace pirbridge::cli
