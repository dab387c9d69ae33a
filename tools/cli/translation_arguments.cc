#include "cli/translation_arguments.h"

#include <fmt/core.h>

#include "translator/platform/names.h"

namespace pirbridge::cli {
namespace {

std::string pathIn(const std::string& folder, const std::string& name) {
  return platform::textOf(platform::pathOf(folder) / platform::pathOf(name));
}

}  // namespace

std::vector<Argument> TranslationArguments::arguments() {
  return {
      {"model", &model_, kModelHelp, "MODEL"},
      {"--weights", &options_.weights, "A combined file, a checkpoint or a folder (default: found beside the model)",
       "PATH"},
      {.names = "--target",
       .value = &options_.target,
       .help = "The Paddle release to write for (default: all of them, if one file can)",
       .valueName = "RELEASE",
       .choices = optionChoices("target"),
       .moreChoicesFrom = "--rules"},
      {"--to", &to_, "The format to write (default: pir)", "FORMAT", optionChoices("to")},
      {"--fetch", &options_.fetches, "Add this variable as an output; may be repeated", "NAME"},
      {"--inference", &options_.inference, "Cut out the inference model that computes the fetched variables"},
      {.names = "--feed",
       .value = &options_.feeds,
       .help = "Make this variable an input of that model; may be repeated",
       .valueName = "NAME",
       .needs = "--inference"},
      {"--input-shape", &inputShapes_, "Declare an input with these dims, where -1 is unknown; may be repeated",
       "NAME=DIMS"},
      {"--writer", &writer_, "The Paddle release that wrote the legacy program (default: what the file shows)",
       "RELEASE"},
      {"--strict", &options_.strict, "Refuse a program whose declared types contradict the inferred ones"},
      {"--for", &destination_,
       "Where it will run: the predictor as it is by default or with oneDNN off, or another runtime", "WHERE",
       optionChoices("destination")},
      {"--for-onnx", &options_.forOnnx, "Write what paddle2onnx reads: no LoD, and plain ops for some that it lacks"},
      {"--fold-shapes", &options_.foldShapes,
       "Fix the inputs' declared dims, and make the shapes that follow constants"},
      {"--rules", &options_.ruleFiles, "Add or replace op rules from this YAML file; may be repeated", "FILE"},
      {"-m,--model_dir", &modelDir_, "As in Paddle2ONNX, in place of MODEL: its folder", "FOLDER"},
      {"--model_filename", &modelFileName_, "As in Paddle2ONNX (-mf): the program in that folder", "NAME"},
      {"--params_filename", &paramsFileName_, "As in Paddle2ONNX (-pf): the weights in that folder", "NAME"},
  };
}

std::string TranslationArguments::model() const {
  if (model_.empty() == (modelDir_.empty() && modelFileName_.empty())) {
    throw WrongUsage("name the model, either as MODEL or with --model_dir");
  }
  if (!model_.empty()) {
    return model_;
  }
  return modelFileName_.empty() ? modelDir_ : pathIn(modelDir_, modelFileName_);
}

Options TranslationArguments::options() const {
  const bool readsLegacy = destination_ == "openvino" || destination_ == "lite";
  if (readsLegacy && to_ == "pir") {
    throw WrongUsage(fmt::format("--for {} writes the legacy format, so it does not go with --to pir", destination_));
  }
  Options options = options_;
  options.to = to_ == "legacy" || readsLegacy ? Format::Legacy : Format::Pir;
  if (!paramsFileName_.empty() && options.weights.empty()) {
    options.weights = pathIn(modelDir_, paramsFileName_);
  }
  return options;
}

Translator TranslationArguments::translator() const {
  Translator translator = Translator(options()).set("destination", destination_).set("writer", writer_);
  for (const std::string& shape : inputShapes_) {
    translator.add("input_shape", shape);
  }
  return translator;
}

std::vector<std::string> TranslationArguments::flagsFor(bool isMain) const {
  std::vector<std::string> flags;
  const auto add = [&](const std::string& flag, const std::vector<std::string>& values) {
    for (const std::string& value : values) {
      if (!value.empty()) {
        flags.push_back(fmt::format("{}={}", flag, value));
      }
    }
  };
  add("--to", {to_});
  add("--target", {options_.target});
  add("--rules", options_.ruleFiles);
  add("--for", {destination_});
  add("--writer", {writer_});
  if (isMain) {
    add("--fetch", options_.fetches);
    add("--input-shape", inputShapes_);
  }
  if (options_.forOnnx) {
    flags.emplace_back("--for-onnx");
  }
  if (options_.foldShapes) {
    flags.emplace_back("--fold-shapes");
  }
  return flags;
}

}  // namespace pirbridge::cli
