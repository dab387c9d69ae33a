#include "translator/platform/failure.h"

#include "compat/quoted.h"
#include "compat/refusal.h"

namespace pirbridge::platform {

void refuseTo(std::string_view action, const std::string& path, std::error_code failure) {
  refuse("cannot {} {}: {}", action, pirbridge::quoted(path), wordsFor(failure));
}

}  // namespace pirbridge::platform
