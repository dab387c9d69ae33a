#include <fmt/core.h>

#include "pirbridge/pirbridge.h"
#include "tools/cli/command.h"

namespace pirbridge::cli {

int report(std::span<const Diagnostic> diagnostics) {
  // Errors come first: warnings often follow from them, and scripts read the first line.
  int code = kDone;
  for (const bool errors : {true, false}) {
    for (const Diagnostic& diagnostic : diagnostics) {
      if ((diagnostic.severity == Diagnostic::Severity::Error) == errors) {
        fmt::print(stderr, "pirbridge: {}\n", describe(diagnostic));
        code = errors ? kRefused : code;
      }
    }
  }
  return code;
}

}  // namespace pirbridge::cli
