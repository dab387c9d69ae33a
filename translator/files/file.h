#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "translator/platform/handle.h"

namespace pirbridge::files {

/// Bytes that can be read at any offset: a regular file, or the caller's memory.
class Source {
 public:
  static Source open(const std::string& path);
  static Source over(std::string_view bytes);

  /// Empty for memory.
  const std::string& path() const { return path_; }
  /// As messages call it.
  std::string name() const;
  uint64_t size() const { return size_; }
  /// Empty for memory.
  const platform::Handle& handle() const { return handle_; }

  /// Refuses a range that passes the end.
  std::string read(uint64_t offset, uint64_t size) const;
  /// The first bytes, as many as there are up to `limit`.
  std::string head(uint64_t limit) const;
  void requireRange(uint64_t offset, uint64_t size) const;

 private:
  platform::Handle handle_;
  std::string path_;
  std::string_view memory_;
  uint64_t size_ = 0;
};

/// Reads a source from front to back through a small buffer; what it skips is never read.
class Cursor {
 public:
  explicit Cursor(const Source& source) : source_(source) {}

  const Source& source() const { return source_; }
  uint64_t position() const { return position_; }
  uint64_t remaining() const { return source_.size() - position_; }

  /// The next bytes, valid until the next call.
  std::string_view take(uint64_t size);
  /// An unsigned little-endian number of `size` bytes.
  uint64_t number(int size);
  void skip(uint64_t size);

 private:
  const Source& source_;
  uint64_t position_ = 0;
  uint64_t bufferStart_ = 0;
  std::string buffer_;
};

/// Messages call the file `path`.
void writeAll(const platform::Handle& file, std::string_view bytes, const std::string& path);

/// Refuses a file of more than `limit` bytes.
std::string readFile(const std::string& path, uint64_t limit);

}  // namespace pirbridge::files
