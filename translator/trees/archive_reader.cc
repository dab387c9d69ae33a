#include "translator/trees/archive_reader.h"

#include "compat/quoted.h"
#include "compat/refusal.h"

#ifdef PIRBRIDGE_ARCHIVES

#include <archive.h>
#include <archive_entry.h>
#include <zlib.h>

#include <algorithm>
#include <cerrno>
#include <memory>

#include "translator/files/file.h"
#include "translator/platform/failure.h"
#include "translator/platform/names.h"
#include "translator/platform/utf8_locale.h"

namespace pirbridge::trees {
namespace {

constexpr size_t kBufferSize = size_t{1} << 18U;

using Reader = std::unique_ptr<archive, decltype(&archive_read_free)>;

Reader newReader() { return {archive_read_new(), archive_read_free}; }

std::string textOrNone(const char* text) { return text == nullptr ? "" : text; }

// On Windows, both libraries have another function for a path that is not in the code page.
#ifdef _WIN32

bool openArchive(archive* reader, const std::string& path) {
  return archive_read_open_filename_w(reader, platform::systemPathOf(path).c_str(), kBufferSize) == ARCHIVE_OK;
}

gzFile openGzip(const std::string& path) { return gzopen_w(platform::systemPathOf(path).c_str(), "rb"); }

/// Without this option, libarchive takes a tar archive's names to be in the code page of DOS.
constexpr const char* kTarOptions = "compat-2x";

#else

bool openArchive(archive* reader, const std::string& path) {
  return archive_read_open_filename(reader, path.c_str(), kBufferSize) == ARCHIVE_OK;
}

gzFile openGzip(const std::string& path) { return gzopen(path.c_str(), "rbe"); }

constexpr const char* kTarOptions = "";

#endif

/// The bytes of a tar archive. They are decompressed apart from its reader, which would stop before the checksum, and
/// nothing else would notice damaged weights.
class TarStream {
 public:
  TarStream(const std::string& path, Packing packing) {
    if (packing == Packing::XzOrBzip2) {
      raw_ = newReader();
      archive_read_support_filter_xz(raw_.get());
      archive_read_support_filter_bzip2(raw_.get());
      archive_read_support_format_raw(raw_.get());
      archive_entry* only = nullptr;
      const bool opens = openArchive(raw_.get(), path) && archive_read_next_header(raw_.get(), &only) == ARCHIVE_OK;
      refuseIf(!opens, "cannot unpack {}: it is damaged or cut short", pirbridge::quoted(path));
      return;
    }
    // libarchive's own filter for gzip never checks the checksum.
    gzip_.reset(openGzip(path));
    if (!gzip_) {
      platform::refuseTo("open", path);
    }
    gzbuffer(gzip_.get(), kBufferSize);
  }

  /// An archive_read_callback.
  static la_ssize_t next(archive* reader, void* self, const void** bytes) {
    TarStream& stream = *static_cast<TarStream*>(self);
    *bytes = stream.buffer_.data();
    return stream.gzip_ ? stream.nextOfGzip(reader) : stream.nextOfRaw(reader);
  }

 private:
  la_ssize_t nextOfGzip(archive* reader) {
    const int count = gzread(gzip_.get(), buffer_.data(), buffer_.size());
    int status = Z_OK;
    gzerror(gzip_.get(), &status);
    return status == Z_OK ? count
                          : fail(reader, status == Z_BUF_ERROR ? "cut short" : "damaged", gzoffset(gzip_.get()));
  }

  la_ssize_t nextOfRaw(archive* reader) {
    const la_ssize_t count = archive_read_data(raw_.get(), buffer_.data(), buffer_.size());
    return count >= 0 ? count : fail(reader, "damaged or cut short", archive_filter_bytes(raw_.get(), -1));
  }

  static la_ssize_t fail(archive* reader, const char* how, int64_t place) {
    archive_set_error(reader, EIO, "%s", fmt::format("it is {} at about byte {}", how, place).c_str());
    return ARCHIVE_FATAL;
  }

  std::unique_ptr<gzFile_s, decltype(&gzclose)> gzip_ = {nullptr, gzclose};
  Reader raw_ = {nullptr, archive_read_free};
  std::string buffer_ = std::string(kBufferSize, '\0');
};

class EntryReader {
 public:
  EntryReader(const std::string& archive, UnpackedFiles& unpacked, Allowance& allowance)
      : archive_(archive), unpacked_(unpacked), allowance_(allowance) {}

  void readZip() {
    archive_read_support_format_zip_seekable(reader_.get());
    const bool opens = openArchive(reader_.get(), archive_);
    refuseIf(!opens, "cannot unpack {}: the list of files at its end is missing or damaged; it may be cut short",
             pirbridge::quoted(archive_));
    readEntries();
  }

  void readTar(TarStream& stream) {
    archive_read_support_format_tar(reader_.get());
    archive_read_set_options(reader_.get(), kTarOptions);
    require(archive_read_open(reader_.get(), &stream, nullptr, TarStream::next, nullptr) == ARCHIVE_OK);
    readEntries();
    // The checksum comes after the padding.
    const void* padding = nullptr;
    while (const la_ssize_t count = TarStream::next(reader_.get(), &stream, &padding)) {
      require(count > 0);
      allowance_.takeBytes(count);
    }
  }

 private:
  void require(bool holds) const {
    if (!holds) {
      refuse("cannot unpack {}, {}: {}", pirbridge::quoted(archive_),
             name_.empty() ? "at its start" : "at or after " + pirbridge::quoted(name_),
             pirbridge::quoted(textOrNone(archive_error_string(reader_.get()))));
    }
  }

  void readEntries() {
    // libarchive gives names in the thread's locale, and drops those that the locale cannot spell.
    const platform::Utf8Locale locale;
    archive_entry* entry = nullptr;
    for (int status = 0; (status = archive_read_next_header(reader_.get(), &entry)) != ARCHIVE_EOF;) {
      require((status == ARCHIVE_OK || status == ARCHIVE_WARN) && archive_entry_pathname(entry) != nullptr);
      name_ = archive_entry_pathname(entry);
      if ((archive_format(reader_.get()) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_ZIP) {
        // As Windows packs. libarchive does this only for names that are UTF-8.
        std::ranges::replace(name_, '\\', '/');
      }
      allowance_.takeEntry();
      allowance_.takeBytes(archive_entry_size(entry));
      if (const char* twin = archive_entry_hardlink(entry)) {
        unpacked_.addHardLink(name_, twin);
      } else if (archive_entry_filetype(entry) == AE_IFLNK) {
        unpacked_.addSymbolicLink(name_, textOrNone(archive_entry_symlink(entry)));
      } else if (archive_entry_filetype(entry) == AE_IFREG) {
        readData(entry);
      }
    }
  }

  void readData(archive_entry* entry) {
    refuseIf(archive_entry_is_encrypted(entry) != 0, "{} needs a password; unpack it yourself",
             pirbridge::quoted(archive_));
    const platform::Handle file = unpacked_.addFile(name_);
    const int64_t size = archive_entry_size(entry);
    const void* block = nullptr;
    size_t count = 0;
    la_int64_t offset = 0;
    // A zip's wrong checksum is only a warning to libarchive.
    for (int status = 0; (status = archive_read_data_block(reader_.get(), &block, &count, &offset)) != ARCHIVE_EOF;) {
      require(status == ARCHIVE_OK);
      refuseIf(offset > size - static_cast<int64_t>(count), "cannot unpack {}: {} is longer than its header says",
               pirbridge::quoted(archive_), pirbridge::quoted(name_));
      // A sparse file has holes between its blocks, and after them.
      file.seek(offset);
      files::writeAll(file, {static_cast<const char*>(block), count}, name_);
    }
    if (!file.resize(size)) {
      platform::refuseTo("unpack", name_);
    }
  }

  const std::string& archive_;
  UnpackedFiles& unpacked_;
  Allowance& allowance_;
  Reader reader_ = newReader();
  /// Of the last entry that was read.
  std::string name_;
};

}  // namespace

void readArchive(const std::string& archive, Packing packing, UnpackedFiles& unpacked, Allowance& allowance) {
  if (packing == Packing::Zip) {
    EntryReader(archive, unpacked, allowance).readZip();
    return;
  }
  TarStream stream(archive, packing);
  EntryReader(archive, unpacked, allowance).readTar(stream);
}

}  // namespace pirbridge::trees

#else

void pirbridge::trees::readArchive(const std::string& archive, Packing /*packing*/, UnpackedFiles& /*unpacked*/,
                                   Allowance& /*allowance*/) {
  refuse("{} is an archive, and this pirbridge was built without PIRBRIDGE_ARCHIVES; unpack it first",
         pirbridge::quoted(archive));
}

#endif
