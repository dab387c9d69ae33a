#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "compat/loader/arena.h"
#include "compat/loader/node.h"
#include "compat/table.h"

namespace pirbridge::compat {

/// The entries of one kind: those of the table that is being extended, and those of the files being loaded.
template <typename T>
class Shelf {
 public:
  const T* find(std::string_view name) const {
    const auto found = all_.find(name);
    return found == all_.end() ? nullptr : found->second;
  }

  /// One that these files brought, and that may therefore still be changed.
  T* findOwn(std::string_view name) const {
    const auto found = own_.find(name);
    return found == own_.end() ? nullptr : found->second.first;
  }

  T& add(Arena& arena, std::string_view name, const Where& where) {
    T& entry = arena.make<T>();
    entry.name = arena.text(name);
    const auto [earlier, isNew] = own_.try_emplace(entry.name.view(), &entry, where);
    if (!isNew) {
      const Where& first = earlier->second.second;
      where.fail("{} already has an entry, at {}:{}", pirbridge::quoted(name), first.file, first.line);
    }
    all_[entry.name.view()] = &entry;
    return entry;
  }

  void inherit(const Directory<T>& directory) {
    for (const Ref<T>& entry : directory.elements) {
      all_[entry->name.view()] = entry.get();
    }
  }

  const std::map<std::string_view, const T*>& all() const { return all_; }

 private:
  std::map<std::string_view, const T*> all_;
  std::map<std::string_view, std::pair<T*, Where>> own_;
};

/// The names of the C++ functions of one kind.
struct FunctionNames {
  std::string_view kind;
  Strings names = {};
  /// A user's file can only choose among the functions that are linked.
  bool closed = false;
  /// They serve only users' files, so that the built-in ones keep to the names that can be searched.
  Shelf<Alias> aliases = {};

  /// Reads `name` or `name(word, word)`.
  Function parse(Arena& arena, const std::string& text, const Where& where);
};

/// A table while its files are read.
struct Draft {
  Arena arena;
  /// Whether the files are a user's, which extend the built-in table.
  bool isUsers = false;
  std::vector<Ref<ReleaseEntry>> releases;
  Shelf<Destination> destinations;
  std::vector<Expansion> generalExpansions;
  int fittingRows = 0;
  Shelf<PirOp> pirOps;
  Shelf<LegacyOp> legacyOps;
  Shelf<LegacyTraits> legacyTraits;
  Shelf<Definition> definitions;
  Shelf<NamedLiteral> harmless;
  FunctionNames rewrites{"rewrite"};
  FunctionNames infermeta{"infermeta function"};
  FunctionNames reverse{"reverse rewrite"};
  FunctionNames decompositions{"decomposition"};
  /// The function that an `infermeta` section or word gave each op, and where.
  std::map<std::string, std::pair<std::string, Where>> typedBy;
  /// For each PIR op, the legacy op whose entry has the word `reverse`, and where.
  std::map<std::string, std::pair<std::string, Where>> waysBack;
  /// The PIR ops that entries lead to. A later entry may still give one its infermeta function.
  std::vector<std::pair<std::string_view, Where>> needInfermeta;

  // Each refuses an unknown name.
  const ReleaseEntry& release(const Node& name) const;
  const PirOp& pirOp(std::string_view name, const Where& where) const;
  /// Calls `change` on the op and on its twin. An op of the table that is being extended is copied first.
  void amend(std::string_view name, const Where& where, const std::function<void(PirOp&)>& change);
};

/// Whether the op has such an operand, attribute or result in some release.
bool hasPart(const PirOp& op, std::string_view name);

/// Refuses if these files have given the op another function.
void setInfermeta(Draft& draft, const std::string& pirOp, const std::string& function, const Where& where);
/// Refuses if these files have declared another legacy op.
void declareWayBack(Draft& draft, const PirOp& target, const std::string& legacyOp, const Where& where);
/// A custom op has the same interface in both formats, so its signature says how to write it as a legacy op.
void defineCustomOp(Draft& draft, LegacyOp& op, const Where& where);

/// One row of a destination's `runs`.
void loadForm(Draft& draft, const Destination& destination, const Node& row);

// These run when all sections have been loaded.
void checkInfermeta(const Draft& draft);
void settleWaysBack(Draft& draft);

// One for each section of a rule file.
void loadAliases(Draft& draft, const Node& section);
void loadReleases(Draft& draft, const Node& section);
void loadSignatures(Draft& draft, const Node& section);
void loadPatched(Draft& draft, const Node& section);
void loadChanges(Draft& draft, const Node& section);
void loadDestinations(Draft& draft, const Node& section);
void loadExpansions(Draft& draft, const Node& section);
void loadTraits(Draft& draft, const Node& section);
void loadInfermeta(Draft& draft, const Node& section);
void loadDefinitions(Draft& draft, const Node& section);
void loadHarmless(Draft& draft, const Node& section);
void loadOps(Draft& draft, const Node& section);
void loadReverse(Draft& draft, const Node& section);
void loadLegacyTraits(Draft& draft, const Node& section);

/// In version 1 of rule files, a user's entry that only maps names is `rank_free` without saying so.
void declareUsersOpsRankFree(Draft& draft);

}  // namespace pirbridge::compat
