#include "translator/platform/links.h"

namespace pirbridge::platform {

bool makesSymbolicLinks() { return true; }

bool isJunction(const std::string& /*path*/) { return false; }

}  // namespace pirbridge::platform
