#pragma once

// Everywhere else a path is a string: the system's own bytes, or UTF-8 on Windows.

#include <filesystem>
#include <string>
#include <string_view>

namespace pirbridge::platform {

/// For taking a path apart and putting it together.
std::filesystem::path pathOf(std::string_view text);
/// For giving a path to the system. On Windows it has the absolute form that may be of any length.
std::filesystem::path systemPathOf(std::string_view text);
/// The reverse of both. It has forward slashes, which every system takes and no message has to escape.
std::string textOf(const std::filesystem::path& path);

/// Equal for spellings that the system's usual file system takes for one name. On Windows and macOS that ignores case.
std::string comparable(std::string path);

/// Where a relative name from a model or an archive is kept; only `/` parts its folders. On Windows, what no file's
/// name may have there is moved up by U+F000, as WSL and Cygwin store it. So it never names a drive, a stream or a
/// device. On macOS and in a browser, only the bytes that are not UTF-8 are moved.
std::string storedName(std::string_view name);

}  // namespace pirbridge::platform
