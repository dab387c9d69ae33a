#pragma once

#include <memory>
#include <string>
#include <vector>

#include "tools/cli/survey.h"
#include "tools/cli/translation_arguments.h"
#include "translator/api/converter.h"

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
  Destination destination() const;
  std::shared_ptr<api::Converter> converterFor(const trees::Tree& tree, Destination destination) const;
};

/// Its status and diagnostics.
Finding findingOf(const api::Converted& converted);

}  // namespace pirbridge::cli
