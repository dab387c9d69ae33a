#include "translator/platform/console.h"

#include "translator/platform/windows/system.h"

namespace pirbridge::platform {

bool print(Stream stream, std::string_view text) {
  const Handle handle = Handle::borrow(static_cast<int>(stream));
  if (DWORD mode = 0; GetConsoleMode(nativeOf(handle), &mode) == 0) {
    return handle.writeAll(text);
  }
  // The console's code page is the shell's too, so it stays as it is.
  const std::wstring wide = widened(text);
  DWORD count = 0;
  return WriteConsoleW(nativeOf(handle), wide.data(), static_cast<DWORD>(wide.size()), &count, nullptr) != 0;
}

bool isTerminal(Stream stream) {
  const Handle handle = Handle::borrow(static_cast<int>(stream));
  DWORD mode = 0;
  return GetConsoleMode(nativeOf(handle), &mode) != 0 &&
         SetConsoleMode(nativeOf(handle), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

}  // namespace pirbridge::platform
