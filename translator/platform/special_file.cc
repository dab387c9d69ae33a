#include "translator/platform/special_file.h"

#include "translator/platform/failure.h"

namespace pirbridge::platform {

Handle openSpecial(const std::string& path) {
  // Opening it anew would write at another offset than the process's own output.
  const std::optional<int> own = descriptorAt(path);
  Handle file = own ? Handle::borrow(*own) : Handle::toDevice(path);
  if (!file) {
    refuseTo("write", path);
  }
  return file;
}

}  // namespace pirbridge::platform
