#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace pirbridge::platform {

/// What all names of one file share.
struct FileId {
  uint64_t device = 0;
  uint64_t node = 0;

  auto operator<=>(const FileId&) const = default;
};

/// Since 1970.
struct FileTime {
  int64_t second = 0;
  int64_t nanosecond = 0;
};

struct FileStatus {
  FileId id;
  bool isRegular = false;
  uint64_t size = 0;
  FileTime modified;
};

/// It follows links. None if there is no file.
std::optional<FileStatus> statusOf(const std::string& path);

/// An open file. A call that fails gives false or nothing, and lastFailure() says why.
class Handle {
 public:
  /// A file descriptor, or a HANDLE on Windows.
  using Native = intptr_t;
  static constexpr Native kNone = -1;

  Handle() = default;
  explicit Handle(Native native, bool owns = true) : native_(native), owns_(owns) {}
  Handle(Handle&& other) noexcept : native_(std::exchange(other.native_, kNone)), owns_(other.owns_) {}
  Handle& operator=(Handle&& other) noexcept {
    std::swap(native_, other.native_);
    std::swap(owns_, other.owns_);
    return *this;
  }
  ~Handle();

  /// It does not wait for a pipe's writer.
  static Handle toRead(const std::string& path);
  /// Fails if the name is taken.
  static Handle toNewFile(const std::string& path);
  /// For writing to a pipe or a device. A pipe makes it wait for a reader.
  static Handle toDevice(const std::string& path);
  /// Over one of the C library's descriptors, which stays open.
  static Handle borrow(int descriptor);

  Native native() const { return native_; }
  explicit operator bool() const { return native_ != kNone; }

  std::optional<FileStatus> status() const;
  /// Says how many bytes it read, which is 0 only at the end.
  std::optional<size_t> readAt(uint64_t offset, std::span<char> into) const;
  bool writeAll(std::string_view bytes) const;
  /// Has the kernel append a range of `source`, or share its blocks, and says how many bytes it took. That is 0
  /// between two file systems, into a pipe, and everywhere but on Linux and in the browser page.
  uint64_t copyFrom(const Handle& source, uint64_t offset, uint64_t size) const;
  bool seek(uint64_t offset) const;
  bool resize(uint64_t size) const;
  void setModified(FileTime time) const;

 private:
  Native native_ = kNone;
  bool owns_ = true;
};

}  // namespace pirbridge::platform
