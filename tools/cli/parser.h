#pragma once

#include <span>

#include "cli/command.h"

namespace pirbridge::cli {

/// Runs the subcommand that the command line names, and gives the exit code.
int parseAndRun(std::span<const Command> commands, int argc, const char* const* argv);

}  // namespace pirbridge::cli
