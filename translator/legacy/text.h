#pragma once

#include <string>

#include "translator/legacy/program.h"

namespace pirbridge::legacy {

/// The program for people to read, in the notation of docs/testing.md. Call stacks are left out.
std::string toText(const Program& program);

}  // namespace pirbridge::legacy
