#include "translator/files/paths.h"

#include <sys/stat.h>

#include <algorithm>
#include <cctype>
#include <filesystem>

#include "compat/attribute.h"
#include "compat/refusal.h"

namespace pirbridge::files {

namespace fs = std::filesystem;

bool isFile(const std::string& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

bool isFolder(const std::string& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

bool isSameFile(const std::string& first, const std::string& second) {
  std::error_code ignored;
  return fs::equivalent(first, second, ignored);
}

bool isTaken(const std::string& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(path, ignored));
}

std::optional<FileId> idOf(const std::string& path) {
  struct stat status = {};
  return ::stat(path.c_str(), &status) == 0 ? std::optional(FileId{status.st_dev, status.st_ino}) : std::nullopt;
}

std::string explainDangling(const std::string& path) {
  std::error_code notALink;
  const std::string target = fs::read_symlink(path, notALink);
  if (notALink || idOf(path)) {
    return {};
  }
  return fmt::format("{} is a dangling link: {} is not there", pirbridge::quoted(path), pirbridge::quoted(target));
}

void refuseIfDangling(const std::string& path) {
  const std::string dangling = explainDangling(path);
  refuseIf(!dangling.empty(), "{}", dangling);
}

bool hasExtension(std::string_view path, std::string_view extension) {
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  return path.size() >= extension.size() &&
         std::ranges::equal(path.substr(path.size() - extension.size()), extension, {}, lower);
}

std::string withExtension(const std::string& prefix, std::string_view extension) {
  std::string usual = prefix + std::string(extension);
  std::string capitals = prefix;
  for (const unsigned char letter : extension) {
    capitals += static_cast<char>(std::toupper(letter));
  }
  return !isTaken(usual) && isTaken(capitals) ? capitals : usual;
}

std::string folderOf(const std::string& path) { return fs::path(path).parent_path(); }

std::string fileNameOf(const std::string& path) { return fs::path(path).filename(); }

std::string withoutExtension(const std::string& path) { return fs::path(path).replace_extension(); }

std::string join(const std::string& folder, std::string_view name) { return fs::path(folder) / name; }

std::string tidied(const std::string& path) { return std::filesystem::path(path).lexically_normal(); }

std::string canonical(const std::string& path) {
  std::error_code failure;
  const fs::path resolved = fs::weakly_canonical(fs::absolute(path, failure), failure);
  return failure ? path : resolved.string();
}

bool staysInside(std::string_view name) {
  const fs::path path(name);
  return !name.empty() && name.find('\0') == std::string_view::npos && path.is_relative() &&
         std::find(path.begin(), path.end(), "..") == path.end();
}

bool liesIn(std::string_view path, std::string_view folder) {
  folder.remove_suffix(folder.ends_with('/') ? 1 : 0);
  return path.starts_with(folder) && (path.size() == folder.size() || path[folder.size()] == '/');
}

Listing listingOf(const std::string& folder) {
  std::error_code failure;
  const fs::directory_iterator entries(folder.empty() ? "." : folder, failure);
  if (failure) {
    refuse("cannot list {}: {}", pirbridge::quoted(folder), failure.message());
  }
  Listing listing;
  for (const fs::directory_entry& entry : entries) {
    if (entry.is_regular_file(failure)) {
      listing.files.push_back(entry.path().filename());
    } else if (!entry.is_symlink(failure) && entry.is_directory(failure)) {
      listing.folders.push_back(entry.path().filename());
    } else if (entry.is_symlink(failure) && !entry.exists(failure)) {
      listing.danglingLinks.push_back(entry.path().filename());
    }
  }
  std::ranges::sort(listing.files);
  std::ranges::sort(listing.folders);
  std::ranges::sort(listing.danglingLinks);
  return listing;
}

std::vector<std::string> filesIn(const std::string& folder) { return listingOf(folder).files; }

}  // namespace pirbridge::files
