#pragma once

// std::filesystem on plain strings, so that one file pays for its header.

#include <string>
#include <string_view>
#include <vector>

namespace pirbridge::files {

// Each follows symbolic links, and is false for what cannot be examined.
bool isFile(const std::string& path);
bool isFolder(const std::string& path);
bool isSameFile(const std::string& first, const std::string& second);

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
/// Whether `name`, joined to a folder, stays inside it.
bool staysInside(std::string_view name);

/// The sorted names of a folder's regular files.
std::vector<std::string> filesIn(const std::string& folder);

}  // namespace pirbridge::files
