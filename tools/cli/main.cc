#include <algorithm>
#include <cstdio>
#include <exception>

#include "cli/parser.h"

namespace pirbridge::cli {

// Each subcommand has a file of its own. They are declared here, so that adding one rebuilds no other file.
Command convertCommand();
Command checkCommand();
Command inspectCommand();
Command verifyCommand();
Command opsCommand();

namespace {

int runCommandLine(int argc, char** argv) {
  try {
    const std::vector<Command> commands = {
        convertCommand(), checkCommand(), inspectCommand(), verifyCommand(), opsCommand(),
    };
    // Paddle2ONNX's short flags have two letters, which CLI11 does not take.
    std::vector<const char*> words(argv, argv + argc);
    std::ranges::replace(words, std::string_view("-mf"), "--model_filename");
    std::ranges::replace(words, std::string_view("-pf"), "--params_filename");
    return parseAndRun(commands, argc, words.data());
  } catch (const WrongUsage& wrong) {
    std::fprintf(stderr, "pirbridge: error: %s\nRun with --help for the usage.\n", wrong.what());
    return kWrongUsage;
  } catch (const std::exception& exception) {
    std::fprintf(stderr, "pirbridge: error: %s\n", exception.what());
    return kRefused;
  }
}

}  // namespace
}  // namespace pirbridge::cli

int main(int argc, char** argv) {
  const int code = pirbridge::cli::runCommandLine(argc, argv);
  // Whoever reads a report that was cut short must not take it for whole.
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
    std::fputs("pirbridge: error: cannot write to standard output\n", stderr);
    return pirbridge::cli::kRefused;
  }
  return code;
}
