#pragma once

// std::filesystem on plain strings, so that one file pays for its header.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "translator/platform/handle.h"

namespace pirbridge::files {

// Each follows symbolic links, and is false for what cannot be examined.
bool isFile(const std::string& path);
bool isFolder(const std::string& path);
bool isSameFile(const std::string& first, const std::string& second);

/// Whether anything has that name, even a link that leads nowhere.
bool isTaken(const std::string& path);

using platform::FileId;
/// None if there is no file.
std::optional<FileId> idOf(const std::string& path);

/// Says where a link leads that has no file at its end. Empty for anything else.
std::string explainDangling(const std::string& path);
void refuseIfDangling(const std::string& path);

/// `extension` is in lower case. Names that passed through some file systems and archives have it in capitals.
bool hasExtension(std::string_view path, std::string_view extension);
/// The path with the extension in capitals if only that is taken, else in lower case.
std::string withExtension(const std::string& prefix, std::string_view extension);

/// Empty for a bare name.
std::string folderOf(const std::string& path);
std::string fileNameOf(const std::string& path);
/// The path without its last extension.
std::string withoutExtension(const std::string& path);
/// An empty folder is the current one.
std::string join(const std::string& folder, std::string_view name);
/// Without doubled slashes and `.`.
std::string tidied(const std::string& path);
/// The one spelling that all paths to a place share, whether or not a file is there yet.
std::string canonical(const std::string& path);
/// Whether it ends in a separator.
bool namesFolder(const std::string& path);
/// Where a folder keeps what a model or an archive calls `name`. Empty if the name leads out of it.
std::string placeBelow(const std::string& folder, std::string_view name);
/// Whether a path is a folder or lies below it. Both are canonical, or spelled alike.
bool liesIn(const std::string& path, const std::string& folder);

/// The sorted names of what a folder holds. A link to a file is a file, and a link to a folder is left out.
struct Listing {
  std::vector<std::string> files;
  std::vector<std::string> folders;
  std::vector<std::string> danglingLinks;
};
Listing listingOf(const std::string& folder);
std::vector<std::string> filesIn(const std::string& folder);

}  // namespace pirbridge::files
