// The sections `releases` and `changes`.

#include <algorithm>
#include <charconv>

#include "compat/loader/draft.h"

namespace pirbridge::compat {
namespace {

/// What a row leaves out is as in the release before it.
void loadRelease(Draft& draft, const Node& row) {
  const auto position = static_cast<int>(draft.releases.size());
  ReleaseEntry& release = draft.arena.make(position == 0 ? ReleaseEntry() : *draft.releases.back());
  release.name = {};
  release.position = position;
  for (const Field& field : row.fields()) {
    if (field.key == "name") {
      release.name = draft.arena.text(field.value.text());
    } else if (field.key == "format") {
      release.format = field.value.count();
    } else if (field.key == "needs_weights") {
      release.needsWeights = field.value.flag();
    } else {
      field.failUnknown();
    }
  }
  if (release.name.empty() || release.name.view().find_first_not_of("0123456789.") != std::string_view::npos) {
    row.where().fail("a release needs a `name` such as 3.4");
  }
  const char* end = release.name.end();
  const char* dot = std::from_chars(release.name.begin(), end, release.major).ptr;
  release.minor = 0;
  std::from_chars(std::min(dot + 1, end), end, release.minor);
  if (std::ranges::any_of(draft.releases, [&](const auto& other) { return other->name == release.name.view(); })) {
    row.where().fail("the release {} is listed already", release.name.view());
  }
  if (position > 0 && release.format < draft.releases.back()->format) {
    row.where().fail("releases are listed from the oldest to the newest, but this one's format is older");
  }
  draft.releases.emplace_back(&release);
}

List<NamedLiteral> addedAttributes(Arena& arena, const Node& node) {
  std::vector<NamedLiteral> added;
  for (const Field& field : node.fields()) {
    added.push_back({arena.text(field.key), arena.literal(field.value.value())});
  }
  return arena.list(added);
}

void loadChange(Draft& draft, const Node& row) {
  Change change = {.row = draft.fittingRows++};
  std::vector<Node> ops;
  for (const Field& field : row.fields()) {
    if (field.key == "since") {
      change.since = &draft.release(field.value);
    } else if (field.key == "ops") {
      ops = field.value.items();
    } else if (field.key == "old") {
      change.keepOld = draft.decompositions.parse(draft.arena, field.value.text(), field.where);
    } else if (field.key == "new") {
      change.keepNew = draft.decompositions.parse(draft.arena, field.value.text(), field.where);
    } else if (field.key == "one_release") {
      change.oneRelease = draft.arena.text(field.value.text());
    } else if (field.key == "added") {
      change.added = addedAttributes(draft.arena, field.value);
    } else {
      field.failUnknown();
    }
  }
  if (!change.since || ops.empty()) {
    row.where().fail("a change needs `since` and `ops`");
  }
  for (const Node& name : ops) {
    draft.amend(name.text(), name.where(), [&](PirOp& op) { draft.arena.append(op.changes, change); });
  }
}

}  // namespace

void loadReleases(Draft& draft, const Node& section) {
  for (const Node& row : section.items()) {
    loadRelease(draft, row);
  }
}

void loadChanges(Draft& draft, const Node& section) {
  for (const Node& row : section.items()) {
    loadChange(draft, row);
  }
}

}  // namespace pirbridge::compat
