// A verification as text, as JSON and as an exit code.

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "compat/quoted.h"
#include "tools/cli/command.h"
#include "tools/cli/verification.h"

namespace pirbridge::cli {
namespace {

/// A quantised model has a decision in every layer.
constexpr size_t kMostInnerLines = 6;

std::string runnerPrefix(const std::string& runner) { return runner == "executor" ? "" : runner + ": "; }

std::string lineOf(const ComparedValue& value) {
  return fmt::format("{}{} {}{}{}: {}, {}\n", runnerPrefix(value.runner), value.enters.empty() ? "output" : "value",
                     pirbridge::quoted(value.name),
                     value.enters.empty() ? "" : " before " + pirbridge::quoted(value.enters),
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

void writeNumber(JsonObject& object, std::string_view key, std::optional<double> number) {
  pir::JsonText& out = object.member(key);
  if (number) {
    out.real(*number);
  } else {
    out.raw("null");
  }
}

void writeMethod(pir::JsonText& out, const MethodVerification& method) {
  JsonObject object(out);
  object.text("name", method.name);
  object.member("inputs").array(method.inputs, [&](const FedInput& input) {
    JsonObject each(out);
    each.text("name", input.name);
    each.flag("given", input.given);
    each.text("dtype", input.dtype);
    each.member("dims").array(input.dims, [&](int64_t dim) { out.integer(dim); });
    each.close();
  });
  object.member("comparisons").array(method.comparisons, [&](const ComparedValue& value) {
    JsonObject each(out);
    each.text("name", value.name);
    each.text("kind", value.enters.empty() ? "output" : "inner");
    each.text("enters", value.enters);
    each.text("runner", value.runner);
    each.flag("drawn_scores", value.drawnScores);
    each.flag("same", value.same);
    each.flag("informative", value.informative);
    writeNumber(each, "largest_difference", value.largestDifference);
    writeNumber(each, "scale", value.scale);
    each.text("words", value.words);
    each.close();
  });
  object.member("remarks").array(method.remarks, [&](const std::string& remark) { out.string(remark); });
  object.close();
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
      text += fmt::format("method {}\n", pirbridge::quoted(method.name));
    }
    for (const FedInput& input : method.inputs) {
      text += fmt::format("input {}: {}, {}[{}]\n", pirbridge::quoted(input.name), input.given ? "given" : "drawn",
                          input.dtype, fmt::join(input.dims, ", "));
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
  if (!verification.originalPaddle.empty()) {
    text += fmt::format("Paddle: {} for the original, {} for the conversion\n", verification.originalPaddle,
                        verification.convertedPaddle);
  }
  return text;
}

void writeMembers(JsonObject& object, const Verification& verification) {
  object.text("agreement", agreementName(verification.agreement));
  object.text("original_paddle", verification.originalPaddle);
  object.text("converted_paddle", verification.convertedPaddle);
  pir::JsonText& out = object.member("methods");
  out.array(verification.methods, [&](const MethodVerification& method) { writeMethod(out, method); });
}

}  // namespace pirbridge::cli
