#pragma once

#include <span>
#include <string>
#include <vector>

#include "pirbridge/progress.h"
#include "pirbridge/result.h"
#include "translator/files/file.h"

namespace pirbridge::files {

/// A set of files that appear together or not at all. Until commit(), earlier files of the same names stay whole, and
/// destruction removes every trace, the folders that were made included.
class Output {
 public:
  /// `inputs` are files that must never change.
  explicit Output(std::vector<std::string> inputs, Progress progress = {});
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  /// Stages a file. An input that already holds these bytes is left alone; one that does not is refused.
  void write(const std::string& path, std::span<const Piece> pieces);
  void write(const std::string& path, std::string bytes);
  /// Whether a file has been staged for that path.
  bool holds(const std::string& path) const;
  /// Stages the removal of what an earlier run may have left at `path`.
  void remove(const std::string& path);
  /// Puts the files in place, in the order in which they were staged.
  void commit();

 private:
  struct Staged {
    std::string path;
    /// Empty while the file has no name.
    std::string temporary;
    Descriptor descriptor;
  };

  bool isInput(const std::string& path) const;
  void makeFolders(const std::string& folder);
  Staged& stage(const std::string& path);

  std::vector<std::string> inputs_;
  Progress progress_;
  std::vector<std::string> madeFolders_;
  std::vector<Staged> staged_;
  std::vector<std::string> removals_;
};

}  // namespace pirbridge::files
