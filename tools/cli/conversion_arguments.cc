#include "tools/cli/conversion_arguments.h"

#include <algorithm>
#include <iterator>
#include <span>

#include "translator/files/paths.h"
#include "translator/kits/kit.h"

namespace pirbridge::cli {
namespace {

std::vector<Argument> kitArguments(Kit& kit) {
  std::vector<Argument> arguments = {
      {"--kit", &kit.name, "Write the folder that this kit opens, with inference.yml", "KIT", kits::kitNames()},
      {"--role", &kit.role, "What the model is for (default: told from its graph and the YAML beside it)", "ROLE",
       kits::roleNames()},
      {"--dictionary", &kit.dictionary, "A text recogniser's characters or a table's tags, one a line", "FILE"},
      {"--labels", &kit.labels, "The names of a classifier's or detector's classes, one a line", "FILE"},
      {"--image-size", &kit.imageSize, "The height and width of the images, where the model does not say", "HxW"},
  };
  for (Argument& detail : std::span(arguments).subspan(1)) {
    detail.needs = "--kit";
  }
  return arguments;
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

Destination ConversionArguments::destination() const {
  if (!saveFile.empty() && !given.output.empty()) {
    throw WrongUsage("give -o or --save_file, not both");
  }
  if (survey.recursive && (!translation.options().weights.empty() || !given.nameMap.empty())) {
    throw WrongUsage("--weights and --name-map are for one model, not for --recursive");
  }
  if (!given.kit.name.empty() && !saveFile.empty()) {
    throw WrongUsage("--kit writes a folder, so it goes with -o and not with --save_file");
  }
  Destination destination = given;
  if (!saveFile.empty()) {
    const bool hasExtension =
        saveFile.ends_with(".json") || saveFile.ends_with(".pdmodel") || saveFile.ends_with(".onnx");
    destination.output = hasExtension ? files::withoutExtension(saveFile) : saveFile;
  }
  return destination;
}

std::shared_ptr<api::Converter> ConversionArguments::converterFor(const trees::Tree& tree,
                                                                  Destination destination) const {
  return std::make_shared<api::Converter>(tree, std::move(destination), translation.options(),
                                          Manner{force, survey.recursive});
}

Finding findingOf(const api::Converted& converted) {
  const Status ifOk = converted.lacksWeights ? kWithoutWeights : kOk;
  return {converted.ok() ? ifOk : kRefusedModel, converted.diagnostics};
}

}  // namespace pirbridge::cli
