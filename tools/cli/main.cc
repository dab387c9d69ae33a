#include <cstdio>
#include <exception>

#include "tools/cli/parser.h"

namespace pirbridge::cli {

// Each subcommand has a file of its own. They are declared here, so that adding one rebuilds no other file.
Command convertCommand();
Command checkCommand();
Command inspectCommand();
Command verifyCommand();
Command opsCommand();

}  // namespace pirbridge::cli

int main(int argc, char** argv) {
  using namespace pirbridge::cli;
  try {
    const std::vector<Command> commands = {
        convertCommand(), checkCommand(), inspectCommand(), verifyCommand(), opsCommand(),
    };
    return parseAndRun(commands, argc, argv);
  } catch (const std::exception& exception) {
    std::fprintf(stderr, "pirbridge: error: %s\n", exception.what());
    return kRefused;
  }
}
