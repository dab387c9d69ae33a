#include "translator/platform/special_file.h"

#include <charconv>
#include <filesystem>

namespace pirbridge::platform {

namespace fs = std::filesystem;

std::optional<int> descriptorAt(const std::string& path) {
  constexpr int kMostLinks = 8;
  std::error_code failure;
  fs::path link = path;
  for (int hop = 0; hop < kMostLinks && fs::exists(fs::symlink_status(link, failure)); ++hop) {
    const std::string name = link.filename();
    int number = -1;
    const bool isNumber = std::from_chars(name.data(), name.data() + name.size(), number).ec == std::errc();
    if (isNumber && fs::equivalent(link.parent_path(), "/dev/fd", failure)) {
      return number;
    }
    link = link.parent_path() / fs::read_symlink(link, failure);
    if (failure) {
      break;
    }
  }
  return {};
}

bool isSpecial(const std::string& path) {
  std::error_code ignored;
  const fs::file_status status = fs::status(path, ignored);
  return !fs::is_directory(status) && (fs::is_other(status) || descriptorAt(path));
}

}  // namespace pirbridge::platform
