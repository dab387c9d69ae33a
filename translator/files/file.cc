#include "translator/files/file.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <system_error>

#include "compat/attribute.h"
#include "compat/refusal.h"
#include "translator/files/paths.h"
#include "translator/platform/failure.h"

namespace pirbridge::files {

static_assert(std::endian::native == std::endian::little, "weights files are read as little-endian");

Source Source::open(const std::string& path) {
  Source source;
  source.path_ = path;
  source.handle_ = platform::Handle::toRead(path);
  const std::optional<platform::FileStatus> status = source.handle_ ? source.handle_.status() : std::nullopt;
  if (!status) {
    const std::error_code cause = platform::lastFailure();
    refuseIfDangling(path);
    platform::refuseTo("open", path, cause);
  }
  if (!status->isRegular) {
    refuse("{} is not a regular file", source.name());
  }
  source.size_ = status->size;
  return source;
}

Source Source::over(std::string_view bytes) {
  Source source;
  source.memory_ = bytes;
  source.size_ = bytes.size();
  return source;
}

std::string Source::name() const {
  return path_.empty() ? "the weights buffer" : std::string(pirbridge::quoted(path_));
}

void Source::requireRange(uint64_t offset, uint64_t size) const {
  if (offset > size_ || size > size_ - offset) {
    refuse("it is cut short: {} bytes are needed at offset {}, but it ends at {}", size, offset, size_);
  }
}

std::string Source::read(uint64_t offset, uint64_t size) const {
  requireRange(offset, size);
  if (!handle_) {
    return std::string(memory_.substr(offset, size));
  }
  std::string bytes(size, '\0');
  for (uint64_t done = 0; done < size;) {
    const std::optional<size_t> count = handle_.readAt(offset + done, std::span(bytes).subspan(done));
    if (!count) {
      platform::refuseTo("read", path_);
    }
    if (*count == 0) {
      refuse("{} shrank while it was being read", name());
    }
    done += *count;
  }
  return bytes;
}

std::string Source::head(uint64_t limit) const { return read(0, std::min(limit, size_)); }

std::string_view Cursor::take(uint64_t size) {
  constexpr uint64_t kReadAhead = 1024;
  source_.requireRange(position_, size);
  if (position_ + size > bufferStart_ + buffer_.size()) {
    bufferStart_ = position_;
    buffer_ = source_.read(position_, std::max(size, std::min(kReadAhead, remaining())));
  }
  const std::string_view bytes = std::string_view(buffer_).substr(position_ - bufferStart_, size);
  position_ += size;
  return bytes;
}

uint64_t Cursor::number(int size) {
  uint64_t value = 0;
  std::memcpy(&value, take(size).data(), size);
  return value;
}

void Cursor::skip(uint64_t size) {
  source_.requireRange(position_, size);
  position_ += size;
}

void writeAll(const platform::Handle& file, std::string_view bytes, const std::string& path) {
  if (!file.writeAll(bytes)) {
    platform::refuseTo("write", path);
  }
}

std::string readFile(const std::string& path, uint64_t limit) {
  const Source source = Source::open(path);
  if (source.size() > limit) {
    refuse("{} has {} bytes; the limit for such a file is {}", source.name(), source.size(), limit);
  }
  return source.read(0, source.size());
}

}  // namespace pirbridge::files
