#include "translator/platform/scratch.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <filesystem>

#include "translator/platform/failure.h"

namespace pirbridge::platform {
namespace {

[[noreturn]] void removeWhenClosed(const std::string& folder, int pipe) {
  // Out of reach of the terminal's Ctrl-C.
  ::setsid();
  char nothing = 0;
  if (::read(pipe, &nothing, 1) == 0) {
    removeTree(folder);
  }
  ::_exit(0);
}

}  // namespace

std::string makeTemporaryFolder() {
  std::string path = std::filesystem::canonical(std::filesystem::temp_directory_path()) / "pirbridge-XXXXXX";
  if (::mkdtemp(path.data()) == nullptr) {
    refuseTo("make", path);
  }
  return path;
}

RemovalOnKill::RemovalOnKill(std::string folder) : folder_(std::move(folder)) {
  std::array<int, 2> ends = {-1, -1};
  if (::pipe(ends.data()) != 0) {
    return;
  }
  const Handle watched(ends[0]);
  lifeline_ = Handle(ends[1]);
  ::fcntl(ends[1], F_SETFD, FD_CLOEXEC);
  remover_ = ::fork();
  if (remover_ == 0) {
    lifeline_ = Handle();
    removeWhenClosed(folder_, ends[0]);
  }
}

RemovalOnKill::~RemovalOnKill() {
  lifeline_ = Handle();
  if (remover_ > 0) {
    ::waitpid(remover_, nullptr, 0);
  }
}

}  // namespace pirbridge::platform
