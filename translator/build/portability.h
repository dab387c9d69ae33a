#pragma once

#include <fmt/core.h>

#include "pirbridge/diagnostic.h"
#include "translator/build/builder.h"

namespace pirbridge {

/// What a translation says when it had to start again for the newest release.
inline Diagnostic noteOnNewestOnly(const NotPortable& why, Release newest) {
  return {Diagnostic::Severity::Note,
          fmt::format("this is for Paddle {} only, because {}; --target chooses another release", nameOf(newest),
                      why.what())};
}

}  // namespace pirbridge
