#pragma once

#include <optional>
#include <string>
#include <vector>

#include "compat/loader/node.h"
#include "compat/rule.h"

namespace pirbridge::compat {

/// One `key: value` under a word such as `inputs` or `set`.
struct Pair {
  std::string key;
  Attribute value;
  Where where;
  /// It comes from another entry, so it need not fit this one's PIR op.
  bool inherited = false;

  /// The value as a name; empty for `~`.
  std::string_view target() const { return value.isNone() ? std::string_view() : value.asString(); }
};

using Pairs = std::vector<Pair>;

const Pair* findPair(const Pairs& pairs, std::string_view key);

struct ConditionWords {
  Condition::Test test;
  std::string name;
  Attribute value;
};

/// An entry as it is written, before any name is resolved.
struct Words {
  Where where;
  std::string op;
  std::string like;
  // An empty string stands for `~`.
  std::optional<std::string> to;
  std::optional<std::string> rewrite;
  // These two describe the PIR op, so like `to` they are not inherited.
  std::string infermeta;
  std::string reverse;
  Pairs inputs;
  Pairs outputs;
  Pairs attrs;
  Pairs attrAliases;
  Pairs forward;
  Pairs fallback;
  Pairs sameAs;
  Pairs shapeOf;
  Pairs lodOf;
  Pairs set;
  Pairs defaults;
  Pairs require;
  Strings ignore;
  Strings keep;
  std::optional<bool> broadcast;
  bool ordered = false;
  std::string refusal;
  std::string limits;
  std::vector<ConditionWords> when;
  std::vector<Words> variants;
  std::vector<Words> backward;

  bool hasRewrite() const { return rewrite && !rewrite->empty(); }
  /// Takes what a gradient shares with its forward op. Its own words win.
  void inheritNames(const Words& from);
  /// Takes what a variant shares with its entry, or an entry with the one that it is `like`.
  void inheritAll(const Words& from);
};

Words readEntry(const Node& node);
/// Words that stand for a former rewrite. Later errors blame `user`, the entry that names the rewrite.
Words readReplacement(const Node& node, const Where& user);

}  // namespace pirbridge::compat
