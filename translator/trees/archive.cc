#include "translator/trees/archive.h"

#include <algorithm>
#include <optional>

#include "compat/quoted.h"
#include "compat/refusal.h"
#include "translator/files/content.h"
#include "translator/files/discovery.h"
#include "translator/files/file.h"
#include "translator/files/foreign.h"
#include "translator/files/paths.h"
#include "translator/trees/archive_reader.h"

namespace pirbridge::trees {
namespace {

// docs/limits.md states these.
constexpr int64_t kMostEntries = 200'000;
constexpr int64_t kMostBytes = int64_t{256} << 30U;
/// Weights hardly compress, unless most are zeros.
constexpr int64_t kMostExpansion = 200;
constexpr int64_t kAlwaysAllowed = int64_t{256} << 20U;

std::optional<Packing> packingOf(const std::string& path) {
  constexpr size_t kTarMagicAt = 257;
  const std::string head = files::Source::open(path).head(kTarMagicAt + 5);
  // A tar file opens with a name; a program's first byte is a line feed.
  if (head.starts_with("\x1f\x8b") ||
      (head.size() > kTarMagicAt && head[0] != '\n' && head.substr(kTarMagicAt) == "ustar")) {
    return Packing::PlainOrGzip;
  }
  if (head.starts_with("\3757zXZ") || head.starts_with("BZh")) {
    return Packing::XzOrBzip2;
  }
  return head.starts_with("PK\3\4") || head.starts_with("PK\5\6") ? std::optional(Packing::Zip) : std::nullopt;
}

}  // namespace

bool isArchive(const std::string& path) {
  // The oldest kind of tar archive has no mark.
  return files::isFile(path) && (packingOf(path) || (files::isNamedAsArchive(files::fileNameOf(path)) &&
                                                     files::contentOfFile(path) == files::Content::Unknown));
}

Allowance::Allowance(const std::string& archive)
    : archive_(archive),
      allowedBytes_(std::min(
          kMostBytes, kAlwaysAllowed + (static_cast<int64_t>(files::Source::open(archive).size()) * kMostExpansion))) {}

void Allowance::takeEntry() {
  refuseIf(++entries_ > kMostEntries, "{} has more than {} entries", pirbridge::quoted(archive_), kMostEntries);
}

void Allowance::takeBytes(int64_t count) {
  refuseIf(count < 0 || count > allowedBytes_ - bytes_, "{} would unpack to more than {} MB; unpack it yourself",
           pirbridge::quoted(archive_), allowedBytes_ >> 20U);
  bytes_ += count;
}

void unpack(const std::string& archive, const std::string& folder, Allowance& allowance) {
  const std::optional<Packing> packing = packingOf(archive);
  if (!packing) {
    const std::string head = files::Source::open(archive).head(files::kTellingBytes);
    const std::string what = head.empty() ? "empty" : files::explainMisnamed(head);
    refuseIf(!what.empty(), "{} is no archive: it is {}", pirbridge::quoted(archive), what);
  }
  UnpackedFiles unpacked(archive, folder);
  readArchive(archive, packing.value_or(Packing::PlainOrGzip), unpacked, allowance);
  unpacked.finish();
}

}  // namespace pirbridge::trees
