#pragma once

#include <string_view>

namespace pirbridge::cli {

/// A failure is noticed when the command ends, so that it stops no conversion half way through a tree.
void printOutput(std::string_view text);
bool isOutputWhole();

/// One line on standard error, after the command's name.
void printMessage(std::string_view line);

}  // namespace pirbridge::cli
