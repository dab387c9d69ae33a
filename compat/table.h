#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "compat/rule.h"

namespace pirbridge::compat {

/// Elements in the order of their names, with a hash index.
template <typename T>
struct Directory {
  List<Ref<T>> elements;
  /// Open addressing over a power of two; each bucket is a position in `elements` plus one, or 0.
  List<uint32_t> buckets;

  const T* find(std::string_view name) const;
};

/// A name that a function had in an earlier release.
struct Alias {
  Text name;
  /// The function's name, or the words that have replaced a rewrite, in braces.
  Text replacement;

  bool givesWords() const { return replacement.view().starts_with('{'); }
};

/// Everything that a set of rule files says.
struct Contents {
  /// From the oldest to the newest.
  List<Ref<ReleaseEntry>> releases;
  Directory<Destination> destinations;
  /// Those that may apply to any op.
  List<Expansion> generalExpansions;
  /// How many rows of changes, cures and expansions there are.
  int fittingRows = 0;
  Directory<PirOp> pirOps;
  Directory<LegacyOp> legacyOps;
  Directory<LegacyTraits> legacyTraits;
  Directory<Definition> definitions;
  /// Attributes that any op may carry; one with a literal is harmless at that value only.
  Directory<NamedLiteral> harmless;
  /// The C++ functions that Function::index counts.
  List<Text> rewriteNames;
  List<Text> infermetaNames;
  List<Text> reverseNames;
  Directory<Alias> rewriteAliases;
  Directory<Alias> infermetaAliases;
  Directory<Alias> reverseAliases;
  Directory<Alias> decompositionAliases;
  List<Text> decompositionNames;
};

/// A rule file's text, and the name by which messages call it.
struct RuleFile {
  std::string name;
  std::string text;
};

/// Answers "which op, slot, default, signature". It never changes, so threads may share it, and copies are cheap.
class Table {
 public:
  /// Over bytes that compile() made. They must outlive the table.
  explicit Table(const Contents& compiled);

  /// Validates rule files and lays them out as bytes that begin with a Contents. Refuses with the file and line.
  static std::string compile(std::span<const RuleFile> files);

  /// This table with a user's entries added; they replace entries for the same op. Refuses as compile() does.
  Table with(std::span<const RuleFile> files) const;

  /// From the oldest to the newest.
  std::vector<Release> releases() const;
  Release oldestRelease() const { return Release(*contents_->releases[0]); }
  Release newestRelease() const { return Release(*contents_->releases[contents_->releases.size() - 1]); }
  std::optional<Release> releaseNamed(std::string_view name) const;

  // Each gives null for an unknown name.
  const Destination* destination(std::string_view name) const;
  const PirOp* pirOp(std::string_view name) const;
  const LegacyOp* legacyOp(std::string_view name) const;
  const Definition* definition(std::string_view name) const;
  const NamedLiteral* harmless(std::string_view attribute) const;

  /// Whether a legacy op, or one of its slots, has the trait.
  bool has(LegacyTrait trait, std::string_view op) const;
  bool has(LegacyTrait trait, std::string_view op, std::string_view slot) const;

  const Contents& contents() const { return *contents_; }

 private:
  const Contents* contents_;
  /// The memory of users' entries.
  std::vector<std::shared_ptr<const void>> storage_;
};

}  // namespace pirbridge::compat
