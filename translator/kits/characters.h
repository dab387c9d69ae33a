#pragma once

#include <string_view>

namespace pirbridge::kits {

/// Whether UTF-8 text is more than one character as a reader sees it: a letter with its marks, or a conjunct, is one.
bool isSeveralCharacters(std::string_view text);

}  // namespace pirbridge::kits
