#include "translator/files/output.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>

#include "compat/attribute.h"
#include "compat/refusal.h"
#include "translator/files/paths.h"
#include "translator/files/pieces.h"

namespace pirbridge::files {
namespace {

constexpr mode_t kFileMode = 0666;
constexpr mode_t kFolderMode = 0777;

/// Beside `path`, since a rename cannot cross file systems. The thread's id keeps concurrent writers apart.
std::string temporaryFor(const std::string& path, size_t index) {
  return join(folderOf(path), fmt::format(".pirbridge-{}-{}.tmp", ::gettid(), index));
}

}  // namespace

Output::Output(std::vector<std::string> inputs, Progress progress)
    : inputs_(std::move(inputs)), progress_(std::move(progress)) {}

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

bool Output::isInput(const std::string& path) const {
  return isFile(path) &&
         std::any_of(inputs_.begin(), inputs_.end(), [&](const std::string& input) { return isSameFile(input, path); });
}

void Output::makeFolders(const std::string& folder) {
  if (folder.empty() || isFolder(folder)) {
    return;
  }
  makeFolders(folderOf(folder));
  if (::mkdir(folder.c_str(), kFolderMode) == 0) {
    madeFolders_.push_back(folder);
  } else if (errno != EEXIST) {
    refuseWithErrno("make the folder", folder);
  }
}

Output::Staged& Output::stage(const std::string& path) {
  refuseIf(isFolder(path), "cannot write {}: it is a folder", pirbridge::quoted(path));
  for (const Staged& file : staged_) {
    if (fileNameOf(file.path) == fileNameOf(path) && canonical(file.path) == canonical(path)) {
      refuse("two outputs would both be {}", pirbridge::quoted(path));
    }
  }
  // A file without a name vanishes even if the process is killed. Not every file system has them.
  Staged file = {path, "",
                 Descriptor(::open(join(folderOf(path), ".").c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, kFileMode))};
  if (!file.descriptor) {
    file.temporary = temporaryFor(path, staged_.size());
    file.descriptor = Descriptor(::open(file.temporary.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, kFileMode));
  }
  if (!file.descriptor) {
    refuseWithErrno("write", path);
  }
  return staged_.emplace_back(std::move(file));
}

void Output::write(const std::string& path, std::span<const Piece> pieces) {
  // First, because a path such as new/../model.pdiparams leads to an input only once its folders exist.
  makeFolders(folderOf(path));
  if (!isInput(path)) {
    writePieces(pieces, stage(path).descriptor.number(), path, {}, progress_);
  } else if (!fileHolds(path, pieces)) {
    refuse("the output would change the input file {}; choose another place with -o", pirbridge::quoted(path));
  }
}

void Output::write(const std::string& path, std::string bytes) {
  const Piece piece = {.bytes = std::move(bytes)};
  write(path, std::span(&piece, 1));
}

bool Output::holds(const std::string& path) const {
  return std::ranges::any_of(staged_, [&](const Staged& file) { return canonical(file.path) == canonical(path); });
}

void Output::remove(const std::string& path) {
  if (isFile(path) && !isInput(path)) {
    removals_.push_back(path);
  }
}

void Output::commit() {
  // Freeing a large file takes long. Holding the earlier ones open puts that off until all the new ones are in place.
  std::vector<Descriptor> replaced;
  replaced.reserve(staged_.size());
  for (size_t index = 0; index < staged_.size(); ++index) {
    Staged& file = staged_[index];
    replaced.emplace_back(::open(file.path.c_str(), O_PATH | O_CLOEXEC));
    if (file.temporary.empty()) {
      const std::string temporary = temporaryFor(file.path, index);
      const std::string unnamed = fmt::format("/proc/self/fd/{}", file.descriptor.number());
      if (::linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, temporary.c_str(), AT_SYMLINK_FOLLOW) != 0) {
        refuseWithErrno("write", file.path);
      }
      file.temporary = temporary;
    }
  }
  for (const std::string& path : removals_) {
    if (::unlink(path.c_str()) != 0) {
      refuseWithErrno("remove the earlier output", path);
    }
  }
  for (const Staged& file : staged_) {
    if (std::rename(file.temporary.c_str(), file.path.c_str()) != 0) {
      refuseWithErrno("write", file.path);
    }
  }
  staged_.clear();
  madeFolders_.clear();
}

}  // namespace pirbridge::files
