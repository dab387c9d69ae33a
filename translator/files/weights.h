#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pirbridge/diagnostic.h"
#include "translator/files/record.h"

namespace pirbridge::files {

/// A variable that a program of either format expects to find in its weights.
struct SavedVar {
  std::string_view name;
  /// Dense or Rows. Its dtype is Undefined if the program declares none.
  Type declared;
};

/// Where a program's weights are.
struct WeightsPlace {
  /// A combined file, a checkpoint, or a folder with one file per variable. Empty if there is none.
  std::string path = {};
  /// A combined file in memory, in place of `path`.
  std::optional<std::string_view> bytes = {};

  bool exists() const { return bytes || !path.empty(); }
};

struct StoredWeights {
  /// One for each saved variable. A folder or a checkpoint may lack some, which matters only if they are needed.
  std::vector<Record> records;
  /// Every file that was read.
  std::vector<std::string> paths;
  /// Where records depart from their declarations.
  std::vector<Diagnostic> diagnostics;
};

/// Reads each record's header and none of its data. `saved` is sorted by name. Refuses a damaged file, and a combined
/// one with too few or too many records.
StoredWeights readWeights(const WeightsPlace& place, std::span<const SavedVar> saved);

/// The path of the weights that lie beside a program; empty if there are none. `exported` says that the program has
/// fetch ops, so that it was saved for inference.
std::string findWeights(const std::string& programPath, std::span<const SavedVar> saved, bool exported);

}  // namespace pirbridge::files
