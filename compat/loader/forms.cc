// The rows of a destination's `runs`, and the `expansions` section.

#include <charconv>
#include <limits>
#include <optional>

#include "compat/loader/draft.h"
#include "compat/real_from_chars.h"

namespace pirbridge::compat {
namespace {

constexpr double kEndless = std::numeric_limits<double>::infinity();

std::optional<double> numberIn(std::string_view text) {
  if (text == "true" || text == "false") {
    return text == "true" ? 1 : 0;
  }
  double number = 0;
  const char* end = std::to_address(text.end());
  const std::from_chars_result read = realFromChars(std::to_address(text.begin()), end, number);
  return read.ec == std::errc() && read.ptr == end ? std::optional(number) : std::nullopt;
}

Choice parseChoice(Arena& arena, const Node& node) {
  const std::string text = node.text();
  const size_t dots = text.find("..");
  if (dots == std::string::npos) {
    const std::optional<double> number = numberIn(text);
    return {arena.text(text), number.has_value(), number.value_or(0), number.value_or(0)};
  }
  const auto endOf = [&](const std::string& part, double open) {
    const std::optional<double> end = part.empty() ? open : numberIn(part);
    if (!end) {
      node.where().fail("{} is no range of numbers", pirbridge::quoted(text));
    }
    return *end;
  };
  return {arena.text(text), true, endOf(text.substr(0, dots), -kEndless), endOf(text.substr(dots + 2), kEndless)};
}

/// A map gives a limit for each name, and anything else one for the op's data.
List<Limit> parseLimits(Arena& arena, const Node& node) {
  std::vector<Limit> limits;
  for (const Field& field : node.isMap() ? node.fields() : std::vector{Field{"", node, node.where()}}) {
    std::vector<Choice> choices;
    for (const Node& item : field.value.items()) {
      choices.push_back(parseChoice(arena, item));
    }
    if (choices.size() != 1 || choices[0].text != "any") {
      limits.push_back({arena.text(field.key), arena.list(choices)});
    }
  }
  return arena.list(limits);
}

List<Text>* namesFor(Form& form, std::string_view word) {
  const std::initializer_list<std::pair<std::string_view, List<Text>*>> lists = {
      {"computed", &form.computed}, {"with", &form.with},         {"needs", &form.needs},
      {"gives", &form.gives},       {"constant", &form.constant}, {"static", &form.staticDims}};
  const auto* found = std::ranges::find(lists, word, [](const auto& each) { return each.first; });
  return found == lists.end() ? nullptr : found->second;
}

void readWord(Draft& draft, const Field& field, Form& form) {
  if (List<Text>* names = namesFor(form, field.key)) {
    *names = draft.arena.texts(field.value.texts());
  } else if (field.key == "dtype") {
    form.dtypes = parseLimits(draft.arena, field.value);
  } else if (field.key == "rank") {
    form.ranks = parseLimits(draft.arena, field.value);
  } else if (field.key == "attrs" && field.value.isMap()) {
    form.attrs = parseLimits(draft.arena, field.value);
  } else if (field.key == "empty") {
    form.takesEmpty = field.value.flag();
  } else if (field.key == "check") {
    form.check = draft.decompositions.parse(draft.arena, field.value.text(), field.where);
  } else if (field.key == "warn") {
    form.warning = draft.arena.text(field.value.text());
  } else if (field.key != "ops") {
    field.failUnknown();
  }
}

/// A misspelt name would limit nothing.
void checkNames(const Form& form, const std::vector<const PirOp*>& ops, const Where& where) {
  const auto check = [&](std::string_view name) {
    if (!name.empty() && std::ranges::none_of(ops, [&](const PirOp* op) { return hasPart(*op, name); })) {
      where.fail("no op of this row has {}", pirbridge::quoted(name));
    }
  };
  for (const List<Limit>* limits : {&form.dtypes, &form.ranks, &form.attrs}) {
    std::ranges::for_each(*limits, check, &Limit::name);
  }
  for (const List<Text>* names :
       {&form.computed, &form.with, &form.needs, &form.gives, &form.constant, &form.staticDims}) {
    std::ranges::for_each(*names, check);
  }
}

void checkChoices(const Form& form, const Where& where) {
  for (const Limit& limit : form.dtypes) {
    for (const Choice& choice : limit.choices) {
      parseDType(std::string(choice.text.view()), where);
    }
  }
  for (const Limit& limit : form.ranks) {
    const Choice* word = std::ranges::find(limit.choices, false, &Choice::isNumber);
    if (word != limit.choices.end()) {
      where.fail("{} is no rank", pirbridge::quoted(word->text));
    }
  }
}

/// Refuses a row without it.
Node valueIn(const Node& row, std::string_view word) {
  const std::vector<Field> fields = row.fields();
  const auto found = std::ranges::find(fields, word, &Field::key);
  if (found == fields.end()) {
    row.where().fail("this row needs `{}`", word);
  }
  return found->value;
}

}  // namespace

void loadForm(Draft& draft, const Destination& destination, const Node& row) {
  Form& form = draft.arena.make(Form{.destination = destination.name, .line = row.where().line});
  for (const Field& field : row.fields()) {
    readWord(draft, field, form);
  }
  valueIn(row, "dtype");
  valueIn(row, "rank");
  std::vector<const PirOp*> ops;
  for (const Node& name : valueIn(row, "ops").items()) {
    ops.push_back(&draft.pirOp(name.text(), name.where()));
    draft.amend(name.text(), name.where(), [&](PirOp& op) { draft.arena.append(op.forms, Ref<Form>(&form)); });
  }
  checkNames(form, ops, row.where());
  checkChoices(form, row.where());
}

void loadExpansions(Draft& draft, const Node& section) {
  for (const Node& row : section.items()) {
    for (const Field& field : row.fields()) {
      if (field.key != "ops" && field.key != "use") {
        field.failUnknown();
      }
    }
    const Expansion expansion = {draft.fittingRows++,
                                 draft.decompositions.parse(draft.arena, valueIn(row, "use").text(), row.where())};
    // `all` is also an op, which a list names.
    const Node ops = valueIn(row, "ops");
    if (!ops.isList() && ops.text() == "all") {
      draft.generalExpansions.push_back(expansion);
      continue;
    }
    for (const Node& name : ops.items()) {
      draft.amend(name.text(), name.where(), [&](PirOp& op) { draft.arena.append(op.expansions, expansion); });
    }
  }
}

}  // namespace pirbridge::compat
