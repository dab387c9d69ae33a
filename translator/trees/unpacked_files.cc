#include "translator/trees/unpacked_files.h"

#include <algorithm>

#include "compat/quoted.h"
#include "compat/refusal.h"
#include "translator/files/discovery.h"
#include "translator/files/paths.h"
#include "translator/platform/failure.h"
#include "translator/platform/links.h"
#include "translator/platform/names.h"

namespace pirbridge::trees {
namespace {

// docs/limits.md states this.
constexpr int kMostFoldersDeep = 32;
/// As many as Linux follows.
constexpr int kMostLinksInChain = 40;

}  // namespace

UnpackedFiles::UnpackedFiles(std::string archive, std::string folder)
    : archive_(std::move(archive)), folder_(std::move(folder)) {
  std::filesystem::create_directory(platform::systemPathOf(folder_));
}

std::string UnpackedFiles::placeFor(const std::string& name) {
  std::string path = files::tidied(files::placeBelow(folder_, name));
  refuseIf(path.empty(), "{} holds {}, which leads out of it", pirbridge::quoted(archive_), pirbridge::quoted(name));
  refuseIf(std::ranges::count(name, '/') > kMostFoldersDeep, "{} nests folders more than {} deep",
           pirbridge::quoted(archive_), kMostFoldersDeep);
  const bool isNew = paths_.insert(path).second;
  refuseIf(isNew && files::isFile(path), "{} holds {} and another name that this system takes for the same",
           pirbridge::quoted(archive_), pirbridge::quoted(name));
  std::error_code reportedByTheWrite;
  std::filesystem::create_directories(platform::systemPathOf(files::folderOf(path)), reportedByTheWrite);
  if (!isNew && files::isFile(path)) {
    std::filesystem::remove(platform::systemPathOf(path), reportedByTheWrite);
  }
  symbolicLinks_.erase(path);
  return path;
}

platform::Handle UnpackedFiles::addFile(const std::string& name) {
  const std::string path = placeFor(name);
  platform::Handle file = platform::Handle::toNewFile(path);
  if (!file) {
    platform::refuseTo("unpack", path);
  }
  return file;
}

void UnpackedFiles::addHardLink(const std::string& name, const std::string& twin) {
  // tar stores a file that it is given twice as a link to itself.
  if (files::tidied(name) == files::tidied(twin)) {
    return;
  }
  const std::string path = placeFor(name);
  const std::string twinPath = files::tidied(files::placeBelow(folder_, twin));
  if (const auto symbolic = symbolicLinks_.find(twinPath); symbolic != symbolicLinks_.end()) {
    symbolicLinks_[path] = symbolic->second;
  } else if (!files::isFile(twinPath)) {
    symbolicLinks_[path] = nowhereFor(folder_) + twin;
  } else {
    platform::makeTwin(twinPath, path);
  }
}

void UnpackedFiles::addSymbolicLink(const std::string& name, const std::string& target) {
  const std::string path = placeFor(name);
  // An absolute target is a place on the machine that packed it.
  symbolicLinks_[path] = target.empty() || target.starts_with('/') ? nowhereFor(folder_) + target : target;
}

std::string UnpackedFiles::endOf(const std::string& link) const {
  std::string reached = files::folderOf(link);
  std::string rest = files::fileNameOf(link);
  for (int links = 0; !rest.empty();) {
    const std::string step = rest.substr(0, rest.find('/'));
    rest.erase(0, step.size() + 1);
    if (step.empty() || step == ".") {
      continue;
    }
    if (step == ".." && (reached == folder_ || !files::isFolder(reached))) {
      return "";
    }
    reached = step == ".." ? files::folderOf(reached) : files::placeBelow(reached, step);
    if (const auto next = symbolicLinks_.find(reached); next != symbolicLinks_.end()) {
      if (++links > kMostLinksInChain || next->second.starts_with(nowhereFor(folder_))) {
        return "";
      }
      reached = files::folderOf(reached);
      rest.insert(0, next->second + '/');
    } else if (!files::isTaken(reached)) {
      return "";
    }
  }
  return reached;
}

/// Leaving out a link beside a program could give it other weights than were meant.
void UnpackedFiles::refuseIfNeeded(const std::string& link) const {
  const files::Models beside = files::modelsIn(files::folderOf(link), Format::Pir);
  const bool isNeeded = !beside.sources.empty() || !beside.others.empty() || files::hasExtension(link, ".pdmodel") ||
                        files::isNamedAsArchive(files::fileNameOf(link));
  refuseIf(isNeeded, "{} is a link to no file of the archive, and this system makes no such links; unpack it yourself",
           pirbridge::quoted(link));
}

void UnpackedFiles::finish() {
  std::map<std::string, std::string> ends;
  for (const auto& [path, target] : symbolicLinks_) {
    refuseIf(files::isFolder(path), "{} is both a link and a folder", pirbridge::quoted(path));
    ends[path] = endOf(path);
  }
  const std::string nowhere = nowhereFor(folder_);
  for (const auto& [path, end] : ends) {
    const std::string& target = symbolicLinks_[path];
    if (platform::makesSymbolicLinks() || files::isFile(end)) {
      platform::makeAlias(!end.empty() ? end : (target.starts_with(nowhere) ? "" : nowhere) + target, path);
    }
  }
  for (const auto& [path, end] : ends) {
    if (!files::isTaken(path)) {
      refuseIfNeeded(path);
    }
  }
}

}  // namespace pirbridge::trees
