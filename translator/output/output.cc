#include "translator/output/output.h"

#include "translator/files/paths.h"
#include "translator/files/pieces.h"
#include "translator/output/stamp.h"
#include "translator/platform/failure.h"
#include "translator/platform/names.h"
#include "translator/platform/special_file.h"

namespace pirbridge::output {
namespace {

/// A file that vanishes on a kill stays open. The first files are the model's own, which take the time.
constexpr size_t kMostVanishing = 8;

}  // namespace

Output::~Output() {
  staged_.clear();
  for (auto folder = madeFolders_.rbegin(); folder != madeFolders_.rend(); ++folder) {
    std::error_code isNotEmpty;
    std::filesystem::remove(platform::systemPathOf(*folder), isNotEmpty);
  }
}

void Output::makeFolders(const std::string& folder) {
  if (folder.empty() || files::isFolder(folder)) {
    return;
  }
  // A drive that is not there is its own parent.
  if (const std::string parent = files::folderOf(folder); parent.size() < folder.size()) {
    makeFolders(parent);
  }
  std::error_code failure;
  if (std::filesystem::create_directory(platform::systemPathOf(folder), failure)) {
    madeFolders_.push_back(folder);
  } else if (failure && !files::isTaken(folder)) {
    platform::refuseTo("make the folder", folder, failure);
  }
}

void Output::hold(const std::string& folder) {
  makeFolders(folder);
  lock_.emplace(files::join(folder, "."));
}

void Output::stage(const File& file) {
  makeFolders(files::folderOf(file.path));
  platform::PendingFile& pending = staged_.emplace_back(file.path, staged_.size() < kMostVanishing);
  files::writePieces(file.pieces, pending.handle(), file.path, {}, progress_);
  if (file.isWeights) {
    stamp(pending.handle());
  }
  pending.finishWriting();
}

void Output::commit(std::span<const File> written, std::span<const std::string> removed) {
  std::vector<const File*> special;
  for (const File& file : written) {
    platform::isSpecial(file.path) ? special.push_back(&file) : stage(file);
  }
  // These cannot be taken back, so they wait until the others are complete.
  for (const File* file : special) {
    files::writePieces(file->pieces, platform::openSpecial(file->path), file->path, {}, progress_);
  }
  for (platform::PendingFile& file : staged_) {
    file.prepare();
  }
  for (const std::string& path : removed) {
    std::error_code failure;
    std::filesystem::remove(platform::systemPathOf(path), failure);
    if (failure) {
      platform::refuseTo("remove the earlier output", path, failure);
    }
  }
  for (platform::PendingFile& file : staged_) {
    file.publish();
  }
  staged_.clear();
  madeFolders_.clear();
}

}  // namespace pirbridge::output
