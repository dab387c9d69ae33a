#include "tools/cli/archive.h"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <zlib.h>

#include <algorithm>
#include <filesystem>
#include <memory>

#include "compat/attribute.h"
#include "compat/refusal.h"
#include "translator/files/file.h"
#include "translator/files/paths.h"

namespace pirbridge::cli {
namespace {

// docs/limits.md states these.
constexpr size_t kMostEntries = 200'000;
constexpr int64_t kMostBytes = int64_t{256} << 30U;
/// Weights hardly compress, unless most are zeros.
constexpr int64_t kMostExpansion = 200;
constexpr int64_t kAlwaysAllowed = int64_t{256} << 20U;
constexpr int kMostFoldersDeep = 32;

/// The bytes of a file, inflated if it is gzip. libarchive's own filter does not check the checksum, and nothing else
/// would notice damaged weights.
class Inflated {
 public:
  explicit Inflated(const std::string& path) : file_(gzopen(path.c_str(), "rbe"), gzclose) {
    if (!file_) {
      files::refuseWithErrno("open", path);
    }
  }

  /// An archive_read_callback.
  static la_ssize_t next(struct archive* reader, void* self, const void** bytes) {
    Inflated& inflated = *static_cast<Inflated*>(self);
    *bytes = inflated.buffer_.data();
    const int count = gzread(inflated.file_.get(), inflated.buffer_.data(), inflated.buffer_.size());
    int status = Z_OK;
    gzerror(inflated.file_.get(), &status);
    if (status != Z_OK) {
      archive_set_error(reader, EIO, "it is %s at about byte %ld", status == Z_BUF_ERROR ? "cut short" : "damaged",
                        gzoffset(inflated.file_.get()));
    }
    return status == Z_OK ? count : static_cast<int>(ARCHIVE_FATAL);
  }

 private:
  std::unique_ptr<gzFile_s, decltype(&gzclose)> file_;
  std::string buffer_ = std::string(size_t{1} << 18U, '\0');
};

}  // namespace

bool isArchive(const std::string& path) {
  constexpr size_t kTarMagicAt = 257;
  if (!files::isFile(path)) {
    return false;
  }
  const std::string head = files::Source::open(path).head(kTarMagicAt + 5);
  // A tar file opens with a name; a program's first byte is a line feed.
  return head.starts_with("\x1f\x8b") ||
         (head.size() > kTarMagicAt && head[0] != '\n' && head.substr(kTarMagicAt) == "ustar");
}

void unpack(const std::string& archive, const std::string& folder) {
  const std::string shown = pirbridge::quoted(archive);
  const files::Source source = files::Source::open(archive);
  Inflated inflated(archive);
  const std::unique_ptr<struct archive, decltype(&archive_read_free)> reader(archive_read_new(), archive_read_free);
  const auto check = [&](int status) {
    const char* cause = status < ARCHIVE_WARN ? archive_error_string(reader.get()) : nullptr;
    refuseIf(status < ARCHIVE_WARN, "cannot unpack {}: {}", shown, pirbridge::quoted(cause == nullptr ? "" : cause));
    return status;
  };
  archive_read_support_format_tar(reader.get());
  check(archive_read_open(reader.get(), &inflated, nullptr, Inflated::next, nullptr));

  const int64_t allowed = std::min(kMostBytes, kAlwaysAllowed + (static_cast<int64_t>(source.size()) * kMostExpansion));
  int64_t left = allowed;
  archive_entry* entry = nullptr;
  for (size_t count = 0; check(archive_read_next_header(reader.get(), &entry)) != ARCHIVE_EOF; ++count) {
    const char* given = archive_entry_pathname(entry);
    const std::string name = given == nullptr ? "" : given;
    const int64_t size = archive_entry_size(entry);
    refuseIf(count == kMostEntries, "{} has more than {} entries", shown, kMostEntries);
    refuseIf(size < 0 || size > left, "{} would unpack to more than {} MB; unpack it yourself", shown, allowed >> 20U);
    left -= size;
    if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry) != nullptr) {
      continue;
    }
    refuseIf(!files::staysInside(name), "{} holds {}, which leads out of it", shown, pirbridge::quoted(name));
    refuseIf(std::ranges::count(name, '/') > kMostFoldersDeep, "{} nests folders more than {} deep", shown,
             kMostFoldersDeep);
    const std::string path = files::join(folder, name);
    std::error_code ignored;
    std::filesystem::create_directories(files::folderOf(path), ignored);
    const files::Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, S_IRUSR | S_IWUSR));
    if (!file) {
      files::refuseWithErrno("unpack", name);
    }
    check(archive_read_data_into_fd(reader.get(), file.number()));
  }
  // The checksum comes after the padding.
  const void* padding = nullptr;
  while (const int count = check(static_cast<int>(Inflated::next(reader.get(), &inflated, &padding)))) {
    left -= count;
    refuseIf(left < 0, "{} would unpack to more than {} MB; unpack it yourself", shown, allowed >> 20U);
  }
}

}  // namespace pirbridge::cli
