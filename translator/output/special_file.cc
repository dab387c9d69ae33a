#include "translator/output/special_file.h"

#include <fcntl.h>

#include <charconv>
#include <filesystem>

#include "translator/files/paths.h"

namespace pirbridge::output {

std::optional<int> descriptorAt(const std::string& path) {
  constexpr int kMostLinks = 8;
  std::string link = path;
  for (int hop = 0; hop < kMostLinks; ++hop) {
    std::error_code notALink;
    const std::string target = std::filesystem::read_symlink(link, notALink);
    if (notALink) {
      break;
    }
    if (files::isSameFile(files::folderOf(link), "/dev/fd")) {
      const std::string name = files::fileNameOf(link);
      int number = -1;
      std::from_chars(name.data(), name.data() + name.size(), number);
      return number;
    }
    link = files::join(files::folderOf(link), target);
  }
  return {};
}

bool isSpecial(const std::string& path) {
  std::error_code ignored;
  return !files::isFolder(path) && (std::filesystem::is_other(path, ignored) || descriptorAt(path));
}

files::Descriptor openSpecial(const std::string& path) {
  // Opening it anew would write at another offset than the process's own output.
  const std::optional<int> own = descriptorAt(path);
  files::Descriptor file(own ? ::fcntl(*own, F_DUPFD_CLOEXEC, 0) : ::open(path.c_str(), O_WRONLY | O_CLOEXEC));
  if (!file) {
    files::refuseWithErrno("write", path);
  }
  return file;
}

}  // namespace pirbridge::output
