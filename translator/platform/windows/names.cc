#include "translator/platform/names.h"

#include <algorithm>
#include <array>

#include "translator/platform/windows/system.h"

namespace pirbridge::platform {
namespace {

constexpr std::wstring_view kLongForm = LR"(\\?\)";
constexpr std::wstring_view kLongShare = LR"(\\?\UNC\)";
constexpr std::wstring_view kDevice = LR"(\\.\)";
constexpr std::wstring_view kShare = LR"(\\)";

/// With any extension, these name a device in every folder.
bool namesDevice(std::string_view part) {
  constexpr std::array<std::string_view, 6> kDevices = {"CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"};
  std::string stem = comparable(std::string(part.substr(0, part.find('.'))));
  stem.erase(stem.find_last_not_of(' ') + 1);
  const bool isPort =
      stem.size() == 4 && (stem.starts_with("COM") || stem.starts_with("LPT")) && stem[3] >= '0' && stem[3] <= '9';
  return isPort || std::ranges::count(kDevices, stem) > 0;
}

std::string storedPart(std::string_view part) {
  if (part == "." || part == "..") {
    return std::string(part);
  }
  const bool isUtf8 = narrowed(widened(part)) == part;
  std::string stored;
  for (size_t at = 0; at < part.size(); ++at) {
    const auto byte = static_cast<unsigned char>(part[at]);
    const bool isForbidden = byte < ' ' || std::string_view(R"("*:<>?\|)").find(part[at]) != std::string_view::npos;
    const bool isDropped = at + 1 == part.size() && (byte == '.' || byte == ' ');
    if (isForbidden || isDropped || (byte >= 0x80 && !isUtf8) || (at == 0 && namesDevice(part))) {
      stored += narrowed(std::wstring(1, static_cast<wchar_t>(0xF000 + byte)));
    } else {
      stored += part[at];
    }
  }
  return stored;
}

}  // namespace

std::filesystem::path pathOf(std::string_view text) { return widened(text); }

std::filesystem::path systemPathOf(std::string_view text) {
  const std::wstring given = widened(text);
  const std::wstring full =
      filledBy([&](wchar_t* into, DWORD size) { return GetFullPathNameW(given.c_str(), size, into, nullptr); });
  if (full.empty() || full.starts_with(kLongForm) || full.starts_with(kDevice)) {
    return full;
  }
  return full.starts_with(kShare) ? std::wstring(kLongShare) + full.substr(kShare.size())
                                  : std::wstring(kLongForm) + full;
}

std::string textOf(const std::filesystem::path& path) {
  std::wstring text = path.native();
  std::ranges::replace(text, L'/', L'\\');
  if (text.starts_with(kLongShare)) {
    text.replace(0, kLongShare.size(), kShare);
  } else if (text.starts_with(kLongForm) && text.find(L':') == kLongForm.size() + 1) {
    text.erase(0, kLongForm.size());
  }
  std::ranges::replace(text, L'\\', L'/');
  return narrowed(text);
}

std::string comparable(std::string path) {
  std::ranges::replace(path, '\\', '/');
  std::wstring text = widened(path);
  const auto size = static_cast<int>(text.size());
  LCMapStringEx(LOCALE_NAME_INVARIANT, LCMAP_UPPERCASE, text.data(), size, text.data(), size, nullptr, nullptr, 0);
  return narrowed(text);
}

std::string storedName(std::string_view name) {
  const size_t slash = name.find('/');
  std::string stored = storedPart(name.substr(0, slash));
  for (size_t start = slash; start != std::string_view::npos;) {
    const size_t end = name.find('/', start + 1);
    stored += '/' + storedPart(name.substr(start + 1, end - start - 1));
    start = end;
  }
  return stored;
}

}  // namespace pirbridge::platform
