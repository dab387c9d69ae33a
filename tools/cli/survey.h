#pragma once

// Runs a subcommand on one model or on a tree of them, and reports as text or as JSON.

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "pirbridge/diagnostic.h"
#include "tools/cli/command.h"
#include "tools/cli/json_output.h"
#include "translator/trees/tree.h"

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
  /// Writes the same as JSON.
  std::function<void(JsonObject&)> members = {};
};

/// It may refuse.
using Examine = std::function<Finding(const trees::Member&)>;

struct SurveyArguments {
  bool recursive = false;
  bool json = false;
  bool verbose = false;

  /// They point into this object.
  void addTo(std::vector<Argument>& arguments);
};

struct Survey {
  std::string_view command;
  /// Opens the summary: "converted".
  std::string_view done;
  std::string model;
  Format to = Format::Pir;
  /// As for Tree::forEachSource().
  std::string output = {};
  /// In a tree, a model that has the format `to` is not passed over.
  bool takesBothFormats = false;
  /// With --json, one model gets the layout of a tree. Else it gets only its finding's members.
  bool alwaysReports = false;
  /// What the report counts beside kOk and kRefusedModel.
  std::vector<Status> statuses = {};
  /// Stands for Finding::members where the refusal came before any finding, so that the keys are always there.
  std::function<void(JsonObject&)> membersOfRefused = [](JsonObject& /*object*/) {};
};

/// Gives the exit code. `prepare` may refuse.
int survey(const Survey& what, const SurveyArguments& given, const std::function<Examine(const trees::Tree&)>& prepare);

}  // namespace pirbridge::cli
