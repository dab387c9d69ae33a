#include "translator/trees/scratch_folder.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "compat/attribute.h"
#include "compat/refusal.h"
#include "translator/files/paths.h"

namespace pirbridge::trees {
namespace {

[[noreturn]] void removeWhenClosed(const std::string& path, int pipe) {
  // Out of reach of the terminal's Ctrl-C.
  ::setsid();
  char nothing = 0;
  if (::read(pipe, &nothing, 1) == 0) {
    removeTree(path);
  }
  ::_exit(0);
}

}  // namespace

void removeTree(const std::string& path) {
  std::error_code ignored;
  std::filesystem::remove_all(path, ignored);
}

ScratchFolder::ScratchFolder(AfterKill afterKill)
    : path_(files::join(files::canonical(std::filesystem::temp_directory_path()), "pirbridge-XXXXXX")) {
  if (mkdtemp(path_.data()) == nullptr) {
    files::refuseWithErrno("make", path_);
  }
  if (afterKill == AfterKill::Stays) {
    return;
  }
  std::array<int, 2> ends = {-1, -1};
  remover_ = ::pipe2(ends.data(), O_CLOEXEC) == 0 ? ::fork() : -1;
  const files::Descriptor watched(ends[0]);
  lifeline_ = files::Descriptor(ends[1]);
  if (remover_ == 0) {
    lifeline_ = files::Descriptor();
    removeWhenClosed(path_, watched.number());
  }
}

ScratchFolder::~ScratchFolder() {
  removeTree(path_);
  lifeline_ = files::Descriptor();
  if (remover_ > 0) {
    ::waitpid(remover_, nullptr, 0);
  }
}

std::string ScratchFolder::put(std::string_view name, std::string_view text) const {
  std::string path = files::join(path_, name);
  refuseIf(!(std::ofstream(path) << text).flush(), "cannot write {}", pirbridge::quoted(path));
  return path;
}

}  // namespace pirbridge::trees
