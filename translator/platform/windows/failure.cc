#include "translator/platform/failure.h"

#include <array>

#include "translator/platform/windows/system.h"

namespace pirbridge::platform {

std::error_code lastFailure() { return {static_cast<int>(GetLastError()), std::system_category()}; }

std::string wordsFor(std::error_code failure) {
  if (failure.category() != std::system_category()) {
    return failure.message();
  }
  // message() would give the user's language in the old code page.
  std::array<wchar_t, 512> text = {};
  const DWORD flags = FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK;
  const DWORD size = FormatMessageW(flags, nullptr, failure.value(), 0, text.data(), DWORD{text.size()}, nullptr);
  std::string words = narrowed({text.data(), size});
  words.erase(words.find_last_not_of(". \r\n") + 1);
  return words.empty() ? "error " + std::to_string(failure.value()) : words;
}

}  // namespace pirbridge::platform
