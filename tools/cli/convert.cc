#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <iterator>
#include <memory>

#include "compat/attribute.h"
#include "pirbridge/pirbridge.h"
#include "tools/cli/command.h"
#include "tools/cli/given_model.h"
#include "tools/cli/translation_arguments.h"
#include "translator/files/paths.h"
#include "translator/kits/kit.h"

namespace pirbridge::cli {
namespace {

constexpr const char* kConvertExamples = R"(Examples:
  pirbridge convert ch_PP-OCRv3_det_infer                  writes inference.json beside inference.pdmodel
  pirbridge convert old/__model__ -o new/                  writes new/model.json and new/model.pdiparams
  pirbridge convert ch_PP-OCRv3_det_infer.tar              writes ch_PP-OCRv3_det_infer/inference.json
  pirbridge convert zoo --recursive -o converted           converts every model below zoo
  pirbridge convert det --kit paddleocr                    adds the inference.yml that PaddleOCR 3 needs
  pirbridge convert inference.json --to legacy -o old/     writes old/inference.pdmodel
  pirbridge convert ckpt/epoch9 -o deploy/net --inference --fetch softmax_0.tmp_0)";

struct ConvertArguments {
  TranslationArguments translation;
  Destination destination;
  bool recursive = false;
  std::string saveFile;
};

void showProgress(const std::string& path, uint64_t done, uint64_t total) {
  constexpr uint64_t kLongCopy = uint64_t{128} << 20U;
  if (total < kLongCopy) {
    return;
  }
  const std::string line =
      fmt::format("{}: {} of {} MB", pirbridge::quoted(files::fileNameOf(path)), done >> 20U, total >> 20U);
  fmt::print(stderr, "\r\x1b[K{}", done < total ? line : "");
}

int convertOne(const GivenModel& given, const std::string& model, const Destination& destination,
               const Options& options) {
  const Conversion conversion = convert(model, destination, options);
  const int code = report(given.shown(conversion.diagnostics));
  for (const std::string& path : conversion.programs) {
    fmt::print("program: {}\n", pirbridge::quoted(path));
  }
  for (const std::string& path : conversion.weights) {
    fmt::print("weights: {}\n", pirbridge::quoted(path));
  }
  return code;
}

/// The output folder mirrors the tree.
int convertTree(const GivenModel& given, const Destination& top, const Options& options) {
  const Strings models = given.all(options.to);
  Strings refused;
  for (const std::string& model : models) {
    const std::string folder = files::isFolder(model) ? model : files::folderOf(model);
    const std::string below = folder.substr(std::min(given.root().size(), folder.size()));
    Destination destination = top;
    destination.output = top.output.empty() ? "" : fmt::format("{}/{}/", top.output, below);
    destination.output = files::tidied(destination.output);
    fmt::print("model: {}\n", pirbridge::quoted(given.shown(model)));
    std::fflush(stdout);
    if (convertOne(given, model, destination, options) != kDone) {
      refused.push_back(given.shown(model));
    }
  }
  fmt::print("converted {} of {} models\n", models.size() - refused.size(), models.size());
  for (const std::string& model : refused) {
    fmt::print("refused: {}\n", pirbridge::quoted(model));
  }
  if (models.empty()) {
    fmt::print(stderr, "pirbridge: error: there is no model to convert below {}\n",
               pirbridge::quoted(given.shown(given.root())));
  }
  return models.empty() || !refused.empty() ? kRefused : kDone;
}

int runConvert(const ConvertArguments& arguments) {
  const Options options = arguments.translation.options();
  Destination destination = arguments.destination;
  if (!arguments.saveFile.empty() && !destination.output.empty()) {
    throw WrongUsage("give -o or --save_file, not both");
  }
  if (arguments.recursive && (!options.weights.empty() || !destination.nameMap.empty())) {
    throw WrongUsage("--weights and --name-map are for one model, not for --recursive");
  }
  if (!destination.kit.name.empty() && (arguments.recursive || !arguments.saveFile.empty())) {
    throw WrongUsage("--kit writes one folder, so it goes with neither --recursive nor --save_file");
  }
  const GivenModel given(arguments.translation.model());
  if (const std::string& file = arguments.saveFile; !file.empty()) {
    const bool hasExtension = file.ends_with(".json") || file.ends_with(".pdmodel") || file.ends_with(".onnx");
    destination.output = hasExtension ? files::withoutExtension(file) : file;
  } else if (destination.output.empty()) {
    destination.output = given.defaultOutput();
  }
  if (isatty(STDERR_FILENO) != 0) {
    destination.progress = showProgress;
  }
  return arguments.recursive ? convertTree(given, destination, options)
                             : convertOne(given, given.one(options.to), destination, options);
}

std::vector<Argument> kitArguments(Kit& kit) {
  std::vector<Argument> arguments = {
      {"--kit", &kit.name, "Write the folder that this kit opens, with inference.yml", "KIT", kits::kitNames()},
      {"--role", &kit.role, "What the model is for (default: told from its inputs and outputs)", "ROLE",
       kits::roleNames()},
      {"--dictionary", &kit.dictionary, "A text recogniser's characters, one a line", "FILE"},
      {"--labels", &kit.labels, "The names of a classifier's or detector's classes, one a line", "FILE"},
      {"--image-size", &kit.imageSize, "The height and width of the images, where the model does not say", "HxW"},
  };
  for (Argument& detail : std::span(arguments).subspan(1)) {
    detail.needs = "--kit";
  }
  return arguments;
}

}  // namespace

Command convertCommand() {
  const auto given = std::make_shared<ConvertArguments>();
  std::vector<Argument> arguments = given->translation.arguments();
  arguments.insert(arguments.begin(),
                   {"-o,--output", &given->destination.output,
                    "The output's prefix, or a folder for it (default: beside the model)", "PREFIX"});
  arguments.push_back({"-s,--save_file", &given->saveFile, "As in Paddle2ONNX: the output file", "FILE"});
  arguments.push_back(
      {"--recursive", &given->recursive, "Convert every model below a folder, and go on past refusals"});
  arguments.push_back({"--name-map", &given->destination.nameMap,
                       "Write JSON that leads from each legacy variable to its op and result", "FILE"});
  std::ranges::copy(kitArguments(given->destination.kit), std::back_inserter(arguments));
  return {"convert", "Convert a model, with its weights", kConvertExamples, std::move(arguments),
          [given] { return runConvert(*given); }};
}

}  // namespace pirbridge::cli
