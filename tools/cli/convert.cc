#include <fmt/core.h>

#include <memory>

#include "compat/attribute.h"
#include "pirbridge/pirbridge.h"
#include "tools/cli/command.h"
#include "tools/cli/translation_arguments.h"

namespace pirbridge::cli {
namespace {

constexpr const char* kExamples = R"(Examples:
  pirbridge convert ch_PP-OCRv3_det_infer                  writes inference.json beside inference.pdmodel
  pirbridge convert old/__model__ -o new/                  writes new/model.json and new/model.pdiparams
  pirbridge convert ckpt/epoch9 -o deploy/net --inference --fetch softmax_0.tmp_0)";

struct ConvertArguments {
  TranslationArguments translation;
  Destination destination;
};

int runConvert(const ConvertArguments& given) {
  const Conversion conversion = convert(given.translation.model(), given.destination, given.translation.options());
  const int code = report(conversion.diagnostics);
  for (const std::string& path : conversion.programs) {
    fmt::print("program: {}\n", pirbridge::quoted(path));
  }
  for (const std::string& path : conversion.weights) {
    fmt::print("weights: {}\n", pirbridge::quoted(path));
  }
  return code;
}

}  // namespace

Command convertCommand() {
  const auto given = std::make_shared<ConvertArguments>();
  std::vector<Argument> arguments = given->translation.arguments();
  arguments.insert(arguments.begin(),
                   {"-o,--output", &given->destination.output,
                    "The output's prefix, or a folder for it (default: beside the model)", "PREFIX"});
  arguments.push_back({"--name-map", &given->destination.nameMap,
                       "Write JSON that leads from each legacy variable to its op and result", "FILE"});
  return {"convert", "Convert a model, with its weights", kExamples, std::move(arguments),
          [given] { return runConvert(*given); }};
}

}  // namespace pirbridge::cli
