#include <algorithm>
#include <exception>

#include "cli/parser.h"
#include "cli/printing.h"
#include "translator/platform/process.h"

namespace pirbridge::cli {

// Each subcommand has a file of its own. They are declared here, so that adding one rebuilds no other file.
Command convertCommand();
Command checkCommand();
Command inspectCommand();
Command verifyCommand();
Command opsCommand();

namespace {

int runCommandLine(std::vector<std::string> words) {
  try {
    const std::vector<Command> commands = {
        convertCommand(), checkCommand(), inspectCommand(), verifyCommand(), opsCommand(),
    };
    // Paddle2ONNX's short flags have two letters, which CLI11 does not take.
    std::ranges::replace(words, std::string_view("-mf"), "--model_filename");
    std::ranges::replace(words, std::string_view("-pf"), "--params_filename");
    return parseAndRun(commands, words);
  } catch (const WrongUsage& wrong) {
    printMessage(std::string("error: ") + wrong.what() + "\nRun with --help for the usage.");
    return kWrongUsage;
  } catch (const std::exception& exception) {
    printMessage(std::string("error: ") + exception.what());
    return kRefused;
  }
}

}  // namespace
}  // namespace pirbridge::cli

int main(int argc, char** argv) {
  const int code = pirbridge::cli::runCommandLine(pirbridge::platform::ownArguments(argc, argv));
  // Whoever reads a report that was cut short must not take it for whole.
  if (!pirbridge::cli::isOutputWhole()) {
    pirbridge::cli::printMessage("error: cannot write to standard output");
    return pirbridge::cli::kRefused;
  }
  return code;
}
