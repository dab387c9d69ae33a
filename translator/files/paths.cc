#include "translator/files/paths.h"

#include <algorithm>
#include <cctype>
#include <filesystem>

#include "compat/attribute.h"
#include "compat/refusal.h"
#include "translator/platform/failure.h"
#include "translator/platform/links.h"
#include "translator/platform/names.h"

namespace pirbridge::files {

namespace fs = std::filesystem;

using platform::pathOf;
using platform::systemPathOf;
using platform::textOf;

bool isFile(const std::string& path) {
  std::error_code ignored;
  return fs::is_regular_file(systemPathOf(path), ignored);
}

bool isFolder(const std::string& path) {
  std::error_code ignored;
  return fs::is_directory(systemPathOf(path), ignored);
}

bool isSameFile(const std::string& first, const std::string& second) {
  const std::optional<FileId> id = idOf(first);
  return id && id == idOf(second);
}

bool isTaken(const std::string& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(systemPathOf(path), ignored));
}

std::optional<FileId> idOf(const std::string& path) {
  const std::optional<platform::FileStatus> status = platform::statusOf(path);
  return status ? std::optional(status->id) : std::nullopt;
}

std::string explainDangling(const std::string& path) {
  std::error_code notALink;
  const std::string target = textOf(fs::read_symlink(systemPathOf(path), notALink));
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

std::string folderOf(const std::string& path) { return textOf(pathOf(path).parent_path()); }

std::string fileNameOf(const std::string& path) { return textOf(pathOf(path).filename()); }

std::string withoutExtension(const std::string& path) { return textOf(pathOf(path).replace_extension()); }

std::string join(const std::string& folder, std::string_view name) { return textOf(pathOf(folder) / pathOf(name)); }

std::string tidied(const std::string& path) { return textOf(pathOf(path).lexically_normal()); }

std::string canonical(const std::string& path) {
  std::error_code failure;
  const fs::path resolved = fs::weakly_canonical(fs::absolute(systemPathOf(path), failure), failure);
  return failure ? path : textOf(resolved);
}

bool namesFolder(const std::string& path) { return !path.empty() && !pathOf(path).has_filename(); }

std::string placeBelow(const std::string& folder, std::string_view name) {
  const bool leadsOut = name.empty() || name.starts_with('/') || name.find('\0') != std::string_view::npos ||
                        fmt::format("/{}/", name).find("/../") != std::string::npos;
  return leadsOut ? "" : join(folder, platform::storedName(name));
}

bool liesIn(const std::string& path, const std::string& folder) {
  const std::string start = platform::comparable(folder);
  return (platform::comparable(path) + '/').starts_with(start.ends_with('/') ? start : start + '/');
}

Listing listingOf(const std::string& folder) {
  std::error_code failure;
  const fs::directory_iterator entries(systemPathOf(folder.empty() ? "." : folder), failure);
  if (failure) {
    platform::refuseTo("list", folder, failure);
  }
  Listing listing;
  for (const fs::directory_entry& entry : entries) {
    std::string name = textOf(entry.path().filename());
    if (entry.is_regular_file(failure)) {
      listing.files.push_back(std::move(name));
    } else if (!entry.is_symlink(failure) && entry.is_directory(failure) && !platform::isJunction(join(folder, name))) {
      listing.folders.push_back(std::move(name));
    } else if (entry.is_symlink(failure) && !entry.exists(failure)) {
      listing.danglingLinks.push_back(std::move(name));
    }
  }
  std::ranges::sort(listing.files);
  std::ranges::sort(listing.folders);
  std::ranges::sort(listing.danglingLinks);
  return listing;
}

std::vector<std::string> filesIn(const std::string& folder) { return listingOf(folder).files; }

}  // namespace pirbridge::files
