#include <fmt/core.h>
#include <unistd.h>

#include <memory>

#include "compat/quoted.h"
#include "tools/cli/conversion_arguments.h"
#include "translator/files/paths.h"
#include "translator/output/special_file.h"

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

void showProgress(const std::string& path, uint64_t done, uint64_t total) {
  constexpr uint64_t kLongCopy = uint64_t{128} << 20U;
  if (total < kLongCopy) {
    return;
  }
  const std::string line =
      fmt::format("{}: {} of {} MB", pirbridge::quoted(files::fileNameOf(path)), done >> 20U, total >> 20U);
  fmt::print(stderr, "\r\x1b[K{}", done < total ? line : "");
}

std::string fileLines(std::string_view role, const std::vector<std::string>& paths) {
  std::string lines;
  for (const std::string& path : paths) {
    lines += fmt::format("{}: {}\n", role, pirbridge::quoted(path));
  }
  return lines;
}

std::function<void(JsonObject&)> membersOf(const api::Converted& converted) {
  return [converted](JsonObject& object) {
    object.text("target", converted.target);
    object.texts("programs", converted.programs);
    object.texts("weights", converted.weights);
  };
}

Finding convertMember(api::Converter& converter, const trees::Member& member, bool listsFiles) {
  const api::Converted converted = converter.convert(member);
  Finding finding = findingOf(converted);
  if (listsFiles) {
    finding.text = fileLines("program", converted.programs) + fileLines("weights", converted.weights);
  }
  finding.members = membersOf(converted);
  return finding;
}

int runConvert(const ConversionArguments& given) {
  Destination destination = given.destination();
  if (isatty(STDERR_FILENO) != 0) {
    destination.progress = showProgress;
  }
  const bool takesStandardOutput = output::descriptorAt(destination.output) == STDOUT_FILENO ||
                                   output::descriptorAt(destination.nameMap) == STDOUT_FILENO;
  if (takesStandardOutput && given.survey.json) {
    throw WrongUsage("--json takes standard output, so no file can go there too");
  }
  const Survey what = {.command = "convert",
                       .done = "converted",
                       .model = given.translation.model(),
                       .to = given.translation.options().to,
                       .output = destination.output,
                       .alwaysReports = true,
                       .statuses = {kWithoutWeights},
                       .membersOfRefused = membersOf({})};
  return survey(what, given.survey, [&](const trees::Tree& tree) -> Examine {
    return [&, converter = given.converterFor(tree, destination)](const trees::Member& member) {
      return convertMember(*converter, member, !takesStandardOutput);
    };
  });
}

}  // namespace

Command convertCommand() {
  const auto given = std::make_shared<ConversionArguments>();
  return {"convert", "Convert a model, with its weights", kConvertExamples, given->arguments(),
          [given] { return runConvert(*given); }};
}

}  // namespace pirbridge::cli
