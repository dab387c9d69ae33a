#include "compat/describe.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "compat/describe_runtimes.h"

namespace pirbridge::compat {
namespace {

std::string joined(const Strings& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    text += text.empty() ? part : fmt::format("{}{}", separator, part);
  }
  return text;
}

void addOnce(Strings& list, std::string_view text) {
  if (!text.empty() && std::ranges::count(list, text) == 0) {
    list.emplace_back(text);
  }
}

bool isRefused(const LegacyOp& op) {
  return std::ranges::none_of(op.rules, [](const Rule& rule) { return rule.refusal.empty(); });
}

/// Each refused form's reason, and what the entry says of its limits.
Strings limitsOf(const LegacyOp& op) {
  Strings limits;
  for (const Rule& rule : op.rules) {
    addOnce(limits, rule.limits);
    addOnce(limits, rule.refusal.empty()
                        ? ""
                        : fmt::format("Refused{}: {}.", isRefused(op) ? "" : " in one form", rule.refusal.view()));
  }
  return limits;
}

std::string targetsOf(const LegacyOp& op) {
  Strings targets;
  for (size_t i = op.rules.size(); i-- > 0;) {
    const Rule& rule = op.rules[i];
    if (rule.refusal.empty()) {
      addOnce(targets, rule.to ? rule.to->name.view() : "(rebuilt)");
    }
  }
  return targets.empty() ? "(refused)" : joined(targets, ", ");
}

std::string show(const Condition& condition) {
  const std::string_view name = condition.name;
  switch (condition.test) {
    case Condition::Test::Has:
      return fmt::format("{} is given", name);
    case Condition::Test::Lacks:
      return fmt::format("{} is not given", name);
    case Condition::Test::Sparse:
      return fmt::format("{} is a SelectedRows", name);
    case Condition::Test::Array:
      return fmt::format("{} is a tensor array", name);
    case Condition::Test::Equals:
      return fmt::format("{} is {}", name, pirbridge::show(condition.literal.value()));
    case Condition::Test::ForOnnx:
      return "--for-onnx is given";
    case Condition::Test::WriterBefore:
      break;
  }
  const int64_t version = condition.literal.ints[0];
  return fmt::format("written before {}.{}", version / 1'000'000, version / 1'000 % 1'000);
}

std::string show(const Fallback& fallback) {
  switch (fallback.kind) {
    case Fallback::Kind::Operand:
      return fmt::format("the operand {}", fallback.name.view());
    case Fallback::Kind::DTypeOf:
      return fmt::format("the dtype of {}", fallback.name.view());
    case Fallback::Kind::ResultOf:
      return fmt::format("the result of {}", fallback.name.view());
    case Fallback::Kind::Zeros:
      return "zeros";
    case Fallback::Kind::None:
      break;
  }
  return {};
}

std::string sourcesOf(const ArgumentRule& argument) {
  Strings sources;
  addOnce(sources, argument.attributeAlias.empty() ? "" : fmt::format("attribute {}", argument.attributeAlias.view()));
  for (const Text& slot : argument.slots) {
    addOnce(sources, fmt::format("input {}", slot.view()));
  }
  addOnce(sources, argument.forwardSlot.empty() ? "" : fmt::format("the forward op's {}", argument.forwardSlot.view()));
  addOnce(sources, argument.attribute.empty() ? "" : fmt::format("attribute {}", argument.attribute.view()));
  addOnce(sources, argument.fixed ? pirbridge::show(argument.fixed.value()) : "");
  addOnce(sources, show(argument.fallback));
  return joined(sources, ", else ");
}

bool isWayBack(const Table& table, const LegacyOp& op, const Rule& rule) {
  if (!canGoBack(op, rule)) {
    return false;
  }
  const PirOp& target = *table.pirOp(rule.to->name);
  return target.waysBack[0] == op.name && (target.reverse || rule.isPlain());
}

std::string describeRule(const Table& table, const LegacyOp& op, const Rule& rule) {
  std::string text;
  const auto row = [&](std::string_view left, std::string_view right) {
    text += right.empty() ? "" : fmt::format("    {:<24} {}\n", left, right);
  };
  row("refused", rule.refusal);
  row("rewrite", rule.rewrite ? table.contents().rewriteNames[rule.rewrite.index].view() : "");
  for (const ArgumentRule& argument : rule.arguments) {
    const std::string sources = sourcesOf(argument);
    row(argument.name, sources.empty() ? "" : "<- " + sources);
  }
  for (const ResultRule& result : rule.results) {
    row(result.name, result.slot.empty() ? "" : fmt::format("-> output {}", result.slot.view()));
  }
  row("operands", rule.broadcasts ? "promoted to one dtype, and broadcast by the attribute axis" : "");
  for (const Text& result : rule.kept) {
    row("always computed", result);
  }
  for (const SlotPair& pair : rule.sameAs) {
    row(fmt::format("input {}", pair.input.view()), fmt::format("-> output {}", pair.name.view()));
  }
  for (const NamedLiteral& required : rule.required) {
    row("only if", fmt::format("{} is {}", required.name.view(), pirbridge::show(required.literal.value())));
  }
  for (const Text& slot : rule.dropped) {
    row("not computed", fmt::format("output {}", slot.view()));
  }
  for (const SlotPair& pair : rule.shapeOf) {
    row("for the gradient only", fmt::format("output {}", pair.name.view()));
  }
  // A gradient's list mostly repeats the forward op's names.
  for (const Text& name : op.forward.empty() ? rule.ignored : List<Text>()) {
    row("harmless", name);
  }
  row("way back", isWayBack(table, op, rule) ? "--to legacy writes the PIR op as this op" : "");
  row("effect", rule.ordered ? "never dropped, merged or moved" : "");
  row("limits", rule.limits);
  return text;
}

std::string describeRules(const Table& table, const LegacyOp& op) {
  std::string text = fmt::format("{} ({}:{})\n", op.name.view(), op.file.view(), op.line);
  for (const Rule& rule : op.rules) {
    Strings conditions;
    for (const Condition& condition : rule.when) {
      conditions.push_back(show(condition));
    }
    const std::string when = conditions.empty() ? "" : fmt::format("if {}: ", joined(conditions, " and "));
    const std::string_view otherwise = rule.refusal.empty() ? "built from other ops" : "no translation";
    text += fmt::format("  {}{}{}\n", when, when.empty() && op.rules.size() > 1 ? "otherwise: " : "",
                        rule.to ? rule.to->name.view() : otherwise);
    text += describeRule(table, op, rule);
  }
  if (table.has(LegacyTrait::Unverified, op.name)) {
    text += "  its numbers have not been compared with Paddle's\n";
  }
  return text;
}

std::vector<const LegacyOp*> forwardOps(const Table& table) {
  std::vector<const LegacyOp*> ops;
  for (const Ref<LegacyOp>& op : table.contents().legacyOps.elements) {
    if (op->forward.empty()) {
      ops.push_back(op.get());
    }
  }
  return ops;
}

/// A user's entry may have replaced a gradient's.
std::vector<const LegacyOp*> gradientsOf(const Table& table, const LegacyOp& op) {
  std::vector<const LegacyOp*> gradients;
  for (const Text& name : op.backward) {
    gradients.push_back(table.legacyOp(name));
  }
  return gradients;
}

std::string familyOf(const LegacyOp& op) {
  const std::string_view file = op.file;
  const size_t start = file.rfind('/') + 1;
  std::string family(file.substr(start, file.rfind('.') - start));
  std::ranges::replace(family, '_', ' ');
  return family;
}

std::string nameInPage(const Table& table, const LegacyOp& op) {
  return fmt::format("`{}`{}", op.name.view(), table.has(LegacyTrait::Unverified, op.name) ? " (unverified)" : "");
}

std::string rowOf(const Table& table, const LegacyOp& op) {
  Strings gradients;
  Strings limits = limitsOf(op);
  for (const LegacyOp* gradient : gradientsOf(table, op)) {
    if (!isRefused(*gradient)) {
      gradients.push_back(nameInPage(table, *gradient));
    }
    for (const std::string& limit : isRefused(op) ? Strings() : limitsOf(*gradient)) {
      addOnce(limits,
              std::ranges::count(limits, limit) > 0 ? "" : fmt::format("`{}`: {}", gradient->name.view(), limit));
    }
  }
  return fmt::format("| {} | {} | {} | {} |\n", nameInPage(table, op), targetsOf(op), joined(gradients, ", "),
                     joined(limits, " "));
}

std::string summaryOf(const Table& table) {
  const auto& all = table.contents().legacyOps.elements;
  const auto count = [&](bool isForward) {
    return std::ranges::count_if(all,
                                 [&](const auto& op) { return op->forward.empty() == isForward && !isRefused(*op); });
  };
  return fmt::format("{} forward ops and {} gradient ops are translated.", count(true), count(false));
}

std::string noteOnNumbers(const Table& table) {
  const auto isUnverified = [&](const Ref<LegacyOp>& op) { return table.has(LegacyTrait::Unverified, op->name); };
  return fmt::format(
      "The tests run each built-in op on real Paddle, before and after its translation, and compare the numbers. The\n"
      "exceptions are the {} ops marked \"(unverified)\". Most of them need a GPU or several processes, and some "
      "exist\n"
      "only in releases that the tests do not install. For these ops, the tests check only the translated program and\n"
      "its types, so compare the results yourself before you rely on them.\n",
      std::ranges::count_if(table.contents().legacyOps.elements, isUnverified));
}

}  // namespace

std::string listOps(const Table& table) {
  std::string text;
  for (const LegacyOp* op : forwardOps(table)) {
    const bool hasGradient =
        std::ranges::any_of(gradientsOf(table, *op), [](const auto* each) { return !isRefused(*each); });
    text += fmt::format("{:<48} {}{}\n", op->name.view(), targetsOf(*op), hasGradient ? ", with gradients" : "");
  }
  return text + summaryOf(table) + "\n";
}

std::string describeOp(const Table& table, const LegacyOp& op) {
  std::string text = describeRules(table, op);
  for (const LegacyOp* gradient : gradientsOf(table, op)) {
    text += fmt::format("\n{}", describeRules(table, *gradient));
  }
  return text;
}

std::string opsPage(const Table& table) {
  std::map<std::string, std::string> families;
  for (const LegacyOp* op : forwardOps(table)) {
    families[familyOf(*op)] += rowOf(table, *op);
  }
  std::string page = fmt::format(
      "# Supported ops\n\n<!-- Generated: pirbridge ops --markdown > docs/ops.md -->\n\n{}\n"
      "`pirbridge ops NAME` shows one op's mapping in full. \"(rebuilt)\" marks an op that is built from others.\n\n{}",
      summaryOf(table), noteOnNumbers(table));
  for (const auto& [family, rows] : families) {
    page += fmt::format("\n## {}\n\n| Legacy op | PIR op | Gradients | Limits |\n|---|---|---|---|\n{}", family, rows);
  }
  return page + runtimesSection(table);
}

}  // namespace pirbridge::compat
