#pragma once

// Programs as the golden files show them.

#include <string>

#include "translator/pir/program.h"

namespace pirbridge::test {

/// Leaves out the attributes that have their defaults, and shortens the names that the translator invents.
std::string legacyListing(const std::string& programBytes);

/// A program that is too long to review shows only its interface, a count of each op, and a checksum of its whole text.
std::string pirListing(const pir::Program& program);

}  // namespace pirbridge::test
