#pragma once

#include <optional>
#include <string>

#include "translator/platform/handle.h"

namespace pirbridge::platform {

/// The descriptor of this process that a path such as /dev/stdout or /dev/fd/63 stands for.
std::optional<int> descriptorAt(const std::string& path);

/// A pipe, a device, or one of this process's descriptors, even if that is open on a regular file.
bool isSpecial(const std::string& path);

/// For writing. A pipe makes it wait for a reader.
Handle openSpecial(const std::string& path);

}  // namespace pirbridge::platform
