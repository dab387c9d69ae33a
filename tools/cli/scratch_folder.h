#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>

#include "translator/files/file.h"

namespace pirbridge::cli {

/// A temporary folder, removed with all that it holds when it goes out of scope, or soon after the process is killed.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const std::string& path() const { return path_; }
  /// Writes a file, and gives its path.
  std::string put(std::string_view name, std::string_view text) const;

 private:
  std::string path_;
  /// A child process that removes the folder once `lifeline_` is closed.
  pid_t remover_ = -1;
  files::Descriptor lifeline_;
};

}  // namespace pirbridge::cli
