#pragma once

#include <string>

#include "translator/platform/handle.h"

namespace pirbridge::platform {

/// Waits until no other FolderLock, of any process, holds the folder. It leaves no file behind, and a kill frees it.
/// Where the system has no such lock it holds nothing, since one run alone must still work.
class FolderLock {
 public:
  explicit FolderLock(const std::string& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  Handle held_;
};

}  // namespace pirbridge::platform
