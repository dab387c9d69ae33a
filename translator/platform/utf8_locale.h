#pragma once

#include <memory>

namespace pirbridge::platform {

/// For as long as it lives, the C library takes this thread's text for UTF-8.
class Utf8Locale {
 public:
  Utf8Locale();
  ~Utf8Locale();

 private:
  struct Earlier;
  std::unique_ptr<Earlier> earlier_;
};

}  // namespace pirbridge::platform
