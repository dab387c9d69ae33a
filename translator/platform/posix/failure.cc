#include "translator/platform/failure.h"

#include <cerrno>

namespace pirbridge::platform {

std::error_code lastFailure() { return {errno, std::generic_category()}; }

std::string wordsFor(std::error_code failure) { return failure.message(); }

}  // namespace pirbridge::platform
