#include "compat/loader/version.h"

#include <charconv>

namespace pirbridge::compat {

int64_t readVersion(const std::string& text, const Where& where) {
  const char* end = text.data() + text.size();
  int major = 0;
  int minor = 0;
  const char* dot = std::from_chars(text.data(), end, major).ptr;
  if (end - dot < 2 || *dot != '.' || std::from_chars(dot + 1, end, minor).ptr != end) {
    where.fail("expected a release such as 2.0");
  }
  return (int64_t{major} * 1'000'000) + (int64_t{minor} * 1'000);
}

}  // namespace pirbridge::compat
