#pragma once

#include "compat/loader/draft.h"
#include "compat/loader/words.h"

namespace pirbridge::compat {

/// If the entry names a former rewrite that words have replaced, puts those words in its place.
void replaceFormerRewrite(const Draft& draft, Words& words);

}  // namespace pirbridge::compat
