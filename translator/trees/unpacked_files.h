#pragma once

#include <map>
#include <string>

#include "translator/files/file.h"

namespace pirbridge::trees {

/// Lays an archive's entries out in a folder, so that no name or link leads out of it. A later entry replaces an
/// earlier one of its name, as in tar.
class UnpackedFiles {
 public:
  /// `folder` is canonical, and is made.
  UnpackedFiles(std::string archive, std::string folder);

  files::Descriptor addFile(const std::string& name);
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
  void link(const std::string& path, const std::string& target) const;

  std::string archive_;
  std::string folder_;
  /// From path to target. They are made last, so that nothing is ever written through one.
  std::map<std::string, std::string> symbolicLinks_;
};

}  // namespace pirbridge::trees
