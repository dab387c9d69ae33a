#include "cli/conversion_arguments.h"

#include <algorithm>
#include <iterator>
#include <span>
#include "translator/platform/names.h"

namespace pirbridge::cli {
namespace {

std::vector<Argument> kitArguments(Kit& kit) {
  std::vector<Argument> arguments = {
      {"--kit", &kit.name, "Write the folder that this kit opens, with inference.yml", "KIT", optionChoices("kit")},
      {"--role", &kit.role, "What the model is for (default: told from its graph and the YAML beside it)", "ROLE",
       optionChoices("role")},
      {"--dictionary", &kit.dictionary, "A text recogniser's characters or a table's tags, one a line", "FILE"},
      {"--labels", &kit.labels, "The names of a classifier's or detector's classes, one a line", "FILE"},
      {"--image-size", &kit.imageSize, "The height and width of the images, where the model does not say", "HxW"},
  };
  for (Argument& detail : std::span(arguments).subspan(1)) {
    detail.needs = "--kit";
  }
  return arguments;
}

/// Paddle2ONNX's --save_file names a file, where -o takes a prefix.
std::string prefixOfFile(const std::string& file) {
  const bool hasExtension = file.ends_with(".json") || file.ends_with(".pdmodel") || file.ends_with(".onnx");
  return hasExtension ? platform::textOf(platform::pathOf(file).replace_extension()) : file;
}

}  // namespace

std::vector<Argument> ConversionArguments::arguments() {
  std::vector<Argument> all = translation.arguments();
  all.insert(all.begin(), {"-o,--output", &given.output,
                           "The output's prefix, or a folder for it (default: beside the model)", "PREFIX"});
  all.push_back({"-s,--save_file", &saveFile, "As in Paddle2ONNX: the output file", "FILE"});
  all.push_back({"--force", &force, "Replace files that pirbridge did not write; an input still never changes"});
  all.push_back(
      {"--name-map", &given.nameMap, "Write JSON that leads from each legacy variable to its op and result", "FILE"});
  survey.addTo(all);
  std::ranges::copy(kitArguments(given.kit), std::back_inserter(all));
  return all;
}

Translator ConversionArguments::translator() const {
  if (!saveFile.empty() && !given.output.empty()) {
    throw WrongUsage("give -o or --save_file, not both");
  }
  if (survey.recursive && (!translation.options().weights.empty() || !given.nameMap.empty())) {
    throw WrongUsage("--weights and --name-map are for one model, not for --recursive");
  }
  if (!given.kit.name.empty() && !saveFile.empty()) {
    throw WrongUsage("--kit writes a folder, so it goes with -o and not with --save_file");
  }
  return survey.applyTo(translation.translator())
      .set("output", saveFile.empty() ? given.output : prefixOfFile(saveFile))
      .set("name_map", given.nameMap)
      .set("kit", given.kit.name)
      .set("role", given.kit.role)
      .set("dictionary", given.kit.dictionary)
      .set("labels", given.kit.labels)
      .set("image_size", given.kit.imageSize)
      .enable("force", force);
}

Status statusOfConversion(const ModelOutcome& outcome, bool lacksWeights) {
  const Status ifOk = lacksWeights ? kWithoutWeights : kOk;
  return outcome.ok() ? ifOk : kRefusedModel;
}

}  // namespace pirbridge::cli
