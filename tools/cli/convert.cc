#include <fmt/core.h>

#include <memory>

#include "cli/conversion_arguments.h"
#include "translator/platform/console.h"
#include "translator/platform/names.h"

namespace pirbridge::cli {
namespace {

constexpr const char* kConvertExamples = R"(Examples:
  pirbridge convert ch_PP-OCRv3_det_infer                  writes inference.json beside inference.pdmodel
  pirbridge convert old/__model__ -o new/                  writes new/model.json and new/model.pdiparams
  pirbridge convert ch_PP-OCRv3_det_infer.tar              writes ch_PP-OCRv3_det_infer/inference.json
  pirbridge convert zoo --recursive -o converted           converts every model below zoo
  pirbridge convert det --kit paddleocr                    adds the inference.yml that PaddleOCR 3 needs
  pirbridge convert inference.json --to legacy -o old/     writes old/inference.pdmodel
  pirbridge convert det --for openvino -o ov/              writes what OpenVINO runs, or says why it cannot
  pirbridge convert ckpt/epoch9 -o deploy/net --inference --fetch softmax_0.tmp_0)";

void showProgress(const std::string& path, uint64_t done, uint64_t total) {
  constexpr uint64_t kLongCopy = uint64_t{128} << 20U;
  if (total < kLongCopy) {
    return;
  }
  const std::string name = platform::textOf(platform::pathOf(path).filename());
  const std::string line = fmt::format("{}: {} of {} MB", inQuotes(name), done >> 20U, total >> 20U);
  platform::print(platform::Stream::Errors, "\r\x1b[K" + (done < total ? line : ""));
}

std::string fileLines(std::string_view role, const std::vector<std::string>& paths) {
  std::string lines;
  for (const std::string& path : paths) {
    lines += fmt::format("{}: {}\n", role, inQuotes(path));
  }
  return lines;
}

Finding findingOfConversion(const ConvertedModel& converted, bool listsFiles) {
  return {.status = statusOfConversion(converted, converted.lacksWeights),
          .diagnostics = converted.diagnostics,
          .text = listsFiles ? fileLines("program", converted.programs) + fileLines("weights", converted.weights) : "",
          .members = {{"target", converted.target}, {"programs", converted.programs}, {"weights", converted.weights}}};
}

int runConvert(const ConversionArguments& given) {
  Translator translator = given.translator();
  if (platform::isTerminal(platform::Stream::Errors)) {
    translator.onProgress(showProgress);
  }
  const bool takesStandardOutput = translator.writesTo(static_cast<int>(platform::Stream::Output));
  if (takesStandardOutput && given.survey.json) {
    throw WrongUsage("--json takes standard output, so no file can go there too");
  }
  const std::string model = given.translation.model();
  const Survey what = {.command = "convert",
                       .done = "converted",
                       .to = given.translation.options().to,
                       .alwaysReports = true,
                       .statuses = {kWithoutWeights}};
  return survey(what, given.survey, [&](const AddFinding& add) {
    return translator.convertEach(model, [&](const ConvertedModel& converted) {
      add(converted.model, findingOfConversion(converted, !takesStandardOutput));
    });
  });
}

}  // namespace

Command convertCommand() {
  const auto given = std::make_shared<ConversionArguments>();
  return {"convert", "Convert a model, with its weights", kConvertExamples, given->arguments(),
          [given] { return runConvert(*given); }};
}

}  // namespace pirbridge::cli
