#include "translator/platform/scratch.h"

#include <fmt/core.h>

#include <algorithm>
#include <mutex>
#include <random>
#include <set>

#include "translator/platform/failure.h"
#include "translator/platform/names.h"
#include "translator/platform/windows/system.h"

namespace pirbridge::platform {
namespace {

struct WatchedFolders {
  std::mutex mutex;
  std::set<std::string> paths;
};

WatchedFolders& watchedFolders() {
  static WatchedFolders folders;
  return folders;
}

BOOL WINAPI removeWatchedFolders(DWORD /*event*/) {
  const std::scoped_lock lock(watchedFolders().mutex);
  std::ranges::for_each(watchedFolders().paths, removeTree);
  // The process then ends as usual.
  return FALSE;
}

}  // namespace

std::string makeTemporaryFolder() {
  const std::wstring usual = filledBy([](wchar_t* text, DWORD size) { return GetTempPathW(size, text); });
  // It holds the user's name, and Paddle opens only paths in ASCII. A short name is that, if the drive keeps them.
  const std::wstring brief =
      filledBy([&](wchar_t* text, DWORD size) { return GetShortPathNameW(usual.c_str(), text, size); });
  std::random_device random;
  const uint64_t number = std::uniform_int_distribution<uint64_t>()(random);
  std::string path = fmt::format("{}pirbridge-{:x}", textOf(brief.empty() ? usual : brief), number);
  if (CreateDirectoryW(systemPathOf(path).c_str(), nullptr) == 0) {
    refuseTo("make", path);
  }
  return path;
}

RemovalOnKill::RemovalOnKill(std::string folder) : folder_(std::move(folder)) {
  SetConsoleCtrlHandler(removeWatchedFolders, TRUE);
  const std::scoped_lock lock(watchedFolders().mutex);
  watchedFolders().paths.insert(folder_);
}

RemovalOnKill::~RemovalOnKill() {
  SetConsoleCtrlHandler(removeWatchedFolders, FALSE);
  const std::scoped_lock lock(watchedFolders().mutex);
  watchedFolders().paths.erase(folder_);
}

}  // namespace pirbridge::platform
