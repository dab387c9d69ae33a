// The `destinations` section.

#include "compat/loader/draft.h"

namespace pirbridge::compat {
namespace {

Cure::When parseWhen(const Node& word) {
  if (word.text() != "may_be_empty" && word.text() != "over_six_dims") {
    word.where().fail("`when` is may_be_empty or over_six_dims, not {}", pirbridge::quoted(word.text()));
  }
  return word.text() == "may_be_empty" ? Cure::When::MayBeEmpty : Cure::When::OverSixDims;
}

void loadCure(Draft& draft, const Destination& destination, const Node& row) {
  Cure cure = {.row = draft.fittingRows++, .destination = destination.name};
  std::vector<Node> ops;
  for (const Field& field : row.fields()) {
    if (field.key == "ops") {
      ops = field.value.items();
    } else if (field.key == "since") {
      cure.since = &draft.release(field.value);
    } else if (field.key == "before") {
      cure.before = &draft.release(field.value);
    } else if (field.key == "dtype") {
      cure.dtypes = 0;
      for (const Node& name : field.value.items()) {
        cure.dtypes |= 1U << static_cast<unsigned>(parseDType(name.text(), name.where()));
      }
    } else if (field.key == "when") {
      cure.when = parseWhen(field.value);
    } else if (field.key == "use") {
      cure.decomposition = draft.decompositions.parse(draft.arena, field.value.text(), field.where);
    } else if (field.key == "warn") {
      cure.warning = draft.arena.text(field.value.text());
    } else if (field.key == "fault") {
      cure.fault = draft.arena.text(field.value.text());
    } else if (field.key == "switch") {
      cure.userSwitch = draft.arena.text(field.value.text());
    } else {
      field.failUnknown();
    }
  }
  if (ops.empty() || (!cure.decomposition && cure.warning.empty())) {
    row.where().fail("a cure needs `ops`, and `use` or `warn`");
  }
  for (const Node& name : ops) {
    draft.amend(name.text(), name.where(), [&](PirOp& op) { draft.arena.append(op.cures, cure); });
  }
}

/// A user's file adds to the built-in destination of its name.
void loadDestination(Draft& draft, const Field& entry) {
  const Destination* builtin = draft.destinations.find(entry.key);
  if (builtin == nullptr && draft.decompositions.closed) {
    entry.where.fail("there is no destination {}", pirbridge::quoted(entry.key));
  }
  Destination& destination = draft.destinations.add(draft.arena, entry.key, entry.where);
  if (builtin != nullptr) {
    destination = *builtin;
  }
  for (const Field& field : entry.value.fields()) {
    if (field.key == "includes") {
      destination.includes = draft.arena.texts(field.value.texts());
    } else if (field.key == "lod") {
      destination.knowsLod = field.value.flag();
    } else if (field.key == "title") {
      destination.title = draft.arena.text(field.value.text());
    } else if (field.key == "version") {
      destination.version = draft.arena.text(field.value.text());
    } else if (field.key == "legacy") {
      destination.readsLegacy = field.value.flag();
    } else if (field.key == "checks_dims") {
      destination.checksDims = field.value.flag();
    } else if (field.key == "runs") {
      for (const Node& row : field.value.items()) {
        loadForm(draft, destination, row);
      }
    } else if (field.key == "cures") {
      for (const Node& row : field.value.items()) {
        loadCure(draft, destination, row);
      }
    } else {
      field.failUnknown();
    }
  }
}

}  // namespace

void loadDestinations(Draft& draft, const Node& section) {
  for (const Field& entry : section.fields()) {
    loadDestination(draft, entry);
  }
}

}  // namespace pirbridge::compat
