#include "translator/files/paths.h"

#include <algorithm>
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

std::vector<std::string> filesIn(const std::string& folder) {
  std::error_code failure;
  const fs::directory_iterator entries(folder.empty() ? "." : folder, failure);
  if (failure) {
    refuse("cannot list {}: {}", pirbridge::quoted(folder), failure.message());
  }
  std::vector<std::string> names;
  for (const fs::directory_entry& entry : entries) {
    if (entry.is_regular_file(failure)) {
      names.push_back(entry.path().filename());
    }
  }
  std::sort(names.begin(), names.end());
  return names;
}

}  // namespace pirbridge::files
