#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tests/support/sample.h"
#include "translator/legacy/program.h"

namespace pirbridge::test {

/// A legacy model that was written as text, in the notation of docs/testing.md.
struct TextModel {
  legacy::Program program;
  std::vector<Sample> inputs;
  /// Sorted by name.
  std::vector<Sample> parameters;
  Strings fetches;
  std::string writer = "2.6";
  Strings flags;
  /// 0 if the text does not say.
  int steps = 0;
  std::string norun;
  /// Whether its translation is to be translated back.
  bool back = false;

  /// The `.pdmodel` and the `.pdiparams`.
  std::string programBytes() const;
  std::string weightsBytes() const;
  /// Writes `PREFIX.pdmodel`, and `PREFIX.pdiparams` if there are parameters.
  void save(const std::string& prefix) const;
};

enum class Purpose : uint8_t {
  /// Just what the text says.
  Convert,
  /// As Paddle needs it: gradient ops get their forward op's defaults, and each input and `--fetch` gets its op.
  Run,
};

/// Throws Malformed, which counts lines from `firstLine`.
TextModel parseModel(std::string_view text, std::string_view file = "text", int firstLine = 1,
                     Purpose purpose = Purpose::Convert);

}  // namespace pirbridge::test
