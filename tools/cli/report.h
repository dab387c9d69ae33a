#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cli/survey.h"

namespace pirbridge::cli {

/// How a whole run went.
struct Tally {
  struct Model {
    std::string name;
    Status status;
    std::vector<Diagnostic> errors;
  };

  std::vector<Model> models;
  /// The names of the models that have the wanted format already.
  std::vector<std::string> skipped;
  /// Those that are about no one model.
  std::vector<Diagnostic> diagnostics;
  int code = kDone;

  size_t count(const Status& status) const;
};

/// Prints what a survey finds.
class Report {
 public:
  virtual ~Report() = default;

  virtual void add(const std::string& model, const Finding& finding) = 0;
  virtual void finish(const Tally& tally) = 0;
};

std::unique_ptr<Report> reportFor(const Survey& what, const SurveyArguments& given);

}  // namespace pirbridge::cli
