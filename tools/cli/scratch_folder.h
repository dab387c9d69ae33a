#pragma once

#include <string>
#include <string_view>

namespace pirbridge::cli {

/// A temporary folder, removed with all that it holds when it goes out of scope.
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
};

}  // namespace pirbridge::cli
