#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/command.h"

namespace pirbridge::cli {

/// Runs the subcommand that the command line names, and gives the exit code. The first word is the command's name.
int parseAndRun(std::span<const Command> commands, const std::vector<std::string>& words);

}  // namespace pirbridge::cli
