// A verification as text, as JSON and as an exit code.

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "cli/command.h"
#include "cli/verification.h"

namespace pirbridge::cli {
namespace {

/// A quantised model has a decision in every layer.
constexpr size_t kMostInnerLines = 6;

std::string runnerPrefix(const std::string& runner) { return runner == "executor" ? "" : runner + ": "; }

std::string lineOf(const ComparedValue& value) {
  return fmt::format("{}{} {}{}{}: {}, {}\n", runnerPrefix(value.runner), value.enters.empty() ? "output" : "value",
                     inQuotes(value.name), value.enters.empty() ? "" : " before " + inQuotes(value.enters),
                     value.drawnScores ? " on drawn scores" : "", value.same ? "same" : "DIFFERS", value.words);
}

std::string linesOf(const std::vector<ComparedValue>& all, const std::string& runner) {
  size_t inner = 0;
  size_t differing = 0;
  for (const ComparedValue& value : all) {
    const bool counts = value.runner == runner && !value.enters.empty();
    inner += counts ? 1 : 0;
    differing += counts && !value.same ? 1 : 0;
  }
  const bool isLong = inner > kMostInnerLines;
  std::string text;
  size_t shown = 0;
  for (const ComparedValue& value : all) {
    if (value.runner == runner && (value.enters.empty() || !isLong || (!value.same && shown++ < kMostInnerLines))) {
      text += lineOf(value);
    }
  }
  if (isLong) {
    text += fmt::format("{}inner values: {} of {} are the same\n", runnerPrefix(runner), inner - differing, inner);
  }
  return text;
}

Json numberOrNull(std::optional<double> number) { return number ? Json(*number) : Json(); }

Json methodJson(const MethodVerification& method) {
  Json inputs = Json::array();
  for (const FedInput& input : method.inputs) {
    inputs.push_back({{"name", input.name}, {"given", input.given}, {"dtype", input.dtype}, {"dims", input.dims}});
  }
  Json comparisons = Json::array();
  for (const ComparedValue& value : method.comparisons) {
    comparisons.push_back({{"name", value.name},
                           {"kind", value.enters.empty() ? "output" : "inner"},
                           {"enters", value.enters},
                           {"runner", value.runner},
                           {"drawn_scores", value.drawnScores},
                           {"same", value.same},
                           {"informative", value.informative},
                           {"largest_difference", numberOrNull(value.largestDifference)},
                           {"scale", numberOrNull(value.scale)},
                           {"words", value.words}});
  }
  return {{"name", method.name}, {"inputs", inputs}, {"comparisons", comparisons}, {"remarks", method.remarks}};
}

}  // namespace

int exitCodeOf(Agreement agreement) {
  constexpr std::array kCodes = {kDone, kUninformative, kCouldNotRun, kRefused, kRefused};
  return kCodes.at(static_cast<size_t>(agreement));
}

std::string_view agreementName(Agreement agreement) {
  constexpr std::array kNames = {"same", "uninformative", "could_not_run", "refused", "differs"};
  return kNames.at(static_cast<size_t>(agreement));
}

std::string textOf(const Verification& verification) {
  std::string text;
  for (const MethodVerification& method : verification.methods) {
    if (!method.name.empty()) {
      text += fmt::format("method {}\n", inQuotes(method.name));
    }
    for (const FedInput& input : method.inputs) {
      text += fmt::format("input {}: {}, {}[{}]\n", inQuotes(input.name), input.given ? "given" : "drawn", input.dtype,
                          fmt::join(input.dims, ", "));
    }
    std::string runner;
    for (const ComparedValue& value : method.comparisons) {
      if (value.runner != runner) {
        runner = value.runner;
        text += linesOf(method.comparisons, runner);
      }
    }
    for (const std::string& remark : method.remarks) {
      text += remark + "\n";
    }
  }
  if (!verification.runtime.empty()) {
    text += fmt::format("Paddle {} for the original, {} for the conversion\n", verification.originalPaddle,
                        verification.runtime);
  } else if (!verification.originalPaddle.empty()) {
    text += fmt::format("Paddle: {} for the original, {} for the conversion\n", verification.originalPaddle,
                        verification.convertedPaddle);
  }
  return text;
}

Json membersOf(const Verification& verification) {
  Json methods = Json::array();
  std::ranges::transform(verification.methods, std::back_inserter(methods), methodJson);
  return {{"agreement", agreementName(verification.agreement)},
          {"original_paddle", verification.originalPaddle},
          {"converted_paddle", verification.convertedPaddle},
          {"runtime", verification.runtime},
          {"methods", std::move(methods)}};
}

}  // namespace pirbridge::cli
