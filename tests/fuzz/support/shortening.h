#pragma once

// Each function gives every copy of a program in which one list is too short: an attribute, a shape, or the operands of
// an op, of which any one may also be absent. Code that uses such a list without a check then fails.

#include <functional>
#include <string>
#include <string_view>

namespace pirbridge::fuzz {

using VisitCopy = std::function<void(const std::string& copy)>;

void shortenLegacy(std::string_view program, const VisitCopy& visit);
void shortenPir(std::string_view program, const VisitCopy& visit);

}  // namespace pirbridge::fuzz
