#include "translator/platform/pending_file.h"

#include <fmt/core.h>

#include <atomic>

#include "translator/platform/failure.h"
#include "translator/platform/names.h"
#include "translator/platform/process.h"

namespace pirbridge::platform {
namespace {

std::string temporaryBeside(const std::string& path) {
  static std::atomic<uint64_t> count = 0;
  return textOf(pathOf(path).replace_filename(fmt::format(".pirbridge-{}-{}.tmp", ownProcessId(), count++)));
}

}  // namespace

PendingFile::PendingFile(std::string path, bool vanishesOnKill)
    : path_(std::move(path)), temporary_(temporaryBeside(path_)) {
  if (vanishesOnKill) {
    openVanishing();
  }
  if (!handle_) {
    handle_ = Handle::toNewFile(temporary_);
  }
  if (!handle_) {
    refuseTo("write", path_);
  }
}

PendingFile::~PendingFile() {
  handle_ = Handle();
  if (!vanishes_ && !isPublished_) {
    std::error_code ignored;
    std::filesystem::remove(systemPathOf(temporary_), ignored);
  }
}

void PendingFile::finishWriting() {
  if (!vanishes_) {
    handle_ = Handle();
  }
}

void PendingFile::prepare() {
  requireReplaceable();
  if (vanishes_) {
    keep();
    vanishes_ = false;
  }
}

void PendingFile::publish() {
  isPublished_ = moveIntoPlace();
  if (!isPublished_) {
    refuseTo("write", path_);
  }
}

}  // namespace pirbridge::platform
