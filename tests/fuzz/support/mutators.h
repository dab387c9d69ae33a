#pragma once

// Each parses a program, changes a few of its ops, attributes, operands or types, and writes it again. Flipping bytes
// seldom gets past a reader; these reach the rewrites and the infermeta functions.

#include <string>
#include <string_view>

namespace pirbridge::fuzz {

std::string mutateLegacy(std::string_view program, unsigned seed);
std::string mutatePir(std::string_view program, unsigned seed);

}  // namespace pirbridge::fuzz
