#include "translator/trees/tree.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <set>

#include "compat/attribute.h"
#include "compat/refusal.h"
#include "translator/files/discovery.h"
#include "translator/files/paths.h"
#include "translator/platform/names.h"
#include "translator/trees/unpacked_files.h"

namespace pirbridge::trees {
namespace {

// docs/limits.md states this.
constexpr size_t kMostArchivesDeep = 3;
/// For the folder of an archive that has no extension, or whose stem is another's.
constexpr const char* kConverted = ".converted";

/// As it stands between the quotes of a message.
std::string escaped(const std::string& text) {
  const std::string safe = pirbridge::quoted(text);
  return safe.substr(1, safe.size() - 2);
}

void replaceAll(std::string& text, const std::string& old, const std::string& fresh) {
  for (size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += fresh.size()) {
    text.replace(at, old.size(), fresh);
  }
}

/// For a file whose name says that it is a model, or part of one. Empty for any other.
std::string_view whyUnread(const std::string& name, bool liesBesideModel) {
  const auto endsIn = [&](std::initializer_list<std::string_view> extensions) {
    return !name.starts_with('.') &&
           std::ranges::any_of(extensions, [&](std::string_view each) { return files::hasExtension(name, each); });
  };
  if (endsIn({".7z", ".rar", ".tar.zst"})) {
    return "pirbridge does not read this kind of archive";
  }
  const bool isPart = endsIn({".pdiparams", "__params__", ".encrypted"});
  return isPart && !liesBesideModel ? "no readable program lies beside it" : "";
}

}  // namespace

struct Tree::Contents {
  struct Archive {
    std::string path;
    /// As Member::place, with the archive's own name last.
    std::string place;
  };

  std::vector<Member> members;
  std::vector<Archive> archives;
  /// Of what may be a model, and is not among the members. The dangling links beside a model are told with it.
  Strings warnings;
  /// The first folder that holds a file.
  std::string firstFilled;

  /// The places that hold a source at any depth.
  std::set<std::string> placesOfSources() const {
    std::set<std::string> places;
    for (const Member& member : members) {
      for (std::string place = member.place; member.isSource && !place.empty(); place = files::folderOf(place)) {
        places.insert(platform::comparable(place));
      }
    }
    return places;
  }
};

Tree::Tree(std::string given, AfterKill afterKill) : given_(std::move(given)), afterKill_(afterKill) {}

std::string Tree::home() const {
  if (!files::isFile(given_)) {
    return given_;
  }
  std::string stem = files::archiveStemOf(given_);
  stem = stem == given_ ? files::withoutExtension(given_) : stem;
  return stem == given_ ? given_ + kConverted : stem;
}

bool Tree::isOutput(const std::string& path, const std::string& output) const {
  const std::string folder = files::canonical(output);
  return !output.empty() && !files::liesIn(files::canonical(given_), folder) &&
         files::liesIn(files::canonical(path), folder);
}

/// Links to folders are not followed, and hidden folders such as `.git` are skipped.
void Tree::list(const std::string& folder, const std::string& place, Format to, Contents& contents) const {
  const auto add = [&](const std::string& path, bool isSource) -> Member& {
    return contents.members.emplace_back(Member{path, nameOf(path), place, isSource, !unpacked_.empty()});
  };
  files::Listing listing;
  files::Models models;
  try {
    listing = files::listingOf(folder);
    models = files::modelsIn(folder, to);
  } catch (const Refusal& refusal) {
    add(folder, true).fault = shown(refusal.what());
  }
  std::ranges::for_each(models.sources, [&](const std::string& path) { add(path, true); });
  std::ranges::for_each(models.others,
                        [&](const std::string& path) { add(path, outputOfBoth_ && !isOutput(path, *outputOfBoth_)); });
  const bool hasModel = !models.sources.empty() || !models.others.empty();
  if (contents.firstFilled.empty() && !listing.files.empty() && !listing.files.back().starts_with('.')) {
    contents.firstFilled = folder;
  }
  for (const std::string& name : listing.danglingLinks) {
    if (files::isNamedAsArchive(name)) {
      listing.files.push_back(name);
    } else if (models.sources.empty()) {
      contents.warnings.push_back(files::explainDangling(files::join(folder, name)));
    }
  }
  for (const std::string& name : listing.files) {
    if (files::isNamedAsArchive(name)) {
      contents.archives.push_back({files::join(folder, name), files::join(place, name)});
    } else if (const std::string_view why = whyUnread(name, hasModel); !why.empty()) {
      contents.warnings.push_back(fmt::format("{} is skipped: {}", pirbridge::quoted(files::join(folder, name)), why));
    }
  }
  for (const std::string& name : listing.folders) {
    if (!name.starts_with('.')) {
      list(files::join(folder, name), files::join(place, name), to, contents);
    }
  }
}

Tree::Contents Tree::contentsOf(const std::string& folder, Format to) const {
  Contents contents;
  list(folder, "", to, contents);
  return contents;
}

void Tree::takeWarnings(const Contents& contents) {
  for (const std::string& warning : contents.warnings) {
    remarks_.push_back({Diagnostic::Severity::Warning, shown(warning)});
  }
}

std::string Tree::open(const std::string& archive) {
  refuseIf(unpacked_.size() == kMostArchivesDeep, "{} lies in {} other archives; unpack the outer ones yourself",
           pirbridge::quoted(archive), kMostArchivesDeep);
  if (unpacked_.empty()) {
    allowance_.emplace(archive);
  }
  if (!scratch_) {
    scratch_.emplace(afterKill_);
  }
  std::string folder = files::join(scratch_->path(), std::to_string(unpacked_.size()));
  unpacked_.push_back({folder, nameOf(archive)});
  unpack(archive, folder, *allowance_);
  return folder;
}

void Tree::closeDownTo(size_t depth) {
  for (; unpacked_.size() > depth; unpacked_.pop_back()) {
    platform::removeTree(unpacked_.back().folder);
  }
}

Member Tree::onlyInArchive(const std::string& archive, size_t depth, Format to) {
  const std::string folder = depth < unpacked_.size() ? unpacked_[depth].folder : open(archive);
  Contents contents = contentsOf(folder, to);
  if (contents.members.empty() && contents.archives.size() == 1) {
    return onlyInArchive(contents.archives.front().path, depth + 1, to);
  }
  if (!contents.members.empty()) {
    takeWarnings(contents);
  }
  if (std::ranges::any_of(contents.members, &Member::isSource)) {
    std::erase_if(contents.members, [](const Member& member) { return !member.isSource; });
  }
  Strings names;
  for (const Member& member : contents.members) {
    names.push_back(pirbridge::quoted(member.name));
  }
  refuseIf(names.size() > 1, "{} holds {} models; unpack it and name one, or take all with --recursive: {}",
           pirbridge::quoted(archive), names.size(), fmt::join(names, ", "));
  // Without a model, findModel() says what the folder holds instead.
  const std::string other = contents.firstFilled.empty() ? folder : contents.firstFilled;
  const std::string path = names.empty() ? other : contents.members.front().path;
  return {.path = path, .name = given_, .isPacked = true};
}

Member Tree::only(Format to) {
  remarks_.clear();
  try {
    return isArchive(given_) ? onlyInArchive(given_, 0, to) : Member{given_, given_};
  } catch (const std::exception& failure) {
    Member faulty = {.path = given_, .name = given_, .fault = shown(messageFor(failure))};
    // A later call must not find the half that was unpacked.
    closeDownTo(0);
    return faulty;
  }
}

void Tree::visitArchive(const std::string& archive, const std::string& place, Format to, const Visit& visit) {
  const size_t depth = unpacked_.size();
  const std::string name = nameOf(archive);
  Contents contents;
  try {
    contents = contentsOf(open(archive), to);
  } catch (const std::exception& failure) {
    contents.members = {{.path = archive, .name = name, .isPacked = true, .fault = shown(messageFor(failure))}};
  }
  if (contents.members.empty() && contents.archives.empty()) {
    remarks_.push_back({Diagnostic::Severity::Note, fmt::format("{} holds no model", pirbridge::quoted(name))});
  }
  // The one model of an archive in a tree goes where converting that archive alone would put it.
  if (contents.members.size() == 1 && !place.empty()) {
    contents.members.front().place.clear();
  }
  visitAll(std::move(contents), place, to, visit);
  closeDownTo(depth);
}

void Tree::visitAll(Contents contents, const std::string& place, Format to, const Visit& visit) {
  takeWarnings(contents);
  // An archive often lies beside the folder that it was unpacked to.
  std::set<std::string> taken = contents.placesOfSources();
  for (Member& member : contents.members) {
    member.place = files::join(place, member.place);
    visit(member);
  }
  for (const auto& [path, own] : contents.archives) {
    const std::string stem = files::archiveStemOf(own);
    const bool isFree = taken.insert(platform::comparable(stem)).second;
    visitArchive(path, files::join(place, isFree ? stem : own + kConverted), to, visit);
  }
}

void Tree::forEach(Format to, const Visit& visit) {
  remarks_.clear();
  if (files::isFolder(given_)) {
    visitAll(contentsOf(given_, to), "", to, visit);
    return;
  }
  refuseIf(!isArchive(given_), "{} is neither a folder nor an archive", pirbridge::quoted(given_));
  visitArchive(given_, "", to, visit);
}

Strings Tree::forEachSource(Format to, const std::string& output, const Visit& visit) {
  const auto isResult = [&](const Member& member) { return !member.isPacked && isOutput(member.path, output); };
  Strings others;
  bool hasSource = false;
  forEach(to, [&](const Member& member) {
    if (member.isSource) {
      hasSource = true;
      visit(member);
    } else if (!isResult(member)) {
      others.push_back(member.name);
    }
  });
  refuseIf(!hasSource && others.empty(), "there is no model below {}", pirbridge::quoted(given_));
  if (hasSource) {
    return others;
  }
  forEach(to, [&](const Member& member) {
    if (!isResult(member)) {
      visit(member);
    }
  });
  return {};
}

Strings Tree::looseSources(Format to) const {
  Strings paths;
  for (const Member& member : files::isFolder(given_) ? contentsOf(given_, to).members : std::vector<Member>()) {
    if (member.isSource) {
      paths.push_back(member.path);
    }
  }
  return paths;
}

Strings Tree::choices() const {
  const Contents contents = files::isFolder(given_) ? contentsOf(given_, Format::Pir) : Contents();
  Strings paths;
  std::ranges::transform(contents.members, std::back_inserter(paths), &Member::path);
  std::ranges::transform(contents.archives, std::back_inserter(paths), &Contents::Archive::path);
  // A folder stands for its model of each format.
  paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
  return paths;
}

std::string Tree::nameOf(const std::string& path) const {
  for (const auto& [folder, name] : unpacked_) {
    if (files::liesIn(path, folder)) {
      return name + path.substr(folder.size());
    }
  }
  return path;
}

std::string Tree::shown(std::string message) const {
  for (const auto& [folder, name] : unpacked_) {
    replaceAll(message, escaped(UnpackedFiles::nowhereFor(folder)), "");
    replaceAll(message, escaped(folder), escaped(name));
  }
  return message;
}

std::vector<Diagnostic> Tree::shown(std::vector<Diagnostic> diagnostics) const {
  for (Diagnostic& diagnostic : diagnostics) {
    diagnostic.message = shown(std::move(diagnostic.message));
  }
  return diagnostics;
}

}  // namespace pirbridge::trees
