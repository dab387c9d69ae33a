#pragma once

// What the calls of a Translator find out about a model, and about a tree of models.

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "pirbridge/diagnostic.h"
#include "pirbridge/export.h"
#include "pirbridge/options.h"

namespace pirbridge {

struct ModelOutcome {
  /// The model's path as the caller knows it. In an archive: "zoo/a.tar/inference".
  std::string model;
  std::vector<Diagnostic> diagnostics;

  /// Whether no diagnostic is an error.
  PIRBRIDGE_API bool ok() const;
};

/// An input, output or parameter, with the type that the file declares.
struct VariableInfo {
  std::string name;
  /// As Paddle spells it: "float32".
  std::string dtype;
  /// -1 is a dim that is known only at run time.
  std::vector<int64_t> dims;
  /// The whole type: "f32[?,3]", or "rows<f32[10,4]>" for selected rows.
  std::string type;
  /// Only a legacy program declares LoD.
  int lodLevel = 0;
};

/// What a model of either format is. After an error it holds only the model's name and diagnostics.
struct Inspection : ModelOutcome {
  /// The path of the main program file.
  std::string program;
  Format format = Format::Legacy;
  /// The Paddle that wrote a legacy program: "2.6.2" by its stamp, "2.6" by other evidence, or "2.x" if that leaves
  /// it open. Notes among the diagnostics give the evidence.
  /// For PIR, the release whose format it has: "3.0".
  std::string writer;
  std::vector<VariableInfo> inputs;
  std::vector<VariableInfo> outputs;
  /// Sorted by name.
  std::vector<VariableInfo> parameters;
  /// The size of their elements. An unknown dim counts as 1.
  int64_t parameterBytes = 0;
  /// Guesses at what to fetch from a program that trains or has no outputs.
  std::vector<VariableInfo> likelyLosses;
  std::vector<VariableInfo> likelyOutputs;
  /// How often each op occurs, in all blocks.
  std::map<std::string, size_t> ops;
  /// The whole program as text, if the option `ir` is on.
  std::string ir;
};

/// Whether a model would convert, or whether a PIR file is valid. ok() is the answer.
struct Verdict : ModelOutcome {
  /// The PIR file itself was checked, and not a conversion of it.
  bool asWritten = false;
  /// The releases that load the file, or that would load its conversion. None for a conversion to the legacy format.
  std::vector<std::string> releases;
  /// A program has parameters, and their weights were not found.
  bool lacksWeights = false;
};

struct ConvertedModel : ModelOutcome {
  /// As in Conversion.
  std::vector<std::string> programs;
  std::vector<std::string> weights;
  /// For PIR, the release whose format the main program has.
  std::string target;
  /// A program has parameters, and their weights were not found.
  bool lacksWeights = false;
};

/// One method of a model, before and after conversion. Each `program` has its weights beside it, as `.pdiparams`.
struct StagedMethod {
  /// Empty for the main program.
  std::string name;
  Inspection original;
  /// Its inputs have the LoD levels that a legacy original declares.
  Inspection converted;
};

/// A model and its conversion in a temporary folder, ready for Paddle's loaders.
struct StagedModel : ModelOutcome {
  /// The caller may put files there. It is removed when the visit ends.
  std::string folder;
  std::vector<StagedMethod> methods;
  /// If this is set and there is an error, the model converts and cannot be run.
  bool isConverted = false;
  bool lacksWeights = false;
};

/// What a walk over models has to say, apart from the outcome of each.
struct TreeOutcome {
  /// The models that were left out, because they have the wanted format already.
  std::vector<std::string> skipped;
  /// Those that are about no one model, such as a wrong option or a folder without models.
  std::vector<Diagnostic> diagnostics;

  /// Whether none of these diagnostics is an error. A model may still have been refused.
  PIRBRIDGE_API bool ok() const;
};

/// Text about the supported ops, for people to read.
struct OpsText {
  std::string text;
  std::vector<Diagnostic> diagnostics;

  PIRBRIDGE_API bool ok() const;
};

}  // namespace pirbridge
