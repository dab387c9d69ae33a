#pragma once

#include <string>

#include "translator/platform/handle.h"

namespace pirbridge::platform {

/// A file that takes the place of `path` whole, or leaves no trace. Each call refuses if it fails.
class PendingFile {
 public:
  /// With `vanishesOnKill` it is gone even if the process is killed, where the file system allows that. It then stays
  /// open until prepare().
  PendingFile(std::string path, bool vanishesOnKill);
  PendingFile(const PendingFile&) = delete;
  PendingFile& operator=(const PendingFile&) = delete;
  ~PendingFile();

  const Handle& handle() const { return handle_; }
  void finishWriting();
  /// Does all that is likely to fail, so that a set of files can be published together.
  void prepare();
  void publish();

 private:
  // Each system has these four.
  /// Leaves `handle_` empty if the file system cannot do it.
  void openVanishing();
  /// Gives the vanishing file the name `temporary_`, for good.
  void keep();
  void requireReplaceable() const;
  bool moveIntoPlace() const;

  std::string path_;
  /// Beside `path_`, since a rename cannot cross file systems.
  std::string temporary_;
  Handle handle_;
  bool vanishes_ = false;
  bool isPublished_ = false;
};

}  // namespace pirbridge::platform
