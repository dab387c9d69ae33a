#pragma once

#include <deque>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "pirbridge/progress.h"
#include "pirbridge/result.h"
#include "translator/platform/folder_lock.h"
#include "translator/platform/pending_file.h"

namespace pirbridge::output {

struct File {
  std::string path;
  std::vector<Piece> pieces;
  bool isWeights = false;
};

/// A set of files that appear together or not at all. Until commit(), earlier files of the same names stay whole, and
/// destruction removes every trace, the folders that were made included. What may be replaced is for Plan to say.
class Output {
 public:
  explicit Output(Progress progress) : progress_(std::move(progress)) {}
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  void makeFolders(const std::string& folder);
  /// Makes the folder, and waits until no other Output holds it. This one then does, for as long as it lives.
  void hold(const std::string& folder);
  /// Writes the files, removes the others, and gives the files their names in order. A special file is written to.
  void commit(std::span<const File> written, std::span<const std::string> removed);

 private:
  void stage(const File& file);

  Progress progress_;
  std::optional<platform::FolderLock> lock_;
  std::vector<std::string> madeFolders_;
  std::deque<platform::PendingFile> staged_;
};

}  // namespace pirbridge::output
