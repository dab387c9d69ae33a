#include "cli/printing.h"

#include <fmt/core.h>

#include "translator/platform/console.h"

namespace pirbridge::cli {
namespace {

bool hasLostOutput = false;

}  // namespace

void printOutput(std::string_view text) {
  if (!platform::print(platform::Stream::Output, text)) {
    hasLostOutput = true;
  }
}

bool isOutputWhole() { return !hasLostOutput; }

void printMessage(std::string_view line) {
  platform::print(platform::Stream::Errors, fmt::format("pirbridge: {}\n", line));
}

}  // namespace pirbridge::cli
