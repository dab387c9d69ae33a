#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pirbridge/diagnostic.h"
#include "translator/legacy/program.h"
#include "translator/pir/program.h"
#include "translator/pir/reserved_prefix.h"

namespace pirbridge {

namespace compat {
class Table;
}

/// What the files beside a program say about one of its saved variables.
struct StoredVar {
  /// The type of its record in the weights, which wins over the declaration; none if no record is at hand.
  Type type;
  /// From `.pdiparams.info`.
  std::optional<bool> stopGradient = {};
  std::optional<bool> trainable = {};
};

struct ForwardOptions {
  std::vector<std::string> fetches;
  /// Cut an inference model that computes `fetches` from `feeds`.
  bool inference = false;
  std::vector<std::string> feeds;
  /// A declaration that contradicts the inferred type is an error, not a note.
  bool strict = false;
  /// Only for the condition `reader: onnx`, which users' rule files may have.
  bool forOnnx = false;
  /// Whether there are weights; `stored` is indexed by Var::id, and may be empty.
  bool hasWeights = false;
  std::vector<StoredVar> stored;
};

struct NamedValue {
  std::string_view name;
  /// The last value of that variable.
  pir::Value* value;
};

/// An op whose operands do not fit each other.
struct Misfit {
  /// How many ops had been lowered by then.
  size_t step = 0;
  bool mayBeOfInputs = false;

  bool operator==(const Misfit& other) const = default;
};

struct ForwardResult {
  pir::Program program;
  /// Whether it names its inputs, or has none, as a model that was exported for inference does.
  bool hasFeeds = false;
  /// The variables that have a parameter op, sorted by name, which is the order of the weights file.
  std::vector<const legacy::Var*> parameters;
  /// Not empty if a model without weights got one float32 [1] parameter of this name, because Paddle 3.0's predictor
  /// loads no model without. The weights file must then hold one such record.
  std::string placeholder;
  /// Block 0's variables.
  std::vector<NamedValue> names;
  std::vector<const legacy::Var*> inputs;
  /// If that is the first error.
  std::optional<Misfit> misfit;
  /// If any is an error, only `inputs` and `misfit` are meaningful.
  std::vector<Diagnostic> diagnostics;
};

/// Translates a legacy program to the PIR of the middle. What it refuses comes back as diagnostics. The result points
/// into `source` and `table`.
ForwardResult translateForward(const legacy::Program& source, const compat::Table& table,
                               const ForwardOptions& options);

}  // namespace pirbridge
