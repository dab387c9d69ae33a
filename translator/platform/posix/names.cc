#include "translator/platform/names.h"

#include <algorithm>
#include <cwchar>

#include "translator/platform/utf8_locale.h"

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

#if defined(__APPLE__) || defined(__EMSCRIPTEN__)

std::string storedName(std::string_view name) {
  const Utf8Locale locale;
  std::string stored;
  while (!name.empty()) {
    std::mbstate_t state = {};
    const size_t size = std::mbrlen(name.data(), name.size(), &state);
    const bool isCharacter = size > 0 && size <= name.size();
    const auto byte = static_cast<unsigned char>(name.front());
    const std::string movedUp = {'\xEF', static_cast<char>(0x80U | byte >> 6U),
                                 static_cast<char>(0x80U | (byte & 0x3FU))};
    stored += isCharacter ? name.substr(0, size) : movedUp;
    name.remove_prefix(isCharacter ? size : 1);
  }
  return stored;
}

#else

std::string storedName(std::string_view name) { return std::string(name); }

#endif

}  // namespace pirbridge::platform
