#include "translator/output/output.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <cstdio>
#include <thread>

#include "compat/refusal.h"
#include "translator/files/paths.h"
#include "translator/files/pieces.h"
#include "translator/output/special_file.h"
#include "translator/output/stamp.h"

namespace pirbridge::output {
namespace {

constexpr mode_t kFileMode = 0666;
constexpr mode_t kFolderMode = 0777;
/// A file without a name vanishes even if the process is killed, but takes a descriptor. The first files are the
/// model's own, which take the time.
constexpr size_t kMostUnnamed = 8;

/// Beside `path`, since a rename cannot cross file systems. The thread's id keeps concurrent writers apart.
std::string temporaryFor(const std::string& path, size_t index) {
  return files::join(files::folderOf(path), fmt::format(".pirbridge-{}-{}.tmp", ::gettid(), index));
}

/// Locks the folder itself, so that no file is left behind. A folder takes only shared locks, so each run takes one and
/// gives it up if it sees another. flock() would wait for ever under a script's own `flock FOLDER pirbridge ...`.
bool isAloneIn(int folder) {
  struct flock own = {.l_type = F_RDLCK};
  struct flock other = {.l_type = F_WRLCK};
  // On a file system without locks, one run alone must still work.
  if (::fcntl(folder, F_OFD_SETLK, &own) != 0 || ::fcntl(folder, F_OFD_GETLK, &other) != 0 || other.l_type == F_UNLCK) {
    return true;
  }
  own.l_type = F_UNLCK;
  ::fcntl(folder, F_OFD_SETLK, &own);
  return false;
}

}  // namespace

Output::~Output() {
  for (const Staged& file : staged_) {
    if (!file.temporary.empty()) {
      ::unlink(file.temporary.c_str());
    }
  }
  for (auto folder = madeFolders_.rbegin(); folder != madeFolders_.rend(); ++folder) {
    ::rmdir(folder->c_str());
  }
}

void Output::makeFolders(const std::string& folder) {
  if (folder.empty() || files::isFolder(folder)) {
    return;
  }
  makeFolders(files::folderOf(folder));
  if (::mkdir(folder.c_str(), kFolderMode) == 0) {
    madeFolders_.push_back(folder);
  } else if (errno != EEXIST) {
    files::refuseWithErrno("make the folder", folder);
  }
}

void Output::hold(const std::string& folder) {
  makeFolders(folder);
  lock_ = files::Descriptor(::open(files::join(folder, ".").c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  while (!isAloneIn(lock_.number())) {
    // The clock's low digits keep two that collided from doing so again.
    const auto now = std::chrono::steady_clock::now().time_since_epoch();
    std::this_thread::sleep_for(now % std::chrono::microseconds(10) * 1000);
  }
}

void Output::stage(const File& file) {
  const std::string folder = files::folderOf(file.path);
  makeFolders(folder);
  const size_t index = staged_.size();
  Staged staged = {file.path};
  if (index < kMostUnnamed) {
    const std::string here = files::join(folder, ".");
    staged.descriptor = files::Descriptor(::open(here.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, kFileMode));
  }
  // Not every file system has files without a name.
  if (!staged.descriptor) {
    staged.temporary = temporaryFor(file.path, index);
    staged.descriptor =
        files::Descriptor(::open(staged.temporary.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, kFileMode));
  }
  if (!staged.descriptor) {
    files::refuseWithErrno("write", file.path);
  }
  Staged& kept = staged_.emplace_back(std::move(staged));
  files::writePieces(file.pieces, kept.descriptor.number(), file.path, {}, progress_);
  if (file.isWeights) {
    stamp(kept.descriptor.number());
  }
  if (!kept.temporary.empty()) {
    kept.descriptor = files::Descriptor();
  }
}

void Output::giveTemporaryName(size_t index) {
  Staged& file = staged_[index];
  const std::string temporary = temporaryFor(file.path, index);
  const std::string unnamed = fmt::format("/proc/self/fd/{}", file.descriptor.number());
  if (::linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, temporary.c_str(), AT_SYMLINK_FOLLOW) != 0) {
    files::refuseWithErrno("write", file.path);
  }
  file.temporary = temporary;
}

void Output::commit(std::span<const File> written, std::span<const std::string> removed) {
  std::vector<const File*> special;
  for (const File& file : written) {
    isSpecial(file.path) ? special.push_back(&file) : stage(file);
  }
  // These cannot be taken back, so they wait until the others are complete.
  for (const File* file : special) {
    files::writePieces(file->pieces, openSpecial(file->path).number(), file->path, {}, progress_);
  }
  for (size_t index = 0; index < staged_.size(); ++index) {
    if (Staged& file = staged_[index]; file.temporary.empty()) {
      giveTemporaryName(index);
      // Freeing a large file takes long. Holding the earlier one open puts that off until all are in place.
      file.descriptor = files::Descriptor(::open(file.path.c_str(), O_PATH | O_CLOEXEC));
    }
  }
  for (const std::string& path : removed) {
    if (::unlink(path.c_str()) != 0) {
      files::refuseWithErrno("remove the earlier output", path);
    }
  }
  for (const Staged& file : staged_) {
    if (std::rename(file.temporary.c_str(), file.path.c_str()) != 0) {
      files::refuseWithErrno("write", file.path);
    }
  }
  staged_.clear();
  madeFolders_.clear();
}

}  // namespace pirbridge::output
