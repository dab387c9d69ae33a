#include "cli/report.h"

#include <fmt/core.h>

#include <algorithm>

#include "cli/printing.h"
#include "pirbridge/pirbridge.h"

namespace pirbridge::cli {
namespace {

/// docs/fleets.md has the layout. New keys do not raise it.
constexpr int kReportVersion = 1;

/// What describe() gives, without its first word.
std::string reasonOf(const Diagnostic& diagnostic) {
  const std::string line = describe(diagnostic);
  return line.substr(line.find(' ') + 1);
}

/// `model` is named on each line, unless it is empty.
void printMessages(std::vector<Diagnostic> diagnostics, const std::string& model = {}) {
  // Errors come first: warnings often follow from them, and scripts read the first line.
  std::ranges::stable_partition(diagnostics,
                                [](const Diagnostic& said) { return said.severity == Diagnostic::Severity::Error; });
  for (const Diagnostic& diagnostic : diagnostics) {
    std::string line = describe(diagnostic);
    line.insert(line.find(' ') + 1, model.empty() ? "" : inQuotes(model) + ": ");
    printMessage(line);
  }
}

class TextOfOne : public Report {
 public:
  void add(const std::string& /*model*/, const Finding& finding) override {
    printMessages(finding.diagnostics);
    printOutput(finding.text);
  }
  void finish(const Tally& tally) override { printMessages(tally.diagnostics); }
};

class TextOfTree : public Report {
 public:
  explicit TextOfTree(const Survey& what) : what_(what) {}

  void add(const std::string& model, const Finding& finding) override {
    printOutput(fmt::format("model: {}\n", inQuotes(model)));
    printMessages(finding.diagnostics, model);
    printOutput(finding.text);
  }

  void finish(const Tally& tally) override {
    printMessages(tally.diagnostics);
    if (tally.models.empty()) {
      return;
    }
    const size_t bare = tally.count(kWithoutWeights);
    printOutput(fmt::format("{} {} of {} models{}\n", what_.done, tally.count(kOk), tally.models.size(),
                            bare == 0 ? "" : fmt::format(", and {} without weights", bare)));
    if (!tally.skipped.empty()) {
      printOutput(fmt::format("passed over: {} in the {} format already\n", tally.skipped.size(),
                              what_.to == Format::Pir ? "PIR" : "legacy"));
    }
    for (const Tally::Model& model : tally.models) {
      if (model.status.name != kOk.name) {
        printOutput(lineOn(model));
      }
    }
  }

 private:
  static std::string lineOn(const Tally::Model& model) {
    std::string line(model.status.name);
    std::ranges::replace(line, '_', ' ');
    line += ": " + inQuotes(model.name);
    if (!model.errors.empty()) {
      line += ": " + reasonOf(model.errors.front());
    }
    return line + (model.errors.size() > 1 ? fmt::format(" (and {} more)\n", model.errors.size() - 1) : "\n");
  }

  const Survey& what_;
};

class JsonOfOne : public Report {
 public:
  explicit JsonOfOne(const Survey& what) : finding_{.members = what.membersOfRefused} {}

  void add(const std::string& /*model*/, const Finding& finding) override { finding_ = finding; }

  void finish(const Tally& tally) override {
    std::vector<Diagnostic>& diagnostics = finding_.diagnostics;
    diagnostics.insert(diagnostics.end(), tally.diagnostics.begin(), tally.diagnostics.end());
    Json object = {{"ok", tally.code == kDone}};
    object.update(finding_.members);
    object["diagnostics"] = jsonOf(diagnostics);
    printOutput(jsonLine(std::move(object)));
  }

 private:
  Finding finding_;
};

class JsonOfTree : public Report {
 public:
  explicit JsonOfTree(const Survey& what) : what_(what) {}

  void add(const std::string& model, const Finding& finding) override {
    Json object = {{"model", model}, {"status", finding.status.name}, {"ok", finding.status.code == kDone}};
    object.update(finding.members);
    object["diagnostics"] = jsonOf(finding.diagnostics);
    models_.push_back(std::move(object));
  }

  void finish(const Tally& tally) override {
    Json counts = {{"models", tally.models.size()}};
    std::vector<Status> statuses = {kOk, kRefusedModel};
    statuses.insert(statuses.end(), what_.statuses.begin(), what_.statuses.end());
    for (const Status& status : statuses) {
      counts[std::string(status.name)] = tally.count(status);
    }
    printOutput(jsonLine({{"version", kReportVersion},
                          {"command", what_.command},
                          {"ok", tally.code == kDone},
                          {"exit_code", tally.code},
                          {"summary", std::move(counts)},
                          {"models", std::move(models_)},
                          {"passed_over", tally.skipped},
                          {"diagnostics", jsonOf(tally.diagnostics)}}));
  }

 private:
  const Survey& what_;
  Json models_ = Json::array();
};

}  // namespace

size_t Tally::count(const Status& status) const {
  return std::ranges::count_if(models, [&](const Model& model) { return model.status.name == status.name; });
}

std::unique_ptr<Report> reportFor(const Survey& what, const SurveyArguments& given) {
  if (given.json && (given.recursive || what.alwaysReports)) {
    return std::make_unique<JsonOfTree>(what);
  }
  if (given.json) {
    return std::make_unique<JsonOfOne>(what);
  }
  if (given.recursive) {
    return std::make_unique<TextOfTree>(what);
  }
  return std::make_unique<TextOfOne>();
}

}  // namespace pirbridge::cli
