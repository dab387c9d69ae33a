#include "translator/platform/names.h"

#include <algorithm>

namespace pirbridge::platform {

std::filesystem::path pathOf(std::string_view text) { return text; }

std::filesystem::path systemPathOf(std::string_view text) { return text; }

std::string textOf(const std::filesystem::path& path) { return path.native(); }

std::string comparable(std::string path) {
#ifdef __APPLE__
  std::ranges::transform(path, path.begin(),
                         [](char letter) { return letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter; });
#endif
  return path;
}

std::string storedName(std::string_view name) { return std::string(name); }

}  // namespace pirbridge::platform
