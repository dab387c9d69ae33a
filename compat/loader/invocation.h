#pragma once

#include <string>

#include "compat/loader/node.h"

namespace pirbridge::compat {

/// How a rule file names a function: `name`, or `name(argument, argument)`.
struct Invocation {
  std::string name;
  Strings arguments;
};

Invocation readInvocation(const std::string& text, const Where& where);

}  // namespace pirbridge::compat
