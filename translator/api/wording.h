#pragma once

// Messages and rule files name an option by its flag. That is turned into the caller's own name for it here, when the
// message leaves the library.

#include <string>
#include <string_view>
#include <vector>

#include "translator/api/request.h"

namespace pirbridge::api {

/// Text between double quotes is the user's, and stays as it is.
std::string withOptionNames(std::string_view message, Naming naming);

/// Words the diagnostics for the caller, and drops those that it does not want.
void present(std::vector<Diagnostic>& diagnostics, const Request& request);

}  // namespace pirbridge::api
