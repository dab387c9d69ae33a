#include "translator/platform/scratch.h"

#include "translator/platform/names.h"

namespace pirbridge::platform {

void removeTree(const std::string& path) {
  std::error_code ignored;
  std::filesystem::remove_all(systemPathOf(path), ignored);
}

}  // namespace pirbridge::platform
