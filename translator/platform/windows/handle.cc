#include "translator/platform/handle.h"

#include <io.h>

#include <algorithm>
#include <cstdlib>

#include "translator/platform/windows/system.h"

#ifdef __MINGW32__
// The universal C runtime has it, but MinGW's headers lack it.
extern "C" _invalid_parameter_handler _set_thread_local_invalid_parameter_handler(_invalid_parameter_handler handler);
#endif

namespace pirbridge::platform {
namespace {

/// Network drives reject much more.
constexpr size_t kMostAtOnce = size_t{16} << 20U;
constexpr int64_t kTicksInSecond = 10'000'000;
constexpr int64_t kNanosecondsInTick = 100;
constexpr int64_t kSecondsBefore1970 = 11'644'473'600;

uint64_t joined(DWORD high, DWORD low) { return (uint64_t{high} << 32U) | low; }

/// Some network and memory drives give every file the number 0.
uint64_t nodeOf(HANDLE file, const BY_HANDLE_FILE_INFORMATION& facts) {
  if (const uint64_t number = joined(facts.nFileIndexHigh, facts.nFileIndexLow); number != 0) {
    return number;
  }
  return std::hash<std::wstring>()(
      filledBy([&](wchar_t* text, DWORD size) { return GetFinalPathNameByHandleW(file, text, size, VOLUME_NAME_NT); }));
}

void ignoreBadDescriptor(const wchar_t* /*expression*/, const wchar_t* /*function*/, const wchar_t* /*file*/,
                         unsigned /*line*/, uintptr_t /*reserved*/) {}

}  // namespace

std::optional<FileStatus> statusOf(const std::string& path) {
  const Handle file = openFile(path, FILE_READ_ATTRIBUTES, kShareAll, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
  return file ? file.status() : std::nullopt;
}

Handle::~Handle() {
  if (native_ != kNone && owns_) {
    CloseHandle(nativeOf(*this));
  }
}

Handle Handle::toRead(const std::string& path) {
  // The flag opens a folder too, so that the caller can say what it is.
  return openFile(path, GENERIC_READ, kShareAll, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
}

Handle Handle::toNewFile(const std::string& path) {
  return openFile(path, GENERIC_WRITE | FILE_READ_ATTRIBUTES | DELETE, kShareAll, CREATE_NEW);
}

Handle Handle::toDevice(const std::string& path) {
  return openFile(path == "/dev/null" ? "NUL" : path, GENERIC_WRITE, kShareAll, OPEN_EXISTING);
}

Handle Handle::borrow(int descriptor) {
  // The C library would end the process.
  const _invalid_parameter_handler earlier = _set_thread_local_invalid_parameter_handler(ignoreBadDescriptor);
  const intptr_t native = _get_osfhandle(descriptor);
  _set_thread_local_invalid_parameter_handler(earlier);
  return Handle(native, false);
}

std::optional<FileStatus> Handle::status() const {
  if (GetFileType(nativeOf(*this)) != FILE_TYPE_DISK) {
    return FileStatus();
  }
  BY_HANDLE_FILE_INFORMATION facts = {};
  if (GetFileInformationByHandle(nativeOf(*this), &facts) == 0) {
    return {};
  }
  const auto ticks =
      static_cast<int64_t>(joined(facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime));
  return FileStatus{
      .id = {facts.dwVolumeSerialNumber, nodeOf(nativeOf(*this), facts)},
      .isRegular = (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) == 0,
      .size = joined(facts.nFileSizeHigh, facts.nFileSizeLow),
      .modified = {(ticks / kTicksInSecond) - kSecondsBefore1970, ticks % kTicksInSecond * kNanosecondsInTick}};
}

std::optional<size_t> Handle::readAt(uint64_t offset, std::span<char> into) const {
  OVERLAPPED place = {};
  place.Offset = static_cast<DWORD>(offset);
  place.OffsetHigh = static_cast<DWORD>(offset >> 32U);
  DWORD count = 0;
  const auto wanted = static_cast<DWORD>(std::min(into.size(), kMostAtOnce));
  if (ReadFile(nativeOf(*this), into.data(), wanted, &count, &place) == 0 && GetLastError() != ERROR_HANDLE_EOF) {
    return {};
  }
  return count;
}

bool Handle::writeAll(std::string_view bytes) const {
  while (!bytes.empty()) {
    DWORD count = 0;
    const auto offered = static_cast<DWORD>(std::min(bytes.size(), kMostAtOnce));
    if (WriteFile(nativeOf(*this), bytes.data(), offered, &count, nullptr) == 0) {
      return false;
    }
    bytes.remove_prefix(count);
  }
  return true;
}

uint64_t Handle::copyFrom(const Handle& /*source*/, uint64_t /*offset*/, uint64_t /*size*/) const { return 0; }

bool Handle::seek(uint64_t offset) const {
  LARGE_INTEGER place = {};
  place.QuadPart = static_cast<LONGLONG>(offset);
  return SetFilePointerEx(nativeOf(*this), place, nullptr, FILE_BEGIN) != 0;
}

bool Handle::resize(uint64_t size) const { return seek(size) && SetEndOfFile(nativeOf(*this)) != 0; }

void Handle::setModified(FileTime time) const {
  const uint64_t ticks = ((time.second + kSecondsBefore1970) * kTicksInSecond) + (time.nanosecond / kNanosecondsInTick);
  const FILETIME modified = {static_cast<DWORD>(ticks), static_cast<DWORD>(ticks >> 32U)};
  SetFileTime(nativeOf(*this), nullptr, nullptr, &modified);
}

}  // namespace pirbridge::platform
