#include "translator/jobs/value_names.h"

#include <algorithm>
#include <charconv>
#include <optional>

#include "compat/refusal.h"
#include "translator/jobs/likely_fetches.h"
#include "translator/legacy/lookup.h"
#include "translator/pir/training.h"

namespace pirbridge::jobs {
namespace {

/// `%21` as `inspect --ir` shows it, or `21` as the name map does.
std::optional<int64_t> idIn(std::string_view name) {
  name.remove_prefix(name.starts_with('%') ? 1 : 0);
  int64_t id = 0;
  const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), id);
  return error == std::errc() && end == name.data() + name.size() && id != 0 ? std::optional(id) : std::nullopt;
}

bool isOutput(const pir::Op& op) { return op.name() == "fetch" && op.operands.front() != nullptr; }

}  // namespace

NamedPlace ValueNames::findName(const std::string& name) const {
  std::vector<std::string_view> names;
  for (pir::Op* op : program_.top.ops) {
    if (pir::isSource(*op) || isOutput(*op)) {
      if (pir::nameIn(*op) == name) {
        return {name, isOutput(*op) ? op->operands.front() : op->results.front(), op};
      }
      names.push_back(pir::nameIn(*op));
    }
  }
  if (const std::optional<int64_t> id = idIn(name)) {
    return findId(*id);
  }
  refuse("PIR names only inputs, parameters and outputs, and this is none{}{}", candidates(),
         legacy::suggestions(name, names));
}

NamedPlace ValueNames::findId(int64_t id) const {
  const auto hasId = [&](const pir::Value* value) { return fileIds_.at(value->id) == id; };
  for (pir::Op* op : program_.top.ops) {
    if (const auto found = std::ranges::find_if(op->results, hasId); found != op->results.end()) {
      const bool hasName = pir::isSource(*op) || isOutput(*op);
      return {hasName ? pir::nameIn(*op) : fmt::format("%{}", id), isOutput(*op) ? op->operands.front() : *found, op};
    }
  }
  refuseIf(std::ranges::count(fileIds_, id) > 0, "it lives only inside a branch or loop");
  refuse("no value has this id{}", candidates());
}

NamedPlace ValueNames::find(std::string_view verb, const std::string& name) const {
  try {
    NamedPlace place = findName(name);
    refuseIf(place.value->type.kind != Type::Kind::Dense, "it is {}, and not a dense tensor", show(place.value->type));
    return place;
  } catch (const Refusal& refusal) {
    refuse("cannot {} {}: {}", verb, pirbridge::quoted(name), refusal.what());
  }
}

std::string ValueNames::candidates() const {
  std::vector<NamedType> inputs;
  std::vector<NamedType> outputs;
  for (const pir::Op* op : program_.top.ops) {
    if (pir::isInput(*op) || isOutput(*op)) {
      (isOutput(*op) ? outputs : inputs).push_back({pir::nameIn(*op), op->results.front()->type});
    }
  }
  return fmt::format("{}{}{}; any other value goes by the %ID that `pirbridge inspect --ir` shows",
                     listOfNames("inputs", inputs), listOfNames("outputs", outputs),
                     likelyFetches(program_, fileIds_).listed());
}

}  // namespace pirbridge::jobs
