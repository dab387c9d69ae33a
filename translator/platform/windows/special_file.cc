#include "translator/platform/special_file.h"

#include "translator/platform/names.h"

namespace pirbridge::platform {

/// Windows has no name for a redirected stream, so the names of other systems serve.
std::optional<int> descriptorAt(const std::string& path) {
  if (path == "/dev/stdout") {
    return 1;
  }
  return path == "/dev/stderr" ? std::optional(2) : std::nullopt;
}

bool isSpecial(const std::string& path) {
  // NUL, CON and named pipes come to lie there. So does a file whose drive is spelled \\.\C:.
  const std::string full = textOf(systemPathOf(path));
  return (full.starts_with("//./") && full.find(':') == std::string::npos) || path == "/dev/null" || descriptorAt(path);
}

}  // namespace pirbridge::platform
