#pragma once

#include <string>

namespace pirbridge::platform {

/// On Windows they need a privilege that users seldom have.
bool makesSymbolicLinks();

/// Windows' other kind of link to a folder, which std::filesystem takes for the folder.
bool isJunction(const std::string& path);

/// Makes `path` read as the file or folder `target` does: a symbolic link, or else hard links, or else a copy.
void makeAlias(const std::string& target, const std::string& path);

/// A hard link, or a copy on a file system that has none.
void makeTwin(const std::string& file, const std::string& path);

}  // namespace pirbridge::platform
