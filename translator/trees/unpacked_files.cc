#include "translator/trees/unpacked_files.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "compat/quoted.h"
#include "compat/refusal.h"
#include "translator/files/paths.h"

namespace pirbridge::trees {
namespace {

// docs/limits.md states this.
constexpr int kMostFoldersDeep = 32;

}  // namespace

UnpackedFiles::UnpackedFiles(std::string archive, std::string folder)
    : archive_(std::move(archive)), folder_(std::move(folder)) {
  std::filesystem::create_directory(folder_);
}

std::string UnpackedFiles::placeFor(const std::string& name) {
  refuseIf(!files::staysInside(name), "{} holds {}, which leads out of it", pirbridge::quoted(archive_),
           pirbridge::quoted(name));
  refuseIf(std::ranges::count(name, '/') > kMostFoldersDeep, "{} nests folders more than {} deep",
           pirbridge::quoted(archive_), kMostFoldersDeep);
  std::string path = files::tidied(files::join(folder_, name));
  std::error_code reportedByTheWrite;
  std::filesystem::create_directories(files::folderOf(path), reportedByTheWrite);
  ::unlink(path.c_str());
  symbolicLinks_.erase(path);
  return path;
}

files::Descriptor UnpackedFiles::addFile(const std::string& name) {
  const std::string path = placeFor(name);
  files::Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR));
  if (!file) {
    files::refuseWithErrno("unpack", path);
  }
  return file;
}

void UnpackedFiles::addHardLink(const std::string& name, const std::string& twin) {
  // tar stores a file that it is given twice as a link to itself.
  if (files::tidied(name) == files::tidied(twin)) {
    return;
  }
  const std::string path = placeFor(name);
  const std::string twinPath = files::staysInside(twin) ? files::tidied(files::join(folder_, twin)) : "";
  if (const auto symbolic = symbolicLinks_.find(twinPath); symbolic != symbolicLinks_.end()) {
    symbolicLinks_[path] = symbolic->second;
  } else if (!files::isFile(twinPath)) {
    symbolicLinks_[path] = nowhereFor(folder_) + twin;
  } else if (::link(twinPath.c_str(), path.c_str()) != 0) {
    files::refuseWithErrno("unpack", path);
  }
}

void UnpackedFiles::addSymbolicLink(const std::string& name, const std::string& target) {
  const std::string path = placeFor(name);
  // An absolute target is a place on the machine that packed it.
  symbolicLinks_[path] = target.empty() || target.starts_with('/') ? nowhereFor(folder_) + target : target;
}

void UnpackedFiles::link(const std::string& path, const std::string& target) const {
  refuseIf(files::isFolder(path) && !std::filesystem::is_symlink(path), "{} is both a link and a folder",
           pirbridge::quoted(path));
  ::unlink(path.c_str());
  if (::symlink(target.c_str(), path.c_str()) != 0) {
    files::refuseWithErrno("unpack", path);
  }
}

void UnpackedFiles::finish() {
  for (const auto& [path, target] : symbolicLinks_) {
    link(path, target);
  }
  // With all of them in place, the system follows chains and finds loops. Each then leads straight to its end.
  const std::string nowhere = nowhereFor(folder_);
  for (auto& [path, target] : symbolicLinks_) {
    std::error_code dangles;
    const std::string end = std::filesystem::canonical(path, dangles);
    if (!dangles && files::liesIn(end, folder_)) {
      target = end;
    } else if (!target.starts_with(nowhere)) {
      target.insert(0, nowhere);
    }
  }
  for (const auto& [path, target] : symbolicLinks_) {
    link(path, target);
  }
}

}  // namespace pirbridge::trees
