#include "compat/refusal.h"

namespace pirbridge {

void throwRefusal(fmt::string_view format, fmt::format_args arguments) {
  throw Refusal(fmt::vformat(format, arguments));
}

}  // namespace pirbridge
