#pragma once

// Each function gives every copy of a program in which one list is too short: an attribute, a shape, or the operands of
// an op. Code that indexes such a list without checking its length then fails with an internal error.

#include <functional>
#include <string>
#include <string_view>

namespace pirbridge::fuzz {

using VisitCopy = std::function<void(const std::string& copy)>;

void shortenLegacy(std::string_view program, const VisitCopy& visit);
void shortenPir(std::string_view program, const VisitCopy& visit);

}  // namespace pirbridge::fuzz
