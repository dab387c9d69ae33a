#include "translator/platform/console.h"

#include <unistd.h>

#include "translator/platform/handle.h"

namespace pirbridge::platform {

bool print(Stream stream, std::string_view text) { return Handle::borrow(static_cast<int>(stream)).writeAll(text); }

bool isTerminal(Stream stream) { return ::isatty(static_cast<int>(stream)) != 0; }

}  // namespace pirbridge::platform
