#include "translator/platform/folder_lock.h"

#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>
#include <chrono>
#include <thread>

namespace pirbridge::platform {
namespace {

#ifdef __linux__

/// A folder takes only shared locks, so each run takes one and gives it up if it sees another. flock() would wait for
/// ever under a script's own `flock FOLDER pirbridge ...`.
bool isAloneIn(int folder) {
  struct flock own = {.l_type = F_RDLCK};
  struct flock other = {.l_type = F_WRLCK};
  if (::fcntl(folder, F_OFD_SETLK, &own) != 0 || ::fcntl(folder, F_OFD_GETLK, &other) != 0 || other.l_type == F_UNLCK) {
    return true;
  }
  own.l_type = F_UNLCK;
  ::fcntl(folder, F_OFD_SETLK, &own);
  return false;
}

#else

bool isAloneIn(int folder) { return ::flock(folder, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK; }

#endif

}  // namespace

FolderLock::FolderLock(const std::string& folder) : held_(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
  while (!isAloneIn(held_.native())) {
    // The clock's low digits keep two that collided from doing so again.
    const auto now = std::chrono::steady_clock::now().time_since_epoch();
    std::this_thread::sleep_for(now % std::chrono::microseconds(10) * 1000);
  }
}

FolderLock::~FolderLock() { held_ = Handle(); }

}  // namespace pirbridge::platform
