#include "compat/refusal.h"

namespace pirbridge {

std::string messageFor(const std::exception& failure) {
  if (dynamic_cast<const Refusal*>(&failure) != nullptr) {
    return failure.what();
  }
  if (dynamic_cast<const std::bad_alloc*>(&failure) != nullptr) {
    return "out of memory";
  }
  if (dynamic_cast<const std::logic_error*>(&failure) != nullptr) {
    return fmt::format("{}: {}; this is a bug in pirbridge, so please report it", kInternalError, failure.what());
  }
  return fmt::format("unexpected failure: {}", failure.what());
}

void throwRefusal(fmt::string_view format, fmt::format_args arguments) {
  throw Refusal(fmt::vformat(format, arguments));
}

}  // namespace pirbridge
