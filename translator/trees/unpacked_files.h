#pragma once

#include <map>
#include <set>
#include <string>

#include "translator/platform/handle.h"

namespace pirbridge::trees {

/// Lays an archive's entries out in a folder, so that no name or link leads out of it. A later entry replaces an
/// earlier one of its name, as in tar.
class UnpackedFiles {
 public:
  /// `folder` is absolute, and is made.
  UnpackedFiles(std::string archive, std::string folder);

  platform::Handle addFile(const std::string& name);
  /// `twin` is the name of an earlier entry.
  void addHardLink(const std::string& name, const std::string& twin);
  void addSymbolicLink(const std::string& name, const std::string& target);
  /// Makes the symbolic links. One whose target is not in the archive dangles, whatever lies there on this machine.
  void finish();

  /// What stands before the target of a link that dangles. Nothing is ever at this path.
  static std::string nowhereFor(const std::string& folder) { return folder + "-absent/"; }

 private:
  /// Makes the entry's folders, and frees its name.
  std::string placeFor(const std::string& name);
  /// The file or folder at the end of a chain of links. Empty if it loops, or leads out of the archive or to nothing.
  std::string endOf(const std::string& link) const;
  void refuseIfNeeded(const std::string& link) const;

  std::string archive_;
  std::string folder_;
  /// Every entry so far, as it is spelled.
  std::set<std::string> paths_;
  /// From path to target. They are made last, so that nothing is ever written through one.
  std::map<std::string, std::string> symbolicLinks_;
};

}  // namespace pirbridge::trees
