#include "translator/platform/pending_file.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>

#include "translator/platform/failure.h"
#include "translator/platform/names.h"

namespace pirbridge::platform {

#ifdef __linux__

void PendingFile::openVanishing() {
  const std::filesystem::path folder = pathOf(path_).replace_filename(".");
  handle_ = Handle(::open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666));
  vanishes_ = static_cast<bool>(handle_);
}

void PendingFile::keep() {
  const std::string unnamed = fmt::format("/proc/self/fd/{}", handle_.native());
  if (::linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, temporary_.c_str(), AT_SYMLINK_FOLLOW) != 0) {
    refuseTo("write", path_);
  }
  // Freeing a large file takes long. Holding the earlier one open puts that off until all are in place.
  handle_ = Handle(::open(path_.c_str(), O_PATH | O_CLOEXEC));
}

#else

// Only Linux can give a name to a file that has none.
void PendingFile::openVanishing() {}
void PendingFile::keep() {}

#endif

// Whoever can write to the folder can replace a file, even one that is open.
void PendingFile::requireReplaceable() const {}

bool PendingFile::moveIntoPlace() const { return std::rename(temporary_.c_str(), path_.c_str()) == 0; }

}  // namespace pirbridge::platform
