// The `ops` section: turns each entry's words into rules in which every name is resolved and checked.

#include <algorithm>
#include <array>

#include "compat/loader/aliases.h"
#include "compat/loader/draft.h"
#include "compat/loader/fallback.h"
#include "compat/loader/names.h"

namespace pirbridge::compat {
namespace {

struct Parameter {
  std::string_view name;
  bool takesSlot;
  bool takesAttribute;
  bool optional;
  bool isText = false;
};

/// For what holds no text: `"0.25"` is the number and `"true"` the flag, as some editors and tools write them.
Attribute unquoted(const Attribute& value, const Where& where) {
  const Attribute plain = value.kind() == Attribute::Kind::String ? parseValue(value.asString(), where) : value;
  return plain.isNone() ? value : plain;
}

/// The operands and attributes that the op has in any release.
std::vector<Parameter> parametersOf(const PirOp& op) {
  std::vector<Parameter> parameters;
  const auto add = [&](const Parameter& parameter) {
    if (std::ranges::count(parameters, parameter.name, &Parameter::name) == 0) {
      parameters.push_back(parameter);
    }
  };
  for (size_t position = op.signatures.size(); position-- > 0;) {
    if (const Signature* signature = op.signatures[position].get()) {
      for (const ValueSpec& operand : signature->operands) {
        const bool isMutable = operand.kind == ValueKind::IntArray || operand.kind == ValueKind::Scalar;
        add({operand.name, true, isMutable, operand.optional});
      }
      for (const AttrSpec& attr : signature->attrs) {
        add({attr.name, false, true, false, attr.kind == AttrKind::Str || attr.kind == AttrKind::Strs});
      }
    }
  }
  return parameters;
}

bool resultsFollowOperands(const Signature& signature) {
  return std::ranges::all_of(signature.results, [&](const ValueSpec& result) {
    const std::string_view name = result.name;
    return name.ends_with("_grad") && signature.operands.find(name.substr(0, name.rfind('_'))) != nullptr;
  });
}

/// Resolves the rules of one legacy op.
class Resolver {
 public:
  Resolver(Draft& draft, const Words* forward, const LegacyOp* forwardOp)
      : draft_(draft), arena_(draft.arena), forward_(forward), forwardOp_(forwardOp) {}

  LegacyOp& resolve(const Words& words) {
    LegacyOp& op = draft_.legacyOps.add(arena_, words.op, words.where);
    op.definition = definitionFor(forward_ == nullptr ? words : *forward_);
    definition_ = op.definition ? &op.definition->inAnyRelease : nullptr;
    op.forward = forward_ == nullptr ? Text() : forwardOp_->name;
    op.file = arena_.text(words.where.file);
    op.line = words.where.line;
    std::vector<Rule> rules;
    for (Words variant : words.variants) {
      variant.inheritAll(words);
      variant.op = words.op;
      variant.to = variant.to ? variant.to : words.to;
      rules.push_back(resolveRule(variant));
    }
    rules.push_back(resolveRule(words));
    op.rules = arena_.list(rules);
    return op;
  }

 private:
  /// Paddle 3 took in some custom ops under their names, but with other slots.
  const Definition* definitionFor(const Words& words) const {
    const Definition* definition = draft_.definitions.find(words.op);
    const bool isCustom = words.to && words.to->starts_with("custom_op.");
    return definition != nullptr && isCustom && definition->since >= kPaddle30 ? nullptr : definition;
  }

  Rule resolveRule(Words words) {
    Rule rule;
    rule.when = conditions(words);
    rule.defaults = literals(words.defaults);
    rule.refusal = arena_.text(words.refusal);
    rule.limits = arena_.text(words.limits);
    if (!words.refusal.empty()) {
      return rule;
    }
    // A rewrite may give the PIR op what the entry does not.
    const bool mayHaveGaps = words.hasRewrite();
    if (words.hasRewrite()) {
      replaceFormerRewrite(draft_, words);
    }
    if (words.hasRewrite()) {
      rule.rewrite = draft_.rewrites.parse(arena_, *words.rewrite, words.where);
    }
    rule.broadcasts = words.broadcast.value_or(false);
    if (rule.broadcasts && rule.rewrite) {
      words.where.fail("`broadcast` and `rewrite` exclude each other");
    }
    rule.sameAs = slotPairs(words.sameAs);
    rule.required = literals(words.require);
    rule.ignored = arena_.texts(ignored(words));
    rule.shapeOf = slotPairs(words.shapeOf);
    rule.lodOf = slotPairs(words.lodOf);
    rule.ordered = words.ordered;
    Strings dropped;
    for (const Pair& pair : words.outputs) {
      if (pair.target().empty()) {
        dropped.push_back(pair.key);
      }
    }
    rule.dropped = arena_.texts(dropped);
    if (const std::string target = targetName(words); !target.empty()) {
      describeTarget(words, target);
      bindTarget(words, target, rule);
      if (!mayHaveGaps) {
        checkComplete(words, rule);
      }
    } else if (!words.infermeta.empty() || !words.reverse.empty()) {
      words.where.fail("`infermeta` and `reverse` describe a PIR op, and none goes with {}",
                       pirbridge::quoted(words.op));
    } else if (!rule.rewrite && rule.sameAs.empty()) {
      words.where.fail("no PIR op goes with {}: give `to`, `rewrite` or `refuse`", pirbridge::quoted(words.op));
    }
    return rule;
  }

  std::string targetName(const Words& words) const {
    if (words.to) {
      return *words.to;
    }
    Strings candidates = {words.op, words.op + "_"};
    if (forward_ != nullptr) {
      constexpr std::array<std::string_view, 3> kSuffixes = {"_grad", "_double_grad", "_triple_grad"};
      const Ref<PirOp>& forwardTarget = forwardOp_->rules[forwardOp_->rules.size() - 1].to;
      std::string stem(forwardTarget ? forwardTarget->name.view() : std::string_view(forward_->op));
      stem.resize(stem.size() - (stem.ends_with('_') ? 1 : 0));
      candidates = {stem.append(kSuffixes.at(gradientOrder(words.op) - 1))};
    }
    const auto found = std::ranges::find_if(candidates, [&](const auto& name) { return draft_.pirOps.find(name); });
    return found == candidates.end() ? std::string() : *found;
  }

  /// Records what the entry says of the PIR op itself.
  void describeTarget(const Words& words, const std::string& name) {
    const PirOp& target = draft_.pirOp(name, words.where);
    if (!words.infermeta.empty()) {
      setInfermeta(draft_, name, words.infermeta, words.where);
    } else if (forward_ != nullptr && !target.infermeta && resultsFollowOperands(*target.middle)) {
      const Function gradient = draft_.infermeta.parse(arena_, "gradient", words.where);
      draft_.amend(name, words.where, [&](PirOp& op) { op.infermeta = gradient; });
    }
    if (!words.reverse.empty()) {
      declareWayBack(draft_, target, words.op, words.where);
      const Function reverse = draft_.reverse.parse(arena_, words.reverse, words.where);
      draft_.amend(name, words.where, [&](PirOp& op) { op.reverse = reverse; });
    }
    if (words.ordered) {
      draft_.amend(name, words.where, [](PirOp& op) { op.ordered = true; });
    }
  }

  void checkComplete(const Words& words, const Rule& rule) {
    const std::vector<Parameter> parameters = parametersOf(*rule.to);
    for (size_t i = 0; i < parameters.size(); ++i) {
      const ArgumentRule& argument = rule.arguments[i];
      const bool hasSource = !argument.slots.empty() || !argument.forwardSlot.empty() || !argument.attribute.empty() ||
                             argument.fixed || argument.fallback;
      if (!hasSource && !parameters[i].optional) {
        words.where.fail("nothing gives {} its argument {}", rule.to->name.view(),
                         pirbridge::quoted(parameters[i].name));
      }
    }
    draft_.needInfermeta.emplace_back(rule.to->name, words.where);
  }

  void bindTarget(const Words& words, const std::string& name, Rule& rule) {
    const PirOp& target = draft_.pirOp(name, words.where);
    const Signature& signature = *target.middle;
    const std::vector<Parameter> parameters = parametersOf(target);
    checkTargets(words, target, parameters);
    const LegacyNames names(words, forward_, definition_);
    std::vector<ArgumentRule> arguments;
    arguments.reserve(parameters.size());
    for (const Parameter& parameter : parameters) {
      arguments.push_back(argumentRule(words, names, parameter));
      if (const Pair* pair = findPair(words.fallback, parameter.name)) {
        arguments.back().fallback = readFallback(draft_, *pair, target);
        rule.fallsBack = true;
      }
    }
    std::vector<ResultRule> results;
    results.reserve(signature.results.size());
    for (const ValueSpec& result : signature.results) {
      for (const std::string& slot : names.outputSlots(result.name)) {
        results.push_back({result.name, arena_.text(slot)});
      }
    }
    rule.to = &target;
    rule.kept = arena_.texts(words.keep);
    rule.arguments = arena_.list(arguments);
    rule.results = arena_.list(results);
  }

  ArgumentRule argumentRule(const Words& words, const LegacyNames& names, const Parameter& parameter) {
    ArgumentRule argument;
    argument.name = arena_.text(parameter.name);
    const auto targetsIt = [&](const Pair& pair) { return pair.target() == parameter.name; };
    const bool slotIsNamed = std::ranges::any_of(words.inputs, targetsIt) ||
                             (forward_ != nullptr && std::ranges::any_of(forward_->inputs, targetsIt));
    if (parameter.takesSlot || slotIsNamed) {
      argument.slots = arena_.texts(names.inputSlots(parameter.name, !parameter.takesAttribute));
    }
    if (parameter.takesAttribute || std::ranges::any_of(words.attrs, targetsIt)) {
      argument.attribute = arena_.text(names.attribute(parameter.name));
    }
    if (const auto pair = std::ranges::find_if(words.attrAliases, targetsIt); pair != words.attrAliases.end()) {
      argument.attributeAlias = arena_.text(pair->key);
    }
    if (const auto pair = std::ranges::find_if(words.forward, targetsIt); pair != words.forward.end()) {
      argument.forwardSlot = arena_.text(pair->key);
    }
    if (const Pair* pair = findPair(words.set, parameter.name)) {
      argument.fixed = arena_.literal(parameter.isText ? pair->value : unquoted(pair->value, pair->where));
    }
    return argument;
  }

  static void checkTargets(const Words& words, const PirOp& target, const std::vector<Parameter>& parameters) {
    const auto check = [&](const Pair& pair, std::string_view name) {
      if (!pair.inherited && std::ranges::count(parameters, name, &Parameter::name) == 0) {
        pair.where.fail("the PIR op {} has no argument {}", target.name.view(), pirbridge::quoted(name));
      }
    };
    for (const Pairs* pairs : {&words.inputs, &words.attrs, &words.attrAliases, &words.forward}) {
      for (const Pair& pair : *pairs) {
        check(pair, pair.target());
      }
    }
    for (const Pairs* pairs : {&words.set, &words.fallback}) {
      for (const Pair& pair : *pairs) {
        check(pair, pair.key);
      }
    }
    const auto checkResult = [&](std::string_view name, const Where& where) {
      if (target.middle->results.find(name) == nullptr) {
        where.fail("the PIR op {} has no result {}", target.name.view(), pirbridge::quoted(name));
      }
    };
    for (const Pair& pair : words.outputs) {
      if (!pair.inherited && !pair.target().empty()) {
        checkResult(pair.target(), pair.where);
      }
    }
    for (const std::string& result : words.keep) {
      checkResult(result, words.where);
    }
  }

  /// A gradient op repeats its forward op's slots and attributes, whether it needs them or not.
  Strings ignored(const Words& words) const {
    Strings names = words.ignore;
    if (forward_ == nullptr) {
      return names;
    }
    for (const Rule& rule : forwardOp_->rules) {
      for (const ArgumentRule& argument : rule.arguments) {
        names.emplace_back(argument.attribute.view());
        for (const Text& slot : argument.slots) {
          names.emplace_back(slot.view());
        }
      }
    }
    if (definition_ != nullptr) {
      for (const auto* slots : {&definition_->inputs, &definition_->outputs}) {
        for (const SlotDefinition& slot : *slots) {
          names.emplace_back(slot.name.view());
        }
      }
    }
    std::erase(names, "");
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
  }

  Literal literalFor(std::string_view attribute, const Attribute& value, const Where& where) {
    const AttrDefinition* declared = definition_ == nullptr ? nullptr : definition_->attrs.find(attribute);
    const bool mayBeText =
        declared == nullptr || declared->type == LegacyType::String || declared->type == LegacyType::Strings;
    return arena_.literal(mayBeText ? value : unquoted(value, where));
  }

  List<Condition> conditions(const Words& words) {
    std::vector<Condition> conditions;
    conditions.reserve(words.when.size());
    for (const ConditionWords& condition : words.when) {
      conditions.push_back(
          {condition.test, arena_.text(condition.name), literalFor(condition.name, condition.value, words.where)});
    }
    return arena_.list(conditions);
  }

  List<NamedLiteral> literals(const Pairs& pairs) {
    std::vector<NamedLiteral> literals;
    literals.reserve(pairs.size());
    for (const Pair& pair : pairs) {
      literals.push_back({arena_.text(pair.key), literalFor(pair.key, pair.value, pair.where)});
    }
    return arena_.list(literals);
  }

  List<SlotPair> slotPairs(const Pairs& pairs) {
    std::vector<SlotPair> slots;
    for (const Pair& pair : pairs) {
      if (!pair.target().empty()) {
        slots.push_back({arena_.text(pair.key), arena_.text(pair.target())});
      }
    }
    return arena_.list(slots);
  }

  Draft& draft_;
  Arena& arena_;
  const Words* forward_;
  const LegacyOp* forwardOp_;
  const Parts* definition_ = nullptr;
};

using EarlierEntries = std::map<std::string, Words>;

void followLike(Words& words, const EarlierEntries& earlier) {
  if (words.like.empty()) {
    return;
  }
  const auto model = earlier.find(words.like);
  if (model == earlier.end()) {
    words.where.fail("no earlier entry of this file is for {}", pirbridge::quoted(words.like));
  }
  words.inheritAll(model->second);
  if (words.variants.empty()) {
    words.variants = model->second.variants;
    for (Words& variant : words.variants) {
      variant.reverse.clear();
    }
  }
}

}  // namespace

void loadOps(Draft& draft, const Node& section) {
  EarlierEntries earlier;
  for (const Node& node : section.items()) {
    Words forward = readEntry(node);
    followLike(forward, earlier);
    LegacyOp& op = Resolver(draft, nullptr, nullptr).resolve(forward);
    Strings gradients;
    for (Words backward : forward.backward) {
      followLike(backward, earlier);
      earlier[backward.op] = backward;
      backward.inheritNames(forward);
      if (backward.refusal.empty() && !backward.to && !backward.rewrite) {
        backward.refusal = forward.variants.empty() ? forward.refusal : std::string();
      }
      Resolver(draft, &forward, &op).resolve(backward);
      gradients.push_back(backward.op);
    }
    op.backward = draft.arena.texts(gradients);
    defineCustomOp(draft, op, forward.where);
    earlier[forward.op] = forward;
  }
}

void checkInfermeta(const Draft& draft) {
  for (const auto& [name, where] : draft.needInfermeta) {
    if (!draft.pirOp(name, where).infermeta) {
      where.fail("no infermeta function types the PIR op {}", pirbridge::quoted(name));
    }
  }
}

}  // namespace pirbridge::compat
