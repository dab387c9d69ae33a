#pragma once

// Runs a subcommand on one model or on a tree of them, and reports as text or as JSON.

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.h"
#include "cli/text.h"
#include "pirbridge/translator.h"

namespace pirbridge::cli {

/// How a model fared. The name is that of the JSON report; a summary has spaces for its underscores.
struct Status {
  std::string_view name;
  int code = kDone;
};

inline constexpr Status kOk = {"ok"};
inline constexpr Status kWithoutWeights = {"without_weights"};
inline constexpr Status kRefusedModel = {"refused", kRefused};

/// What a subcommand has to say of one model.
struct Finding {
  Status status = kOk;
  std::vector<Diagnostic> diagnostics = {};
  /// For standard output.
  std::string text = {};
  /// The survey's findings as JSON, for --json.
  Json members = Json::object();
};

/// Takes a model's name and its finding.
using AddFinding = std::function<void(const std::string&, const Finding&)>;

struct SurveyArguments {
  bool recursive = false;
  bool json = false;
  bool verbose = false;

  /// They point into this object.
  void addTo(std::vector<Argument>& arguments);
  /// The translator with these options, and with those that suit a command.
  Translator applyTo(Translator translator) const;
};

struct Survey {
  std::string_view command;
  /// Opens the summary: "converted".
  std::string_view done;
  Format to = Format::Pir;
  /// With --json, one model gets the layout of a tree. Else it gets only its finding's members.
  bool alwaysReports = false;
  /// What the report counts beside kOk and kRefusedModel.
  std::vector<Status> statuses = {};
  /// Stands for Finding::members where the run ended before any model, so that the keys are always there.
  Json membersOfRefused = Json::object();
};

/// Reports what `walk` finds, and gives the exit code. An exception from `walk` is reported as an error.
int survey(const Survey& what, const SurveyArguments& given, const std::function<TreeOutcome(const AddFinding&)>& walk);

}  // namespace pirbridge::cli
