#pragma once

#include <string>

namespace pirbridge::web {

/// Packs a folder's files, under the folder's name, into a new file. They are stored, since weights hardly compress and
/// the archive can then share their bytes. Each file is read once in small parts, for its checksum.
void writeZip(const std::string& folder, const std::string& path);

}  // namespace pirbridge::web
