#include "translator/platform/folder_lock.h"

#include <fmt/core.h>

#include "translator/platform/windows/system.h"

namespace pirbridge::platform {

FolderLock::FolderLock(const std::string& folder) {
  if (const std::optional<FileStatus> status = statusOf(folder)) {
    const std::string name = fmt::format(R"(Global\pirbridge-{:x}-{:x})", status->id.device, status->id.node);
    held_ = owning(CreateMutexW(nullptr, FALSE, widened(name).c_str()));
  }
  if (held_) {
    WaitForSingleObject(nativeOf(held_), INFINITE);
  }
}

FolderLock::~FolderLock() {
  if (held_) {
    ReleaseMutex(nativeOf(held_));
  }
}

}  // namespace pirbridge::platform
