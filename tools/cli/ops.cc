#include <fmt/core.h>

#include <algorithm>
#include <memory>

#include "compat/describe.h"
#include "compat/refusal.h"
#include "tools/cli/command.h"
#include "translator/jobs/job.h"
#include "translator/legacy/lookup.h"

namespace pirbridge::cli {
namespace {

constexpr const char* kOpsExamples = R"(Examples:
  pirbridge ops                        lists every op
  pirbridge ops reshape2               shows how it and its gradients are mapped
  pirbridge ops gap --rules my.yaml    shows what a rule file of yours says)";

struct OpsArguments {
  std::string name;
  bool markdown = false;
  Options options;
};

/// By its legacy name, or else every op that becomes the PIR op of that name.
std::string describeNamed(const compat::Table& table, const std::string& name) {
  if (const compat::LegacyOp* op = table.legacyOp(name)) {
    return compat::describeOp(table, *op);
  }
  std::string text;
  std::vector<std::string_view> names;
  for (const auto& op : table.contents().legacyOps.elements) {
    names.push_back(op->name);
    if (std::ranges::any_of(op->rules, [&](const compat::Rule& rule) { return rule.to && rule.to->name == name; })) {
      text += (text.empty() ? "" : "\n") + compat::describeOp(table, *op);
    }
  }
  if (text.empty()) {
    refuse("no rule translates the op {}{}", pirbridge::quoted(name), legacy::suggestions(name, names));
  }
  return text;
}

int runOps(const OpsArguments& given) {
  const jobs::Settings settings({given.options});
  if (!given.name.empty()) {
    fmt::print("{}", describeNamed(settings.table, given.name));
  } else {
    fmt::print("{}", given.markdown ? compat::opsPage(settings.table) : compat::listOps(settings.table));
  }
  return kDone;
}

}  // namespace

Command opsCommand() {
  const auto given = std::make_shared<OpsArguments>();
  return {"ops",
          "List the supported ops, or show how one is mapped",
          kOpsExamples,
          {{"name", &given->name, "A legacy op, or a PIR op", "NAME"},
           {"--rules", &given->options.ruleFiles, "A rule file whose entries add to the built-in ones", "FILE"},
           {"--markdown", &given->markdown, "List them as the page docs/ops.md"}},
          [given] { return runOps(*given); }};
}

}  // namespace pirbridge::cli
