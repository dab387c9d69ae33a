#pragma once

#include <optional>
#include <string>

#include "translator/platform/scratch.h"

namespace pirbridge::trees {

/// Removing a folder after a kill takes a child process, which the library must not start in its host.
enum class AfterKill { Stays, Removed };

/// A temporary folder, removed with all that it holds when it goes out of scope.
class ScratchFolder {
 public:
  explicit ScratchFolder(AfterKill afterKill = AfterKill::Removed) {
    if (afterKill == AfterKill::Removed) {
      removal_.emplace(path_);
    }
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() { platform::removeTree(path_); }

  /// Absolute.
  const std::string& path() const { return path_; }

 private:
  std::string path_ = platform::makeTemporaryFolder();
  std::optional<platform::RemovalOnKill> removal_;
};

}  // namespace pirbridge::trees
