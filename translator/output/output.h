#pragma once

#include <span>
#include <string>
#include <vector>

#include "pirbridge/progress.h"
#include "pirbridge/result.h"
#include "translator/files/file.h"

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
  struct Staged {
    std::string path;
    /// Empty while the file has no name.
    std::string temporary = {};
    files::Descriptor descriptor = files::Descriptor();
  };

  void stage(const File& file);
  void giveTemporaryName(size_t index);

  Progress progress_;
  files::Descriptor lock_;
  std::vector<std::string> madeFolders_;
  std::vector<Staged> staged_;
};

}  // namespace pirbridge::output
