#pragma once

#include <cstdint>
#include <string>

#include "translator/platform/handle.h"

namespace pirbridge::platform {

/// Makes a new folder among the user's temporary files, and gives its absolute path.
std::string makeTemporaryFolder();

/// A failure is ignored.
void removeTree(const std::string& path);

/// Removes a folder if the process is killed while this lives. That takes a child process, so a library must not use it
/// in its host. On Windows it acts on Ctrl-C and on a closed console only.
class RemovalOnKill {
 public:
  explicit RemovalOnKill(std::string folder);
  RemovalOnKill(const RemovalOnKill&) = delete;
  RemovalOnKill& operator=(const RemovalOnKill&) = delete;
  ~RemovalOnKill();

 private:
  std::string folder_;
  /// The child, which removes the folder once `lifeline_` is closed.
  [[maybe_unused]] int remover_ = -1;
  Handle lifeline_;
};

}  // namespace pirbridge::platform
