#include <memory>

#include "cli/command.h"
#include "cli/printing.h"
#include "pirbridge/translator.h"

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

int runOps(const OpsArguments& given) {
  const Translator translator = Translator(given.options).enable("flags_in_messages");
  const OpsText ops = given.markdown && given.name.empty() ? translator.opsPage() : translator.describeOps(given.name);
  for (const Diagnostic& diagnostic : ops.diagnostics) {
    printMessage(describe(diagnostic));
  }
  printOutput(ops.text);
  return ops.ok() ? kDone : kRefused;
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
