#include "translator/platform/windows/system.h"

#include <memory>

#include "translator/platform/names.h"

namespace pirbridge::platform {

std::wstring widened(std::string_view text) {
  const auto size = static_cast<int>(text.size());
  std::wstring wide(text.size(), L'\0');
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, std::to_address(text.begin()), size, wide.data(), size));
  return wide;
}

std::string narrowed(std::wstring_view text) {
  const auto size = static_cast<int>(text.size());
  std::string narrow(text.size() * 3, '\0');
  narrow.resize(
      WideCharToMultiByte(CP_UTF8, 0, std::to_address(text.begin()), size, narrow.data(), size * 3, nullptr, nullptr));
  return narrow;
}

Handle openFile(const std::string& path, DWORD access, DWORD sharing, DWORD disposition, DWORD flags) {
  return owning(CreateFileW(systemPathOf(path).c_str(), access, sharing, nullptr, disposition, flags, nullptr));
}

}  // namespace pirbridge::platform
