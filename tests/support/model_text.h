#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tests/support/sample.h"
#include "translator/legacy/program.h"

namespace pirbridge::test {

/// A model that was written as text, in the notation of docs/testing.md.
struct TextModel {
  /// For a program in PIR, it holds only the declarations.
  legacy::Program program;
  /// The program, if it is in PIR.
  std::string json;
  std::vector<Sample> inputs;
  /// Sorted by name.
  std::vector<Sample> parameters;
  Strings fetches;
  std::string writer = "2.6";
  /// Whether a writer of Paddle 3 had PIR switched off.
  bool pirIsOff = false;
  Strings flags;
  /// 0 if the text does not say.
  int steps = 0;
  std::string norun;
  /// Whether its translation is to be translated back.
  bool back = false;

  bool isPir() const { return program.version >= legacy::versionNumber(3, 0) && !pirIsOff; }
  std::string extension() const { return isPir() ? ".json" : ".pdmodel"; }
  /// The `.pdmodel` or `.json`, and the `.pdiparams`.
  std::string programBytes() const;
  std::string weightsBytes() const;
  /// Writes the program, and `PREFIX.pdiparams` if there are parameters.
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
