#pragma once

#include <string_view>

#include "pirbridge/diagnostic.h"

namespace pirbridge {

/// How the message on a variable that is not as its program declares begins.
inline constexpr std::string_view kDeclaredAs = "declared as ";

/// Whether this is a note on one stale declaration. Another note counts them all, so a reader can do without it.
inline bool isDetail(const Diagnostic& diagnostic) {
  return diagnostic.severity == Diagnostic::Severity::Note && diagnostic.message.starts_with(kDeclaredAs);
}

}  // namespace pirbridge
