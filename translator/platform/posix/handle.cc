#include "translator/platform/handle.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/syscall.h>
#elif defined(__EMSCRIPTEN__)
#include <emscripten/em_js.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>

namespace pirbridge::platform {
namespace {

static_assert(sizeof(off_t) == sizeof(uint64_t), "weights may be larger than 2 GB");

/// macOS rejects a count above 2 GB.
constexpr size_t kMostAtOnce = size_t{1} << 30U;

FileStatus statusFrom(const struct stat& status) {
#ifdef __APPLE__
  const timespec& modified = status.st_mtimespec;
#else
  const timespec& modified = status.st_mtim;
#endif
  return {.id = {static_cast<uint64_t>(status.st_dev), status.st_ino},
          .isRegular = S_ISREG(status.st_mode),
          .size = static_cast<uint64_t>(status.st_size),
          .modified = {modified.tv_sec, modified.tv_nsec}};
}

}  // namespace

std::optional<FileStatus> statusOf(const std::string& path) {
  struct stat status = {};
  return ::stat(path.c_str(), &status) == 0 ? std::optional(statusFrom(status)) : std::nullopt;
}

Handle::~Handle() {
  if (native_ != kNone && owns_) {
    ::close(native_);
  }
}

Handle Handle::toRead(const std::string& path) {
  return Handle(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
}

Handle Handle::toNewFile(const std::string& path) {
  return Handle(::open(path.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0666));
}

Handle Handle::toDevice(const std::string& path) { return Handle(::open(path.c_str(), O_WRONLY | O_CLOEXEC)); }

Handle Handle::borrow(int descriptor) { return Handle(descriptor, false); }

std::optional<FileStatus> Handle::status() const {
  struct stat status = {};
  return ::fstat(native_, &status) == 0 ? std::optional(statusFrom(status)) : std::nullopt;
}

std::optional<size_t> Handle::readAt(uint64_t offset, std::span<char> into) const {
  ssize_t count = 0;
  do {
    count = ::pread(native_, into.data(), std::min(into.size(), kMostAtOnce), static_cast<off_t>(offset));
  } while (count < 0 && errno == EINTR);
  return count < 0 ? std::nullopt : std::optional<size_t>(count);
}

bool Handle::writeAll(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t count = ::write(native_, bytes.data(), std::min(bytes.size(), kMostAtOnce));
    if (count < 0 && errno != EINTR) {
      return false;
    }
    bytes.remove_prefix(std::max<ssize_t>(count, 0));
  }
  return true;
}

#ifdef __linux__
uint64_t Handle::copyFrom(const Handle& source, uint64_t offset, uint64_t size) const {
  auto from = static_cast<int64_t>(offset);
  // glibc has a function for it only since 2.27.
  const int64_t count = ::syscall(SYS_copy_file_range, source.native_, &from, native_, nullptr,
                                  static_cast<size_t>(std::min<uint64_t>(size, kMostAtOnce)), 0U);
  return std::max<int64_t>(count, 0);
}
#elif defined(__EMSCRIPTEN__)
// The files of the browser page are blobs, which can hold slices of each other: web/worker/blob_file_system.ts.
EM_JS(bool, appendSlice, (int target, int source, double offset, double size), {
  const stream = FS.getStreamChecked(target);
  return Boolean(stream.stream_ops.appendSlice &&
                 stream.stream_ops.appendSlice(stream, FS.getStreamChecked(source), offset, size));
});

uint64_t Handle::copyFrom(const Handle& source, uint64_t offset, uint64_t size) const {
  return appendSlice(native_, source.native_, offset, size) ? size : 0;
}
#else
uint64_t Handle::copyFrom(const Handle& /*source*/, uint64_t /*offset*/, uint64_t /*size*/) const { return 0; }
#endif

bool Handle::seek(uint64_t offset) const { return ::lseek(native_, static_cast<off_t>(offset), SEEK_SET) >= 0; }

bool Handle::resize(uint64_t size) const { return ::ftruncate(native_, static_cast<off_t>(size)) == 0; }

void Handle::setModified(FileTime time) const {
  std::array<timespec, 2> accessedAndModified = {};
  accessedAndModified[0].tv_nsec = UTIME_OMIT;
  accessedAndModified[1].tv_sec = time.second;
  accessedAndModified[1].tv_nsec = time.nanosecond;
  ::futimens(native_, accessedAndModified.data());
}

}  // namespace pirbridge::platform
