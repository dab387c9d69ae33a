#pragma once

// A weights file has no room for a seal, and a checksum would cost more than the copy. So the fraction of a second in
// its time of modification is set to a code of its size. Any later write sets another time.

#include <string>

#include "translator/platform/handle.h"

namespace pirbridge::output {

/// Sets the time of a file that is complete back by less than two seconds. A file system with coarse times loses the
/// code.
void stamp(const platform::Handle& file);

bool isStamped(const std::string& path);

}  // namespace pirbridge::output
