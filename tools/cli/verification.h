#pragma once

// Really runs a model and its conversion, and says whether they agree. docs/verify.md tells how.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/text.h"
#include "pirbridge/outcomes.h"
#include "translator/platform/process.h"

namespace pirbridge::cli {

inline constexpr int kUninformative = 3;
inline constexpr int kCouldNotRun = 4;

struct VerifySettings {
  /// Empty: the same as `newPython`.
  std::string oldPython = {};
  std::string newPython = platform::usualPython();
  /// Empty: the same as `newPython`.
  std::string runtimePython = {};
  /// The path of an .npz file.
  std::string arrays = {};
  /// Each is NAME=1,2,3.
  std::vector<std::string> shapes = {};
  std::vector<std::string> lods = {};
  int64_t size = 64;
  double tolerance = 1e-4;
  /// What `--for` names, if anything.
  std::string destination = {};
  /// The arguments with which the scripts convert probed copies of the main program, and of further methods.
  std::vector<std::string> mainFlags = {};
  std::vector<std::string> furtherFlags = {};
  /// "default", "no-onednn" or "none". Empty: as the destination says.
  std::string predictor = {};
  /// For a tree, whose models all get the same arrays, shapes and offsets.
  bool ignoresUnknownNames = false;

  /// Whether the destination is another runtime than Paddle.
  bool isForRuntime() const { return destination == "openvino" || destination == "lite" || destination == "onnx"; }
};

/// From best to worst, so that std::max gives the result of several.
enum class Agreement { Same, Uninformative, CouldNotRun, Refused, Differs };

struct FedInput {
  std::string name;
  /// Whether the user gave this input; if not, it was drawn at random.
  bool given = false;
  std::string dtype;
  std::vector<int64_t> dims;
};

struct ComparedValue {
  std::string name;
  /// For an inner value, the op that reads it. Empty for an output.
  std::string enters;
  /// What ran the conversion: "executor", "predictor", the predictor with a switch, or "runtime".
  std::string runner;
  /// From the run in which scores were drawn, so that a threshold lets some through.
  bool drawnScores = false;
  bool same = false;
  bool informative = false;
  /// None if the types differ, or the difference is not finite.
  std::optional<double> largestDifference;
  std::optional<double> scale;
  std::string words;
};

struct MethodVerification {
  /// Empty for the main program.
  std::string name;
  std::vector<FedInput> inputs;
  std::vector<ComparedValue> comparisons;
  /// Lines for people: the first variable that differs, or why the predictor has no comparisons.
  std::vector<std::string> remarks;
};

struct Verification {
  Agreement agreement = Agreement::Same;
  /// The conversion's own too. An error gives the reason for any result but Same.
  std::vector<Diagnostic> diagnostics;
  /// It could not be run for that reason.
  bool lacksWeights = false;
  /// The versions that ran each side; empty if it did not get that far.
  std::string originalPaddle;
  std::string convertedPaddle;
  /// In place of `convertedPaddle`: the packages of another runtime, with their versions.
  std::string runtime;
  std::vector<MethodVerification> methods;
};

/// `options` are those that the model was staged with. Prints nothing, and throws nothing.
Verification verifyModel(const StagedModel& staged, const Options& options, const VerifySettings& settings);

int exitCodeOf(Agreement agreement);
/// "same", "uninformative", "could_not_run", "refused" or "differs".
std::string_view agreementName(Agreement agreement);

// Neither has the diagnostics.
std::string textOf(const Verification& verification);
Json membersOf(const Verification& verification);

}  // namespace pirbridge::cli
