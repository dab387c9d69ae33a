#include "compat/table.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "compat/loader/draft.h"

namespace pirbridge::compat {
namespace {

constexpr int64_t kRuleFileVersion = 1;

struct Section {
  std::string_view key;
  void (*load)(Draft&, const Node&);
};

// A section may refer to those before it, in any of the files.
constexpr auto kSections = std::to_array<Section>({
    {"releases", loadReleases},
    {"aliases", loadAliases},
    {"signatures", loadSignatures},
    {"patched", loadPatched},
    {"changes", loadChanges},
    {"destinations", loadDestinations},
    {"expansions", loadExpansions},
    {"traits", loadTraits},
    {"infermeta", loadInfermeta},
    {"definitions", loadDefinitions},
    {"harmless", loadHarmless},
    {"ops", loadOps},
    {"legacy_traits", loadLegacyTraits},
    {"reverse", loadReverse},
});

/// The table compiler and the program must agree on it, which std::hash does not promise. It takes the length and up
/// to eight letters at each end, since every attribute of every op is looked up.
uint32_t hashOf(std::string_view name) {
  constexpr uint64_t kSpread = 0x9E3779B97F4A7C15;
  uint64_t first = 0;
  uint64_t last = 0;
  if (name.size() >= sizeof first) {
    std::memcpy(&first, name.data(), sizeof first);
    std::memcpy(&last, name.data() + name.size() - sizeof last, sizeof last);
  } else {
    for (const unsigned char letter : name) {
      first = (first << 8U) | letter;
    }
  }
  return ((std::rotl(first * kSpread, 29) ^ (last + name.size())) * kSpread) >> 32U;
}

template <typename T>
Directory<T> directoryOf(Arena& arena, const Shelf<T>& shelf) {
  std::vector<Ref<T>> elements;
  std::vector<uint32_t> buckets(std::bit_ceil((shelf.all().size() * 2) + 1));
  for (const auto& [name, entry] : shelf.all()) {
    size_t at = hashOf(name) & (buckets.size() - 1);
    while (buckets[at] != 0) {
      at = (at + 1) & (buckets.size() - 1);
    }
    elements.emplace_back(entry);
    buckets[at] = elements.size();
  }
  return {arena.list(elements), arena.list(buckets)};
}

void checkVersion(const std::vector<Field>& fields, const Where& start) {
  const auto version = std::ranges::find(fields, "version", &Field::key);
  if (version == fields.end()) {
    start.fail("a rule file needs `version: {}`", kRuleFileVersion);
  }
  const bool isKnown =
      version->value.value().sameAs(kRuleFileVersion) || version->value.text() == std::to_string(kRuleFileVersion);
  if (!isKnown) {
    version->where.fail("this release reads rule files of version {}, not {}", kRuleFileVersion,
                        show(version->value.value()));
  }
}

std::vector<Field> sectionsOf(std::span<const RuleFile> files) {
  std::vector<Field> sections;
  for (const RuleFile& file : files) {
    const Node root = Node::parse(file);
    const std::vector<Field> fields = root.fields();
    checkVersion(fields, root.where());
    for (const Field& field : fields) {
      if (field.key != "version" && std::ranges::count(kSections, field.key, &Section::key) == 0) {
        field.failUnknown();
      }
      sections.push_back(field);
    }
  }
  return sections;
}

const Contents& load(Draft& draft, std::span<const RuleFile> files) {
  auto& contents = draft.arena.make<Contents>();
  const std::vector<Field> fields = sectionsOf(files);
  for (const Section& section : kSections) {
    for (const Field& field : fields) {
      if (field.key == section.key) {
        section.load(draft, field.value);
      }
    }
  }
  if (draft.isUsers) {
    declareUsersOpsRankFree(draft);
  }
  contents.releases = draft.arena.list(draft.releases);
  contents.generalExpansions = draft.arena.list(draft.generalExpansions);
  contents.fittingRows = draft.fittingRows;
  contents.destinations = directoryOf(draft.arena, draft.destinations);
  checkInfermeta(draft);
  settleWaysBack(draft);
  contents.pirOps = directoryOf(draft.arena, draft.pirOps);
  contents.legacyOps = directoryOf(draft.arena, draft.legacyOps);
  contents.legacyTraits = directoryOf(draft.arena, draft.legacyTraits);
  contents.definitions = directoryOf(draft.arena, draft.definitions);
  contents.harmless = directoryOf(draft.arena, draft.harmless);
  contents.rewriteNames = draft.arena.texts(draft.rewrites.names);
  contents.infermetaNames = draft.arena.texts(draft.infermeta.names);
  contents.reverseNames = draft.arena.texts(draft.reverse.names);
  contents.rewriteAliases = directoryOf(draft.arena, draft.rewrites.aliases);
  contents.infermetaAliases = directoryOf(draft.arena, draft.infermeta.aliases);
  contents.reverseAliases = directoryOf(draft.arena, draft.reverse.aliases);
  contents.decompositionAliases = directoryOf(draft.arena, draft.decompositions.aliases);
  contents.decompositionNames = draft.arena.texts(draft.decompositions.names);
  return contents;
}

void close(FunctionNames& functions, const List<Text>& linked) {
  for (const Text& name : linked) {
    functions.names.emplace_back(name.view());
  }
  functions.closed = true;
}

}  // namespace

template <typename T>
const T* Directory<T>::find(std::string_view name) const {
  const size_t mask = buckets.size() - 1;
  for (size_t at = hashOf(name) & mask; buckets[at] != 0; at = (at + 1) & mask) {
    const T* entry = elements[buckets[at] - 1].get();
    if (entry->name == name) {
      return entry;
    }
  }
  return nullptr;
}

Table::Table(const Contents& compiled) : contents_(&compiled) {}

std::string Table::compile(std::span<const RuleFile> files) {
  Draft draft;
  // Users' rules may need these even if no built-in rule does.
  draft.infermeta.names = {"like", "gradient", "typed"};
  load(draft, files);
  return draft.arena.bytes();
}

Table Table::with(std::span<const RuleFile> files) const {
  Draft draft;
  draft.isUsers = true;
  draft.releases.assign(contents_->releases.begin(), contents_->releases.end());
  draft.generalExpansions.assign(contents_->generalExpansions.begin(), contents_->generalExpansions.end());
  draft.fittingRows = contents_->fittingRows;
  draft.destinations.inherit(contents_->destinations);
  draft.pirOps.inherit(contents_->pirOps);
  draft.legacyOps.inherit(contents_->legacyOps);
  draft.legacyTraits.inherit(contents_->legacyTraits);
  draft.definitions.inherit(contents_->definitions);
  draft.harmless.inherit(contents_->harmless);
  close(draft.rewrites, contents_->rewriteNames);
  close(draft.infermeta, contents_->infermetaNames);
  close(draft.reverse, contents_->reverseNames);
  draft.rewrites.aliases.inherit(contents_->rewriteAliases);
  draft.infermeta.aliases.inherit(contents_->infermetaAliases);
  draft.reverse.aliases.inherit(contents_->reverseAliases);
  draft.decompositions.aliases.inherit(contents_->decompositionAliases);
  close(draft.decompositions, contents_->decompositionNames);
  Table extended(load(draft, files));
  extended.storage_ = storage_;
  extended.storage_.push_back(draft.arena.memory());
  return extended;
}

std::vector<Release> Table::releases() const {
  std::vector<Release> all;
  for (const Ref<ReleaseEntry>& entry : contents_->releases) {
    all.emplace_back(*entry);
  }
  return all;
}

std::optional<Release> Table::releaseNamed(std::string_view name) const {
  const std::vector<Release> all = releases();
  const auto found = std::ranges::find(all, name, [](Release release) { return nameOf(release); });
  return found == all.end() ? std::nullopt : std::optional(*found);
}

const Destination* Table::destination(std::string_view name) const { return contents_->destinations.find(name); }
const PirOp* Table::pirOp(std::string_view name) const { return contents_->pirOps.find(name); }
const LegacyOp* Table::legacyOp(std::string_view name) const { return contents_->legacyOps.find(name); }
const Definition* Table::definition(std::string_view name) const { return contents_->definitions.find(name); }
const NamedLiteral* Table::harmless(std::string_view attribute) const { return contents_->harmless.find(attribute); }

bool Table::has(LegacyTrait trait, std::string_view op) const {
  const LegacyTraits* traits = contents_->legacyTraits.find(op);
  return traits != nullptr && ((traits->bits >> static_cast<unsigned>(trait)) & 1U) != 0;
}

bool Table::has(LegacyTrait trait, std::string_view op, std::string_view slot) const {
  const auto hasFor = [&](std::string_view owner) { return has(trait, std::string(owner).append(":").append(slot)); };
  return hasFor(kAnyOp) || hasFor(op);
}

}  // namespace pirbridge::compat
