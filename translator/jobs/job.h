#pragma once

// What lies between the public calls and the translation in each direction.

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "compat/release.h"
#include "compat/table.h"
#include "pirbridge/result.h"
#include "translator/files/weights.h"
#include "translator/pir/program.h"

namespace pirbridge {
class FitObserver;
}

namespace pirbridge::jobs {

/// The public struct has a fixed layout. An option that it lacks is a member here, and a row in api/request.cc.
struct AllOptions : Options {
  /// One of destinationNames(); empty for the first.
  std::string destination = {};
  /// The release that wrote a legacy program; empty to date it by evidence.
  std::string writer = {};
  /// Each is NAME=DIMS.
  std::vector<std::string> inputShapes = {};
  /// Warn of each fault of the destination that the conversion avoids.
  bool reportsCures = false;
};

struct InputShape {
  std::string name;
  Ints dims;
};

/// Options that have been checked, with their rule files loaded.
struct Settings {
  explicit Settings(const AllOptions& given);
  /// Derives the runtime, the format and the target from the options.
  void aim();

  AllOptions options;
  compat::Table table;
  /// The destination, if it is a runtime.
  const compat::Destination* runtime = nullptr;
  std::optional<Release> target;
  /// The series that the option names.
  std::optional<int64_t> writer;
  std::vector<InputShape> inputShapes;
};

/// A PIR program that is finished and not yet written. It points into the settings' table.
struct Finished {
  pir::Program program;
  /// For the name map: each legacy variable of the top block, with its last value.
  std::vector<std::pair<std::string, const pir::Value*>> variables = {};
};

/// The translation of one program.
struct Job {
  const Settings& settings;
  std::string_view program;
  /// Empty for a program that was given as bytes.
  std::string programPath = {};
  /// As the caller gave them. loadWeights() looks beside the program if there are none.
  files::WeightsPlace weights = {};
  /// For the seal of a further method; see output::sealProgram().
  size_t suffixSize = 0;
  FitObserver* observer = nullptr;

  Result result = {};
  /// Between translate() and write(), where the caller may change it. The legacy format is written at once.
  std::optional<Finished> finished = {};
  /// The files that were read, and those that belong to the source model; no output may change them.
  std::vector<std::string> inputFiles = {};
};

/// Translates in the direction that the program's content and the options give. Never throws.
void translate(Job& job);
/// Reads a program file and translates it. The job's `program` is empty afterwards.
Job translateFile(const Settings& settings, const std::string& programPath, size_t suffixSize = 0);
/// Completes the result of a translation with the sealed program, its inputs, outputs and names. Never throws.
void write(Job& job);
/// translateFile(), and then write().
Job runOnFile(const Settings& settings, const std::string& programPath);

/// Weights, variables and the name map are those of the main program; further methods have their own.
AllOptions optionsForFurtherMethods(AllOptions options);

// The directions. Each plans the weights, and gives the job a finished program or a legacy one. It may refuse.
void translateFromLegacy(Job& job);
void translateFromPir(Job& job);

/// Finds the job's weights and reads their headers: one record for each of `saved`, which is sorted by name, or none at
/// all if there are no weights. `exported` is as for files::findWeights().
std::vector<files::Record> loadWeights(Job& job, std::span<const files::SavedVar> saved, bool exported);

/// Appends a parameter to the result's plan. A record without pieces stands for a missing one, and gives the type.
void planWeight(Job& job, std::string_view name, files::Record record);

/// Runs `action`, and turns whatever it throws into an error.
void guarded(std::vector<Diagnostic>& diagnostics, const std::function<void()>& action);

/// Whether the program has parameters, and their weights were not at hand.
inline bool lacksWeights(const Result& result) { return !result.weights.empty() && !result.hasWeights(); }

inline void addDiagnostics(Job& job, const std::vector<Diagnostic>& more) {
  job.result.diagnostics.insert(job.result.diagnostics.end(), more.begin(), more.end());
}

bool hasError(std::span<const Diagnostic> diagnostics);

}  // namespace pirbridge::jobs
