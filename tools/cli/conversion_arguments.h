#pragma once

#include <string>
#include <vector>

#include "cli/survey.h"
#include "cli/translation_arguments.h"

namespace pirbridge::cli {

/// The arguments of `convert`, which `check` takes too.
struct ConversionArguments {
  TranslationArguments translation;
  SurveyArguments survey;
  Destination given;
  std::string saveFile;
  bool force = false;

  /// They point into this object.
  std::vector<Argument> arguments();
  /// Throws WrongUsage for arguments that do not go together.
  Translator translator() const;
};

Status statusOfConversion(const ModelOutcome& outcome, bool lacksWeights);

}  // namespace pirbridge::cli
