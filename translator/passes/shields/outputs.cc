#include "translator/passes/shields/shields.h"
#include "translator/pir/training.h"

namespace pirbridge {
namespace {

/// Whether the value was assigned to the variable of an input.
bool liesInInput(const pir::Value* value) {
  while (pir::makerNamed(value, "assign_out_") != nullptr || pir::makerNamed(value, "assign_value_") != nullptr) {
    value = value->op->operand("output");
  }
  return value != nullptr && value->op != nullptr && pir::isInput(*value->op);
}

}  // namespace

void OutputShields::noteInput(pir::Op& input) {
  inputs_.try_emplace(pir::nameIn(input), Input{&input, std::ssize(inputs_)});
}

void OutputShields::shield(pir::Op& fetch) {
  pir::Value*& operand = fetch.operands.at(0);
  if (!isDense(operand)) {
    return;
  }
  const std::string& name = pir::nameIn(fetch);
  const auto namesake = inputs_.find(name);
  if (namesake != inputs_.end()) {
    declareAsFeed(namesake->second, fetch);
  }
  // The predictor copies an input itself.
  if (operand->op != nullptr && pir::isInput(*operand->op)) {
    return;
  }
  if (liesInInput(operand)) {
    operand = shields_.cure(fetch, "the predictor loses the input that this output was written into",
                            [&] { return shields_.pinned(shields_.separate(*operand)); });
  } else if (operand->op != nullptr && operand->op->signature->op->has(compat::Trait::NeedsBlankResult) &&
             !shields_.foresight().isConstant(*operand)) {
    // An output's variable keeps its memory between runs.
    operand = shields_.cure(*operand->op, "from its second run on, the predictor updates this op's last result",
                            [&] { return shields_.separate(*operand); });
  } else if (names_.try_emplace(shields_.foresight().keyOf(*operand), name).first->second != name) {
    operand = shields_.cure(fetch, "the predictor loses one of two equal outputs",
                            [&] { return shields_.separate(*operand); });
  } else if (namesake != inputs_.end() && pir::makerNamed(operand, "assign_out_") == nullptr) {
    // A copy at the end, since the other ops must have read the input by then.
    operand = shields_.cure(fetch, "the predictor writes this output over the input of the same name",
                            [&] { return shields_.pinned(shields_.separate(*operand)); });
  }
}

/// From Paddle 3.1 on, only a `feed` may share its name with an output. jit.load fails on a `feed`, so one destination
/// keeps the `data`.
void OutputShields::declareAsFeed(const Input& input, const pir::Op& fetch) {
  const Fitting& fitting = shields_.fitting();
  if (input.op->name() != "data" || fitting.targets.last == fitting.table.oldestRelease()) {
    return;
  }
  if (!fitting.isFor("onednn") || fitting.reportsCures) {
    fitting.report.add(Diagnostic::Severity::Warning, fetch,
                       "the predictor rejects an output with an input's name from Paddle 3.1 on; a conversion without "
                       "--for avoids that");
    return;
  }
  fitting.report.add(Diagnostic::Severity::Note, fetch,
                     "an output has an input's name, so jit.load needs a conversion with --for no-onednn");
  input.op->signature = &shields_.builder().signature("feed");
  input.op->attrs = {pir::nameIn(fetch), input.column};
}

}  // namespace pirbridge
