#pragma once

// The C++ API. No call prints, aborts or keeps state, so threads may call at once. Whatever goes wrong comes back as a
// diagnostic. translator.h has these calls with options by name, and inspect() and check().

#include <string>
#include <string_view>
#include <vector>

#include "pirbridge/diagnostic.h"
#include "pirbridge/export.h"
#include "pirbridge/kit.h"
#include "pirbridge/options.h"
#include "pirbridge/progress.h"
#include "pirbridge/result.h"

namespace pirbridge {

/// Translates the bytes of a program file. It has weights only if Options::weights names them.
PIRBRIDGE_API Result translate(std::string_view program, const Options& options = {});

/// Translates the bytes of a program file, together with the bytes of its combined weights file.
PIRBRIDGE_API Result translateWithWeights(std::string_view program, std::string_view weights,
                                          const Options& options = {});

/// Translates the model at a path: a program file, a prefix or a folder. Of several methods it takes the main one.
/// Writes nothing.
PIRBRIDGE_API Result translateModel(const std::string& model, const Options& options = {});

/// Where convert() writes.
struct Destination {
  /// A prefix, or a folder if it exists or ends in '/'. Empty: beside the model.
  std::string output = {};
  /// If not empty, the file for the main program's name map.
  std::string nameMap = {};
  Progress progress = {};
  /// With a kit, `output` is always a folder.
  Kit kit = {};
};

/// Does what `pirbridge convert` does. The files appear whole or not at all.
PIRBRIDGE_API Conversion convert(const std::string& model, const Destination& destination = {},
                                 const Options& options = {});

/// The command's `--force` and `--recursive`.
struct Manner {
  /// Replace files that pirbridge did not write. An input still never changes.
  bool force = false;
  /// Convert every model below a folder or in an archive. The files of those that convert are written and listed, even
  /// if others are refused, and each message ends in the name of its model.
  bool recursive = false;
};

PIRBRIDGE_API Conversion convert(const std::string& model, const Destination& destination, const Options& options,
                                 const Manner& manner);

/// Streams the combined weights file that `result` plans to an open file. `given` is what translateWithWeights() got.
/// Gives the errors, so none on success.
PIRBRIDGE_API std::vector<Diagnostic> writeWeights(const Result& result, int descriptor, std::string_view given = {});

/// Result::names as versioned JSON.
PIRBRIDGE_API std::string nameMapJson(const Result& result);

/// One line: `error: block 0, op 12 (conv2d), variable "x": MESSAGE (3 ops)`.
PIRBRIDGE_API std::string describe(const Diagnostic& diagnostic);

/// The library's release: "0.2.0".
PIRBRIDGE_API const char* version();

}  // namespace pirbridge
