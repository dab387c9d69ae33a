#pragma once

#include <string>

namespace pirbridge::cli {

/// Whether the file is a tar archive, or is compressed with gzip.
bool isArchive(const std::string& path);

/// Unpacks its regular files. Links and devices are left out, and a name that leads out of the folder is refused.
void unpack(const std::string& archive, const std::string& folder);

}  // namespace pirbridge::cli
