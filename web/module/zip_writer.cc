#include "web/module/zip_writer.h"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <ctime>
#include <memory>

#include "compat/quoted.h"
#include "compat/refusal.h"
#include "translator/files/file.h"
#include "translator/files/paths.h"
#include "translator/platform/failure.h"
#include "translator/platform/utf8_locale.h"

namespace pirbridge::web {
namespace {

class ZipWriter {
 public:
  explicit ZipWriter(const std::string& path) : path_(path), file_(platform::Handle::toNewFile(path)) {
    if (!file_) {
      platform::refuseTo("write", path);
    }
    archive_write_set_format_zip(writer_.get());
    archive_write_zip_set_compression_store(writer_.get());
    // Without blocks, libarchive hands on the very bytes that it was given.
    archive_write_set_bytes_per_block(writer_.get(), 0);
    require(archive_write_open(writer_.get(), this, nullptr, append, nullptr) == ARCHIVE_OK);
  }

  void add(const std::string& path) {
    constexpr uint64_t kPartSize = uint64_t{4} << 20U;
    source_ = files::Source::open(path);
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(), archive_entry_free);
    archive_entry_set_pathname(entry.get(), path.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
    archive_entry_set_size(entry.get(), static_cast<la_int64_t>(source_.size()));
    archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
    require(archive_write_header(writer_.get(), entry.get()) == ARCHIVE_OK);
    for (offset_ = 0; offset_ < source_.size(); offset_ += part_.size()) {
      part_ = source_.read(offset_, std::min(kPartSize, source_.size() - offset_));
      require(archive_write_data(writer_.get(), part_.data(), part_.size()) == std::ssize(part_));
    }
  }

  void finish() { require(archive_write_close(writer_.get()) == ARCHIVE_OK); }

 private:
  /// An archive_write_callback.
  static la_ssize_t append(archive* /*writer*/, void* self, const void* bytes, size_t size) {
    const ZipWriter& zip = *static_cast<ZipWriter*>(self);
    const uint64_t shared = bytes == zip.part_.data() ? zip.file_.copyFrom(zip.source_.handle(), zip.offset_, size) : 0;
    const std::string_view rest = std::string_view(static_cast<const char*>(bytes), size).substr(shared);
    return zip.file_.writeAll(rest) ? static_cast<la_ssize_t>(size) : -1;
  }

  void require(bool holds) const { refuseIf(!holds, "cannot write {}", pirbridge::quoted(path_)); }

  std::string path_;
  platform::Handle file_;
  files::Source source_;
  /// Where `part_` begins in `source_`.
  uint64_t offset_ = 0;
  std::string part_;
  /// Last, since it may still write when it is freed.
  std::unique_ptr<archive, decltype(&archive_write_free)> writer_ = {archive_write_new(), archive_write_free};
};

}  // namespace

void writeZip(const std::string& folder, const std::string& path) {
  // libarchive marks the names as UTF-8 only in such a locale.
  const platform::Utf8Locale locale;
  ZipWriter zip(path);
  for (const std::string& name : files::filesIn(folder)) {
    zip.add(files::join(folder, name));
  }
  zip.finish();
}

}  // namespace pirbridge::web
