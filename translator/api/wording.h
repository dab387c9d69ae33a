#pragma once

// Messages and rule files name an option by its flag. That is turned into the caller's own name for it here, when the
// message leaves the library.

#include <compare>
#include <string>
#include <string_view>
#include <vector>

#include "translator/api/request.h"

namespace pirbridge::api {

/// Text between double quotes is the user's, and stays as it is.
std::string withOptionNames(std::string_view message, Naming naming);

/// A flag in a message, and the value after it if that is one of the option's choices.
struct Mention {
  std::string_view flag;
  std::string_view value;

  auto operator<=>(const Mention&) const = default;
};

/// What a message asks the user to give. Text between double quotes does not count.
std::vector<Mention> flagsNamedIn(std::string_view message);

/// Words the diagnostics for the caller, and drops those that it does not want.
void present(std::vector<Diagnostic>& diagnostics, const Request& request);

}  // namespace pirbridge::api
