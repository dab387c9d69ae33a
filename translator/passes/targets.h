#pragma once

#include <optional>
#include <stdexcept>
#include <string_view>

#include "compat/table.h"

namespace pirbridge {

/// No one file serves every release. The translation starts again for the newest.
class NotPortable : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The releases on which a program has to run. Its file is written as the first of them writes it.
struct Targets {
  Release first;
  Release last;

  /// Without a target, all releases.
  static Targets of(const compat::Table& table, std::optional<Release> target) {
    return {target.value_or(table.oldestRelease()), target.value_or(table.newestRelease())};
  }

  /// For a form that differs between releases: throws NotPortable if there are several.
  void needOneRelease(std::string_view why) const {
    if (first != last) {
      throw NotPortable(std::string(why));
    }
  }
};

}  // namespace pirbridge
