#pragma once

#include <string>

#include "translator/trees/archive.h"
#include "translator/trees/unpacked_files.h"

namespace pirbridge::trees {

/// All but a zip file hold a tar archive.
enum class Packing { PlainOrGzip, XzOrBzip2, Zip };

/// Gives each file and link of the archive to `unpacked`. Refuses all in a build without PIRBRIDGE_ARCHIVES.
void readArchive(const std::string& archive, Packing packing, UnpackedFiles& unpacked, Allowance& allowance);

}  // namespace pirbridge::trees
