#include "compat/loader/version.h"

#include "compat/version_number.h"

namespace pirbridge::compat {

int64_t readVersion(const std::string& text, const Where& where) {
  const std::optional<int64_t> series = seriesNamed(text);
  if (!series) {
    where.fail("expected a release such as 2.0");
  }
  return *series;
}

}  // namespace pirbridge::compat
