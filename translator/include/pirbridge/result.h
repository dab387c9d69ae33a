#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "pirbridge/diagnostic.h"
#include "pirbridge/export.h"
#include "pirbridge/options.h"

namespace pirbridge {

/// A stretch of a weights file that is yet to be written, and where its bytes are now.
struct Piece {
  enum class Kind {
    /// `bytes` itself.
    Literal,
    /// `size` bytes at `offset` of the source.
    Range,
    /// A range of the source that holds each byte as one UTF-8 character, as a protocol 2 pickle does.
    Utf8Range,
  };

  Kind kind = Kind::Literal;
  std::string bytes = {};
  /// The source file; empty for the weights that were given as bytes.
  std::string path = {};
  uint64_t offset = 0;
  uint64_t size = 0;
  /// How many bytes a Utf8Range stands for.
  uint64_t decodedSize = 0;
};

/// A parameter of the translated program.
struct Weight {
  std::string name;
  /// As Paddle spells it: "float32".
  std::string dtype;
  std::vector<int64_t> dims;
  /// Joined, they are its record in Paddle's tensor stream format. None if no weights were at hand.
  std::vector<Piece> pieces = {};
};

/// Where the last value of a legacy variable is in the PIR program.
struct NamedResult {
  std::string name;
  /// The op's position in the top block, and its name: "pd_op.conv2d".
  int op = 0;
  std::string opName;
  /// The value's position among that op's results.
  int result = 0;
  /// The value's id in the JSON text.
  int64_t id = 0;
  /// "f32[?,3]".
  std::string type;
};

/// A translation. It owns all that it holds. After an error it holds only diagnostics.
struct Result {
  Format format = Format::Pir;
  /// The bytes of the `.json` or `.pdmodel` file.
  std::string program;
  /// For PIR, the release whose format it has.
  std::string target;
  std::vector<std::string> inputs;
  std::vector<std::string> outputs;
  /// The plan of the `.pdiparams` file, in its order. No tensor data has been read.
  std::vector<Weight> weights;
  /// Sorted by name; filled if Options::nameMap is set.
  std::vector<NamedResult> names;
  std::vector<Diagnostic> diagnostics;

  /// Whether no diagnostic is an error.
  PIRBRIDGE_API bool ok() const;
  /// Whether the plan is complete, so that a weights file can be written.
  PIRBRIDGE_API bool hasWeights() const;
  /// Null for an unknown name.
  PIRBRIDGE_API const NamedResult* find(std::string_view name) const;
};

/// What convert() did.
struct Conversion {
  /// The program files that it wrote, the main one first.
  std::vector<std::string> programs;
  /// The weights files that go with them, whether written or already in place.
  std::vector<std::string> weights;
  std::vector<Diagnostic> diagnostics;

  PIRBRIDGE_API bool ok() const;
};

}  // namespace pirbridge
