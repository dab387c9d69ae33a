#pragma once

#include <string>
#include <vector>

#include "cli/command.h"
#include "pirbridge/translator.h"

namespace pirbridge::cli {

inline constexpr const char* kModelHelp = "A program file, a prefix, a folder, or a .zip or tar archive";

/// The arguments of every subcommand that translates a model.
class TranslationArguments {
 public:
  /// They point into this object.
  std::vector<Argument> arguments();

  std::string model() const;
  Options options() const;
  const std::string& destination() const { return destination_; }
  /// With all of these arguments. An option that Options lacks is set here, by name.
  Translator translator() const;
  /// The flags that make another call of the command translate a method of this model in the same way.
  std::vector<std::string> flagsFor(bool isMain) const;

 private:
  std::string model_;
  std::string modelDir_;
  std::string modelFileName_;
  std::string paramsFileName_;
  std::string to_;
  std::string destination_;
  std::string writer_;
  std::vector<std::string> inputShapes_;
  Options options_;
};

}  // namespace pirbridge::cli
