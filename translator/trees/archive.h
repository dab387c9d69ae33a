#pragma once

#include <cstdint>
#include <string>

namespace pirbridge::trees {

/// Whether the file's first bytes are those of a zip or tar archive, or of gzip, xz or bzip2; or it is named as
/// one, and is nothing of Paddle's.
bool isArchive(const std::string& path);

/// How much an archive may unpack to, together with the archives inside it.
class Allowance {
 public:
  explicit Allowance(const std::string& archive);

  // Each refuses what is past the limit.
  void takeEntry();
  void takeBytes(int64_t count);

 private:
  std::string archive_;
  int64_t allowedBytes_;
  int64_t bytes_ = 0;
  int64_t entries_ = 0;
};

/// Unpacks into a new folder, as UnpackedFiles lays it out. Every checksum that the archive has is checked.
void unpack(const std::string& archive, const std::string& folder, Allowance& allowance);

}  // namespace pirbridge::trees
