#pragma once

// Windows' own header, and what every call of it needs.

#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <string>
#include <string_view>

#include "translator/platform/handle.h"

namespace pirbridge::platform {

/// As on other systems, a file that we have open may be read, written, renamed and removed by others.
constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

std::wstring widened(std::string_view text);
std::string narrowed(std::wstring_view text);

inline HANDLE nativeOf(const Handle& handle) {
  return reinterpret_cast<HANDLE>(handle.native());  // NOLINT(performance-no-int-to-ptr)
}

inline Handle owning(HANDLE native) {
  return native == nullptr ? Handle() : Handle(reinterpret_cast<Handle::Native>(native));
}

Handle openFile(const std::string& path, DWORD access, DWORD sharing, DWORD disposition, DWORD flags = 0);

/// Calls one of the functions that fill a buffer with a path, and that give the size they need if it is too small.
template <typename Fill>
std::wstring filledBy(const Fill& fill) {
  std::wstring text(MAX_PATH, L'\0');
  DWORD size = 0;
  while ((size = fill(text.data(), static_cast<DWORD>(text.size()))) >= text.size()) {
    text.resize(size_t{size} * 2);
  }
  text.resize(size);
  return text;
}

}  // namespace pirbridge::platform
