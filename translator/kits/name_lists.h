#pragma once

// The text files that name a model's classes, one a line.

#include <cstdint>

#include "translator/kits/subject.h"

namespace pirbridge::kits {

/// The characters of --dictionary, for a CTC output of that many classes.
Strings readDictionary(const Subject& subject, int64_t classes);

/// The HTML tags of --dictionary, for a table's output of that many classes.
Strings readTableTags(const Subject& subject, int64_t classes, bool mergesCells);

/// The names of --labels, or else `own`, which came from `ownSource`. `classes` may be unknown.
Strings labelsFor(const Subject& subject, int64_t classes, Strings own = {}, const std::string& ownSource = {});

}  // namespace pirbridge::kits
