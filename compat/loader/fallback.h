#pragma once

#include "compat/loader/draft.h"
#include "compat/loader/words.h"

namespace pirbridge::compat {

/// Reads one pair of the word `fallback`, in an entry that leads to `target`.
Fallback readFallback(Draft& draft, const Pair& pair, const PirOp& target);

}  // namespace pirbridge::compat
