#include "tools/cli/scratch_folder.h"

#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "compat/attribute.h"
#include "compat/refusal.h"
#include "translator/files/file.h"
#include "translator/files/paths.h"

namespace pirbridge::cli {

ScratchFolder::ScratchFolder() : path_(std::filesystem::temp_directory_path() / "pirbridge-XXXXXX") {
  if (mkdtemp(path_.data()) == nullptr) {
    files::refuseWithErrno("make", path_);
  }
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string ScratchFolder::put(std::string_view name, std::string_view text) const {
  std::string path = files::join(path_, name);
  refuseIf(!(std::ofstream(path) << text).flush(), "cannot write {}", pirbridge::quoted(path));
  return path;
}

}  // namespace pirbridge::cli
