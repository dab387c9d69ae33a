#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>

#include "translator/files/file.h"

namespace pirbridge::trees {

/// Removing a folder after a kill takes a child process, which the library must not start in its host.
enum class AfterKill { Stays, Removed };

/// A temporary folder, removed with all that it holds when it goes out of scope.
class ScratchFolder {
 public:
  explicit ScratchFolder(AfterKill afterKill = AfterKill::Removed);
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  /// Canonical.
  const std::string& path() const { return path_; }
  /// Writes a file, and gives its path.
  std::string put(std::string_view name, std::string_view text) const;

 private:
  std::string path_;
  /// A child process that removes the folder once `lifeline_` is closed.
  pid_t remover_ = -1;
  files::Descriptor lifeline_;
};

void removeTree(const std::string& path);

}  // namespace pirbridge::trees
