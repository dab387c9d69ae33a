#include "translator/platform/utf8_locale.h"

#include <clocale>
#include <string>

namespace pirbridge::platform {

struct Utf8Locale::Earlier {
  int threading = _configthreadlocale(_ENABLE_PER_THREAD_LOCALE);
  std::string name = std::setlocale(LC_CTYPE, nullptr);
};

Utf8Locale::Utf8Locale() : earlier_(std::make_unique<Earlier>()) { std::setlocale(LC_CTYPE, ".UTF8"); }

Utf8Locale::~Utf8Locale() {
  std::setlocale(LC_CTYPE, earlier_->name.c_str());
  _configthreadlocale(earlier_->threading);
}

}  // namespace pirbridge::platform
