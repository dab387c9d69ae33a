#include <fmt/core.h>

#include <charconv>
#include <memory>

#include "cli/survey.h"
#include "cli/translation_arguments.h"
#include "cli/verification.h"
#include "compat/real_from_chars.h"

namespace pirbridge::cli {
namespace {

constexpr const char* kVerifyExamples = R"(Examples:
  pirbridge verify ch_PP-OCRv3_det_infer                         with the Paddle 3 of python3, old executor and new
  pirbridge verify old/ --old-python venv26/bin/python --shape image=1,3,608,608
  pirbridge verify old/ --inputs sample.npz --lod words=0,4,9
  pirbridge verify model.json --target 3.0 --old-python venv33/bin/python --new-python venv30/bin/python
  pirbridge verify model.json --for lite --runtime-python lite/bin/python

Exit codes: 0 same; 1 different or refused; 3 nothing informative was compared; 4 it could not be run.)";

constexpr double kRuntimeTolerance = 1e-3;
constexpr Status kNotRunWithoutWeights = {kWithoutWeights.name, kCouldNotRun};

struct VerifyArguments {
  TranslationArguments translation;
  SurveyArguments survey;
  VerifySettings settings;
  std::string size = "64";
  std::string tolerance;
};

double positiveNumber(const std::string& text, std::string_view flag) {
  double number = 0;
  const char* end = text.data() + text.size();
  const bool isNumber = realFromChars(text.data(), end, number).ptr == end;
  if (!isNumber || !(number > 0 && number < 1e9)) {
    throw std::runtime_error(fmt::format("{} takes a positive number, not {}", flag, inQuotes(text)));
  }
  return number;
}

VerifySettings verifySettingsOf(const VerifyArguments& given) {
  VerifySettings settings = given.settings;
  settings.size = static_cast<int64_t>(positiveNumber(given.size, "--size"));
  settings.destination = given.translation.destination();
  if (!given.tolerance.empty()) {
    settings.tolerance = positiveNumber(given.tolerance, "--tolerance");
  } else if (settings.isForRuntime()) {
    settings.tolerance = kRuntimeTolerance;
  }
  settings.mainFlags = given.translation.flagsFor(true);
  settings.furtherFlags = given.translation.flagsFor(false);
  settings.ignoresUnknownNames = given.survey.recursive;
  return settings;
}

void checkRunnerOptions(const VerifyArguments& given) {
  const bool isForRuntime = VerifySettings{.destination = given.translation.destination()}.isForRuntime();
  if (isForRuntime && !given.settings.predictor.empty()) {
    throw WrongUsage("--predictor is for Paddle, not for another runtime");
  }
  if (!isForRuntime && !given.settings.runtimePython.empty()) {
    throw WrongUsage("--runtime-python needs --for openvino, lite or onnx");
  }
}

Status statusOf(Agreement agreement) {
  return agreement == Agreement::Same ? kOk : Status{agreementName(agreement), exitCodeOf(agreement)};
}

Finding findingOfVerification(const Verification& verification) {
  return {.status = verification.lacksWeights ? kNotRunWithoutWeights : statusOf(verification.agreement),
          .diagnostics = verification.diagnostics,
          .text = textOf(verification),
          .members = membersOf(verification)};
}

int runVerify(const VerifyArguments& given) {
  const Options options = given.translation.options();
  if (given.survey.recursive && !options.weights.empty()) {
    throw WrongUsage("--weights is for one model, not for --recursive");
  }
  checkRunnerOptions(given);
  const std::string model = given.translation.model();
  const Survey what = {.command = "verify",
                       .done = "verified",
                       .to = options.to,
                       .alwaysReports = true,
                       .statuses = {statusOf(Agreement::Differs), statusOf(Agreement::Uninformative),
                                    statusOf(Agreement::CouldNotRun), kNotRunWithoutWeights}};
  return survey(what, given.survey, [&](const AddFinding& add) {
    const VerifySettings settings = verifySettingsOf(given);
    return given.survey.applyTo(given.translation.translator()).stageEach(model, [&](const StagedModel& staged) {
      add(staged.model, findingOfVerification(verifyModel(staged, options, settings)));
    });
  });
}

}  // namespace

Command verifyCommand() {
  const auto given = std::make_shared<VerifyArguments>();
  VerifySettings& settings = given->settings;
  std::vector<Argument> arguments = given->translation.arguments();
  arguments.insert(
      arguments.end(),
      {{"--old-python", &settings.oldPython,
        "Runs the legacy model, or the original of two PIR models (default: --new-python)", "PYTHON"},
       {"--new-python", &settings.newPython,
        "Has Paddle 3, and runs the PIR model (default: " + settings.newPython + ")", "PYTHON"},
       {"--runtime-python", &settings.runtimePython, "Has the runtime that --for names (default: --new-python)",
        "PYTHON"},
       {"--inputs", &settings.arrays, "Inputs by name, as numpy.savez writes them (default: drawn at random)", "NPZ"},
       {"--shape", &settings.shapes, "The shape at which an input is drawn; may be repeated", "NAME=1,3,224,224"},
       {"--lod", &settings.lods, "The offsets of an input's sequences; may be repeated", "NAME=0,4,9"},
       {"--size", &given->size, "What is drawn for any other unknown dim but the batch (default: 64)", "N"},
       {"--tolerance", &given->tolerance,
        "The difference allowed, as a share of the largest value (default: 1e-4; 1e-3 in another runtime)", "X"},
       {"--predictor",
        &settings.predictor,
        "How Paddle's predictor runs the conversion too (default: as --for says)",
        "MODE",
        {"default", "no-onednn", "none"}}});
  given->survey.addTo(arguments);
  return {"verify", "Run a model on Paddle and its conversion at its destination, and compare what they compute",
          kVerifyExamples, std::move(arguments), [given] { return runVerify(*given); }};
}

}  // namespace pirbridge::cli
