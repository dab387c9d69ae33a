#include "translator/platform/links.h"

#include "translator/platform/failure.h"
#include "translator/platform/names.h"

namespace pirbridge::platform {

namespace fs = std::filesystem;

void makeTwin(const std::string& file, const std::string& path) {
  std::error_code failure;
  fs::create_hard_link(systemPathOf(file), systemPathOf(path), failure);
  if (failure && !fs::copy_file(systemPathOf(file), systemPathOf(path), failure)) {
    refuseTo("write", path, failure);
  }
}

void makeAlias(const std::string& target, const std::string& path) {
  const fs::path original = fs::absolute(systemPathOf(target));
  std::error_code failure;
  if (makesSymbolicLinks()) {
    fs::create_symlink(original, systemPathOf(path), failure);
  } else if (fs::is_regular_file(original)) {
    makeTwin(target, path);
  } else if (fs::is_directory(original)) {
    fs::copy(original, systemPathOf(path), fs::copy_options::recursive, failure);
  }
  if (failure) {
    refuseTo("write", path, failure);
  }
}

}  // namespace pirbridge::platform
