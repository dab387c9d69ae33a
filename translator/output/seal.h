#pragma once

// A program or configuration that pirbridge writes has a checksum of its own bytes, which its readers ignore.
// So a later run knows the file wherever it was copied to, and knows when it has been edited. docs/output.md has the
// form.

#include <optional>
#include <string>
#include <string_view>

#include "pirbridge/options.h"

namespace pirbridge::output {

/// `suffixSize` is the length of what a further method adds to its model's prefix: 5 for `P.pack.json`.
void sealProgram(std::string& program, Format format, size_t suffixSize);
/// A sealed program as it was before.
std::string withoutSeal(std::string_view program, Format format);

/// The `suffixSize` of a program file whose seal is whole; none for any other.
std::optional<size_t> readSeal(const std::string& path);

/// The seal is a comment in the first line.
std::string sealedYaml(std::string_view yaml);
bool isSealedYaml(std::string_view yaml);

}  // namespace pirbridge::output
