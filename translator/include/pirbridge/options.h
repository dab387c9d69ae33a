#pragma once

#include <string>
#include <vector>

namespace pirbridge {

/// A ProgramDesc (`.pdmodel`), or PIR (`.json`).
enum class Format { Legacy, Pir };

/// It never gets another member, so that compiled callers keep working. A Translator has every option.
struct Options {
  /// The format to write. The source's content says which format it has.
  Format to = Format::Pir;
  /// The Paddle release to write for, "3.0" to "3.3". Empty: the oldest format that every release runs correctly.
  std::string target = {};
  /// A combined weights file, a checkpoint, or a folder with one file per variable. Empty: the calls that take a path
  /// look beside the program.
  std::string weights = {};
  /// Legacy variables whose last values become outputs too.
  std::vector<std::string> fetches = {};
  /// Cut out an inference model that computes `fetches` from `feeds`.
  bool inference = false;
  std::vector<std::string> feeds = {};
  /// A declaration that contradicts the inferred type is an error, not a note.
  bool strict = false;
  /// Write for paddle2onnx: outputs lose their LoD, and some ops that it lacks are rebuilt from others.
  bool forOnnx = false;
  /// Take the inputs' declared dims as the only ones that will be fed, and replace shapes that follow by constants.
  bool foldShapes = false;
  /// Paths of rule files, whose entries add to or replace the built-in ones.
  std::vector<std::string> ruleFiles = {};
  /// Fill Result::names.
  bool nameMap = false;
};

}  // namespace pirbridge
