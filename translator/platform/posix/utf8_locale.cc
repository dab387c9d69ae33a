#include "translator/platform/utf8_locale.h"

#ifdef __APPLE__
#include <xlocale.h>
#endif

#include <clocale>

namespace pirbridge::platform {

struct Utf8Locale::Earlier {
  locale_t locale = nullptr;
};

Utf8Locale::Utf8Locale() : earlier_(std::make_unique<Earlier>()) {
  // CentOS 7 and macOS lack the first.
  for (const char* name : {"C.UTF-8", "en_US.UTF-8"}) {
    if (const locale_t own = ::newlocale(LC_CTYPE_MASK, name, nullptr)) {
      earlier_->locale = ::uselocale(own);
      return;
    }
  }
}

Utf8Locale::~Utf8Locale() {
  if (earlier_->locale != nullptr) {
    ::freelocale(::uselocale(earlier_->locale));
  }
}

}  // namespace pirbridge::platform
