#include "translator/platform/pending_file.h"

#include "translator/platform/failure.h"
#include "translator/platform/names.h"
#include "translator/platform/windows/system.h"

namespace pirbridge::platform {
namespace {

bool setRemovalOnClose(const Handle& file, bool removes) {
  FILE_DISPOSITION_INFO disposition = {static_cast<BOOLEAN>(removes)};
  return SetFileInformationByHandle(nativeOf(file), FileDispositionInfo, &disposition, sizeof disposition) != 0;
}

/// Virus scanners and indexers hold a new file open for a moment.
template <typename Attempt>
bool withPatience(const Attempt& attempt) {
  constexpr DWORD kLongestWait = 512;
  for (DWORD milliseconds = 1; !attempt(); milliseconds *= 2) {
    const DWORD cause = GetLastError();
    if (milliseconds > kLongestWait || (cause != ERROR_SHARING_VIOLATION && cause != ERROR_ACCESS_DENIED)) {
      return false;
    }
    Sleep(milliseconds);
  }
  return true;
}

}  // namespace

void PendingFile::openVanishing() {
  handle_ = Handle::toNewFile(temporary_);
  vanishes_ = handle_ && setRemovalOnClose(handle_, true);
}

void PendingFile::keep() {
  if (!setRemovalOnClose(handle_, false)) {
    refuseTo("write", path_);
  }
  handle_ = Handle();
}

/// Windows replaces no file that is read-only, or that any program has open.
void PendingFile::requireReplaceable() const {
  const DWORD attributes = GetFileAttributesW(systemPathOf(path_).c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES) {
    if (GetLastError() != ERROR_FILE_NOT_FOUND) {
      refuseTo("write", path_);
    }
    return;
  }
  if ((attributes & FILE_ATTRIBUTE_READONLY) != 0) {
    refuseTo("replace", path_, {ERROR_FILE_READ_ONLY, std::system_category()});
  }
  const auto opensAlone = [&] {
    return static_cast<bool>(openFile(path_, GENERIC_READ | DELETE, 0, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT));
  };
  if (!withPatience(opensAlone)) {
    refuseTo("replace", path_);
  }
}

bool PendingFile::moveIntoPlace() const {
  const std::filesystem::path from = systemPathOf(temporary_);
  const std::filesystem::path to = systemPathOf(path_);
  return withPatience([&] { return MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) != 0; });
}

}  // namespace pirbridge::platform
